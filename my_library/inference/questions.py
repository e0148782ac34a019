"""A parser's inputs and results."""

from collections.abc import Callable, Iterable
from typing import Any

from my_library.inference.records import Instance, JsonDict, Records
from my_library.io.lines import Line, text_field
from my_library.io.pairs import QUESTION_NAMES, FileOptions


class QuestionRecords(Records):
    _output_formats = ("json", "query")
    _input_name = "question"
    _language: Any  # the `Language` that reads questions
    _parsing: Any  # a `Parsing`

    def predict(self, question: str) -> JsonDict:
        return self.predict_json({"question": question})

    def load_line(self, line: str) -> JsonDict:
        layout = self._language.layout(FileOptions(), labelled=False)
        return {"question": layout.question(line.rstrip("\n"))}

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "query":
            return " ".join(outputs.get("query", "").splitlines()) + "\n"
        return super().dump_line(outputs)

    def _open(
        self, name: str, options: FileOptions
    ) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        layout, lines = self._language.open_rows(name, options)
        return lines, lambda row: {"question": layout.question(row)}

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        question = text_field(json_dict, *QUESTION_NAMES)
        instance = self._instance(question)
        wants_attention = json_dict.get("attention") is True
        wants_display = json_dict.get("display") is True
        self._metadata(instance).update(
            wants_attention=wants_attention, wants_display=wants_display
        )
        return instance

    def _about(self) -> JsonDict:
        rater = self._parsing and self._parsing.rater
        usual = {
            "title": "Ask a question",
            "description": "It turns a question into a query.",
            "examples": rater.experience.examples(3) if rater else [],
        }
        return usual | self._language.about() | super()._about()

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        alternatives, metadata = outputs["alternatives"], self._metadata(instance)
        language = self._parsing.language
        for each in alternatives if metadata.get("wants_display") else ():
            each["display"] = language.display(each["query"])
            each |= {} if "error" in each else language.notes(each["query"])
        chosen = next(each for each in alternatives if each["query"] == outputs["query"])
        explanation = language.explain(chosen["query"], metadata["asked"])
        result = {
            "question": metadata["question"],
            **chosen,
            **explanation,
            **outputs["rating"],
            "alternatives": alternatives,
        }
        if metadata.get("wants_attention") and "attention" in outputs:
            source = list(self._tokens(instance))
            result["attention"] = {"source": source, **outputs["attention"]}
        return result
