"""What a treebank gives to training: sentences with no gap, and clauses that a gap could follow."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

import conllu

from my_library.gapping.annotation import Span
from my_library.gapping.corpora.parts import Part, cut
from my_library.gapping.corpora.treebanks import Tree
from my_library.gapping.russian.forms import without_initial_capital

_PHRASES = ("nsubj", "obj", "iobj", "obl")
_NOMINAL = ("NOUN", "PROPN", "NUM", "PRON", "SYM")
_MOST_WORDS, _MOST_WORDS_IF_SHORT = 12, 3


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


class _Syntax:
    def __init__(self, tree: Tree) -> None:
        self.starts = {token["id"]: start for start, token in tree.tokens.items()}
        self.children: dict[int, list[conllu.Token]] = defaultdict(list)
        for token in tree.tokens.values():
            self.children[token["head"]].append(token)

    def under(self, token: conllu.Token) -> list[conllu.Token]:
        return [
            token,
            *(each for child in self.children[token["id"]] for each in self.under(child)),
        ]

    def span_of(self, tokens: list[conllu.Token]) -> Optional[Span]:
        first, last = (pick(tokens, key=lambda each: each["id"]) for pick in (min, max))
        is_whole = last["id"] - first["id"] + 1 == len(tokens) <= _MOST_WORDS
        if not is_whole or "PUNCT" in (first["upos"], last["upos"]):
            return None
        return Span(self.starts[first["id"]], self.starts[last["id"]] + len(last["form"]))


def _is_finite(token: conllu.Token) -> bool:
    return token["upos"] == "VERB" and (token["feats"] or {}).get("VerbForm") == "Fin"


def clauses(tree: Tree) -> Iterator[list[Part]]:
    """Each way to mark a verb and two of its phrases that end at a punctuation mark."""
    syntax = _Syntax(tree)
    for verb in filter(_is_finite, (e for root in syntax.children[0] for e in syntax.under(root))):
        heads = filter(_can_have_remnant, syntax.children[verb["id"]])
        phrases = [span for head in heads if (span := syntax.span_of(syntax.under(head)))]
        own = Span(syntax.starts[verb["id"]], syntax.starts[verb["id"]] + len(verb["form"]))
        for first, second in itertools.combinations(phrases, 2):
            parts = cut(tree.text, [(own, "cV"), (first, "cR1"), (second, "cR2")])
            if parts and parts[-1].text[:1] in ("", ".", ";", "!", ","):
                yield parts


def noun_phrases(tree: Tree, relation: str, has_preposition: bool) -> Iterator[Span]:
    """The short ones with that relation, except at the sentence's start."""
    syntax = _Syntax(tree)
    for head in tree.tokens.values():
        if (head["deprel"], head["upos"]) == (relation, "NOUN"):
            tokens = syntax.under(head)
            span = syntax.span_of(tokens) if len(tokens) <= _MOST_WORDS_IF_SHORT else None
            if (
                span
                and span.start
                and (min(tokens, key=lambda e: e["id"])["upos"] == "ADP") == has_preposition
            ):
                yield span


class Clause(NamedTuple):
    """Its phrases are as they would be written inside a sentence. Any may be empty."""

    verb: str
    lemma: str
    subject: str
    subject_follows: bool
    object: str
    complement: str  # an object or another phrase of the verb, or with no verb the predicate
    relation: str  # of that phrase, with its preposition


def simple_clauses(tree: Tree) -> Iterator[Clause]:
    """Those with a finite verb, and those with a subject and no verb at all."""
    syntax = _Syntax(tree)

    def phrase(heads: Sequence[conllu.Token], more: Sequence[conllu.Token] = ()) -> str:
        tokens = [*more, *(each for head in heads for each in syntax.under(head))]
        span = syntax.span_of(tokens) if tokens else None
        text = tree.text[slice(*span)] if span else ""
        return without_initial_capital(text) if span and span.start == 0 else text

    for token in tree.tokens.values():

        def having(*relations: str, head: int = token["id"]) -> list[conllu.Token]:
            return [e for e in syntax.children[head] if e["deprel"].partition(":")[0] in relations]

        subjects, objects = having("nsubj")[:1], having("obj")[:1]
        subject = phrase(subjects)
        follows = bool(subjects) and subjects[0]["id"] > token["id"]
        if _is_finite(token) and token["feats"].get("Mood") == "Ind":
            heads = (objects or having("obl", "iobj", "xcomp"))[-1:]
            marks = [each["lemma"] for head in heads for each in having("case", head=head["id"])]
            relation = " ".join([*(head["deprel"] for head in heads), *marks])
            verb = token["form"].lower(), token["lemma"]
            yield Clause(*verb, subject, follows, phrase(objects), phrase(heads), relation)
        elif subject and token["upos"] in (*_NOMINAL, "ADJ", "ADV") and not having("cop"):
            own = having("amod", "case", "det", "nmod", "nummod", "flat")
            yield Clause("", "", subject, follows, "", phrase(own, [token]), "")
