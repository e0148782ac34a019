"""Stops a query at its time limit, or when another thread no longer wants it."""

import contextvars
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Optional

from my_library.errors import InputError, UserError

_POLL_SECONDS = 0.05


class TooSlow(InputError):
    pass


class Cancelled(UserError):
    """It says nothing about the query, so it is never remembered as the query's error."""


class Cancellation:
    def __init__(self) -> None:
        self.is_set = False

    def cancel(self) -> None:
        """Any thread may call it."""
        self.is_set = True

    @contextmanager
    def applied(self) -> Iterator[None]:
        """To every query that this thread starts meanwhile."""
        token = _applied.set(self)
        try:
            yield
        finally:
            _applied.reset(token)


_applied = contextvars.ContextVar[Optional[Cancellation]]("cancellation", default=None)


class Watch:
    """Over one query, from its start to its last row."""

    def __init__(self, seconds: float, cancellation: Optional[Cancellation] = None) -> None:
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        self._cancellation = cancellation or _applied.get() or Cancellation()
        if self._cancellation.is_set:
            raise self.error()

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    def is_over(self) -> bool:
        return self._cancellation.is_set or time.monotonic() > self._deadline

    def error(self) -> UserError:
        if self._cancellation.is_set:
            return Cancelled("the query was cancelled")
        return TooSlow(f"the query ran for over {self._seconds:.3g} seconds")

    def check(self) -> None:
        if self.is_over():
            raise self.error()

    @contextmanager
    def interrupting(self, interrupt: Callable[[], object]) -> Iterator[None]:
        """It goes on interrupting, since an engine that is between two steps may not notice."""
        done = threading.Event()

        def keep_watch() -> None:
            while not done.wait(_POLL_SECONDS):
                if self.is_over():
                    with suppress(Exception):  # the query's own thread meets any fault too
                        interrupt()

        (watcher := threading.Thread(target=keep_watch, daemon=True)).start()
        try:
            yield
        except KeyboardInterrupt:
            with suppress(Exception):
                interrupt()
            raise
        finally:
            done.set()
            watcher.join()  # or a late interruption could hit the next query
