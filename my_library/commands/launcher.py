"""The `allennlp` command: AllenNLP's own `main`, with our subcommands and one-line errors."""

import argparse
import ctypes
import gc
import importlib
import importlib.util
import os
import pkgutil
import platform
import re
import signal
import sys
from typing import Optional

from my_library.data.passwords import without_passwords
from my_library.errors import UserError
from my_library.host import compatibility, console
from my_library.runtime.folders import is_export
from my_library.version import VERSION

# These need no tensors, so they start without the seconds that importing torch takes.
_PLAIN_COMMANDS = ("ask", "describe", "execute", "forget", "mcp", "recombine", "restore", "score")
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


def _plain_module(name: str, arguments: list[str]) -> Optional[str]:
    """The module that runs a command without AllenNLP, if one can."""
    if name in _PLAIN_COMMANDS:
        return name
    if name not in ("predict", "serve", "suggest"):
        return None
    has_export = any(each and not each.startswith("-") and is_export(each) for each in arguments)
    needs_torch = {"--ensemble", "--overrides", "-o", "--predictor"} & set(arguments)
    if (has_export and not needs_torch) or importlib.util.find_spec("torch") is None:
        return "predict_exported" if name == "predict" else name
    return None


def _run_plain(name: str, module: str) -> None:
    command = importlib.import_module(f"my_library.commands.{module}")
    parser = argparse.ArgumentParser(prog=f"allennlp {name}", description=command.__doc__)
    command.add_arguments(parser)
    parser.add_argument("--include-package", action="append", help=argparse.SUPPRESS)
    command.run(parser.parse_intermixed_args(sys.argv[2:]))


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
    sys.argv[1:] = map(without_passwords, sys.argv[1:])
    if sys.argv[1:] == ["--version"]:
        print(f"my_library {VERSION}, with allennlp 2.10.1")
        return
    try:
        _import_users_languages()
        if sys.argv[1:] and (module := _plain_module(sys.argv[1], sys.argv[2:])):
            _run_plain(sys.argv[1], module)
        elif importlib.util.find_spec("torch") is None:
            raise UserError("this needs the whole library, and only its runtime is installed")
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
