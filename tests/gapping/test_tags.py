import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.gapping.formats import read_sentences
from my_library.gapping.tagging import tags as labelling
from my_library.gapping.tagging.orders import build_order_automaton
from my_library.gapping.words import split_words

ORDERS = re.compile(r"(cR1 cV cR2|cV cR1 cR2|cR1 cR2 cV)( R1 R2)+|(cV cR1|cR1 cV)( R1)+|")


def count_paths(labels, automaton=None):
    automaton = automaton or build_order_automaton(on_pieces=False)
    states = [state for state in automaton.initial if automaton.labels[state] == labels[0]]
    for label in labels[1:]:
        states = [
            b for a, b in automaton.transitions if a in states and automaton.labels[b] == label
        ]
    return sum(s in automaton.final_with_gap + automaton.final_without_gap for s in states)


def test_words_keep_their_offsets_and_lose_their_oddities():
    text = " жару\u0301\xa0—пере\xadезд, мои\u0306 ﬁ…\u200b"
    words = split_words(text)
    assert [word.form for word in words] == ["жару", "-", "переезд", ",", "мой", "fi", "..."]
    assert [text[w.start : w.end] for w in words[:3]] == ["жару\u0301", "—", "пере\xadезд"]


@given(st.text())
def test_words_cover_every_visible_character_in_order(text):
    words = split_words(text)
    covered = [offset for word in words for offset in range(word.start, word.end)]
    assert covered == sorted(set(covered))
    assert set(covered) >= {offset for offset, each in enumerate(text) if each.isalnum()}
    assert all(word.form for word in words)


@given(
    st.lists(st.sampled_from(["cV", "cR1", "cR2"]), max_size=3, unique=True),
    st.lists(st.sampled_from(["R1", "R1 R2", "R2", "cV"]), max_size=3),
    st.randoms(),
)
def test_the_automaton_accepts_the_orders_that_occur(head, tail, generator):
    roles = " ".join(head + tail)
    labels = ["O"]
    for role in roles.split():
        labels += [f"B-{role}"] + [f"I-{role}"] * generator.randrange(2)
        labels += ["O"] * generator.randrange(2)
    assert count_paths(labels) == bool(ORDERS.fullmatch(roles))


def test_the_automaton_rejects_a_stray_inside_label():
    assert count_paths(["B-cV", "B-cR1", "B-R1"]) == 1
    assert count_paths(["B-cV", "B-cR1", "O", "I-cR1", "B-R1"]) == 0


def test_a_gap_comes_before_its_verb_only_if_that_is_asked_for():
    labels = ["B-R1", "O", "B-R2", "O", "B-cR1", "B-cV", "B-cR2"]
    automaton = build_order_automaton(on_pieces=False, gap_first=True)
    assert (count_paths(labels), count_paths(labels, automaton)) == (0, 1)
    assert count_paths(labels[:-1], automaton) == 0


def test_a_second_verb_needs_gaps_of_its_own():
    one = ["B-cR1", "B-cV", "B-cR2", "O", "B-R1", "B-R2"]
    automaton = build_order_automaton(on_pieces=False, several_verbs=True)
    assert (count_paths(one + one), count_paths(one + one, automaton)) == (0, 1)
    assert (count_paths(one, automaton), count_paths(one + one[:3], automaton)) == (1, 0)


def test_pieces_and_their_vote():
    pieces = [(1, 2), (2, 5), (5, 7)]
    spread = labelling.spread_over_pieces(["O", "B-cV", "B-R1"], pieces)
    assert spread == ["[CLS]", "O", "B-cV", "X", "X", "B-R1", "X"]
    noisy = ["O", "X", "O", "B-cV", "B-cV", "X", "B-R1"]
    assert labelling.vote(noisy, pieces) == labelling.vote(spread, pieces) == ["O", "B-cV", "B-R1"]


@pytest.mark.parametrize("name", ["fixtures/gapping_offsets.tsv", "agrr:train", "agrr:dev"])
def test_labels_lose_nothing(name):
    for text, annotation in read_sentences(name):
        words = split_words(text)
        labels = labelling.label_words(words, annotation)
        assert count_paths(labels) == 1
        assert not annotation.has_gap or labelling.annotate(words, labels) == annotation
