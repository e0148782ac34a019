"""The routes."""

import asyncio
import ipaddress
import json
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Any, Optional
from urllib.parse import urlsplit

from fastapi import FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as RouteError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from my_library.common.records import Task, is_failure
from my_library.errors import InputError, UserError

_PAGE = Path(__file__).with_name("page")
_MAX_INPUTS = 1000
# How much of a batch is done before another request gets its turn.
_SLICE = 16


def _is_loopback(host: Optional[str]) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def _refusal(request: Request, is_local: bool) -> Optional[JSONResponse]:
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    try:
        name, origin_host = urlsplit(f"//{host}").hostname, urlsplit(origin or "").netloc
    except ValueError:
        name = origin_host = None
    # Or any site could reach it, under a name of its own that points here.
    if is_local and not _is_loopback(name):
        return JSONResponse(
            {"error": "the Host header must name this machine, as localhost does"}, 400
        )
    # Behind a proxy the two hosts can differ, but then the browser vouches for the page.
    is_own_page = origin_host == host or request.headers.get("sec-fetch-site") == "same-origin"
    if request.method == "POST" and origin is not None and not is_own_page:
        return JSONResponse({"error": "a page of another origin can't post here"}, 403)
    return None


class _Guard:
    def __init__(self, app: ASGIApp, is_local: bool) -> None:
        self._app = app
        self._is_local = is_local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = _refusal(Request(scope), self._is_local) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)


class _Queue:
    """One model's work. Its tokenizer and caches aren't safe to share among threads."""

    def __init__(self, predictor: Task) -> None:
        self._predictor = predictor
        self._model = asyncio.Lock()
        # Batches wait here first, so a single input never has more than one slice ahead of it.
        self._batches = asyncio.Lock()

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


def create_app(predictors: Mapping[str, Task], max_bytes: int, host: str) -> FastAPI:
    # FastAPI's own pages load scripts from elsewhere.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    app.add_middleware(_Guard, is_local=_is_loopback(host))
    app.mount("/page", StaticFiles(directory=_PAGE))
    descriptions = {name: each.about() for name, each in predictors.items()}
    for each in predictors.values():
        # The first answer reads the data and warms the model, so that /health tells the truth.
        each.predict_each([{each.input_name: "How many are there?"}])
    queues = {name: _Queue(predictor) for name, predictor in predictors.items()}

    @app.exception_handler(RouteError)
    def explain(_: Request, error: RouteError) -> JSONResponse:
        allowed = (
            {"Allow": "GET, HEAD"} if error.status_code == 405 else None
        )  # for the page's files
        return JSONResponse({"error": error.detail}, error.status_code, error.headers or allowed)

    @app.exception_handler(UserError)
    def unavailable(_: Request, error: UserError) -> JSONResponse:
        return JSONResponse({"error": str(error)}, 503)

    @app.exception_handler(ClientDisconnect)
    def drop(*_: Any) -> Response:
        return Response(status_code=499)  # nobody is there to read it

    @app.get("/")
    def page() -> FileResponse:
        policy = {"Content-Security-Policy": "default-src 'self'; img-src data:"}
        return FileResponse(_PAGE / "index.html", headers=policy)

    @app.get("/health")
    def health() -> dict[str, Any]:
        for each in predictors.values():
            each.check()
        models = [{"name": name, "input": each.input_name} for name, each in predictors.items()]
        return {"status": "ok", "models": models}

    @app.get("/about")
    async def about() -> dict[str, Any]:
        return descriptions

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
