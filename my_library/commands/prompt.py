"""A conversation at a terminal: it completes as one types, and one key makes a choice."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Optional

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from my_library.commands import terminal
from my_library.common.records import JsonDict
from my_library.data.corpora import cache_folder
from my_library.errors import UserError
from my_library.parsing.parser import Parser

_QUESTIONS_KEPT = 1000
_HELP = """\
A question can build on the last answer, as "and by month?" does. Tab picks a completion.
  new                     start afresh
  other                   offer other readings of the last question
  save                    remember the last answer (with --examples)
  define WORD = MEANING   say what a word means (with --examples), as in
                          define revenue = sum(lines.price * lines.quantity)
  forget WORD or QUESTION undo one of those two
  quit                    end, as Ctrl-D does"""


class _Questions(History):
    """A question a line, in a file that only its owner can read. Without it, nothing is lost."""

    _path = property(lambda _: cache_folder() / "questions")

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return self._path.read_text("utf-8", "replace").splitlines()[::-1]
        return []

    def store_string(self, string: str) -> None:
        kept = [string, *self.load_history_strings()][:_QUESTIONS_KEPT]
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
            self._path.write_text("".join(f"{each}\n" for each in kept[::-1]), "utf-8", "replace")


class _Completer(Completer):
    def __init__(self, parser: Parser) -> None:
        self._parser = parser

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        with suppress(UserError):
            for each in self._parser.complete(document.text_before_cursor):
                text, hint = (terminal.harmless(each[name]) for name in ("text", "hint"))
                yield Completion(text, -len(each["typed"]), display_meta=hint)


class Conversation:
    def __init__(self, parser: Parser, show: Callable[[JsonDict], object]) -> None:
        self._parser, self._show = parser, show
        self._history: list[JsonDict] = []
        self._last: Optional[JsonDict] = None
        self.offered = 0  # how many choices a key can now make

    def _answer(self, record: JsonDict) -> None:
        self._last, self._history = record, record.get("history", [])
        if not record["abstained"] and "error" not in record:
            self._history = [*self._history, record] if "kept" in record else [record]
        self.offered = len(record.get("choices", ())) if record["abstained"] else 0
        self._show(record)

    def _last_record(self) -> JsonDict:
        if self._last is None:
            raise UserError("ask a question first")
        return self._last

    def _others(self) -> None:
        last = self._last_record()
        inputs = {"question": last["question"], "history": last.get("history"), "choices": True}
        found = last if "choices" in last else self._parser.predict_json(inputs)
        if len(found["choices"]) < (1 if last["abstained"] else 2):
            raise UserError("no other reading gives other rows")
        self._last = last | {name: found[name] for name in ("clarification", "choices")}
        self.offered = len(found["choices"])
        _say(*terminal.choices(self._last))

    def _save(self) -> None:
        last = self._last_record()
        if last["abstained"]:
            raise UserError("there is no answer to save: make a choice first")
        if definition := self._parser.remember(last):
            _say(f'Saved. From now on, "{definition["words"]}" means {definition["meaning"]}.')
        else:
            _say("Saved. It will answer this question so from now on.")

    def _define(self, text: str) -> None:
        words, _, meaning = text.partition("=")
        self._parser.define(words, meaning)
        _say(f'Saved. From now on, "{words.strip()}" means {meaning.strip()}.')

    def take(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        offered, self.offered = self.offered, 0
        if line in map(str, range(1, offered + 1)):
            self._answer(self._parser.choose(self._last_record(), int(line) - 1))
        elif line == "new":
            self._history, self._last = [], None
            _say("The next question starts afresh.")
        elif line == "help":
            _say(*_HELP.splitlines())
        elif line == "other":
            self._others()
        elif line == "save":
            self._save()
        elif command == "define" and "=" in rest:
            self._define(rest)
        elif command == "forget" and rest and self._parser.workbench.can_teach:
            self._parser.forget(rest)
            _say("Forgotten.")
        elif line:
            self._answer(self._parser.predict(line, self._history))

    def _keys(self, session: PromptSession) -> KeyBindings:
        keys = KeyBindings()

        def choose(event: KeyPressEvent) -> None:
            event.current_buffer.text = event.data
            event.app.exit(result=event.data)

        for number in range(1, 10):
            is_choice = Condition(
                lambda n=number: n <= self.offered and not session.default_buffer.text  # type: ignore[misc]
            )
            keys.add(str(number), filter=is_choice)(choose)
        return keys

    def run(self) -> None:
        session: PromptSession = PromptSession(
            history=_Questions(),
            completer=_Completer(self._parser),
            complete_in_thread=True,
            reserve_space_for_menu=5,
            output=create_output(sys.stderr),
        )
        keys = self._keys(session)
        _say('Type a question, or "help". Ctrl-D or "quit" ends.')
        while True:
            if self.offered:
                _say("Press a number to choose, or Enter for none of them.")
            try:
                line = session.prompt("? ", key_bindings=keys).strip()
                if line in ("quit", "exit"):
                    return
                self.take(line)
            except EOFError:
                return
            except KeyboardInterrupt:
                self.offered = 0
            except (UserError, OSError) as error:
                _say(f"error: {error}")
            _say("")


def _say(*lines: str) -> None:
    print("\n".join(map(terminal.harmless, lines)), file=sys.stderr, flush=True)
