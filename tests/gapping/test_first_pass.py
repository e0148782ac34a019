from my_library.gapping.formats import read_sentences
from my_library.gapping.tagging.first_pass import FirstPass
from my_library.gapping.words import split_words


def examples(name):
    return [(split_words(text), gold.has_gap) for text, gold in read_sentences(name)]


def test_it_keeps_the_gaps_and_rules_out_much_else(public_data, tmp_path):
    FirstPass.fit(examples("agrr:dev_fit")[:1500]).save(tmp_path)
    fitted, skipped = FirstPass.load(tmp_path), {True: [], False: []}
    for words, has_gap in examples("agrr:dev_held_out"):
        skipped[has_gap].append(fitted.rules_out(words) is not None)
    assert sum(skipped[True]) <= 2 and sum(skipped[False]) > 0.4 * len(skipped[False])


def test_little_data_gives_none():
    assert FirstPass.fit(examples("fixtures/gapping_offsets.tsv")) is None


def test_a_gap_before_its_verb_passes_for_a_model_that_can_find_one():
    strict, words = FirstPass({}, -9, 0), split_words("Он — чай, а она заказала кофе.")
    assert strict.rules_out(words) is not None
    assert strict.rules_out(words, gap_first=True) is None


def test_a_clause_after_the_dash_does_not_hide_the_gap():
    lenient = FirstPass({}, 1, 0)
    text = "Он звонит утром, а она {}когда грустит."
    assert lenient.rules_out(split_words(text.format("— "))) is None
    assert lenient.rules_out(split_words(text.format(""))) is not None
