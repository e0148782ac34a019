"""Keeps the terminal for progress bars, results and warnings. The rest goes to the log file."""

import functools
import logging
import os
import sys
from types import ModuleType
from typing import Any

# Stock warnings that are true of every ordinary run.
_ROUTINE_WARNINGS = ("patience was set to None", "completed its entire epoch")


def _terminal_handler() -> logging.Handler:
    handler = logging.StreamHandler(sys.stderr)
    level = "DEBUG" if os.environ.get("ALLENNLP_DEBUG") else os.environ.get("ALLENNLP_LOG_LEVEL")
    handler.setLevel(logging.getLevelNamesMapping().get(level or "", logging.WARNING))
    handler.setFormatter(logging.Formatter("%(levelname)s: %(message)s"))
    handler.addFilter(lambda record: not any(text in str(record.msg) for text in _ROUTINE_WARNINGS))
    return handler


def log_to_terminal() -> None:
    # On a full disk, each line for the log file would print a traceback.
    logging.raiseExceptions = False
    handler = _terminal_handler()
    logging.basicConfig(level=handler.level, handlers=[handler], force=True)


def extend_logging(module: ModuleType) -> None:
    stock_prepare = module.prepare_global_logging

    @functools.wraps(stock_prepare)
    def prepare_global_logging(serialization_dir: Any, rank: int = 0, world_size: int = 1) -> None:
        stock_prepare(serialization_dir, rank, world_size)
        # `evaluate` turns these off for the rest of the process.
        for name in ("allennlp.common.params", "allennlp.nn.initializers"):
            logging.getLogger(name).disabled = False
        root = logging.getLogger()
        root.handlers = [each for each in root.handlers if isinstance(each, logging.FileHandler)]
        if rank == 0:
            root.addHandler(_terminal_handler())

    vars(module)["prepare_global_logging"] = prepare_global_logging
