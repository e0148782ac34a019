"""Registers our subcommands with AllenNLP, and our versions of some of its own."""

import argparse
import importlib

from allennlp.commands import Subcommand

OURS = ["ask", "describe", "execute", "export", "fine-tune", "forget", "mcp", "recombine"]
OURS += ["report", "reproduce", "restore", "score", "serve", "suggest"]

for _name in ("evaluate", "predict", "stock", "train"):
    importlib.import_module(f"my_library.commands.{_name}")


class _PlainSubcommand(Subcommand):
    """A module of this package with `add_arguments` and `run`."""

    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        module = importlib.import_module(f"my_library.commands.{self.name.replace('-', '_')}")
        subparser = parser.add_parser(self.name, description=module.__doc__, help=module.__doc__)
        module.add_arguments(subparser)
        subparser.set_defaults(func=module.run)
        return subparser


for _name in OURS:
    Subcommand.register(_name)(type(_name.title(), (_PlainSubcommand,), {}))
