"""What every task's recombination shares: techniques by name, chained with `+`, and seeded."""

import random
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Optional, TypeVar

from my_library.errors import InputError, UserError

T = TypeVar("T")
Draw = Callable[[random.Random], T]
# Makes one sample out of what it draws, or fails with `None` and is tried again.
Attempt = Callable[[Draw[T], random.Random], Optional[T]]

_MAX_TRIES = 2000
_CONCAT = re.compile(r"concat-?([2-9])")


def retry(technique: str, attempt: Callable[[], Optional[T]]) -> T:
    for _ in range(_MAX_TRIES):
        if (result := attempt()) is not None:
            return result
    raise InputError(f"{technique} recombination finds no examples that it applies to")


def _chained(name: str, attempt: Attempt[T], draw: Draw[T]) -> Draw[T]:
    return lambda generator: retry(name, lambda: attempt(draw, generator))


def chain(
    technique: str,
    original: Draw[T],
    attempts: Mapping[str, Attempt[T]],
    concat: Optional[Callable[[int, Draw[T], random.Random], T]] = None,
) -> Draw[T]:
    draw = original
    steps = [step.strip() for step in technique.split("+")]
    for index, step in enumerate(steps):
        if step in attempts:
            draw = _chained(step, attempts[step], draw)
        elif concat and (match := _CONCAT.fullmatch(step)) and index == len(steps) - 1:
            draw = partial(concat, int(match[1]), draw)
        else:
            concats = " or concat-K (K from 2 to 9, and last)" if concat else ""
            raise UserError(
                f"unknown recombination {technique!r}: expected {', '.join(attempts)}{concats}, "
                "or several joined by +"
            )
    return draw


def sample(
    technique: str,
    count: int,
    seed: object,
    original: Draw[T],
    attempts: Mapping[str, Attempt[T]],
    concat: Callable[[int, Draw[T], random.Random], T],
) -> list[T]:
    draw = chain(technique, original, attempts, concat)
    generator = random.Random(f"{technique} {seed}")
    return [draw(generator) for _ in range(count)]
