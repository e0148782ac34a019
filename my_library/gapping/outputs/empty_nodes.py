"""Writes each omitted word into a CoNLL-U tree as an empty node, with the enhanced graph."""

import itertools
import re
from collections.abc import Sequence
from typing import Optional

import conllu

from my_library.gapping.corpora.treebanks import Tree
from my_library.gapping.outputs.enhanced import Graph
from my_library.gapping.restoration.judging.judge import Filling
from my_library.gapping.russian.morphology import parse_word

_DEPS = 8
_NUMBERED = re.compile(r"\d+(\.\d+)?(?=\t)")
_CLASSES = {"VERB": "VERB", "INFN": "VERB", "PRTS": "VERB", "ADJS": "ADJ", "PRCL": "PART"}
_FEATURES = {
    "impf": "Aspect=Imp",
    "perf": "Aspect=Perf",
    "masc": "Gender=Masc",
    "femn": "Gender=Fem",
    "neut": "Gender=Neut",
    "indc": "Mood=Ind",
    "impr": "Mood=Imp",
    "sing": "Number=Sing",
    "plur": "Number=Plur",
    "1per": "Person=1",
    "2per": "Person=2",
    "3per": "Person=3",
    "past": "Tense=Past",
    "pres": "Tense=Pres",
    "futr": "Tense=Fut",
    "ADJS": "Variant=Short",
    "PRTS": "Variant=Short|VerbForm=Part",
    "VERB": "VerbForm=Fin",
    "INFN": "VerbForm=Inf",
}
_AGREEMENT = ("Gender", "Number", "Person")


def _described(form: str, source: conllu.Token) -> tuple[str, str, dict[str, str]]:
    """The lemma, class and features. What the treebank says of the word that is copied holds."""
    lemmas = {each.normal_form for each in parse_word(source["form"])}
    reading = max(parse_word(form), key=lambda r: (r.normal_form in lemmas, r.tag.POS in _CLASSES))
    named = "|".join(_FEATURES[each] for each in reading.tag.grammemes if each in _FEATURES)
    features = dict(each.split("=") for each in named.split("|") if each)
    given = source["feats"] or {}
    if given and form.lower() == source["form"].lower():
        features = given
    else:
        features |= {name: value for name, value in given.items() if name not in _AGREEMENT}
    if source["upos"] not in ("_", "VERB", "AUX", "ADJ"):
        features = given
    guessed = "AUX" if reading.normal_form == "быть" else _CLASSES.get(reading.tag.POS, "ADV")
    return (
        reading.normal_form if source["lemma"] == "_" or form == "нельзя" else source["lemma"],
        guessed if source["upos"] == "_" else source["upos"],
        features,
    )


def _cells(name: str, form: str, source: Optional[conllu.Token], is_guess: bool) -> list[str]:
    if source is None:  # a negation that only the gap's clause has
        return [name, form, "не", "PART", "_", "Polarity=Neg", "_", "_", "_", "_"]
    lemma, kind, features = _described(form, source)
    listed = "|".join(f"{key}={features[key]}" for key in sorted(features, key=str.lower))
    notes = f"CopyOf={source['id']}"
    if is_guess and "Gender" in features:
        notes += "|Guess=Gender"
    return [name, form, lemma, kind, "_", listed or "_", "_", "_", "_", notes]


def _new_rows(tree: Tree, fillings: Sequence[Filling], graph: Graph) -> dict[str, list[list[str]]]:
    """By the word that they follow."""

    def token_at(offset: int) -> conllu.Token:
        return tree.tokens[max((start for start in tree.tokens if start <= offset), default=0)]

    rows: dict[str, list[list[str]]] = {}
    for filling in fillings:
        assert filling.wording is not None
        after = str(token_at(filling.gap.place - 1)["id"])
        own, copies = rows.setdefault(after, []), {}
        # A token may be several of our words, as "по-прежнему" is.
        for source, words in itertools.groupby(
            filling.wording.words, lambda each: each[0] and token_at(each[0].start)
        ):
            name, form = f"{after}.{len(own) + 1}", "".join(form for _, form in words)
            own.append(_cells(name, form, source, filling.is_guess))
            copies[name] = str(source["id"]) if source else None
        graph.fill(filling.gap, copies)
    return rows


def with_empty_nodes(tree: Tree, fillings: Sequence[Filling]) -> str:
    """The sentence's lines with their enhanced relations, and one for each word that is put back.

    A sentence that has empty nodes already is left as it is.
    """
    texts = [line.text for line in tree.lines]
    places = {match[0]: i for i, text in enumerate(texts) if (match := _NUMBERED.match(text))}
    if tree.fault or any("." in name for name in places):
        return "".join(texts)
    lines = {name: texts[place].rstrip("\r\n") for name, place in places.items()}
    rows = {name: line.split("\t") for name, line in lines.items()}
    graph = Graph(tree, {name: cells[_DEPS] for name, cells in rows.items()})
    added = _new_rows(tree, fillings, graph)
    for name, place in places.items():
        own, ending = [rows[name], *added.get(name, ())], texts[place][len(lines[name]) :]
        for cells in own:
            cells[_DEPS] = graph.written(cells[0])
        texts[place] = (ending or "\n").join(map("\t".join, own)) + ending
    return "".join(texts)
