"""Write one HTML page with the curves, scores and errors of some runs."""

import argparse
from pathlib import Path

from my_library.commands import _flags, _outputs
from my_library.data import corpora
from my_library.data.corpora.benchmarks import benchmark_for
from my_library.data.writing import write_whole_text
from my_library.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="run", help="a finished run's folder")
    parser.add_argument(
        "--data",
        help="what to score them on (default: a run's validation data, or its corpus's test set)",
    )
    parser.add_argument("--output-file", type=Path, default="report.html")
    _flags.add_language_flags(parser, at_prediction=True)
    _flags.add_file_options(parser)


def _default_data(config: dict, folder: Path) -> str:
    if config.get("validation_data_path"):
        return config["validation_data_path"]
    if benchmark := benchmark_for(config["train_data_path"]):
        return benchmark.test
    raise UserError(f"{folder} has no validation data: name a file with --data")


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    from my_library.reporting import outcomes, report_page
    from my_library.reporting.runs import Run

    flags, scored = _flags.language_settings(args) | _flags.file_options(args)._asdict(), []
    for each in [Run(folder, flags) for folder in args.runs]:
        data = args.data or _default_data(each.config, each.folder)
        _outputs.check(args, each.config)
        is_sample = corpora.describe(data)["source"] == "sample"
        results = each.predict(data)
        compared = outcomes.compare(each, data, results)
        judged = outcomes.judged(compared, results)
        reasons = [result.get("reason") for result in results]
        scored.append(report_page.Scored(each, data, is_sample, compared, judged, reasons))
    write_whole_text(args.output_file, report_page.render(scored))
    print(args.output_file)
