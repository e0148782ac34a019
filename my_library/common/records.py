"""What a parser and a tagger share: batching by length, and surviving bad inputs."""

import itertools
import json
import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Optional

from my_library.data.lines import Line
from my_library.data.pairs import FileOptions
from my_library.errors import InputError, UserError

JsonDict = dict[str, Any]

logger = logging.getLogger(__name__)

BATCH_SIZE = 32
_PIECES_PER_INPUT = 64
# Enough to find inputs of like length, and few enough to keep memory flat.
_BATCHES_SORTED_TOGETHER = 32


class Prepared(NamedTuple):
    """One text, as a backend has read it."""

    tokens: Sequence[str]
    metadata: JsonDict
    features: Any  # the backend's own


class Job(NamedTuple):
    """A file to predict for, and how."""

    name: str
    options: FileOptions = FileOptions()
    batch_size: int = BATCH_SIZE
    input_format: Optional[str] = None
    output_format: str = "json"


class Output(NamedTuple):
    text: str
    error: Optional[str] = None  # why its input couldn't be read
    remark: Optional[str] = None  # what the format has no place for


def is_failure(record: JsonDict) -> bool:
    """Whether it stands for an input that couldn't be read."""
    return record.keys() == {"error"}


def _failure(error: Exception) -> JsonDict:
    """What keeps every input from an answer, such as a lost database, is raised instead."""
    if isinstance(error, InputError):
        return {"error": str(error)}
    if isinstance(error, UserError):
        raise error
    logger.error("An input couldn't be answered", exc_info=error)
    return {"error": f"this input met a fault in my_library ({type(error).__name__}: {error})"}


def as_json_line(record: JsonDict) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


class Task:
    """Turns texts into records. Threads can share one."""

    input_name: str
    output_formats: tuple[str, ...]

    def __init__(self, backend: Any) -> None:
        self.backend = backend
        # A language works its facts out as it needs them, and keeps what it finds.
        self.lock = threading.RLock()

    def prepare(self, inputs: JsonDict) -> Prepared:
        raise NotImplementedError

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        raise NotImplementedError

    def predict_file(self, job: Job) -> Iterator[Output]:
        raise NotImplementedError

    def about(self) -> JsonDict:
        """The page's `title`, `description` and `examples` for the model."""
        raise NotImplementedError

    def check(self) -> None:
        """Raises `UserError` if it can answer nothing now."""

    def cost(self, prepared: Prepared) -> int:
        """Inputs of like cost share a batch."""
        return len(prepared.tokens)

    def divide(self, request: Any) -> Optional[tuple[list[Any], Callable[[list], JsonDict]]]:
        """For a request that stands for many inputs: those, and what joins their records."""
        return None

    def check_format(self, output_format: str) -> None:
        if output_format not in self.output_formats:
            raise UserError(
                f"this model's output formats are {', '.join(self.output_formats)}, "
                f"not {output_format!r}"
            )

    def predict(self, text: str) -> JsonDict:
        return self.predict_json({self.input_name: text})

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.run([self.prepare(inputs)])[0]

    def predict_batch_json(self, inputs: Sequence[JsonDict]) -> list[JsonDict]:
        prepared = list(map(self.prepare, inputs))
        return [record for _, record in self.stream(prepared, lambda each: each)]

    def predict_each(self, inputs: Iterable[Any]) -> list[JsonDict]:
        """Like `predict_batch_json`, but the record of a bad input is its `error`."""
        found = self.stream(inputs, lambda x: self.prepare(x if isinstance(x, dict) else {}))
        return [record for _, record in found]

    def predict_lines(
        self, lines: Iterable[Line], load: Callable[[str], JsonDict], batch_size: int
    ) -> Iterator[tuple[Line, JsonDict]]:
        def prepare(line: Line) -> Prepared:
            with line.blamed():
                return self.prepare(load(line.text))

        return self.stream(lines, prepare, batch_size)

    def stream(
        self,
        inputs: Iterable[Any],
        prepare: Callable[[Any], Prepared],
        batch_size: int = BATCH_SIZE,
    ) -> Iterator[tuple[Any, JsonDict]]:
        """Each input with its record, in order."""
        chunk_size = 1 if batch_size == 1 else batch_size * _BATCHES_SORTED_TOGETHER
        rest = iter(inputs)
        while chunk := list(itertools.islice(rest, chunk_size)):
            records: dict[int, JsonDict] = {}
            prepared: dict[int, Prepared] = {}
            for index, each in enumerate(chunk):
                try:
                    prepared[index] = prepare(each)
                except Exception as error:
                    records[index] = _failure(error)
            for batch in self._batches(prepared, batch_size):
                found = self._run_each([prepared[index] for index in batch])
                records.update(zip(batch, found, strict=True))
            yield from ((each, records[index]) for index, each in enumerate(chunk))

    def _run_each(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        """A batch that fails is run again input by input, to find the one that is to blame."""
        try:
            return self.run(batch)
        except Exception as error:
            is_general = isinstance(error, UserError) and not isinstance(error, InputError)
            if len(batch) == 1 or is_general:
                return [_failure(error)]
        return [record for each in batch for record in self._run_each([each])]

    def _batches(self, prepared: dict[int, Prepared], batch_size: int) -> list[list[int]]:
        costs = {index: self.cost(each) for index, each in prepared.items()}
        batches: list[list[int]] = []
        for index in sorted(costs, key=costs.__getitem__):
            # One very long text shouldn't pad a whole batch to its length.
            room = batch_size * _PIECES_PER_INPUT // costs[index]
            if not batches or len(batches[-1]) >= min(room, batch_size, self.backend.max_batch):
                batches.append([])
            batches[-1].append(index)
        return batches
