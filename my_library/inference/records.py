"""What every predictor shares: reading a file, batching by length, and surviving bad lines."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Optional

from my_library.errors import InputError, UserError
from my_library.io.lines import Line
from my_library.io.pairs import FileOptions

JsonDict = dict[str, Any]
Instance = Any  # AllenNLP's, or the runtime's

BATCH_SIZE = 32
_PIECES_PER_INPUT = 64
# Enough to find inputs of like length, and few enough to keep memory flat.
_BATCHES_SORTED_TOGETHER = 32


class Records:
    """A subclass gives the task, and another what runs the model."""

    _output_formats: tuple[str, ...] = ("json",)
    _output_format = "json"
    _input_name: str

    # From what runs the model.
    predict_json: Callable[[JsonDict], JsonDict]
    predict_batch_instance: Callable[[list[Instance]], list[JsonDict]]
    _instance: Callable[[str], Instance]
    _metadata: Callable[[Instance], JsonDict]
    _tokens: Callable[[Instance], Sequence[str]]
    _configured_about: Callable[[], JsonDict]

    def _write_as(self, output_format: str) -> None:
        if output_format not in self._output_formats:
            raise UserError(
                f"this model's output formats are {', '.join(self._output_formats)}, "
                f"not {output_format!r}"
            )
        self._output_format = output_format

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        raise NotImplementedError

    def _open(
        self, name: str, options: FileOptions
    ) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        """A file's lines of input, and the function that reads one."""
        raise NotImplementedError

    def _write(
        self, name: str, options: FileOptions, batch_size: int, input_format: Optional[str]
    ) -> Iterator[tuple[str, Optional[str]]]:
        """Streams a file's output, each part with the error that it stands for, if any."""
        if input_format not in (None, "lines"):
            raise UserError(f"this model reads lines, and not the {input_format} format")
        for result in self._predict_lines(*self._open(name, options), batch_size):
            yield self.dump_line(result), result["error"] if result.keys() == {"error"} else None

    def _divide(self, request: Any) -> Optional[tuple[list[Any], Callable[[list], JsonDict]]]:
        """For a request that stands for many records: those, and what joins their results."""
        return None

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        raise NotImplementedError

    def _about(self) -> JsonDict:
        """The page's `title`, `description` and `examples` for the model."""
        return self._configured_about()

    def _cost(self, instance: Instance) -> int:
        """Inputs of like cost share a batch."""
        return len(self._tokens(instance))

    def _header(self) -> str:
        return ""

    def dump_line(self, outputs: JsonDict) -> str:
        return json.dumps(outputs, ensure_ascii=False) + "\n"

    def _predict_lines(
        self, lines: Iterable[Line], load: Callable[[str], JsonDict], batch_size: int
    ) -> Iterator[JsonDict]:
        """Streams a result for each line, in order. A bad line's result is an `error`."""

        def read(line: Line) -> Instance:
            with line.blamed():
                return self._json_to_instance(load(line.text))

        return (result for _, result in self._stream(lines, read, batch_size))

    def _stream(
        self, inputs: Iterable[Any], read: Callable[[Any], Instance], batch_size: int
    ) -> Iterator[tuple[Any, JsonDict]]:
        chunk_size = 1 if batch_size == 1 else batch_size * _BATCHES_SORTED_TOGETHER
        rest = iter(inputs)
        while chunk := list(itertools.islice(rest, chunk_size)):
            yield from zip(chunk, self._predict_chunk(chunk, read, batch_size), strict=True)

    def _predict_records(self, records: Sequence[Any]) -> list[JsonDict]:
        def read(record: Any) -> Instance:
            return self._json_to_instance(record if isinstance(record, dict) else {})

        return self._predict_chunk(records, read, BATCH_SIZE)

    def _predict_chunk(
        self, inputs: Sequence[Any], read: Callable[[Any], Instance], batch_size: int
    ) -> list[JsonDict]:
        results: dict[int, JsonDict] = {}
        instances: dict[int, Instance] = {}
        for index, each in enumerate(inputs):
            try:
                instances[index] = read(each)
            except InputError as error:
                results[index] = {"error": str(error)}
        lengths = {index: self._cost(each) for index, each in instances.items()}
        batches: list[list[int]] = []
        for index in sorted(lengths, key=lengths.__getitem__):
            # One very long text shouldn't pad a whole batch to its length.
            room = min(batch_size, batch_size * _PIECES_PER_INPUT // lengths[index])
            if not batches or len(batches[-1]) >= room:
                batches.append([])
            batches[-1].append(index)
        for batch in batches:
            predictions = self.predict_batch_instance([instances[index] for index in batch])
            results.update(zip(batch, predictions, strict=True))
        return [results[index] for index in range(len(inputs))]
