"""The `allennlp` command: AllenNLP's own `main`, with our subcommands and one-line errors."""

import argparse
import ctypes
import gc
import importlib
import os
import pkgutil
import platform
import re
import signal
import sys

from my_library.commands import execute, recombine, score
from my_library.errors import UserError
from my_library.host import compatibility, console

# These need no tensors, so they start without the seconds that importing torch takes.
_PLAIN_COMMANDS = {"execute": execute, "recombine": recombine, "score": score}
_EXTRAS = ("checklist", "datasets", "fairscale", "torchvision", "wandb")


def keep_freed_memory() -> None:
    """Stops glibc from returning each large tensor to the system, to fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(trim_threshold, 2**31 - 1)
        mallopt(mmap_threshold, 32 * 2**20)


def _import_users_languages() -> None:
    """Before the arguments are read, since a language may add flags."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--include-package", action="append", nargs="?", default=[])
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    for name in filter(None, parser.parse_known_args()[0].include_package):
        try:
            package = importlib.import_module(name)
            # Ours registers its parts when they are first looked up.
            path = [] if name == "my_library" else getattr(package, "__path__", [])
            for module in pkgutil.walk_packages(path, f"{name}."):
                importlib.import_module(module.name)
        except ModuleNotFoundError as error:
            raise UserError(f"--include-package {name}: {error}") from None


def _run_plain(name: str) -> None:
    command = _PLAIN_COMMANDS[name]
    parser = argparse.ArgumentParser(prog=f"allennlp {name}", description=command.__doc__)
    command.add_arguments(parser)
    parser.add_argument("--include-package", action="append", help=argparse.SUPPRESS)
    command.run(parser.parse_args(sys.argv[2:]))


def _run_allennlp() -> None:
    keep_freed_memory()
    gc.disable()  # it would walk the libraries' objects again and again while they load
    from allennlp.commands import main as stock_main
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.util import SigTermReceived, install_sigterm_handler

    importlib.import_module("my_library.commands.subcommands")
    gc.freeze()
    gc.enable()
    install_sigterm_handler()
    try:
        stock_main(prog="allennlp")
    except SigTermReceived:
        sys.exit(128 + signal.SIGTERM)
    except RuntimeError as error:
        # How torch says that it couldn't write a file.
        if "inline_container" in str(error) and re.search(
            "unexpected pos|failed writing", str(error)
        ):
            raise UserError("the weights couldn't be written: is the disk full?") from error
        raise
    except ConfigurationError as error:
        raise UserError(str(error)) from error
    except ModuleNotFoundError as error:
        if error.name in _EXTRAS:
            raise UserError(compatibility.describe_missing_extra(error.name)) from error
        raise


def main() -> None:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")
    console.log_to_terminal()
    try:
        _import_users_languages()
        if sys.argv[1:2] and sys.argv[1] in _PLAIN_COMMANDS:
            _run_plain(sys.argv[1])
        else:
            _run_allennlp()
    except BrokenPipeError:
        # The reader, `head` perhaps, has had enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (UserError, OSError) as error:
        if os.environ.get("ALLENNLP_DEBUG"):
            raise
        sys.exit(f"error: {error}")
