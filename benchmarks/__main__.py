"""Measures each row beside its peer, and writes results/benchmarks.json.

Run it on an idle machine. It needs the public corpora. The peer of `book` is made from a
trained runs/agrr, or else from runs/gapping_pretrained.
"""

import argparse
import json
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import torch

from benchmarks import asking, engines, exports, parsing, rates, sheets, tagging
from benchmarks.measuring import Settings
from my_library.commands.launcher import keep_freed_memory
from my_library.data import corpora
from my_library.modules.precision import has_bfloat16

ROWS = {
    "bert_beam": parsing.bert_beam,
    "scratch_beam": parsing.scratch_beam,
    "parser_epoch": parsing.training_epoch,
    "viterbi": tagging.viterbi,
    "frozen_epoch": tagging.frozen_epoch,
    "tagging": tagging.file_to_file,
    "exported_parsers": exports.parsers,
    "exported_tagger": exports.tagger,
    "book": exports.book,
    "serving": exports.serving,
    "executor": rates.executor,
    "ask_tables": asking.tables,
    "ask_million_rows": partial(asking.rows, count=10**6),
    "ask_ten_million_rows": partial(asking.rows, count=10**7),
    "ask_large_csv": sheets.large_file,
    **{f"ask_{name}": partial(engines.ten_million_rows, name) for name in engines.NAMES},
    "teaching": asking.teaching,
    "matrix_rate": rates.matrix_rate,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"some of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--repeats", type=int, default=1, help="take the median of this many")
    parser.add_argument("--limit", type=int, help="a trial on this many inputs, which isn't saved")
    args = parser.parse_args()
    if unknown := set(args.rows) - ROWS.keys():
        parser.error(f"no row is named {', '.join(unknown)}")
    if not args.limit and corpora.describe("geoquery:test")["source"] != "public":
        sys.exit("error: benchmarks need the public corpora")
    keep_freed_memory()
    machine = {
        "processor": torch.cpu.get_capabilities().get("cpu_name"),
        "threads": torch.get_num_threads(),
        "has_bfloat16": has_bfloat16(torch.device("cpu")),
        "repeats": args.repeats,
        **{name: version(name) for name in ("torch", "transformers", "onnxruntime", "ctranslate2")},
    }
    path = Path("results/benchmarks.json")
    results = json.loads(path.read_text()) if path.exists() else {}
    usual = list(ROWS)
    usual.remove("ask_spark")  # `make bench` runs it apart, with Spark on the path
    for name in args.rows or usual:
        torch.manual_seed(0)
        results[name] = {"machine": machine, **ROWS[name](Settings(args.repeats, args.limit))}
        print(name, json.dumps(results[name]), flush=True)
        if not args.limit:
            path.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
