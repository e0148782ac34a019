"""Write one HTML page with the curves, scores and errors of some runs."""

import argparse
from pathlib import Path

from my_library.commands import _flags, _outputs
from my_library.data.writing import write_whole_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "runs",
        nargs="+",
        metavar="run",
        help="a finished run's folder, a folder of results, or a name such as pretrained:sql",
    )
    parser.add_argument(
        "--data",
        help="what to score them on (default: a run's validation data, or its corpus's test set)",
    )
    parser.add_argument("--output-file", type=Path, default="report.html")
    _flags.add_language_flags(parser, at_prediction=True)
    _flags.add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    from my_library.reporting import report_page, scoring

    _outputs.check(args)
    request = scoring.Request(args.data, _flags.language_settings(args), _flags.file_options(args))
    scored = [each for name in args.runs for each in scoring.scored(name, request)]
    recorded = [path for each in scored for path in Path(each.name).glob("*.t[xs][tv]")]
    _outputs.check(args, [recorded, *([each.name, each.config] for each in scored)])
    write_whole_text(args.output_file, report_page.render(scored))
    print(args.output_file)
