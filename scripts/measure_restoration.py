"""Measures the words that are put back, given the right spans, so that no tagger takes part.

python scripts/measure_restoration.py [NAME ...] writes results/restoration.json. A name that ends
in _judged uses the judge of runs/agrr, and the others the dictionary alone. Set SHOW=1 to list the
mistakes. The judge learns from the treebanks' even sentences, so the odd ones are the measure.
"""

import functools
import itertools
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator

import conllu
import pymorphy3
from experiments import main

from my_library.data.corpora import locate
from my_library.gapping import words
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.corpora.tricky import read_tricky
from my_library.gapping.formats import read_sentences
from my_library.gapping.restoration.changes import restoration
from my_library.gapping.restoration.gaps import Extent, gaps_in
from my_library.gapping.restoration.judging.judge import CLEAR, Judge
from my_library.gapping.words import split_words

MORPHOLOGY = pymorphy3.MorphAnalyzer()
ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "advmod")


def plain(text: str) -> str:
    return words.plain(" ".join(word.form for word in split_words(text)))


@functools.cache
def judge_for(is_judged: bool) -> Judge:
    judge = Judge.load("runs/agrr" if is_judged else None)
    if is_judged and judge.model is None:
        sys.exit("runs/agrr has no judge: run `allennlp reproduce agrr`")
    return judge


def outcome(text: str, roles: list[tuple[str, Span]], verb: str, judge: Judge) -> str:
    """Of the form alone, since the frames round a treebank's verbs often make no sense."""
    gap, inserted = gaps_in(text, Annotation.from_roles(roles))[0], ""
    if gap.agreement.forms:
        form, chance, _ = judge.choose_form(gap)
        wording, more = judge.choose_wording(gap._replace(extents=[Extent()]), form)
        inserted = wording.text if chance * more >= max(judge.threshold, CLEAR) else ""
    result = "right" if plain(verb) in plain(inserted).split() else "wrong" if inserted else "left"
    if result != "right" and os.environ.get("SHOW"):
        print(result, verb, inserted, text[:150], sep=" | ")
    return result


def summary(outcomes: Counter) -> dict:
    total = sum(outcomes[each] for each in ("right", "wrong", "left"))
    return {**outcomes, "accuracy": round(outcomes["right"] / total, 4)}


def phrase_of(tree: conllu.TokenTree) -> str:
    """As it would be written inside a sentence."""

    def tokens(node: conllu.TokenTree) -> Iterator[conllu.Token]:
        yield node.token
        for child in node.children:
            yield from tokens(child)

    spaced = (
        (each["form"].lower() if each["id"] == 1 and each["upos"] != "PROPN" else each["form"])
        + ("" if (each["misc"] or {}).get("SpaceAfter") == "No" else " ")
        for each in sorted(tokens(tree), key=lambda each: each["id"])
    )
    return "".join(spaced).strip(" ,")


def clauses(tree: conllu.TokenTree) -> Iterator[tuple[conllu.Token, conllu.TokenTree]]:
    """Each finite verb with its subject."""
    features = tree.token["feats"] or {}
    for child in tree.children:
        is_subject = child.token["deprel"].startswith("nsubj")
        if is_subject and tree.token["upos"] == "VERB" and features.get("Mood") == "Ind":
            yield tree.token, child
        yield from clauses(child)


def hidden(verb: conllu.Token, subject: conllu.TokenTree, judge: Judge) -> str:
    """The verb is given in the other number, with "он" or "они", and must be inflected back."""
    features, form = verb["feats"], plain(verb["form"])
    if (subject.token["feats"] or {}).get("Case") == "Gen" and not subject.children:
        return "skipped_impersonal"
    if plain(subject.token["form"]) in ("я", "ты") and features.get("Tense") == "Past":
        return "skipped_no_gender"
    readings = [each for each in MORPHOLOGY.parse(form) if {"VERB", "indc"} in each.tag]
    readings.sort(key=lambda each: plain(each.normal_form) != plain(verb["lemma"]))
    is_plural = features.get("Number") == "Plur"
    wanted = {"sing" if is_plural else "plur"}
    wanted |= {"3per"} if readings and readings[0].tag.person else {"masc"} if is_plural else set()
    other = readings and readings[0].inflect(wanted)
    if not other:
        return "skipped_not_in_dictionary"
    parts = [("cR1", "Он" if is_plural else "Они"), ("cV", other.word), ("cR2", "там")]
    return outcome(*with_gap(parts, phrase_of(subject), "тут"), form, judge)


def with_gap(
    clause: list[tuple[str, str]], first: str, second: str
) -> tuple[str, list[tuple[str, Span]]]:
    text, roles = "", []
    for role, phrase in [*clause, ("", ", а"), ("R1", first), ("", "—"), ("R2", second)]:
        roles += [(role, Span(len(text), len(text + phrase)))] if role else []
        text += f"{phrase} "
    return text, roles


def trees_of(name: str) -> list[conllu.TokenTree]:
    corpus, half, *_ = name.split("_")
    sentences = conllu.parse(locate(f"russian:{corpus}").read_text("utf-8"))[half == "odd" :: 2]
    return [each.to_tree() for each in sentences]


def treebank(name: str, judge: Judge) -> dict:
    return summary(
        Counter(hidden(*each, judge) for tree in trees_of(name) for each in clauses(tree))
    )


def with_objects(tree: conllu.TokenTree) -> Iterator[tuple[conllu.TokenTree, conllu.TokenTree]]:
    """Each finite verb with its object."""
    is_finite = (tree.token["feats"] or {}).get("Mood") == "Ind"
    for child in tree.children:
        if is_finite and child.token["deprel"] == "obj" and child.token["upos"] == "NOUN":
            yield tree, child
        yield from with_objects(child)


def objects(name: str, judge: Judge) -> dict:
    """The gap has the next clause's object and no subject, so the verb must stay as it is."""
    found = [each for tree in trees_of(name) for each in with_objects(tree)]
    outcomes: Counter[str] = Counter()
    for (verb, old), (_, new) in itertools.pairwise(found):
        kept = [each for each in verb.children if each.token["deprel"].startswith(ARGUMENTS)]
        parts = {
            each.token["id"]: ("cR2" if each is old else "", phrase_of(each)) for each in kept
        } | {0: ("cR1", "Тут"), verb.token["id"]: ("cV", verb.token["form"].lower())}
        text, roles = with_gap([parts[each] for each in sorted(parts)], "там", phrase_of(new))
        outcomes[outcome(text, roles, verb.token["form"], judge)] += 1
    return summary(outcomes)


def lemmas(word: str) -> set[str]:
    return {r.normal_form for r in MORPHOLOGY.parse(word) if r.tag.POS == "VERB" and r.score > 0.1}


def hoosier_entry(gapped: str, whole: str, judge: Judge) -> str:
    """Its first gap. The corpus marks no spans, so they are taken from the word order."""
    before, after = (part.strip() for part in gapped.split("___")[:2])
    restored = split_words(whole)[len(split_words(before)) :]
    omitted = restored[
        : max(len(split_words(whole)) - len(split_words(gapped.replace("_", ""))), 0)
    ]
    clause = re.match(r"(.*)(?:, (?:а|и|но|чем) |, | и )", before)
    verbs = [
        (word, gold.form)
        for gold in omitted
        for word in split_words(clause[1] if clause else "")
        if lemmas(word.form) & lemmas(gold.form)
    ]
    if not verbs or not clause or not after.strip("."):
        return "skipped_no_finite_verb_between_two_remnants"
    (_, start, end), gold = verbs[0]
    text = f"{before} {after}"
    roles = [("cR1", Span(0, start)), ("cV", Span(start, end)), ("cR2", Span(end, clause.end(1)))]
    roles += [("R1", Span(clause.end(), len(before))), ("R2", Span(len(before) + 1, len(text)))]
    return outcome(text, [each for each in roles if text[slice(*each[1])].strip()], gold, judge)


def hoosier(_: str, judge: Judge) -> dict:
    entries = re.findall(
        r"(?m)^(.*___.*)\n-{4,} *\n(.*)", locate("russian:hoosier").read_text("utf-8")
    )
    return summary(Counter(hoosier_entry(*each, judge) for each in entries))


def left_alone(_: str, judge: Judge) -> dict:
    """How many true gaps it declines to fill."""
    reasons: Counter[str] = Counter()
    for text, annotation in read_sentences("agrr:dev_held_out"):
        found = restoration(text, annotation, judge)
        reasons.update(["filled"] * len(found.inserted) + [each.doubt for each in found.left_alone])
        if os.environ.get("SHOW") and annotation.has_gap:
            print(found.text, *(each.doubt for each in found.left_alone), sep=" | ")
    return dict(reasons)


def tricky(name: str, judge: Judge) -> dict:
    """A look-alike is given with the spans that it seems to have."""
    outcomes: Counter[str] = Counter()
    for each in read_tricky(f"tricky:{name.split('_')[1]}"):
        found = restoration(each.text, each.apparent, judge)
        outcomes[each.outcome([found.text[slice(*span)] for span in found.inserted])] += 1
    return dict(outcomes)


def score(name: str) -> dict:
    plain_name = name.removesuffix("_judged")
    return SCORERS[plain_name](plain_name, judge_for(name != plain_name))


HALVES = ("gsd_odd", "taiga_odd")
SCORERS = {
    **dict.fromkeys(HALVES, treebank),
    **{f"{each}_objects": objects for each in HALVES},
    "hoosier": hoosier,
    "agrr_held_out": left_alone,
    **dict.fromkeys(("tricky_dev", "tricky_test"), tricky),
}

if __name__ == "__main__":
    names = [name + ending for ending in ("", "_judged") for name in SCORERS]
    main(__doc__, dict.fromkeys(names, score), "results/restoration.json")
