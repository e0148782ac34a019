"""Lists the columns that a column might refer to, and the signs for and against each."""

import dataclasses
import functools
import itertools
import math
import os
import tomllib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Optional

from rapidfuzz.distance import LCSseq

from my_library.sql.engines import Table
from my_library.sql.schema import DATE, TIME, Column, Schema, name_words, singular

_WORDS = {
    name: words.split()
    for name, words in tomllib.loads(Path(__file__).with_name("keys.toml").read_text()).items()
}
_VALUES_TRIED = 30
_NO_PARENT = {"", 0, -1, "0", "-1"}  # as some tables write NULL
# A cue that more columns share points at none of them. So wide schemas take little time.
_MOST_WITH_A_CUE, _MOST_PARENTS = 25, 10

Samples = Mapping[str, Counter[Any]]


@dataclasses.dataclass(eq=False)
class Traits:
    """A column as either end of a key. Names are in lower case, with their words run together."""

    column: Column
    table: Table
    name: str
    words: frozenset[str]
    # Its name less `ending`: whole, less words such as "parent", and less its table's prefix.
    stems: tuple[str, ...]
    ending: str  # such as "id"
    is_ending_a_word: bool
    thing: str  # what its table lists
    thing_words: tuple[str, ...]
    is_first: bool
    names_another: bool  # whether its stem is what another table lists
    cells: Counter[Any]
    values: frozenset[str]
    tried: Sequence[Any]  # the few cells that are looked for in a parent
    is_whole: bool  # whether the sample has every row
    uniqueness: float
    filled: float
    span: Optional[tuple[int, int]]  # if it holds whole numbers

    @functools.cached_property
    def is_counter(self) -> bool:
        """Whether it numbers its rows from 1, perhaps with gaps."""
        if self.span is None or self.uniqueness < 1:
            return False
        return self.span[0] in (0, 1, 2) and self.span[1] <= 1.5 * len(self.values) + 1

    @functools.cached_property
    def is_own_id(self) -> bool:
        """Whether its name is that of its own table's identifier."""
        stem, initials = self.stems[-1], "".join(word[0] for word in self.thing_words)
        is_own = stem in ("", initials, self.thing_words[-1]) or _is_short_for(stem, self.thing)
        return is_own and bool(self.ending or stem)

    @functools.cached_property
    def tried_texts(self) -> list[str]:
        return [as_text(each) for each in self.tried]

    @functools.cached_property
    def word_lists(self) -> set[str]:
        """The lists of keys.toml from which its name has a word."""
        stem = self.stems[-1]
        return {
            name
            for name in ("relatives", "roles", "sides")
            for word in _WORDS[name]
            if word in self.words or word == stem or (len(word) > 3 and word in stem)
        }

    @functools.cached_property
    def signs(self) -> dict[str, dict[str, float]]:
        """Those that don't depend on the key's other end."""
        own = _own_signs(self).items()
        return {end: {f"{end} {n}": each for n, each in own} for end in ("child", "parent")}


def as_text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip().lower()


def _is_short_for(short: str, long: str) -> bool:
    """As "cust", "dept" and "order" are for "customer", "department" and "order"."""
    return bool(short) and short[0] == long[:1] and LCSseq.similarity(short, long) == len(short)


def _shared_start(names: Sequence[str]) -> str:
    """What starts at least three in four of these names, and isn't all of any."""
    names, most = sorted(names), max(math.ceil(0.75 * len(names)), 2)
    starts = (os.path.commonprefix([a, b]) for a, b in zip(names, names[most - 1 :], strict=False))
    start = max(starts, key=len, default="")
    return "" if start in names else start


def _without_ending(name: str) -> tuple[str, str, bool]:
    words = name_words(name).split()
    words = words[:-1] if len(words) > 1 and words[-1].isdigit() else words
    if words[-1] in _WORDS["identifiers"]:
        return "".join(words[words[0] == "fk" : -1]), words[-1], True
    if words[0] in ("id", "fk", "pk", "cod"):
        return "".join(words[1:]), "id", True
    glued = "".join(words)
    ending = next((each for each in _WORDS["identifiers"][:8] if glued.endswith(each)), "")
    return glued.removesuffix(ending), ending, False


def _glued(name: str) -> str:
    return name_words(name).replace(" ", "")


def _thing_words(table: str, shared: str) -> tuple[str, ...]:
    first, *rest = name_words(table).split()
    words = [first.removeprefix(shared), *rest]
    if rest and (first in _WORDS["table_prefixes"] or not words[0]):
        words = rest
    return tuple(singular(word) or word for word in words if word) or (first,)


def _span(values: Collection[str]) -> Optional[tuple[int, int]]:
    try:
        numbers = [int(each) for each in values]
    except ValueError:
        return None
    return (min(numbers), max(numbers)) if numbers else None


def traits_of(
    tables: Sequence[Table], schema: Schema, samples: Samples, whole: Collection[str]
) -> Iterator[Traits]:
    """For the columns that could be part of a key."""
    own_names = {name: name.rpartition(".")[2] for name in schema.tables}
    shared = _shared_start([name_words(each).split()[0] + " " for each in own_names.values()])
    shared = shared.strip() or _shared_start([_glued(each) for each in own_names.values()])
    shared = shared if 1 < len(shared) <= 4 else ""
    things = {"".join(_thing_words(each, shared)) for each in own_names.values()}
    for table in (each for each in tables if each.name in schema.tables):
        columns = schema.tables[table.name]
        thing_words = _thing_words(own_names[table.name], shared)
        thing = "".join(thing_words)
        prefix = _shared_start([_glued(each.name) for each in columns])
        rows = max(samples[each.token].total() for each in columns)
        for column in columns:
            cells = samples[column.token]
            is_amount = any(isinstance(each, float) and not each.is_integer() for each in cells)
            if is_amount or column.kind == TIME:
                continue
            stem, ending, is_a_word = _without_ending(column.name)
            first = name_words(column.name).split()[0]
            is_qualified = first in _WORDS["sides"] or first in _WORDS["relatives"]
            bare = stem.removeprefix(first) if is_qualified else stem.removeprefix(shared)
            stems = tuple(
                map(singular, [stem.removeprefix(shared), bare, stem.removeprefix(prefix)])
            )
            values = frozenset(map(as_text, cells)) - {""}
            known = [each for each in cells if each not in _NO_PARENT]
            yield Traits(
                column,
                table,
                _glued(column.name),
                frozenset(name_words(column.name).split()),
                stems,
                ending,
                is_a_word,
                thing,
                thing_words,
                column == columns[0],
                any(each in things and each != thing for each in stems),
                cells,
                values,
                known[:: len(known) // _VALUES_TRIED + 1] or [each for each in cells if each == 0],
                table.name in whole,
                len(cells) / cells.total() if cells else 1,
                cells.total() / rows if rows else 1,
                _span(values),
            )


def _may_be_parent(traits: Traits) -> bool:
    is_named_so = traits.is_own_id and bool(traits.ending or traits.is_first)
    if traits.column.is_key or not traits.values:
        return traits.column.is_key or (traits.filled > 0 and (is_named_so or traits.is_first))
    # A sheet may have a row twice.
    return traits.filled > 0.8 and traits.uniqueness >= (0.8 if is_named_so else 1)


def _cues(names: Collection[str]) -> set[str]:
    pieces = {name[place : place + 3] for name in names for place in range(len(name) - 2)}
    return pieces | {f"={name}" for name in names} | {f"^{name[:1]}" for name in names}


def candidates(
    columns: Sequence[Traits], settled: Collection[str] = ()
) -> Iterator[tuple[Traits, list[Traits]]]:
    """Each unsettled column, with the few that share most of its name or its values."""
    parents = [each for each in columns if _may_be_parent(each)]
    by_cue: dict[str, list[int]] = defaultdict(list)
    by_value: dict[str, list[int]] = defaultdict(list)
    for place, parent in enumerate(parents):
        cues = _cues([parent.name])
        if parent.column.is_key or parent.is_first or parent.is_own_id:
            cues |= _cues([parent.thing, *parent.stems]) | {f"in {parent.table.name}"}
            cues |= {"a person"} if parent.thing_words[-1] in _WORDS["people"] else set()
        for cue in cues:
            by_cue[cue].append(place)
        for value in parent.values:
            by_value[value].append(place)
    for child in (each for each in columns if each.column.token not in settled):
        cues = _cues([child.name, *filter(None, child.stems)]) | {f"in {child.table.name}"}
        cues |= {f"={word}" for word in child.words}
        cues |= {"a person"} if child.ending or "roles" in child.word_lists else set()
        lists = [(1.0, by_cue.get(cue, ())) for cue in sorted(cues)]
        lists += [(3 / len(child.tried), by_value.get(each, ())) for each in child.tried_texts]
        votes: dict[int, float] = defaultdict(float)
        for weight, places in (each for each in lists if len(each[1]) <= _MOST_WITH_A_CUE):
            for place in places:
                votes[place] += weight / len(places)
        best = (parents[place] for place in sorted(votes, key=lambda place: -votes[place]))
        fitting = (each for each in best if _can_refer(child, each))
        if found := list(itertools.islice(fitting, _MOST_PARENTS)):
            yield child, found


def _shares_letters(child: Traits, parent: Traits) -> bool:
    names = [parent.thing, parent.name, *parent.thing_words]
    return any(
        _is_short_for(stem, name) or (len(name) > 2 and name[:4] in stem)
        for stem in child.stems
        for name in names
    )


def _can_refer(child: Traits, parent: Traits) -> bool:
    if child is parent or (child.table is parent.table and (child.is_first or child.is_own_id)):
        return False
    is_own_number = child.is_own_id and child.uniqueness == 1 and child.is_first and child.span
    if is_own_number or (child.is_counter and parent.is_counter):
        # Numbers of rows agree whatever they count, so the name must say which table is meant.
        names = filter(None, [parent.thing, parent.thing_words[-1], *parent.stems])
        is_named = any(_is_short_for(s, n) or n in s for n in names for s in child.stems)
        is_own = child.is_own_id and parent.is_own_id and child.name != parent.name
        if is_own or not is_named:
            return False
    is_told = child.ending or child.word_lists or child.names_another
    if parent.is_counter and not is_told and not _shares_letters(child, parent):
        return False  # every small amount is the number of some row
    if not child.tried or not parent.values:
        return True
    if parent.is_whole:
        return not parent.values.isdisjoint(child.tried_texts)
    return (child.span is None) == (parent.span is None) or not child.values.isdisjoint(
        parent.values
    )


def sampled_share(child: Traits, parent: Traits) -> Optional[float]:
    """The share of the child's values that the parent has, if the samples tell it."""
    if not child.tried or not parent.values:
        return None
    share = sum(each in parent.values for each in child.tried_texts) / len(child.tried)
    return share if parent.is_whole or share == 1 else None


def _likeness(all_stems: Sequence[str], name: str) -> dict[str, float]:
    stems = {each for each in all_stems if each and name}
    long = [each for each in stems if min(len(each), len(name)) > 2]
    found = {
        "is": name in stems,
        "ends with": any(each.endswith(name) for each in long),
        "is the end of": any(name.endswith(each) for each in long),
        "is the start of": any(name.startswith(each) for each in long),
        "is short for": any(_is_short_for(each, name) for each in long),
        "holds": any(name in each for each in long),
        "spells out": any(_is_short_for(name, each) for each in long),
        "has the initial of": any(_is_short_for(each, name) for each in stems if len(each) < 3),
    }
    first = next((each for each, holds in found.items() if holds), None)
    signs = {each: float(each == first) for each in found}
    near = max((LCSseq.normalized_similarity(each, name) for each in long), default=0)
    return signs | {"resembles": max(2 * near - 1, 0)}


def _name_signs(child: Traits, parent: Traits) -> dict[str, float]:
    of_table = _likeness(child.stems, parent.thing)
    of_column = _likeness(child.stems, parent.stems[0])
    is_same, is_inside = child.name == parent.name, child.table is parent.table
    shared = {singular(each) for each in child.words} & {*parent.thing_words}
    signs = {f"stem {name} the table": value for name, value in of_table.items()}
    signs |= {f"stem {name} the parent's": value for name, value in of_column.items()}
    is_named = any(value == 1 for value in signs.values())
    is_role, is_relative = "roles" in child.word_lists, "relatives" in child.word_lists
    is_person = parent.thing_words[-1] in _WORDS["people"]
    return signs | {
        "named": is_named,
        "same name": is_same,
        "same bare name": is_same and not child.stems[0],
        "same name of an id": is_same and bool(child.stems[0] and child.ending),
        "ends with the parent's name": not is_same and child.name.endswith(parent.name),
        "same ending": bool(child.ending) and child.ending == parent.ending,
        "other ending": bool(child.ending) and child.ending != parent.ending,
        "words of the table": len(shared) / len(parent.thing_words),
        "last word of the table": parent.thing_words[-1] in shared,
        "same table": is_inside,
        "relative in the same table": is_inside and is_relative,
        "relative elsewhere": is_relative and not is_inside and not is_named,
        "role of a person": is_role and is_person,
        "role of a thing": is_role and not is_person and not is_named and not is_inside,
        "unnamed id of a person": is_person and not is_named and bool(child.ending),
        "unnamed small numbers": not (is_named or is_same or shared) and parent.is_counter,
        "a word of the table": bool(shared) or not {*child.stems}.isdisjoint(parent.thing_words),
        "side": "sides" in child.word_lists,
        "amount": not child.words.isdisjoint(_WORDS["amounts"]),
        "tables named alike": not is_inside and parent.thing in child.thing,
        "parent's table named after the child's": not is_inside and child.thing in parent.thing,
    }


def _own_signs(traits: Traits) -> dict[str, float]:
    in_key = [each.name for each in traits.table.fields if each.is_in_key]
    return {
        "is primary": traits.column.is_key,
        "is part of the primary key": len(in_key) > 1 and traits.column.name in in_key,
        "is beside a primary key": bool(in_key) and traits.column.name not in in_key,
        "is first": traits.is_first,
        "is its table's id": traits.is_own_id,
        "is named after another table": traits.names_another,
        "has an ending": bool(traits.ending),
        "has an ending as a word": traits.is_ending_a_word,
        "ends in id": traits.ending in ("id", "key", "uuid", "fk", "sk"),
        "is a name": traits.name.endswith("name"),
        "is unique": bool(traits.values) and traits.uniqueness == 1,
        "is surely unique": traits.is_whole and len(traits.values) > 8 and traits.uniqueness == 1,
        "counts": traits.is_counter,
    }


def _value_signs(child: Traits, parent: Traits, share: Optional[float]) -> dict[str, float]:
    is_small = bool(child.span and parent.span and parent.span[0] < 10)
    amount = min(math.log(1 + len(child.values)) / 3, 1)
    is_held = share is not None and share >= 0.9
    reach = 0.0
    if child.span and parent.span and is_held:
        top = parent.span[1] if parent.is_whole else max(parent.span[1], parent.table.size or 0)
        reach = min(max(child.span[1], 0) / max(top, 1), 1)
    return {
        "share unknown": share is None,
        "share missing": 0 if share is None else 1 - share,
        "all held": share == 1,
        "small numbers held": amount if is_held and is_small else 0,
        "large numbers held": amount if is_held and child.span and not is_small else 0,
        "texts held": amount if is_held and not child.span else 0,
        "reach": reach if is_small else 0,
        "coverage": len(child.values & parent.values) / max(len(parent.values), 1),
        "both count": child.is_counter and parent.is_counter,
        "same values": bool(child.values) and child.values == parent.values,
        "other kinds": child.column.kind != parent.column.kind,
        "dates": child.column.kind == DATE,
        "yes or no": bool(child.column.truth),
        "parent repeats": parent.uniqueness < 1,
        "child has blanks": child.filled < 1,
    }


def signs_of(child: Traits, parent: Traits, share: Optional[float]) -> dict[str, float]:
    """`share` is that of the child's values which the parent has, if it is known."""
    signs = _name_signs(child, parent) | _value_signs(child, parent, share)
    return signs | child.signs["child"] | parent.signs["parent"]
