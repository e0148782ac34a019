"""Put back the verbs that a Russian text leaves out."""

import argparse
import sys

from my_library import load
from my_library.commands import _flags, _predicting
from my_library.common.records import BATCH_SIZE, Job
from my_library.data.writing import written_whole
from my_library.errors import UserError

DEFAULT_MODEL = "pretrained:gapping"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input_file",
        nargs="?",
        default="-",
        help="plain text, Markdown, HTML, FB2, .docx or CoNLL-U (default: standard input)",
    )
    parser.add_argument("--model", default=DEFAULT_MODEL, help="another gapping model")
    parser.add_argument(
        "--output-file", help="write here, and print nothing. A .docx gets tracked changes"
    )
    parser.add_argument("--batch-size", type=int, help="how many sentences are read at once")
    _predicting.add_formats(parser)
    parser._option_string_actions[
        "--output-format"
    ].help = "text (the default), diff, json, tsv or brackets; conllu for a treebank"
    parser.add_argument("--encoding", help="the file's encoding, such as koi8-r")
    parser.add_argument(
        "--min-confidence",
        type=float,
        metavar="CHANCE",
        help="fill only the gaps of which the model is this sure, such as 0.9",
    )
    parser.add_argument(
        "--first-pass",
        action=argparse.BooleanOptionalAction,
        help="skip the sentences that can hardly have a gap, to save time (default: yes)",
    )


def run(args: argparse.Namespace) -> None:
    # Here, since the dictionary takes time to import, and every command lists its arguments.
    from my_library.gapping.outputs import files
    from my_library.gapping.tagger import Tagger

    args.silent = bool(args.output_file)
    _predicting.check(args)
    is_tracked = files.is_word_file(args.output_file or "")
    if is_tracked and (args.output_format or not files.is_word_file(args.input_file)):
        raise UserError("only a .docx can be written as a .docx, and it takes no --output-format")
    tagger = load(args.model, **_flags.settings(args))
    if not isinstance(tagger, Tagger):
        raise UserError(f"{args.model} is no gapping model")
    if is_tracked:
        job = Job(args.input_file, batch_size=args.batch_size or BATCH_SIZE, output_format="text")
        content, remarks = files.with_tracked_changes(tagger, job)
        with written_whole(args.output_file) as partial:
            partial.write_bytes(content)
        sys.stderr.writelines(f"{each}\n" for each in remarks)
        return
    is_treebank = args.input_format == "conllu" or (
        args.input_format is None and args.input_file.endswith(".conllu")
    )
    if args.output_format == "json" and not is_treebank:
        args.input_format = args.input_format or "document"
    _predicting.write_predictions(tagger, args, "conllu" if is_treebank else "text")
