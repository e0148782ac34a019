"""What a treebank gives to training: sentences with no gap, and clauses that a gap could follow."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Optional

import conllu

from my_library.gapping._parts import Part, cut
from my_library.gapping.annotation import Span
from my_library.gapping.treebanks import Tree

_PHRASES = ("nsubj", "obj", "iobj", "obl")
_NOMINAL = ("NOUN", "PROPN", "NUM", "PRON", "SYM")
_MOST_WORDS = 12


def marks_ellipsis(tree: Tree) -> bool:
    has_empty_node = any(re.match(r"\d+\.\d", line.text) for line in tree.lines)
    return has_empty_node or any(each["deprel"] == "orphan" for each in tree.tokens.values())


def is_gapless(tree: Tree) -> bool:
    """Treebanks leave many gaps unmarked, as a noun that is coordinated with a verb."""
    tokens = tree.tokens.values()
    verbs = {each["id"] for each in tokens if each["upos"] == "VERB"}
    with_copula = {each["head"] for each in tokens if each["deprel"] == "cop"}
    with_subject = {each["head"] for each in tokens if each["deprel"] == "nsubj"}
    return not marks_ellipsis(tree) and not any(
        each["upos"] in _NOMINAL and each["head"] in verbs and each["id"] not in with_copula
        for each in tokens
        if each["deprel"] == "conj" or each["deprel"] == "parataxis" and each["id"] in with_subject
    )


def _can_have_remnant(head: conllu.Token) -> bool:
    if head["upos"] == "PRON":  # "он" can, and "который" and "себя" can't
        return head["deprel"] == "nsubj" and "Person" in (head["feats"] or {})
    return head["deprel"].partition(":")[0] in _PHRASES


def clauses(tree: Tree) -> Iterator[list[Part]]:
    """Each way to mark a verb and two of its phrases that end at a punctuation mark."""
    starts = {token["id"]: start for start, token in tree.tokens.items()}
    children: dict[int, list[conllu.Token]] = defaultdict(list)
    for token in tree.tokens.values():
        children[token["head"]].append(token)

    def under(token: conllu.Token) -> list[conllu.Token]:
        return [token, *(each for child in children[token["id"]] for each in under(child))]

    def span_of(tokens: list[conllu.Token]) -> Optional[Span]:
        first, last = (pick(tokens, key=lambda each: each["id"]) for pick in (min, max))
        is_whole = last["id"] - first["id"] + 1 == len(tokens) <= _MOST_WORDS
        if not is_whole or "PUNCT" in (first["upos"], last["upos"]):
            return None
        return Span(starts[first["id"]], starts[last["id"]] + len(last["form"]))

    for verb in (each for root in children[0] for each in under(root)):
        if verb["upos"] != "VERB" or (verb["feats"] or {}).get("VerbForm") != "Fin":
            continue
        heads = filter(_can_have_remnant, children[verb["id"]])
        phrases = [span for head in heads if (span := span_of(under(head)))]
        own = Span(starts[verb["id"]], starts[verb["id"]] + len(verb["form"]))
        for first, second in itertools.combinations(phrases, 2):
            parts = cut(tree.text, [(own, "cV"), (first, "cR1"), (second, "cR2")])
            if parts and parts[-1].text[:1] in ("", ".", ";", "!", ","):
                yield parts
