"""Train and score the rows of the results page, or configs of your own, and rewrite that page."""

import argparse
import queue
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from allennlp.common.params import parse_overrides

from my_library.commands import _outputs
from my_library.data import corpora
from my_library.data.writing import write_whole_text
from my_library.errors import UserError
from my_library.reporting.rows import ROWS, Row


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="row",
        help=f"a config of your own, or one of {', '.join(ROWS)} (default: all of those)",
    )
    parser.add_argument("--test-data", help="what to score a config of your own on")
    parser.add_argument("-o", "--overrides", default="", help="changes to a config of your own")
    parser.add_argument("--scale", type=float, default=1, help="the share of each schedule to run")
    parser.add_argument(
        "--devices",
        help="one for each row that trains at a time, such as 0,1 or cpu,cpu "
        "(default: every GPU, or else cpu)",
    )
    parser.add_argument("--runs", type=Path, default="runs", help="the folder for runs")
    parser.add_argument("--results", type=Path, default="results", help="the folder for results")
    parser.add_argument("--page", type=Path, default="docs/results.md", help="the results page")


def _devices(names: str, gpus: int) -> list[int]:
    known = {"cpu": -1, **{str(index): index for index in range(gpus)}}
    if not names:
        return list(range(gpus)) or [-1]
    if not set(names.split(",")) <= known.keys():
        raise UserError(f"--devices {names}: this machine has {', '.join(known)}")
    return [known[name] for name in names.split(",")]


def _row(name: str, args: argparse.Namespace) -> Row:
    if name in ROWS:
        if args.test_data or args.overrides:
            raise UserError(f"--test-data and --overrides are for your own configs, not for {name}")
        return ROWS[ROWS[name].result]
    path = Path(name)
    if path.suffix not in (".json", ".jsonnet"):
        raise UserError(
            f"no row is named {name}: give a config's path, or one of {', '.join(ROWS)}"
        )
    if not args.test_data or not corpora.locate(args.test_data).is_file():
        raise UserError(f"name the file to score {name} on, with --test-data")
    try:
        overrides = parse_overrides(args.overrides)
    except RuntimeError as error:
        raise UserError(f"--overrides: {error}") from None
    own_name = f"own_{path.stem}" if path.stem in ROWS else path.stem
    return Row(own_name, name, test_data=args.test_data, overrides=overrides)


def _pending(args: argparse.Namespace) -> list[Row]:
    rows = {row.name: row for row in (_row(name, args) for name in args.rows or ROWS)}
    if not 0 < args.scale <= 1:
        raise UserError("--scale must be above 0 and at most 1")
    pending = []
    for name, row in rows.items():
        if (args.results / name / "metrics.json").exists():
            print(
                f"{name} is done. To run it again, delete {args.results / name}.", file=sys.stderr
            )
        else:
            pending.append(row)
    return pending


def run(args: argparse.Namespace) -> None:
    # Here, so that other commands don't wait for them.
    import torch
    from tqdm import tqdm

    from my_library.reporting import jobs, recording, results_page
    from my_library.reporting.runs import Run

    _outputs.check(argparse.Namespace(output_file=args.page), [args.rows, args.test_data])
    rows, devices = _pending(args), _devices(args.devices, torch.cuda.device_count())
    tests = {row.measured_on.test for row in rows if row.benchmark}
    recording.require_public({name: corpora.describe(name) for name in sorted(tests)})
    workers: queue.Queue[jobs.Worker] = queue.Queue()
    for position, device in enumerate(devices, start=1):
        workers.put(jobs.Worker(position, device, max(torch.get_num_threads() // len(devices), 1)))
    running: set[subprocess.Popen] = set()
    writing = threading.Lock()

    def write_page() -> None:
        for path, text in results_page.render(args.results, args.page).items():
            write_whole_text(path, text)

    def reproduce(row: Row) -> None:
        worker = workers.get()
        try:
            jobs.train(row, args.runs / row.name, args.scale, worker, running, args.include_package)
            with writing:
                recording.record(
                    Run(args.runs / row.name, device=worker.device),
                    row,
                    args.results / row.name,
                    args.scale,
                    worker.device,
                )
                write_page()
        finally:
            workers.put(worker)

    failures, pool = 0, ThreadPoolExecutor(len(devices))
    try:
        futures = {pool.submit(reproduce, row): row for row in rows}
        for future in tqdm(as_completed(futures), "Rows", len(rows), unit="row", disable=not rows):
            try:
                future.result()
                tqdm.write(f"Wrote {args.results / futures[future].name}")
            except UserError as error:
                failures += 1
                tqdm.write(f"error: {error}", sys.stderr)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in list(running):
            process.terminate()
    write_page()
    if failures:
        sys.exit(1)
