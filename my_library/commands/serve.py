"""Serve models over HTTP, with a page to try them on."""

import argparse
import os
import secrets
import socket
import sys
from pathlib import Path

from my_library import load
from my_library.commands import _flags
from my_library.common.records import Task
from my_library.errors import FlagError, UserError

_TOKEN = "MY_LIBRARY_TOKEN"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "archives", nargs="+", metavar="archive", help="a parser or a gapping model, or its export"
    )
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="the port, or 0 for any free one")
    parser.add_argument("--max-bytes", type=int, default=1_000_000, help="a request's size limit")
    parser.add_argument("--cuda-device", type=int, help=_flags.CUDA_HELP)
    _flags.add_model_options(parser)


def _name(archive: str) -> str:
    """`runs/bsp/model.tar.gz` is "bsp", and `films.tar.gz` "films"."""
    path = Path(archive.removeprefix("pretrained:")).resolve()
    return path.parent.name if path.name == "model.tar.gz" else path.name.removesuffix(".tar.gz")


def _load(archives: dict[str, str], args: argparse.Namespace) -> dict[str, Task]:
    """Each setting is for those of the models that take it, and one of them must."""
    given = _flags.settings(args)
    predictors: dict[str, Task] = {}
    unused = set(given)
    for name, archive in archives.items():
        settings = dict(given)
        while name not in predictors:
            try:
                predictors[name] = load(archive, cuda_device=args.cuda_device, **settings)
            except FlagError as error:
                del settings[error.setting]
        unused -= settings.keys()
    if unused:
        raise FlagError(min(unused))
    return predictors


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise UserError(f"can't listen on {host}, port {port}: {error}") from None
    # asyncio sets this only on sockets of its own. Without it, a body waits 40 ms for its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    from my_library.server.app import create_app, serve
    from my_library.server.guard import is_loopback

    archives = {_name(archive): archive for archive in args.archives}
    if len(archives) < len(args.archives):
        raise UserError("two archives would have the same name: rename one, or its folder")
    with _listen(args.host, args.port) as listener:
        predictors = _load(archives, args)
        token = os.environ.get(_TOKEN) or (
            None if is_loopback(args.host) else secrets.token_hex(24)
        )
        app = create_app(predictors, args.max_bytes, args.host, token)
        host = f"[{args.host}]" if ":" in args.host else args.host
        address = f"http://{host}:{listener.getsockname()[1]}"
        # One from the environment is known already, and needn't reach a log.
        address += f"/?token={token}" if token and not os.environ.get(_TOKEN) else ""
        print(f"Serving {', '.join(predictors)} at {address}", file=sys.stderr, flush=True)
        serve(app, listener)
