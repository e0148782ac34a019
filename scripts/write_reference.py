"""Writes the docs' pages of commands and settings, from the parsers and the configs themselves."""

import argparse
import inspect
import json
import re
from collections import defaultdict
from pathlib import Path

import _jsonnet
import allennlp.commands
from allennlp.commands import Subcommand
from tabulate import tabulate

from my_library.commands import subcommands

NOTICE = "<!-- scripts/write_reference.py writes this page. -->"
COMMANDS = """Every command has `--help`. `--include-package my_library` is accepted, but you never
need it. An option that doesn't apply to the model or the task is refused.

AllenNLP's own options, such as `--overrides` and `--output-file`, work as usual. So do its other
commands, except for `push-to-hf`. One that needs a further library says what to install."""
SETTINGS = """Override a setting by its name, as in `allennlp train CONFIG -o '{"epochs": 5}'`.
Name your data with `train_data_path`, and optionally with `validation_data_path`."""
STOCK = {
    "train": "Train a config into `runs/CONFIG_NAME`. A run there needs `--recover` or `--force`",
    "evaluate": "Print a model's scores on labelled data",
    "predict": "Print a record for each line of a file, in order",
}
CONFIGS = {"sql": ["sql"], "parser": ["bsp", "tsp"], "gapping": ["agrr"]}
SETTING = re.compile(
    r"(?m)(?P<above>(?:^  // .*\n)*)^  (?P<name>\w+):: .*?,(?:  // (?P<beside>.*))?$"
)


def table(header, rows):
    cells = [[cell.replace("|", "\\|") for cell in row] for row in rows]
    return re.sub(r" +", " ", re.sub("-{4,}", "---", tabulate(cells, header, "github")))


def sentence(text):
    text = " ".join(text.split())
    return text[:1].upper() + text[1:]


def meaning(action):
    choices = (
        f"One of {', '.join(f'`{each}`' for each in action.choices)}" if action.choices else ""
    )
    default = f"The default is `{action.default}`" if action.default else ""
    parts = (sentence(action.help or "").rstrip("."), choices, default)
    return ". ".join(filter(None, parts))


def commands():
    usages, options = [], defaultdict(list)
    for name in sorted([*STOCK, *subcommands.OURS]):
        parser = Subcommand.by_name(name)().add_subparser(
            argparse.ArgumentParser().add_subparsers()
        )
        actions = [each for each in parser._actions if each.dest != "help"]
        needed = [each.metavar or each.dest for each in actions if not each.option_strings]
        usage = " ".join([name, *map(str.upper, needed)])
        usages.append([f"`{usage}`", STOCK.get(name) or parser.description.split(".")[0]])
        stock = inspect.getsource(getattr(allennlp.commands, name)) if name in STOCK else ""
        for action in actions:
            is_stock = action.help and action.help[:25] in stock
            if action.option_strings and action.help != argparse.SUPPRESS and not is_stock:
                options[max(action.option_strings, key=len), meaning(action)].append(f"`{name}`")
    rows = [[f"`{flag}`", ", ".join(of), text] for (flag, text), of in sorted(options.items())]
    tables = table(["`allennlp ...`", "Purpose"], usages), table(["Option", "Of", "Meaning"], rows)
    return ["# Commands", NOTICE, COMMANDS, tables[0], "## Options", tables[1]]


def defaults(config, names):
    code = f"local config = import 'jsonnet/{config}.jsonnet'; [config[name] for name in {names}]"
    values = json.loads(_jsonnet.evaluate_snippet("settings", code))
    return [f"`{json.dumps(each)}`" for each in values]


def settings():
    parts = ["# Settings", NOTICE, SETTINGS]
    for library, configs in CONFIGS.items():
        found = SETTING.finditer(Path(f"jsonnet/lib/{library}.libsonnet").read_text())
        texts = {e["name"]: sentence(e["beside"] or e["above"].replace("//", "")) for e in found}
        names = [name for name in texts if texts[name]]
        columns = [f"`{name}`" for name in names], *(defaults(each, names) for each in configs)
        rows = zip(*columns, map(texts.get, names), strict=True)
        header = ["Setting", *(f"In `{each}.jsonnet`" for each in configs), "Meaning"]
        parts += [f"## Configs that build on `lib/{library}.libsonnet`", table(header, rows)]
    return parts


def pages():
    return {
        Path(f"docs/reference/{f.__name__}.md"): "\n\n".join(f()) + "\n"
        for f in (commands, settings)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
