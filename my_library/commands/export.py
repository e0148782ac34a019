"""Write a model as a folder that runs without torch."""

import argparse
import json
import sys
from pathlib import Path

from allennlp.models import archival
from allennlp.predictors import Predictor

from my_library.commands import _flags, _options
from my_library.host.archives import unpacked
from my_library.runtime import folders


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", help="a parser or a gapping model")
    parser.add_argument("folder", type=Path, help="the folder to write")
    parser.add_argument("--precision", choices=["float32", "int8"], default="float32")
    parser.add_argument("--data", help="labelled data to score it on, before and after")
    parser.add_argument("-o", "--overrides", default="", help="changes to the archive's config")
    parser.add_argument("-f", "--force", action="store_true", help="replace an earlier export")
    _flags.add_language_flags(parser, at_prediction=True)
    _flags.add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    from my_library import runtime
    from my_library.runtime.writing import checking
    from my_library.runtime.writing.folder import require_exportable, write_folder

    folder, settings = args.folder.resolve(), _flags.language_settings(args)
    folders.check_target(folder, args.force)
    _options.add_overrides(args, settings)
    with unpacked(args.archive) as run_folder, folders.replacing(folder) as partial:
        archive = archival.load_archive(run_folder, overrides=args.overrides)
        require_exportable(archive.model, archive.dataset_reader)
        original = Predictor.from_archive(archive).task
        check = checking.Check(original, args.data, _flags.file_options(args))
        write_folder(archive.model, original.backend.reader, run_folder, partial, args.precision)
        scores = check.compare(runtime.load(partial, **settings), args.precision)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(json.dumps({"folder": str(args.folder), "megabytes": round(size / 1e6, 1), **scores}))
    if args.precision == "int8" and not args.data:
        print("int8 can change answers. Give --data to measure what it loses.", file=sys.stderr)
