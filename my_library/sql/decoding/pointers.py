"""A tree's tokens in a form that names no database: keywords, and pointers at a graph's nodes."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, Optional

from my_library.languages import Question
from my_library.sql.decoding.grammar import SqlGrammar, Vocabulary, analytic_tokens, standard_tokens
from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.question.linking import GUESS
from my_library.sql.schema import DIGITS, NUMBER, Schema

# In place of a name that the database lacks. A slot for the words follows, and no more.
MISSING = "MISSING"
# In place of a whole query: the question doesn't build on those before it. It is asked
# for before the search, and so has no place in the grammar.
AFRESH = "AFRESH"
_FROM, _LEFT_JOIN, _OUTER, _AGAIN = "FROM", "LEFT JOIN", "OUTER", "AGAIN"
_TRUTHS = ("FALSE", "TRUE")
_SMALL_NUMBERS = ("0", "1", "2")
# Such as a decade's years and an hour's minutes. No column is compared with them.
_FACTORS = ("10", "12", "60", "100", "1000")
_PARTS = (MISSING, AFRESH, _FROM, _LEFT_JOIN, _OUTER, _AGAIN, *_TRUTHS)
KEYWORDS = list(
    dict.fromkeys(
        [
            *standard_tokens(Schema()),
            *(slots.constant(each, None) for each in _SMALL_NUMBERS),
            *_PARTS,
            *analytic_tokens(),
            *(slots.constant(each, None) for each in _FACTORS),
        ]
    )
)


def _of_token(schema: Schema, token: str) -> tuple[str, ...]:
    for start, keyword in ((t.FROM, _FROM), (t.LEFT_JOIN, _LEFT_JOIN)):
        if token.startswith(start):
            return keyword, *_of_token(schema, joins.star(schema, token.removeprefix(start)))
    if found := joins.reference(schema, token):
        table = joins.table_of(schema, found.source)
        copies = int(found.source[len(table) + 1 :] or 1)
        name = found.column.token if found.column else f"{table}.*"
        return *([_OUTER] if found.is_outer else []), *[_AGAIN] * (copies - 1), name
    literal, name = slots.split_constant(token) or ("", "")
    if (column := schema.columns.get(name)) and literal in column.truth:
        return (_TRUTHS[column.truth.index(literal)],)
    return (slots.constant(literal, None) if literal in _SMALL_NUMBERS else token,)


def of_tokens(schema: Schema, tokens: Sequence[str]) -> list[str]:
    return [part for token in tokens for part in _of_token(schema, token)]


def own_tokens(schema: Schema, pointers: Sequence[str]) -> list[str]:
    """The way back."""
    tokens: list[str] = []
    before: list[str] = []
    truth: Sequence[str] = ()
    for token in pointers:
        if token in (_FROM, _LEFT_JOIN, _OUTER, _AGAIN):
            before.append(token)
            continue
        if found := joins.reference(schema, token):
            copy = f"#{before.count(_AGAIN) + 1}" if _AGAIN in before else ""
            truth = found.column.truth if found.column else ()
            token = ("^" if _OUTER in before else "") + token + copy
            if _FROM in before or _LEFT_JOIN in before:
                token = (t.FROM if _FROM in before else t.LEFT_JOIN) + found.source + copy
        elif token in _TRUTHS:
            token = slots.constant((truth or "01")[_TRUTHS.index(token)], None)
        tokens.append(token)
        before = []
    return tokens


def is_pointer(schema: Schema, token: str) -> bool:
    return token in schema.columns or (token.endswith(".*") and token[:-2] in schema.tables)


class _State(NamedTuple):
    inner: Any
    begun: tuple[str, ...] = ()  # the parts of a token that is still being written


class PointingGrammar:
    """The tree's grammar over the names in one question's graph, a part of a token at a time."""

    def __init__(self, vocabulary: Sequence[str], is_typed: bool, question: Question) -> None:
        context = question.context
        schema = self._schema = context.source.schema
        tokens = [each for each in vocabulary if each not in _PARTS]
        for name in context.names:
            if column := schema.columns.get(name):
                numbers = _SMALL_NUMBERS if column.kind in (NUMBER, DIGITS) else ()
                tokens += [name, f"^{name}", f"{name}#2"]
                tokens += [slots.constant(each, column) for each in column.truth or numbers]
            else:
                tokens += [name, f"{name}#2", t.FROM + name[:-2]]
        self._inner = SqlGrammar(Vocabulary(schema, tokens, is_typed), question)
        self.start = _State(self._inner.start)
        self._words = frozenset(t.slot(i) for i, m in enumerate(question.links) if m.kind != GUESS)
        self._may_give_up = context.may_give_up
        self._parts: dict[str, tuple[str, ...]] = {}
        self._choices: dict[tuple[int, tuple[str, ...]], dict[str, Optional[str]]] = {}

    def _next(self, state: _State, steps_left: int) -> dict[str, Optional[str]]:
        """Each part that can come next, with the token that it finishes, if any."""
        allowed = self._inner.allowed(state.inner, steps_left // 2)
        if (key := (id(allowed), state.begun)) not in self._choices:
            choices: dict[str, Optional[str]] = {}
            size = len(state.begun)
            for token in allowed:
                parts = self._parts.get(token) or self._parts.setdefault(
                    token, _of_token(self._schema, token)
                )
                if parts[:size] == state.begun:
                    choices[parts[size]] = token if len(parts) == size + 1 else None
            if self._may_give_up and any(is_pointer(self._schema, each) for each in choices):
                choices[MISSING] = None
            self._choices[key] = choices
        return self._choices[key]

    def allowed(self, state: _State, steps_left: int) -> Collection[str]:
        if state.begun[-1:] == (MISSING,):
            return self._words
        # A token is finished under the rules by which it was begun.
        return self._next(state, steps_left + len(state.begun)) if state.inner else ()

    def advance(self, state: _State, token: str, steps_left: int) -> Optional[_State]:
        if token not in self.allowed(state, steps_left):
            return None
        if state.begun[-1:] == (MISSING,):
            return _State(())
        steps_left += len(state.begun)
        if (finished := self._next(state, steps_left)[token]) is None:
            return _State(state.inner, (*state.begun, token))
        return _State(self._inner.advance(state.inner, finished, steps_left // 2))
