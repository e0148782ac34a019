"""Prints what programs and configs can depend on, besides Python names.

At a release, save the output as fixtures/release_N.json.
"""

import json
import sys
from pathlib import Path

import _jsonnet
from allennlp.commands import parse_args
from allennlp.common import Registrable
from allennlp.common.plugins import import_plugins

import my_library.commands.subcommands  # noqa: F401
from my_library.server.app import create_app


def surface():
    import_plugins()
    arguments, sys.argv = sys.argv, ["allennlp"]
    parser, _ = parse_args()
    sys.argv = arguments
    commands = parser._subparsers._group_actions[0].choices
    hidden = (
        "local c = import '%s'; "
        "if std.isObject(c) then std.setDiff(std.objectFieldsAll(c), std.objectFields(c)) else []"
    )
    return {
        "commands": {
            name: sorted(
                each
                for action in command._actions
                for each in action.option_strings or [f"<{action.dest}>"]
            )
            for name, command in sorted(commands.items())
        },
        "routes": {
            route.path: sorted(getattr(route, "methods", ["GET"]))
            for route in create_app({}, 1, "localhost").routes
        },
        "registered": {
            base.__name__: ours
            for base, names in Registrable._registry.items()
            if (ours := sorted(n for n in names if names[n][0].__module__.startswith("my_library")))
        },
        "settings": {
            path.as_posix(): json.loads(_jsonnet.evaluate_snippet("", hidden % path.resolve()))
            for path in sorted(Path("jsonnet").rglob("*sonnet"))
        },
    }


if __name__ == "__main__":
    groups = (
        f'"{kind}": {{\n'
        + ",\n".join(f'  "{k}": {json.dumps(v)}' for k, v in found.items())
        + "\n}"
        for kind, found in surface().items()
    )
    print("{" + ",\n".join(groups) + "}")
