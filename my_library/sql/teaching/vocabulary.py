"""The words that users teach without SQL. They are kept as a file of definitions of their own."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional

from my_library.data.lines import read_lines
from my_library.data.writing import written_whole
from my_library.errors import InputError
from my_library.sql.database.definitions import Definitions, read_definitions
from my_library.sql.database.source import Source
from my_library.sql.form import tree as t
from my_library.sql.question import english
from my_library.sql.schema import DIGITS, TEXT, Column, name_words, quoted, singular
from my_library.sql.values.folding import key_of

_HEADING = (
    "# Words that were taught with --examples. This is a file of definitions, and can be edited.\n"
)
_MOST_WORDS = 5
_QUOTED = re.compile(r"""'(?:[^']|'')*'|"((?:[^"]|"")*)\"""")


def words_file(examples: str) -> Path:
    """`pairs.csv` has `pairs.words.toml` beside it."""
    return Path(examples).with_suffix(".words.toml")


def _merged(own: Definitions, taught: Definitions) -> Definitions:
    return Definitions(*([*a, *b] for a, b in zip(own, taught, strict=True)))


def with_taught(own: Definitions, examples: Optional[str]) -> Definitions:
    is_there = examples and words_file(examples).exists()
    return _merged(own, read_definitions(str(words_file(examples or "")))) if is_there else own


def _cell(source: Source, column: Column, text: str) -> str:
    matches = source.cells.find([key_of(text)]).get(key_of(text), ())
    spellings = [cell for token, cell in matches if token == column.token]
    return text if text in spellings or not spellings else spellings[0]


def _entry(source: Source, meaning: str) -> tuple[str, str]:
    """Its section, with the name that it is a synonym of or else a term's SQL."""
    from my_library.sql.form.from_sql import read_formula  # sqlglot is slow to import

    schema = source.found.schema
    if table := schema.table(meaning.strip('"').replace('""', '"')):
        return "synonyms", table
    formula = _QUOTED.sub(lambda m: quoted(m[1].replace('""', '"')) if m[1] else m[0], meaning)
    portable = source.engine.portable_term(formula) if source.engine else formula
    tree = read_formula(source.live, portable)
    if tree.head in schema.columns:
        return "synonyms", tree.head
    column = schema.columns.get(tree.children[0].head) if tree.head == t.EQ else None
    if column and column.kind in (TEXT, DIGITS) and (text := t.unquoted(tree.children[1].head)):
        return "synonyms", f"{column.token}={_cell(source, column, text)}"
    return "terms", formula


def _remove(document: Any, words: str) -> bool:
    key, is_found = key_of(words), False
    terms, synonyms = document.get("terms", {}), document.get("synonyms", {})
    for name in [name for name in terms if key_of(name) == key]:
        is_found = True
        del terms[name]
    for name, others in list(synonyms.items()):
        others = [others] if isinstance(others, str) else list(others)
        if len(kept := [each for each in others if key_of(each) != key]) < len(others):
            is_found = True
            if kept:
                synonyms[name] = kept
            else:
                del synonyms[name]
    return is_found


class Vocabulary:
    """`redefine` puts definitions into effect, or raises and changes nothing."""

    def __init__(self, examples: str, redefine: Callable[[Definitions], None]) -> None:
        self._path, self._redefine = words_file(examples), redefine

    def listed(self) -> list[dict[str, str]]:
        taught = read_definitions(str(self._path)) if self._path.exists() else Definitions()
        found = [(each, entry.name) for entry in taught.synonyms for each in entry.value]
        found += [(entry.name, entry.value) for entry in taught.terms]
        return [{"words": words, "meaning": meaning} for words, meaning in found]

    def _change(self, source: Source, edit: Callable[[Any], None]) -> None:
        import tomlkit
        from filelock import FileLock

        path, old = self._path.resolve(), source.given.definitions
        with FileLock(path.with_name(f".{path.name}.lock")), written_whole(path) as partial:
            text = _HEADING
            if path.exists():
                read_definitions(str(path))  # which names the line of any fault
                text = "".join(f"{line.text}\n" for line in read_lines(path))
            edit(document := tomlkit.parse(text))
            partial.write_text(tomlkit.dumps(document), "utf-8")
            if path.exists():
                shutil.copymode(path, partial)
            taught = Definitions(
                *(
                    [e._replace(line=e.line._replace(source=str(self._path))) for e in section]
                    for section in read_definitions(str(partial))
                )
            )
            own = ([e for e in section if e.line.source != str(self._path)] for section in old)
            try:
                self._redefine(_merged(Definitions(*own), taught))
            except InputError as error:
                # The line that is blamed was never saved.
                cause = re.sub(rf"^{re.escape(str(self._path))}, line \d+: ", "", str(error))
                raise InputError(cause) from None

    def define(self, source: Source, words: str, meaning: str) -> None:
        """Words that were taught before lose their earlier meaning."""
        words, meaning = " ".join(words.strip("\"'“” ").split()).lower(), meaning.strip()
        parts = key_of(words).split()
        if not parts or len(parts) > _MOST_WORDS or not meaning:
            raise InputError(f"give from one to {_MOST_WORDS} words, and what they mean")
        if set(parts) <= english.COMMON_WORDS:
            raise InputError(f'"{words}" is part of too many questions to be given one meaning')
        if any(singular(name_words(e)) == singular(key_of(words)) for e in source.live.tables):
            raise InputError(f'"{words}" is the name of a table already')
        given = (e for e in source.given.definitions.terms if e.line.source != str(self._path))
        if entry := next((each for each in given if key_of(each.name) == key_of(words)), None):
            raise entry.line.error(f'"{words}" is defined here already')
        section, value = _entry(source, meaning)

        def edit(document: Any) -> None:
            _remove(document, words)
            table = document.setdefault(section, {})
            if section == "terms":
                table[words] = value
            else:
                others = table.get(value, [])
                table[value] = [*([others] if isinstance(others, str) else others), words]

        self._change(source, edit)

    def undefine(self, source: Source, words: str) -> None:
        def edit(document: Any) -> None:
            if not _remove(document, words):
                raise InputError(f'nothing was taught for "{words}"')

        self._change(source, edit)
