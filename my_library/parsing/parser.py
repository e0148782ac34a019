"""A question's whole way, from its text to its record."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Optional, Protocol

from my_library.common.calibration import verdict
from my_library.common.records import (
    Job,
    JsonDict,
    Output,
    Prepared,
    Task,
    as_json_line,
    is_failure,
)
from my_library.data.lines import Line, parse_json_object, text_field
from my_library.data.pairs import QUESTION_NAMES
from my_library.errors import InputError, UserError
from my_library.languages import Language, Pair, turns
from my_library.languages.workbench import Workbench
from my_library.parsing import asking_back
from my_library.parsing.asking_back import Choice, Clarification
from my_library.parsing.confidence.choosing import by_worth
from my_library.parsing.confidence.experience import Experience
from my_library.parsing.confidence.rater import TAUGHT
from my_library.parsing.confidence.words import content
from my_library.parsing.decoding import Decoding, Parse, Parsed
from my_library.parsing.search import Steps

# What shows an answer, and so has no place in a record that is declined.
_ANSWER_FIELDS = ("answer", "answer_details", "columns", "more_rows")
_ROWS_IN_A_PREVIEW = 5
_EXAMPLES, _MOST_EXAMPLES_TRIED = 4, 12
_TURNS_KEPT = 4
# The most that the confidence can be in an answer that a saved pair speaks against.
_CONTRADICTED = 0.3


class Backend(Protocol):
    """Computes a parser's tensors, with torch or with ONNX Runtime."""

    about: JsonDict  # from the model's config
    max_batch: int

    def prepare(self, text: str) -> Prepared: ...

    def prepare_follow_up(self, text: str, view: Any) -> Prepared:
        """With what the language's `following` gives."""

    def encode(self, batch: Sequence[Prepared]) -> Any: ...

    def steps(self, encoded: Any) -> Steps: ...

    def attention(self, encoded: Any, row: int, ids: Sequence[int]) -> list[list[float]]:
        """How the last layer's heads, averaged, weigh the source for each id."""


def _without_answer(fields: JsonDict) -> JsonDict:
    return {name: value for name, value in fields.items() if name not in _ANSWER_FIELDS}


def _preview(fields: JsonDict) -> JsonDict:
    if "columns" not in fields or len(fields["answer"]) <= _ROWS_IN_A_PREVIEW:
        return fields
    return fields | {"answer": fields["answer"][:_ROWS_IN_A_PREVIEW], "more_rows": True}


def _as_turns(history: Sequence[Pair]) -> list[JsonDict]:
    return [{"question": each.question, "query": each.target} for each in history]


def _asked_as(turn: JsonDict) -> str:
    return "mended_question" if "mended_question" in turn else "question"


def history_in(inputs: JsonDict) -> tuple[Pair, ...]:
    """The earlier turns, oldest first. One that got no answer is nothing to build on."""
    given = inputs.get("history") or ()
    if not isinstance(given, list | tuple) or not all(isinstance(each, dict) for each in given):
        raise InputError(
            '"history" must be a list of objects, each with a "question" and a "query"'
        )
    answered = [each for each in given if not each.get("abstained") and "error" not in each]
    answered = answered[-_TURNS_KEPT:]
    try:
        return tuple(Pair(text_field(e, _asked_as(e)), text_field(e, "query")) for e in answered)
    except InputError as error:
        raise InputError(f'in "history": {error}') from None


class Parser(Task):
    """Turns questions into queries, with their answers and a confidence."""

    input_name = "question"
    output_formats = ("json", "query")
    backend: Backend

    def __init__(self, language: Language, backend: Backend, decoding: Decoding) -> None:
        super().__init__(backend)
        self.language = language
        self.decoding = decoding

    def predict(self, text: str, history: Sequence[JsonDict] = ()) -> JsonDict:
        """`history` has the earlier records of a conversation, which a question may build on."""
        return self.predict_json({"question": text, "history": history})

    def _as_follow_up(self, text: str, history: Sequence[Pair]) -> Optional[Prepared]:
        """Nothing, if the question stands alone. It then gets what it would get with no history."""
        language = self.language
        if not history or not language.pointing:
            return None
        if language.memory and language.memory.recall(language.question(text)):
            return None
        whole, view = language.pointing.following(history, text)
        if view is None:
            return None
        prepared = self.backend.prepare_follow_up(whole, view)
        if self.decoding.starts_afresh(self.backend.steps(self.backend.encode([prepared]))):
            return None
        prepared.metadata["question"] = text
        return prepared

    def prepare(self, inputs: JsonDict) -> Prepared:
        history = history_in(inputs)
        with self.lock:
            text = text_field(inputs, *QUESTION_NAMES).replace(turns.MARK, "|")
            prepared = self._as_follow_up(text, history) or self.backend.prepare(text)
        prepared.metadata["history"] = history
        if inputs.get("choice") is not None:
            prepared.metadata["choice"] = text_field(inputs, "choice")
        prepared.metadata["wants"] = {name for name, value in inputs.items() if value is True}
        return prepared

    def parse(self, encoded: Any, batch: Sequence[Prepared]) -> list[Parsed]:
        return self.decoding.parse(lambda: self.backend.steps(encoded), [e.metadata for e in batch])

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        encoded, records = self.backend.encode(batch), []
        with self.lock:
            for row, parsed in enumerate(self.parse(encoded, batch)):
                tokens, metadata, _ = batch[row]
                records.append(self.record(parsed, self.decoding.rate(parsed.evidence), metadata))
                if "attention" in metadata.get("wants", ()):
                    records[-1]["attention"] = {
                        "source": list(tokens),
                        "target": list(parsed.chosen.units),
                        "weights": self.backend.attention(encoded, row, parsed.chosen.ids),
                    }
        return records

    def _reparse(self, text: str, history: Sequence[Pair] = ()) -> tuple[Parsed, bool]:
        batch = [self.prepare({"question": text, "history": _as_turns(history)})]
        (parsed,) = self.parse(self.backend.encode(batch), batch)
        return parsed, self.decoding.rate(parsed.evidence)["abstained"]

    def record(self, parsed: Parsed, rating: JsonDict, metadata: Mapping[str, Any]) -> JsonDict:
        bench, wants = self.language.workbench, metadata.get("wants", set())
        history = metadata.get("history", ())
        asking = bench and asking_back.guided(bench, parsed)
        if asking and asking.reason:
            confidence = min(rating["confidence"], _CONTRADICTED)
            rating = verdict(confidence, rating["calibrated"], self.decoding.threshold, "")
        record = self._record(parsed, rating, metadata)
        is_wanted = "choice" in metadata or bool(wants & {"choices", "display"})
        if bench is None:
            return self._with_choice(record, Clarification("", []), metadata)
        record["words"] = bench.words(parsed.chosen.candidate, record)
        if "display" in wants and "columns" in record:
            record["amounts"] = bench.amounts(parsed.chosen.candidate, record["columns"])
        if history:
            record["history"] = _as_turns(history)
        if not (record["abstained"] or is_wanted):
            return record
        rater = self.decoding.rater
        if "error" in record or (
            rater and rater.experience.is_order(parsed.evidence.reading.words)
        ):
            asking = Clarification("", [])
        asking = asking or asking_back.clarification(
            bench, parsed, record, lambda text: self._reparse(text, history)
        )
        if record["abstained"] and asking.reason:
            record["reason"] = asking.reason
        if asking.choices or is_wanted:
            record["choices"] = [self._offered(each, "display" in wants) for each in asking.choices]
        if asking.choices:
            record["clarification"] = asking.question
        return self._with_choice(record, asking, metadata)

    def _offered(self, choice: Choice, is_for_page: bool) -> JsonDict:
        candidate = choice.parse.candidate
        reading = candidate.explanation().get("reading", choice.label)
        fields: JsonDict = {"label": choice.label, "query": candidate.query, "reading": reading}
        if choice.definition:
            fields["definition"] = dict(choice.definition)
        if is_for_page:
            fields |= _preview(choice.result)
            fields["amounts"] = self.workbench.amounts(candidate, fields["columns"])
        return fields

    def _with_choice(
        self, record: JsonDict, asking: Clarification, metadata: Mapping[str, Any]
    ) -> JsonDict:
        """If the input makes a choice, that reading takes the place of the parser's own."""
        if "choice" not in metadata:
            return record
        choice = next((e for e in asking.choices if e.parse.query == metadata["choice"]), None)
        if choice is None:
            raise InputError("that choice isn't on offer for this question")
        parse, bench = choice.parse, self.workbench
        fields: JsonDict = {"query": parse.query, "log_probability": parse.log_probability}
        fields |= choice.result | parse.candidate.explanation()
        if unused := list(dict.fromkeys([*fields.get("unused_words", ()), *choice.left_out])):
            fields["unused_words"] = unused
        fields["words"] = asking_back.words_of(bench, choice, fields, record["question"])
        if choice.respelt:
            (start, end, name), typed = choice.respelt, record["question"]
            fields["mended_question"] = typed[:start] + name + typed[end:]
        if "display" in metadata["wants"]:
            fields["display"] = self.language.display(parse.query)
            fields["amounts"] = bench.amounts(parse.candidate, choice.result["columns"])
        same = ("history", "clarification", "choices", "alternatives")
        return {
            "question": record["question"],
            **fields,
            **verdict(TAUGHT, record["calibrated"], 0.0, ""),
            "chosen": True,
            **{name: record[name] for name in same if name in record},
        }

    def _record(self, parsed: Parsed, rating: JsonDict, metadata: Mapping[str, Any]) -> JsonDict:
        is_for_page = "display" in metadata.get("wants", ())

        def described(parse: Parse) -> JsonDict:
            result = parsed.runs.of(parse) if is_for_page else parsed.runs.if_free(parse)
            fields = {"query": parse.query, "log_probability": parse.log_probability, **result}
            if is_for_page:
                fields["display"] = self.language.display(parse.query)
            if is_for_page or parse is parsed.chosen and "unknown_names" in result:
                fields |= {} if "error" in result else parse.candidate.notes()
            return fields

        def alternative(parse: Parse) -> JsonDict:
            fields = described(parse)
            if is_for_page and "columns" in fields:
                fields["reading"] = parse.candidate.explanation().get("reading")
            return _preview(fields)

        chosen = described(parsed.chosen) | dict(parsed.evidence.result)
        alternatives = list(map(alternative, parsed.beam))
        if rating["abstained"]:
            chosen = _without_answer(chosen)
            # The page offers the guesses as guesses.
            alternatives = alternatives if is_for_page else list(map(_without_answer, alternatives))
        return {"question": metadata["question"], **chosen, **rating, "alternatives": alternatives}

    @property
    def workbench(self) -> Workbench:
        if (bench := self.language.workbench) is None:
            raise UserError("this needs an SQL parser that has a database")
        return bench

    def choose(self, record: JsonDict, choice: int | JsonDict) -> JsonDict:
        """The record for one of a record's `choices`, given by itself or by its place."""
        query = (record["choices"][choice] if isinstance(choice, int) else choice)["query"]
        inputs = {"question": record["question"], "history": record.get("history")}
        return self.predict_json(inputs | {"choice": query})

    def complete(self, text: str, column: Optional[str] = None) -> list[JsonDict]:
        """What the last words of a question may be the start of."""
        with self.lock:
            return self.workbench.completions(text, column)

    def run_query(self, query: str, question: str = "") -> JsonDict:
        """The rows, reading and `warnings` of a query of one's own."""
        with self.lock:
            fields = self.workbench.run_own(query, question)
        return ({"question": question} if question else {}) | {"query": query} | fields

    def remember(self, record: JsonDict) -> Optional[JsonDict]:
        """Saves a record's question with its query, in the file of `examples`.

        A choice that says what some words mean is saved as their definition, which is returned.
        """
        question, query = record["question"], record["query"]
        choices = record.get("choices", ()) if record.get("chosen") else ()
        if definition := next((e.get("definition") for e in choices if e["query"] == query), None):
            self.define(**definition)
            return definition
        if "kept" in record:
            raise InputError("a follow-up can't be saved, as it means nothing on its own")
        with self.lock:
            parsed, _ = self._reparse(question)
            own = (each.candidate for each in parsed.beam if each.query == query)
            reading = next(own, None) or self.language.candidate_of(
                query, parsed.chosen.candidate.question
            )
            with self.workbench.saving(question, reading):
                found = self.predict(question)
                if found["abstained"]:
                    raise InputError(f"it isn't saved, as it would be declined: {found['reason']}")
        return None

    def define(self, words: str, meaning: str) -> None:
        """Saves that some words mean a table, a column, a condition or other SQL."""
        with self.lock:
            self.workbench.define(words, meaning)

    def forget(self, text: str) -> None:
        """Removes what was taught for some words, or for a question."""
        with self.lock:
            taught = self.workbench.taught()["definitions"]
            if any(each["words"].casefold() == text.strip().casefold() for each in taught):
                self.workbench.undefine(text)
            else:
                self.workbench.forget(text)

    def records_of_file(self, job: Job) -> Iterator[tuple[Line, JsonDict]]:
        layout, lines = self.language.files.open_rows(job.name, job.options)

        def inputs(row: str) -> JsonDict:
            question = layout.question(row)
            fields = parse_json_object(row) if row.lstrip().startswith("{") else None
            return {"question": question, "history": (fields or {}).get("history")}

        return self.predict_lines(lines, inputs, job.batch_size)

    def predict_file(self, job: Job) -> Iterator[Output]:
        self.check_format(job.output_format)
        if job.input_format not in (None, "lines"):
            raise UserError(f"this model reads lines, and not the {job.input_format} format")
        for line, record in self.records_of_file(job):
            error = record["error"] if is_failure(record) else None
            is_hidden = job.output_format == "query" and record.get("abstained")
            remark = str(line.error(f"declined: {record['reason']}")) if is_hidden else None
            yield Output(self.format(record, job.output_format), error, remark)

    def format(self, record: JsonDict, output_format: str) -> str:
        if output_format == "json":
            return as_json_line(record)
        query = "" if record.get("abstained") else record.get("query", "")
        return " ".join(query.splitlines()) + "\n"

    def check(self) -> None:
        self.language.check()

    def about(self) -> JsonDict:
        rater = self.decoding.rater
        usual = {
            "title": "Ask a question",
            "description": "It turns a question into a query.",
            "examples": rater.experience.examples(3) if rater else [],
        }
        about = usual | self.language.about() | self.backend.about
        return about | {"examples": about["examples"] or self._checked_examples()}

    def _checked_examples(self) -> list[str]:
        def is_answered(pair: Pair) -> bool:
            record = self.predict(pair.question)
            return bool(record.get("answer")) and self.language.same_answer(
                pair.target, record["query"]
            )

        bench = self.language.workbench
        tried = itertools.islice(bench.examples() if bench else (), _MOST_EXAMPLES_TRIED)
        return [each.question for each in itertools.islice(filter(is_answered, tried), _EXAMPLES)]

    def by_worth(self, records: Sequence[JsonDict]) -> Iterable[JsonDict]:
        """From the question whose label would teach the most to the least."""

        def words(record: JsonDict) -> list[str]:
            asked = self.language.question(record["question"])
            tokens = [] if "error" in record else self.language.tokens(record["query"], asked)
            return self.language.without_values(asked, tokens)[0]

        rater, chances = self.decoding.rater, [each["confidence"] for each in records]
        experience = rater.experience if rater else Experience()
        wordings = list(map(words, records))
        on_topic = [self._is_on_topic(*e, experience) for e in zip(records, wordings, strict=True)]
        for index, worth in by_worth(wordings, chances, on_topic, experience):
            kept = ("question", "query", "confidence", "reason")
            yield {k: records[index][k] for k in kept if k in records[index]} | {"worth": worth}

    def _is_on_topic(self, record: JsonDict, words: Sequence[str], experience: Experience) -> bool:
        """Whether a query could answer it at all."""
        if experience.is_order(words) or len(self.language.question(record["question"]).words) < 2:
            return False
        if (is_about_data := self.language.is_about_data(record["question"])) is not None:
            return is_about_data
        return any(experience.closest(word)[1] for word in content(words)) or not experience.known
