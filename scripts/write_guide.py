"""Rewrites the answers in docs/guides/ask.md, and the README's, with those that the parser gives.

The guide's `console` blocks are one conversation, whose typed lines start with "? ".
"""

import io
import re
import runpy
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from my_library import load
from my_library.commands import terminal
from my_library.commands.prompt import Conversation

GUIDE, README = Path("docs/guides/ask.md"), Path("README.md")
CONSOLE = re.compile(r"(?<=```console\n).*?(?=```)", re.S)
FIRST_ANSWER = re.compile(r"(?<=```text\n).*?(?=```)", re.S)
FIRST_QUESTION = re.compile(r'allennlp ask clinic.sqlite "(.*?)"')


def pages():
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/clinic.sqlite"
        runpy.run_path("examples/clinic/make_database.py")["make"](database)
        parser = load("pretrained:sql", database=database, examples=f"{folder}/pairs.csv")
        tables, guide = list(parser.language.source.schema.tables), GUIDE.read_text("utf-8")
        first = terminal.shown(parser.predict(FIRST_QUESTION.search(guide)[1]), tables)
        conversation = Conversation(parser, lambda record: print(terminal.shown(record, tables)))

        def turn(line):
            if line.isdigit() and not conversation.offered:
                raise SystemExit(f"the guide makes choice {line} where none is on offer")
            with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
                conversation.take(line)
            return f"? {line}\n{printed.getvalue()}"

        def replayed(block):
            return "\n".join(map(turn, re.findall(r"(?m)^\? (.*)", block[0])))

        texts = {GUIDE: CONSOLE.sub(replayed, guide), README: README.read_text("utf-8")}
    return {path: FIRST_ANSWER.sub(lambda _: f"{first}\n", text, 1) for path, text in texts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
