import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.gapping.annotation import Annotation, Sentence
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.formats import format_brackets, parse_brackets, read_sentences
from my_library.gapping.recombination import Recombiner
from my_library.gapping.tagging.tags import annotate, label_words
from my_library.gapping.words import split_words

TEA = "cR1[Сестра cR1] cV[любит cV] cR2[чай cR2], а R1[они R1] — V[] R2[сок R2]."
GAPLESS = Sentence("Идёт дождь.", Annotation(False))


def sentence(markup):
    text, spans = parse_brackets(markup)
    return Sentence(text, Annotation.from_spans(True, spans))


def samples(technique, *others):
    recombiner = Recombiner([sentence(TEA), *others])
    return {format_brackets(*each) for each in recombiner.sample(technique, 100)}


def test_swapped_phrases_keep_their_form_and_the_capital():
    other = sentence(
        "Там cR1[кошка cR1] cV[спит cV] cR2[на окне cR2], а R1[дети R1] V[] R2[в норе R2]."
    )
    found = samples("swap", other)
    assert "1\tcR1[Кошка cR1] cV[любит cV] cR2[чай cR2], а R1[дети R1] — V[] R2[сок R2]." in found
    assert any("Там cR1[сестра" in each for each in found)
    assert not any("любит" in each and "норе" in each for each in found)


def test_the_dash_is_dropped_or_respelt():
    assert {f"1\t{TEA.replace(' — ', gap)}" for gap in (" ", "-", " – ")} < samples("dash")


def test_a_further_pair_comes_before_the_conjunction():
    other = sentence("cR1[Кот cR1] cV[ест cV] cR2[суп cR2], R1[дети R1] V[] R2[сыр R2].")
    assert f"1\t{TEA.replace(', а', ', R1[дети R1] — V[] R2[сыр R2], а')}" in samples(
        "extend", other
    )


def test_restoring_makes_a_negative():
    assert samples("restore", GAPLESS) == {"0\tСестра любит чай, а они любят сок."}


TOWNS = "cR1[Дед cR1] cV[живёт cV] cR2[в Туле cR2], а R1[внучка R1] — V[] R2[в Омске R2]."


def test_lookalikes_have_no_gap():
    towns = sentence(TOWNS)
    assert {"0\tДед живёт в Туле, а не в Омске.", "0\tСестра любит чай и сок."} < samples(
        "list", towns
    )
    # After "любит", a nominative could be its object.
    assert samples("define", towns) == {"0\tДед живёт в Туле, а внучка — внучка."}
    assert samples("verbless", towns) == {
        "0\tДед — в Туле, а внучка — в Омске.",
        "0\tСестра — чай, а они — сок.",
    }


def test_a_treebank_gives_plain_sentences_and_clauses_to_graft_on():
    pets = sentence("cR1[Кот cR1] cV[спит cV] cR2[на печи cR2], R1[пёс R1] V[] R2[на мосту R2].")
    recombiner = Recombiner([pets], read_treebank("russian:gsd"))
    plain, grafted = (
        {format_brackets(*each) for each in recombiner.sample(name, 100)}
        for name in ("plain", "graft")
    )
    # Of its six sentences, one has a gap that is marked, and one a gap that isn't.
    assert {each.split()[1] for each in plain} == {"Рыбак", "Вечером", "Кедровка", "Дети"}
    assert all(each.startswith("0") for each in plain)
    with pytest.raises(ValueError, match="finds no examples"):
        Recombiner([sentence(TOWNS)]).sample("graft", 1)
    start = "1\tcR1[Рыбак cR1] cV[чинил cV] сеть cR2[на берегу cR2]"
    assert grafted == {
        f"{start}{comma} R1[пёс R1] — V[] R2[на мосту R2]." for comma in (",", ", а")
    }


def test_join_gives_each_verb_its_own_gap():
    second = TEA.replace("Сестра", "сестра")
    assert {f"1\t{TEA[:-1]}; {second}", f"1\tСестра любит чай, потом {second}"} < samples("join")


def test_coordinated_phrases_have_no_gap(tmp_path):
    rows = [
        ("Он", "PRON", 2, "nsubj"),
        ("взял", "VERB", 0, "root"),
        ("чай", "NOUN", 2, "obj"),
        ("у", "ADP", 5, "case"),
        ("соседа", "NOUN", 2, "obl"),
        ("с", "ADP", 7, "case"),
        ("дачи", "NOUN", 5, "nmod"),
    ]
    lines = (
        f"{at}\t{w}\t_\t{k}\t_\t_\t{h}\t{r}\t_\t_\n" for at, (w, k, h, r) in enumerate(rows, 1)
    )
    (path := tmp_path / "a.conllu").write_text("".join(lines), "utf-8")
    found = Recombiner([sentence(TEA)], read_treebank(path)).sample("coordinate", 30)
    assert {format_brackets(*each) for each in found} == {
        f"0\tОн взял чай с дачи {link} чай с дачи у соседа с дачи" for link in ("и", "или")
    }


def test_joined_sentences_have_one_gap_at_most():
    rain = GAPLESS.text
    assert samples("concat-2", GAPLESS) == {
        f"1\t{TEA} {rain}",
        f"1\t{rain} {TEA}",
        f"0\t{rain} {rain}",
    }


@functools.cache
def sample_recombiner():
    return Recombiner(read_sentences("agrr:dev"))


@given(st.lists(st.sampled_from(["swap", "dash", "extend"]), max_size=3), st.integers(0, 999))
def test_spans_always_lie_on_whole_words(steps, seed):
    ((text, annotation),) = sample_recombiner().sample("+".join([*steps, "concat-2"]), 1, seed)
    words = split_words(text)
    assert annotate(words, label_words(words, annotation)).spans == annotation.spans


def test_the_command_prints_a_corpus(allennlp, tmp_path):
    (tmp_path / "out").write_text(allennlp("recombine", "agrr", "agrr:dev", "--count", 3).out)
    labels = [each.annotation.has_gap for each in read_sentences(tmp_path / "out")]
    assert labels[:12] == [True] * 9 + [False] * 3 and len(labels) == 15


def test_it_needs_labels():
    with pytest.raises(ValueError, match="needs labelled sentences"):
        Recombiner([Sentence("Идёт дождь.")])


def test_a_gap_is_moved_before_its_verb():
    fish = sentence("cR1[Он cR1] cV[ест cV] cR2[рыбу cR2], а R1[мы R1] — V[] R2[кашу R2].")
    place = sentence("cR1[Он cR1] cV[спит cV] cR2[в саду cR2], а R1[мы R1] — V[] R2[в доме R2].")
    mirrored = "1\tR1[Он R1] — V[] R2[рыбу R2], а cR1[мы cR1] cV[едим cV] cR2[кашу cR2]."
    assert samples("mirror", fish, place) == {mirrored}


def test_a_place_after_a_verb_of_motion_is_no_gap():
    goal = sentence("cR1[Он cR1] cV[едет cV] cR2[в Тулу cR2], а R1[мы R1] — V[] R2[в Пензу R2].")
    place = sentence("cR1[Он cR1] cV[спит cV] cR2[тут cR2], а R1[я R1] — V[] R2[в доме R2].")
    assert samples("misplace", goal, place) == {"0\tОн едет в Тулу, а мы — в доме."}


def test_extra_sentences_are_taken_in_turn():
    extra = [Sentence(f"Дом {number}.", Annotation(False)) for number in range(7)]
    found = Recombiner([sentence(TEA)], extra=extra).sample("extra", 14)
    assert sorted(each.text for each in found) == sorted(each.text for each in 2 * extra)
