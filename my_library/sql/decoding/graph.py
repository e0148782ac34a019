"""Builds the graph of a question's words and the likeliest of a schema's names."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple, Optional

import numpy as np

from my_library.common.word_vectors import Graph, WordVectors
from my_library.languages import turns
from my_library.sql.decoding import associations, guesses
from my_library.sql.decoding import names as n
from my_library.sql.question import linking
from my_library.sql.question.english import COMMON_WORDS
from my_library.sql.question.linking import GUESS, Mention
from my_library.sql.schema import DATE, NUMBER, TIME

_MARK = "mark"
_KINDS = (linking.PLAIN, _MARK, linking.VALUE, linking.NUMBER, linking.DATE, linking.NAME)
_WORD_TRAITS = len(_KINDS) + len(guesses.BASES) + 5
TRAITS = _WORD_TRAITS + n.TRAITS + n.MEASURES + 1
# Of a word, how many turns back it was said. Of a name, whether the last query has it.
_TURN_TRAITS = 4
_FARTHEST, _LAST_PLACE = 4, 48
# The kinds of pair, after those of two words, which go by their distance.
(
    _WORD_TABLE, _WORD_COLUMN, _TABLE_WORD, _COLUMN_WORD, _TABLES, _CHILD_OF, _PARENT_OF,
    _TABLE_COLUMN, _HAS, _IS_REFERRED_TO_BY, _COLUMN_TABLE, _IS_IN, _REFERS_TO_TABLE,
    _COLUMNS, _SAME_TABLE, _REFERS_TO, _IS_KEY_OF, _SAME_DOMAIN, _ITSELF, RELATIONS,
) = range(2 * _FARTHEST + 1, 2 * _FARTHEST + 21)  # fmt: skip


class Budget(NamedTuple):
    tables: int
    names: int


class Words(NamedTuple):
    """The question's nodes, and how each compares with every token of the schema."""

    nodes: Sequence[Mention]  # its mentions and punctuation in order, and then its guesses
    links: np.ndarray  # (nodes, tokens, measures)
    said: np.ndarray  # (tokens,): the share of each name that the question has
    texts: Sequence[str]  # each token's name: of its synonyms, the one that is asked for
    plain_likeness: (
        np.ndarray
    )  # (nodes, tokens), from 0 to 1, by the frozen encoder and the spelling
    likeness: np.ndarray  # the same, with the lexicon's word on meaning, where it has one


def _likeness(links: np.ndarray, meaning: np.ndarray) -> np.ndarray:
    weights = {n.WHOLE_NAME: 1, n.A_WORD: 0.85, n.SHORTENED: 0.6, n.HAS_CELL: 0.9}
    spelt = (links[:, :, list(weights)] * np.array([*weights.values()], "f4")).max(2)
    return np.maximum(spelt, 0.85 * meaning)


def spoken_in(text: str, mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions that aren't guesses, and the punctuation between them."""
    covering = [each for each in mentions if each.kind != GUESS]
    marks = [
        Mention(_MARK, *match.span(), match[0])
        for match in re.finditer(r"[,;:()%<>=/+*‖]|[.?](?= )(?! ‖)", text)
        if not any(each.start <= match.start() < each.end for each in covering)
    ]
    return sorted(covering + marks, key=lambda each: each.start)


def _phrases(nodes: Sequence[Mention]) -> list[str]:
    return ["" if each.kind == GUESS else each.text for each in nodes]


def read_words(text: str, mentions: Sequence[Mention], names: n.SchemaNames) -> Words:
    nodes = [*spoken_in(text, mentions), *(each for each in mentions if each.kind == GUESS)]
    links, said = names.compare(phrases := _phrases(nodes))
    rows = np.arange(len(names.tokens))
    fit = links[:, :, : n.MEANING].sum(2).max(0) + said
    for row in range(len(rows), len(names.texts)):
        token = names.token_of[row]
        rows[token] = row if fit[row] > fit[rows[token]] else rows[token]
    links = links[:, rows]
    for place, mention in enumerate(nodes):
        links[place, [names.place[column] for column in mention.links], n.HAS_CELL] = 1
        measured = []
        if mention.unit and text[mention.end : mention.end + 1].isalpha():  # as in 2MB
            measured = names.measured_in(mention.unit, mention.number)
        elif place and linking.may_be_a_unit(nodes[place - 1], mention):
            measured = names.measured_in(mention.text, nodes[place - 1].number)
        # To the parser, "minutes" is then another name for `Milliseconds`.
        for measure in (n.WHOLE_NAME, n.A_WORD, n.MEANING):
            links[place, measured, measure] = 1
    meaning = links[:, :, n.MEANING]
    plain = likeness = _likeness(links, meaning)
    if names.associations:
        asks = links[:, :, n.MEASURES :][:, :, : associations.ASKS_MOST].mean(2)
        asks *= np.array([[0.3 if e.lower() in COMMON_WORDS else 1] for e in phrases], "f4")
        are_known = names.associations.knows(phrases)[:, None] & names.associations.are_known[rows]
        likeness = _likeness(
            links, np.where(are_known, 0.8 * asks + 0.3 * meaning, meaning).clip(max=1)
        )
    return Words(nodes, links, said[rows], [names.texts[row] for row in rows], plain, likeness)


def choose_names(
    words: Words,
    names: n.SchemaNames,
    budget: Budget,
    needed: Collection[int] = (),
    removed: Collection[int] = (),
    noise: Optional[np.random.Generator] = None,
) -> np.ndarray:
    """The likeliest tables first, and then their likeliest columns."""
    count, table_of = names.table_count, names.table_of
    scores = words.likeness.max(0) + 0.5 * words.said + 0.3 * words.links[:, :, n.WHOLE_NAME].max(0)
    scores += 0 if noise is None else noise.gumbel(0, 0.2, len(scores))
    scores[list(needed)] += 100
    scores[list(removed)] = -np.inf
    best_column = np.zeros(count, np.float32)
    np.maximum.at(best_column, table_of[count:], scores[count:])
    tables = scores[:count] + 0.7 * best_column
    # A question about customers may be answered from their orders.
    neighbours = np.zeros(count, np.float32)
    ends = table_of[np.array(names.keys, int).reshape(-1, 2).T]
    np.maximum.at(neighbours, ends.ravel(), tables[ends[::-1].ravel()].clip(0, 3))
    tables += 0.3 * neighbours
    kept = (-tables).argsort(kind="stable")[: max(budget.tables, int((tables > 50).sum()))]
    kept = kept[tables[kept] > -np.inf]
    has_date = any(each.date for each in words.nodes)
    columns = np.flatnonzero(np.isin(table_of, kept) & (scores > -np.inf))[len(kept) :]
    usual = {NUMBER: 0.2, **dict.fromkeys((DATE, TIME), 0.6 if has_date else 0.2)}
    expected = [usual.get(names.columns[each].kind, 0) for each in columns]  # type: ignore[union-attr]
    worth = (
        scores[columns]
        + 0.4 * tables[table_of[columns]].clip(0, 3)
        + expected
        + 0.4 * names.is_label[columns]
    )
    room = max(budget.names - len(kept), int((worth > 50).sum()))
    return np.sort(np.concatenate([kept, columns[(-worth).argsort(kind="stable")[:room]]]))


def _among_names(names: n.SchemaNames, chosen: np.ndarray) -> np.ndarray:
    is_table, tables = chosen < names.table_count, names.table_of[chosen]
    row, column, is_own = is_table[:, None], is_table[None], tables[:, None] == tables[None]
    domains = np.unique(
        [c.domain if (c := names.columns[i]) else "" for i in chosen], return_inverse=True
    )[1]
    found = np.select(
        [
            row & column,
            row & is_own,
            row & ~column,
            column & is_own,
            ~row & column,
            is_own,
            domains[:, None] == domains,
        ],
        [_TABLES, _HAS, _TABLE_COLUMN, _IS_IN, _COLUMN_TABLE, _SAME_TABLE, _SAME_DOMAIN],
        _COLUMNS,
    )
    at = {token: place for place, token in enumerate(chosen.tolist())}
    for child, parent in (key for key in names.keys if names.table_of[key[0]] in at):
        own, other = names.table_of[child], names.table_of[parent]
        for a, b, forward, back in (
            (own, other, _CHILD_OF, _PARENT_OF),
            (child, other, _REFERS_TO_TABLE, _IS_REFERRED_TO_BY),
            (child, parent, _REFERS_TO, _IS_KEY_OF),
        ):
            if a in at and b in at:
                found[at[a], at[b]], found[at[b], at[a]] = forward, back
    np.fill_diagonal(found, _ITSELF)
    return found


def _word_traits(text: str, mention: Mention) -> list[bool]:
    return [
        *(mention.kind == each for each in _KINDS),
        *(mention.basis == each for each in guesses.BASES),
        mention.start > 0 and mention.text[0].isupper(),
        text[mention.start - 1 : mention.start] in ('"', "'", "“", "‘"),
        bool(mention.number),
        bool(mention.date),
        bool(mention.number and mention.number.isdigit() and len(mention.number) < 3),
    ]


def build(
    text: str, words: Words, names: n.SchemaNames, chosen: np.ndarray, vectors: WordVectors
) -> Graph:
    nodes = words.nodes
    spoken = [each for each in nodes if each.kind != GUESS]
    # A guess stands where its last word does.
    places = np.array(
        [max(i for i, s in enumerate(spoken) if s.start < each.end) for each in nodes]
    )
    (own,) = vectors.in_context([tuple(each.text for each in spoken)])
    cells = [next(iter(each.links.values())).cell for each in nodes[len(spoken) :]]
    of_names = vectors.of_names([words.texts[each] for each in chosen] + cells)
    rows = [*own, *of_names[len(chosen) :], *of_names[: len(chosen)]]

    size, width = len(nodes), own.shape[1] // 2
    stacked, links = np.array(rows, np.float32), words.links[:, chosen, : n.MEASURES]
    links[:, :, n.IN_CONTEXT] = stacked[:size, width:] @ stacked[size:, width:].T
    links[:, :, n.LIKE_CELLS] = (
        stacked[:size, :width] @ np.array(list(map(names.of_cells, chosen))).T
    )
    ranges = np.array(list(map(names.range_of, chosen)))
    kinds = [getattr(names.columns[each], "kind", None) for each in chosen]
    is_dated = np.array([kind in (DATE, TIME) for kind in kinds])
    for place, mention in enumerate(nodes):
        number = float(mention.number or "nan")
        links[place, :, n.IN_RANGE] = (ranges[:, 0] <= number) & (
            number <= ranges[:, 1]
        ) | is_dated & bool(mention.date)
    likeness = words.likeness[:, chosen] + 0.3 * links[:, :, n.IN_CONTEXT]
    links[:, :, n.IS_BEST] = np.exp(10 * (likeness - likeness.max(1, keepdims=True).clip(min=0.5)))

    traits = np.zeros((len(rows), TRAITS), np.float16)
    traits[:size, :_WORD_TRAITS] = [_word_traits(text, each) for each in nodes]
    traits[size:, _WORD_TRAITS : _WORD_TRAITS + n.TRAITS] = names.traits[chosen]
    traits[:, -n.MEASURES - 1 : -1] = np.concatenate([links.max(1), links.max(0)])
    traits[size:, -1] = words.said[chosen]
    is_table, relations = chosen < names.table_count, np.empty((len(rows),) * 2, np.uint8)
    relations[:size, :size] = (places[None] - places[:, None]).clip(
        -_FARTHEST, _FARTHEST
    ) + _FARTHEST
    relations[:size, size:] = np.where(is_table, _WORD_TABLE, _WORD_COLUMN)
    relations[size:, :size] = np.where(is_table, _TABLE_WORD, _COLUMN_WORD)[:, None]
    relations[size:, size:] = _among_names(names, chosen)
    everywhere = np.concatenate([(places + 1).clip(max=_LAST_PLACE), 0 * chosen])
    return Graph(rows, traits, everywhere, relations, links.astype(np.float16))


def with_turns(found: Graph, text: str, words: Words, were_used: Sequence[bool]) -> Graph:
    """`were_used` tells of each of the graph's names whether the last query has it."""
    traits = np.zeros((len(found.traits), _TURN_TRAITS), np.float16)
    for place, mention in enumerate(words.nodes):
        if back := turns.turns_back(text, mention.start):
            traits[place, min(back, _TURN_TRAITS - 1) - 1] = 1
    traits[len(words.nodes) :, -1] = were_used
    # Places count from the start of each turn, so that a question's words keep theirs.
    places = found.places.copy()
    spoken = [each for each in words.nodes if each.kind != GUESS]
    for place, mention in enumerate(words.nodes):
        start = text.rfind(turns.MARK, 0, mention.start)
        before = sum(start < each.start < mention.end for each in spoken)
        places[place] = min(before, _LAST_PLACE)
    return found._replace(traits=np.hstack([found.traits, traits]), places=places)


def with_associations(
    found: Graph, words: Words, names: n.SchemaNames, chosen: np.ndarray
) -> Graph:
    if not (known := names.associations):
        return found
    phrases, tokens = _phrases(words.nodes), [names.tokens[each] for each in chosen]
    links = words.links[:, chosen, n.MEASURES :]
    known.add_cells(links, phrases, tokens)
    traits = np.zeros((len(found.traits), associations.TRAITS), np.float16)
    traits[:, : associations.MEASURES] = np.concatenate([links.max(1), links.max(0)])
    traits[:, associations.MEASURES] = [*known.knows(phrases), *known.are_known[chosen]]
    traits[len(phrases) :, associations.MEASURES + 1 :] = list(map(known.traits, tokens))
    both = np.concatenate([found.links, links.astype(np.float16)], 2)
    return found._replace(traits=np.hstack([found.traits, traits]), links=both)
