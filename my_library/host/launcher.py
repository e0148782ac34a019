"""The `allennlp` command: AllenNLP's own `main`, with our subcommands and one-line errors."""

import argparse
import ctypes
import gc
import importlib
import os
import platform
import sys

from my_library.commands import execute, recombine, score
from my_library.errors import UserError
from my_library.host import compatibility, console

# These need no tensors, so they start without the seconds that importing torch takes.
_PLAIN_COMMANDS = {"execute": execute, "recombine": recombine, "score": score}
_EXTRAS = ("checklist", "datasets", "fairscale", "torchvision", "wandb")


def _keep_freed_memory() -> None:
    """Stops glibc from returning each large tensor to the system, to fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(trim_threshold, 2**31 - 1)
        mallopt(mmap_threshold, 32 * 2**20)


def _run_plain(name: str) -> None:
    command = _PLAIN_COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"allennlp {name}", description=command.__doc__)
    command.add_arguments(parser)
    parser.add_argument("--include-package", action="append", help=argparse.SUPPRESS)
    command.run(parser.parse_args(sys.argv[2:]))


def _run_allennlp() -> None:
    _keep_freed_memory()
    console.log_to_terminal()
    gc.disable()  # it would walk the libraries' objects again and again while they load
    from allennlp.commands import main as stock_main
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.util import install_sigterm_handler

    importlib.import_module("my_library.commands.subcommands")
    gc.freeze()
    gc.enable()
    install_sigterm_handler()
    try:
        stock_main(prog="allennlp")
    except ConfigurationError as error:
        raise UserError(str(error)) from error
    except ModuleNotFoundError as error:
        if error.name in _EXTRAS:
            raise UserError(compatibility.describe_missing_extra(error.name)) from error
        raise


def main() -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if sys.argv[1:2] and sys.argv[1] in _PLAIN_COMMANDS:
            _run_plain(sys.argv[1])
        else:
            _run_allennlp()
    except BrokenPipeError:
        # The reader, `head` perhaps, has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (UserError, FileNotFoundError, IsADirectoryError, PermissionError) as error:
        if os.environ.get("ALLENNLP_DEBUG"):
            raise
        sys.exit(f"error: {error}")
