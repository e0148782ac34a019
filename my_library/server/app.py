"""The routes."""

import asyncio
import functools
import json
import socket
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Optional

import uvicorn
from fastapi import FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as RouteError
from starlette.requests import ClientDisconnect

from my_library.common.records import JsonDict, Task, is_failure
from my_library.errors import InputError, UserError
from my_library.parsing.parser import Parser
from my_library.server import rows
from my_library.server.downloads import Downloads
from my_library.server.guard import Guard, is_loopback

_PAGE = Path(__file__).with_name("page")
_MAX_INPUTS = 1000
# How much of a batch is done before another request gets its turn.
_SLICE = 16
_SECONDS_TO_STOP = 5


class _Queue:
    """One model's work. Its tokenizer and caches aren't safe to share among threads."""

    def __init__(self, predictor: Task) -> None:
        self._predictor = predictor
        self._model = asyncio.Lock()
        # Batches wait here first, so a single input never has more than one slice ahead of it.
        self._batches = asyncio.Lock()

    async def alone(self, work: Callable[[], Any]) -> Any:
        async with self._model:
            return await run_in_threadpool(work)

    async def predict(self, inputs: list[Any], request: Request) -> list[Any]:
        turn: AbstractAsyncContextManager = self._batches if len(inputs) > 1 else nullcontext()
        results = []
        for start in range(0, len(inputs), _SLICE):
            async with turn, self._model:
                if await request.is_disconnected():
                    raise ClientDisconnect
                part = inputs[start : start + _SLICE]
                results += await run_in_threadpool(self._predictor.predict_each, part)
        return results


async def _read_json(request: Request, max_bytes: int) -> Any:
    body = bytearray()
    # A client needn't say how long its body is.
    async for chunk in request.stream():
        body += chunk
        if len(body) > max_bytes:
            raise HTTPException(413, f"the request is over the limit of {max_bytes:,} bytes")
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise HTTPException(400, "the request isn't JSON in UTF-8") from None


@contextmanager
def _with_statuses() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise HTTPException(422, str(error)) from None
    except OSError as error:
        status = 403 if isinstance(error, PermissionError) else 507
        raise HTTPException(status, str(error)) from None


def create_app(
    predictors: Mapping[str, Task], max_bytes: int, host: str, token: Optional[str] = None
) -> FastAPI:
    # FastAPI's own pages load scripts from elsewhere.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    app.add_middleware(Guard, is_local=is_loopback(host), token=token)
    app.mount("/page", StaticFiles(directory=_PAGE))
    descriptions = {name: each.about() for name, each in predictors.items()}
    parsers = {
        name: each
        for name, each in predictors.items()
        if isinstance(each, Parser) and each.language.workbench
    }
    for name, parser in parsers.items():
        descriptions[name] |= {"has_tables": True, "can_teach": parser.workbench.can_teach}
    downloads = app.state.downloads = Downloads()
    for each in predictors.values():
        # The first answer reads the data and warms the model, so that /health tells the truth.
        each.predict_each([{each.input_name: "How many are there?"}])
    queues = {name: _Queue(predictor) for name, predictor in predictors.items()}

    @app.exception_handler(RouteError)
    def explain(_: Request, error: RouteError) -> JSONResponse:
        # For the page's files.
        allowed = {"Allow": "GET, HEAD"} if error.status_code == 405 else None
        return JSONResponse({"error": error.detail}, error.status_code, error.headers or allowed)

    @app.exception_handler(UserError)
    def unavailable(_: Request, error: UserError) -> JSONResponse:
        return JSONResponse({"error": str(error)}, 503)

    @app.exception_handler(ClientDisconnect)
    def drop(*_: Any) -> Response:
        return Response(status_code=499)  # nobody is there to read it

    @app.api_route("/", methods=["GET", "HEAD"])
    def page() -> FileResponse:
        policy = {
            "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'self'"
        }
        return FileResponse(_PAGE / "index.html", headers=policy)

    @app.api_route("/health", methods=["GET", "HEAD"])
    def health(request: Request) -> dict[str, Any]:
        try:
            for each in predictors.values():
                each.check()
        except UserError as error:
            # The cause names the database.
            raise error if request.state.is_known else UserError("a model can't answer") from None
        models = [{"name": name, "input": each.input_name} for name, each in predictors.items()]
        return {"status": "ok", "models": models}

    @app.get("/about")
    async def about() -> dict[str, Any]:
        return descriptions

    def with_rows(name: str) -> Parser:
        if name not in parsers:
            raise HTTPException(404, f"no model called {name} has a database")
        return parsers[name]

    @app.get("/tables/{name}")
    async def tables(name: str) -> dict[str, Any]:
        overview = with_rows(name).workbench.overview
        return await queues[name].alone(overview)

    async def fields_of(request: Request) -> JsonDict:
        body = await _read_json(request, max_bytes)
        return body if isinstance(body, dict) else {}

    def add_route(action: Callable[[Parser, JsonDict], JsonDict]) -> None:
        @app.post(f"/{action.__name__}/{{name}}")
        async def act(name: str, request: Request) -> JSONResponse:
            parser, body = with_rows(name), await fields_of(request)
            with _with_statuses():
                return JSONResponse(await queues[name].alone(lambda: action(parser, body)))

    for action in (rows.run, rows.complete, rows.teach, rows.define, rows.forget, rows.taught):
        add_route(action)

    @app.post("/download/{name}")
    async def download(name: str, request: Request) -> Response:
        parser, body = with_rows(name), await fields_of(request)
        with _with_statuses():
            query = await queues[name].alone(lambda: rows.allowed_query(parser, body))
            write = functools.partial(rows.download, parser, query, body)
            return await downloads.response(write, parser.workbench.cancellation(), request)

    @app.post("/predict")
    @app.post("/predict/{name}")
    async def predict(request: Request, name: Optional[str] = None) -> JSONResponse:
        if name is None and len(predictors) == 1:
            (name,) = predictors
        if name is None or name not in predictors:
            routes = " or ".join(f"/predict/{each}" for each in predictors)
            raise HTTPException(404, f"no such model: post to {routes}")
        body = await _read_json(request, max_bytes)
        try:
            divided = await run_in_threadpool(predictors[name].divide, body)
        except InputError as error:
            raise HTTPException(422, str(error)) from None
        if divided:
            records, join = divided
            return JSONResponse(join(await queues[name].predict(records, request)))
        inputs = body if isinstance(body, list) else [body]
        if len(inputs) > _MAX_INPUTS:
            raise HTTPException(413, f"the batch is over the limit of {_MAX_INPUTS:,} inputs")
        results = await queues[name].predict(inputs, request)
        if isinstance(body, list):
            return JSONResponse(results)
        return JSONResponse(results[0], 422 if is_failure(results[0]) else 200)

    return app


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: Optional[list[socket.socket]] = None) -> None:
        # It waits for every request, and a download can take minutes.
        self.config.app.state.downloads.stop()  # type: ignore[union-attr]
        await super().shutdown(sockets)


def serve(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=_SECONDS_TO_STOP)
    _Server(config).run([listener])
