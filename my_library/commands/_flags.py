"""The flags that several commands share, for files and for languages. They need no torch."""

import argparse
from typing import Any, Optional

from my_library.data.corpora.benchmarks import GAPPING_TASK
from my_library.data.pairs import FileOptions
from my_library.errors import UserError
from my_library.languages import Language, create_language, language_names
from my_library.languages.registry import DEFAULT_LANGUAGE, all_flags, language_class, setting_names

CUDA_HELP = "the GPU to use, or -1 for the CPU (default: the first GPU, if there is one)"
LOCALE_HELP = "how questions write numbers and dates: with en-GB, 3/4/2023 is in April"


def task_help() -> str:
    return f"{GAPPING_TASK} for gapping, or a language: {', '.join(language_names())}"


def add_encoding(parser: argparse.ArgumentParser) -> None:
    if all(action.dest != "encoding" for action in parser._actions):
        parser.add_argument("--encoding", help="the files' encoding, such as cp1252")


def add_file_options(parser: argparse.ArgumentParser) -> None:
    add_encoding(parser)
    parser.add_argument("--question-column", metavar="NAME", help="the questions' column or key")
    parser.add_argument("--target-column", metavar="NAME", help="the targets' column or key")


def file_options(args: argparse.Namespace) -> FileOptions:
    return FileOptions(*(getattr(args, name, None) for name in FileOptions._fields))


def reader_overrides(args: argparse.Namespace) -> dict[str, Any]:
    return {f"dataset_reader.{k}": v for k, v in file_options(args)._asdict().items() if v}


def add_language_flags(parser: argparse.ArgumentParser, at_prediction: bool = False) -> None:
    taken = {action.dest for action in parser._actions}
    for name, flag in all_flags(at_prediction).items():
        action = "append" if flag.repeated else "store"
        if name not in taken:
            parser.add_argument(f"--{name.replace('_', '-')}", action=action, help=flag.help)


def settings(args: argparse.Namespace) -> dict[str, Any]:
    """What `add_model_options` adds, as `my_library.load` takes it."""
    names = ("precision", "min_accuracy", "beam_margin", "first_pass", "min_confidence")
    given = {name: getattr(args, name, None) for name in (*names, "locale", "max_seconds")}
    own = {name: value for name, value in given.items() if value is not None}
    if getattr(args, "database", None) and args.encoding:
        own["encoding"] = args.encoding
    return own | language_settings(args)


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--precision",
        choices=["float32", "bfloat16", "int8"],
        help="what the encoder multiplies in on a CPU (default: the model's own, float32)",
    )
    parser.add_argument(
        "--min-accuracy",
        type=float,
        metavar="SHARE",
        help="abstain so that this share of the other answers is right, such as 0.95",
    )
    parser.add_argument(
        "--beam-margin",
        type=float,
        metavar="NATS",
        help="drop a parser's hypotheses this far below the best, such as 5, to save time",
    )
    parser.add_argument(
        "--first-pass",
        action=argparse.BooleanOptionalAction,
        help="have a gapping model skip the sentences that can hardly have a gap, to save time "
        "(default: in running text alone)",
    )
    parser.add_argument(
        "--min-confidence",
        type=float,
        metavar="CHANCE",
        help="have a gapping model fill only the gaps of which it is this sure, such as 0.9",
    )
    parser.add_argument("--locale", help=LOCALE_HELP)
    parser.add_argument(
        "--max-seconds",
        type=float,
        metavar="SECONDS",
        help="the time limit for all of a question's SQL queries (default: the model's own, 5)",
    )
    add_encoding(parser)
    add_language_flags(parser, at_prediction=True)


def language_settings(args: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in all_flags() if (value := getattr(args, name, None))}


def refuse(args: argparse.Namespace, task: str, *names: str) -> None:
    for name in names:
        if getattr(args, name, None):
            raise UserError(f"--{name.replace('_', '-')} doesn't apply to {task}")


def refuse_for_gapping(args: argparse.Namespace) -> None:
    refuse(args, GAPPING_TASK, *all_flags(), "question_column", "target_column", "word_pieces")


def language_from(args: argparse.Namespace, name: Optional[str], to_execute: bool) -> Language:
    """With no name, it is the language whose flags were given."""
    given = language_settings(args)
    if name is None:
        names = sorted(language_names(), key=lambda each: each != DEFAULT_LANGUAGE)
        name = next((n for n in names if given.keys() <= language_class(n).flags.keys()), names[0])
    language = language_class(name)
    refuse(args, name, *(all_flags().keys() - language.flags.keys()))
    if "encoding" in setting_names(language):
        given["encoding"] = args.encoding
    return create_language(name, (language.execution_defaults if to_execute else {}) | given)
