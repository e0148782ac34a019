"""Serve archives over HTTP, with a page to try them on."""

import argparse
import functools
import socket
import sys
from pathlib import Path

from allennlp.predictors import Predictor

from my_library.commands import _flags, _options
from my_library.errors import SettingError, UserError
from my_library.predictors.base import LinePredictor


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "archives", nargs="+", metavar="archive", help="a parser or a gapping model"
    )
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free one")
    parser.add_argument("--max-bytes", type=int, default=1_000_000, help="a request's size limit")
    parser.add_argument("--cuda-device", type=int, help=_options.CUDA_HELP)
    _options.add_model_options(parser)
    parser.set_defaults(overrides="")


def _name(archive: str) -> str:
    """`runs/bsp/model.tar.gz` is "bsp", and `films.tar.gz` "films"."""
    path = Path(archive).resolve()
    return path.parent.name if path.name == "model.tar.gz" else path.name.removesuffix(".tar.gz")


def _load(archives: dict[str, str], args: argparse.Namespace) -> dict[str, LinePredictor]:
    overrides, settings = _options.model_overrides(args), _flags.language_settings(args)
    predictors, refusals = {}, []
    for name, archive in archives.items():
        load = functools.partial(Predictor.from_path, archive, cuda_device=args.cuda_device)
        try:
            predictors[name] = load(overrides=overrides)
        except SettingError as error:
            # A database is for those of the models that take one.
            refusals.append(error)
            predictors[name] = load(
                overrides={k: overrides[k] for k in overrides.keys() - settings}
            )
        if not isinstance(predictors[name], LinePredictor):
            raise UserError(f"{archive} is neither a semantic parser nor a gapping model")
    if len(refusals) == len(archives):
        raise refusals[0]
    return predictors


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    import uvicorn

    from my_library.server.app import create_app

    archives = {_name(archive): archive for archive in args.archives}
    if len(archives) < len(args.archives):
        raise UserError("two archives would have the same name: rename one, or its folder")
    _options.resolve(args)
    try:
        family = socket.AF_INET6 if ":" in args.host else socket.AF_INET
        listener = socket.create_server((args.host, args.port), family=family)
    except (OSError, OverflowError) as error:
        raise UserError(f"can't listen on {args.host}, port {args.port}: {error}") from None
    with listener:
        predictors = _load(archives, args)
        host = f"[{args.host}]" if ":" in args.host else args.host
        address = f"http://{host}:{listener.getsockname()[1]}"
        print(f"Serving {', '.join(predictors)} at {address}", file=sys.stderr, flush=True)
        app = create_app(predictors, args.max_bytes, args.host)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
