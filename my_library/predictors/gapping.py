from collections.abc import Callable, Iterable, Mapping, Sequence

from allennlp.common.util import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor

from my_library.errors import UserError
from my_library.gapping import formats
from my_library.gapping.annotation import ELEMENTS, Annotation, Span
from my_library.gapping.restoration import restoration
from my_library.io.lines import Line, text_field
from my_library.io.pairs import FileOptions
from my_library.io.rows import open_rows
from my_library.predictors.base import LinePredictor

_ABOUT = {
    "title": "Put back the verbs that Russian leaves out",
    "description": "Russian often drops a verb that it would have to repeat, as English does in "
    "“I like tea, and they coffee”. That is called gapping. This finds each gap and fills it.",
    "examples": ["Я люблю чай, а они — кофе.", "Брат купил велосипед, а сестра — самокат."],
}


@Predictor.register("gapping")
class GappingPredictor(LinePredictor):
    """
    Finds the gaps in Russian sentences and puts their verbs back. A line of input is a sentence,
    a JSON object with a `text`, or a row in one of the corpus's formats.

    A result has the `text`, `has_gap`, the `probability` of a gap, the `spans` of each element
    with their text, and the `restored` sentence with the verbs `inserted` in it.
    A gap whose verb is in doubt is listed in `left_alone`, with the reason.
    Its `readings` are the best annotations on the
    assumption that there is a gap, each with its probability under that assumption. Its
    `confidence` is the chance that the whole annotation is right: see `docs/confidence.md`.

    Registered as a `Predictor` with name "gapping".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, `"tsv"` (the official format) or `"brackets"`. With the last two, results have
        no `restored` or `readings`.
    """

    _output_formats = ("json", "tsv", "brackets")
    _text_field = "tokens"
    _input_name = "text"

    def predict(self, text: str) -> JsonDict:
        return self.predict_json({"text": text})

    def load_line(self, line: str) -> JsonDict:
        return {"text": formats.SentenceLayout().parse(line.rstrip("\n")).text}

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "json":
            return super().dump_line(outputs)
        if "error" in outputs:
            # An unlabelled row keeps the others in their places.
            return "?" + "\t" * 7 + "\n" if self._output_format == "tsv" else "\t?\n"
        write = formats.format_offsets if self._output_format == "tsv" else formats.format_brackets
        return write(outputs["text"], annotation_in(outputs)) + "\n"

    def _about(self) -> JsonDict:
        return _ABOUT | super()._about()

    def _header(self) -> str:
        headers = {"tsv": formats.OFFSETS_HEADER + "\n", "brackets": formats.BRACKETS_HEADER + "\n"}
        return headers.get(self._output_format, "")

    def _open(
        self, name: str, options: FileOptions
    ) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        if options.question_column or options.target_column:
            raise UserError(
                "a gapping model reads the column called text, and no other can be named"
            )
        layout, lines = open_rows(name, formats.SentenceLayout(), options.encoding)
        return lines, lambda row: {"text": layout.parse(row).text}

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        return self._dataset_reader.text_to_instance(text_field(json_dict, "text", "sentence"))

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        text, spans = instance["metadata"]["text"], outputs["annotation"]["spans"]
        result = {
            "text": text,
            "has_gap": outputs["annotation"]["has_gap"],
            "probability": outputs["probability"],
            **outputs.get("rating", {}),
        }
        # The other formats have no place for the rest, and restoring verbs takes time.
        if self._output_format != "json":
            return {**result, "spans": _with_text(text, spans)}
        readings = [
            {"probability": reading["probability"], **_describe(text, reading["spans"], True)}
            for reading in outputs["readings"]
        ]
        return {**result, **_describe(text, spans, False), "readings": readings}


def annotation_in(result: JsonDict) -> Annotation:
    spans = {
        element: tuple(Span(span["start"], span["end"]) for span in found)
        for element, found in result["spans"].items()
    }
    return Annotation(result["has_gap"], spans)


def _with_text(text: str, spans: Mapping[str, Sequence[Span]]) -> JsonDict:
    return {
        name: [{"start": a, "end": b, "text": text[a:b]} for a, b in spans.get(name, ())]
        for name in ELEMENTS
    }


def _describe(text: str, spans: Mapping[str, Sequence[Span]], is_assumed: bool) -> JsonDict:
    annotation = Annotation(bool(spans), {name: tuple(found) for name, found in spans.items()})
    restored, verbs, left_alone = restoration(text, annotation, despite_doubts=is_assumed)
    inserted = [{"start": a, "end": b, "text": restored[a:b]} for a, b in verbs]
    result = {"spans": _with_text(text, spans), "restored": restored, "inserted": inserted}
    reasons = [{"offset": offset, "reason": reason} for offset, reason in left_alone]
    return result | ({"left_alone": reasons} if reasons else {})
