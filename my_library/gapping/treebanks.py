"""Reads CoNLL-U, and writes each omitted word into it as an empty node."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Optional

import conllu
from conllu.exceptions import ParseException

from my_library.data.lines import Line, read_lines
from my_library.data.sources import FilePath, locate
from my_library.errors import InputError
from my_library.gapping._morphology import readings
from my_library.gapping.annotation import Annotation
from my_library.gapping.restoration import _fillings

_COLUMNS = 10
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


class Tree(NamedTuple):
    lines: list[Line]  # as they were read, with the blank ones that follow
    text: str = ""
    tokens: dict[int, conllu.Token] = {}  # by their offsets in the text
    fault: Optional[str] = None


def _token(line: Line) -> conllu.Token:
    with line.blamed():
        cells = line.text.rstrip("\r\n").split("\t")
        if len(cells) != _COLUMNS or not all(cells):
            raise InputError(f"expected CoNLL-U's {_COLUMNS} tab-separated cells, none empty")
        try:
            # The library takes two spaces for a tab.
            return conllu.parse(re.sub(" +", " ", line.text))[0][0]
        except (ParseException, ValueError) as error:
            raise InputError(f"bad CoNLL-U: {error}") from None


def _tree(lines: list[Line]) -> Tree:
    try:
        found = [_token(line) for line in lines if line.text.strip()[:1] not in ("#", "")]
    except InputError as error:
        return Tree(lines, fault=str(error))
    text, tokens = "", {}
    for token in (each for each in found if isinstance(each["id"], int)):
        tokens[len(text)] = token
        text += token["form"] + " " * ((token["misc"] or {}).get("SpaceAfter") != "No")
    return Tree(lines, text.rstrip(), tokens)


def read_trees(lines: Iterable[Line]) -> Iterator[Tree]:
    """Given lines that keep their line breaks. A bad sentence comes with a `fault`."""
    held: list[Line] = []
    for line in lines:
        if held and line.text.strip() and not held[-1].text.strip():
            yield _tree(held)
            held = []
        held.append(line)
    if held:
        yield _tree(held)


def read_treebank(name: FilePath) -> list[Tree]:
    """A file or a corpus, all of whose sentences must be well formed."""
    trees = list(read_trees(read_lines(locate(name), keep_ends=True)))
    if fault := next((tree.fault for tree in trees if tree.fault), None):
        raise InputError(fault)
    return trees


def _described(form: str, source: conllu.Token) -> tuple[str, str, dict[str, str]]:
    """The lemma, class and features. What the treebank says of the word that is copied holds."""
    lemmas = {each.normal_form for each in readings(source["form"])}
    reading = max(readings(form), key=lambda r: (r.normal_form in lemmas, r.tag.POS in _CLASSES))
    named = "|".join(_FEATURES[each] for each in reading.tag.grammemes if each in _FEATURES)
    features = dict(each.split("=") for each in named.split("|") if each)
    given = source["feats"] or {}
    if given and form.lower() == source["form"].lower():
        features = given
    else:
        features |= {name: value for name, value in given.items() if name not in _AGREEMENT}
    guessed = "AUX" if reading.normal_form == "быть" else _CLASSES.get(reading.tag.POS, "ADV")
    return (
        reading.normal_form if source["lemma"] == "_" else source["lemma"],
        guessed if source["upos"] == "_" else source["upos"],
        features,
    )


def _empty_node(name: str, form: str, source: Optional[conllu.Token]) -> str:
    if source is None:  # a negation that only the gap's clause has
        return "\t".join([name, form, form, "PART", "_", "Polarity=Neg", "_", "_", "_", "_"])
    lemma, kind, features = _described(form, source)
    listed = "|".join(f"{key}={features[key]}" for key in sorted(features, key=str.lower))
    return "\t".join(
        [name, form, lemma, kind, "_", listed or "_", "_", "_", "_", f"CopyOf={source['id']}"]
    )


def with_empty_nodes(tree: Tree, annotation: Annotation) -> str:
    """The sentence's lines as they were, and one more for each word that is put back.

    A sentence that has empty nodes already is left as it is.
    """
    texts = [line.text for line in tree.lines]
    places = {match[0]: i for i, text in enumerate(texts) if (match := _NUMBERED.match(text))}
    if any("." in name for name in places):
        return "".join(texts)

    def token_at(offset: int) -> conllu.Token:
        return tree.tokens[max((start for start in tree.tokens if start <= offset), default=0)]

    sure = (each for each in _fillings(tree.text, annotation) if not each.doubt)
    for after, fillings in itertools.groupby(sure, lambda each: token_at(each.offset - 1)["id"]):
        words = [word for each in fillings for word in each.words]
        place = places[str(after)]
        line = texts[place].rstrip("\r\n")
        ending = texts[place][len(line) :] or "\n"
        texts[place] = line + ending
        for number, (source, form) in enumerate(words, start=1):
            copied = None if source is None else token_at(source)
            texts[place] += _empty_node(f"{after}.{number}", form, copied) + ending
    return "".join(texts)
