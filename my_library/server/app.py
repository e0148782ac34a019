"""The routes."""

import json
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Optional

from fastapi import FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException as RouteError

from my_library.predictors._base import LinePredictor

_PAGE = Path(__file__).with_name("page")
_MAX_INPUTS = 1000
_LOOPBACK = ("127.0.0.1", "localhost")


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


def create_app(predictors: Mapping[str, LinePredictor], max_bytes: int, host: str) -> FastAPI:
    # FastAPI's own pages load scripts from elsewhere.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    if host in _LOOPBACK:
        # Or any site could reach it, under a name of its own that points here.
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=list(_LOOPBACK))
    app.mount("/page", StaticFiles(directory=_PAGE))
    # Tokenizers and the facts' caches aren't safe to share, and torch has its own threads.
    lock = threading.Lock()

    def predict_all(predictor: LinePredictor, inputs: list[Any]) -> list[Any]:
        with lock:
            return predictor._predict_records(inputs)

    @app.exception_handler(RouteError)
    def explain(_: Request, error: RouteError) -> JSONResponse:
        return JSONResponse({"error": error.detail}, error.status_code)

    @app.get("/")
    def page() -> FileResponse:
        policy = {"Content-Security-Policy": "default-src 'self'; img-src data:"}
        return FileResponse(_PAGE / "index.html", headers=policy)

    @app.get("/health")
    async def health() -> dict[str, Any]:
        models = [{"name": name, "input": each._input_name} for name, each in predictors.items()]
        return {"status": "ok", "models": models}

    @app.post("/predict")
    @app.post("/predict/{name}")
    async def predict(request: Request, name: Optional[str] = None) -> JSONResponse:
        if name is None and len(predictors) == 1:
            (name,) = predictors
        if name is None or name not in predictors:
            routes = " or ".join(f"/predict/{each}" for each in predictors)
            raise HTTPException(404, f"no such model: post to {routes}")
        body = await _read_json(request, max_bytes)
        inputs = body if isinstance(body, list) else [body]
        if len(inputs) > _MAX_INPUTS:
            raise HTTPException(413, f"the batch is over the limit of {_MAX_INPUTS:,} inputs")
        results = await run_in_threadpool(predict_all, predictors[name], inputs)
        if isinstance(body, list):
            return JSONResponse(results)
        return JSONResponse(results[0], 422 if results[0].keys() == {"error"} else 200)

    return app
