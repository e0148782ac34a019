"""Runs downloads beside the models' queues, and stops one whose client has left."""

import asyncio
import tempfile
from collections.abc import Callable
from typing import IO

from fastapi import Request
from fastapi.responses import Response, StreamingResponse
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect

from my_library.errors import UserError
from my_library.languages.workbench import Cancellation

_MOST_AT_ONCE = 4
_BLOCK = 2**20


def _spooled(write: Callable[[IO[str]], None], cancellation: Cancellation) -> IO[str]:
    """By way of a file, so that a slow client doesn't hold the database, or get half an answer."""
    file = tempfile.TemporaryFile("w+", encoding="utf-8", newline="")  # noqa: SIM115
    try:
        with cancellation.applied():
            write(file)
    except BaseException:
        file.close()
        raise
    return file


class Downloads:
    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_MOST_AT_ONCE)
        self._running: set[Cancellation] = set()
        self._is_stopping = False

    def stop(self) -> None:
        self._is_stopping = True
        for each in self._running:
            each.cancel()

    async def response(
        self, write: Callable[[IO[str]], None], cancellation: Cancellation, request: Request
    ) -> Response:
        # Once the body has been read, the only message still to come is that the client has left.
        leaving = asyncio.ensure_future(request.receive())
        leaving.add_done_callback(lambda _: cancellation.cancel())
        self._running.add(cancellation)
        try:
            if self._is_stopping:
                cancellation.cancel()
            async with self._places:
                file = await asyncio.to_thread(_spooled, write, cancellation)
        except UserError:
            if leaving.done():
                raise ClientDisconnect from None
            if self._is_stopping:
                raise UserError("the server is stopping") from None
            raise
        finally:
            self._running.discard(cancellation)
            leaving.cancel()
        blocks = iter(lambda: file.read(_BLOCK), "")
        return StreamingResponse(
            blocks, media_type="text/csv", background=BackgroundTask(file.close)
        )
