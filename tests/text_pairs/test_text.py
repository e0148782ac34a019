import json
import unicodedata

import pytest
from allennlp.predictors import Predictor
from hypothesis import given
from hypothesis import strategies as st

from my_library.languages import Pair, create_language
from my_library.languages.scores import squeezed
from my_library.languages.words import question_words
from my_library.text_pairs._tokens import target_from_tokens, target_tokens
from my_library.text_pairs.recombination import Recombiner

SQL = "fixtures/sql.csv"
texts = st.text("aAbZßİя1.5_ #'(<>-\u0301", min_size=1).filter(str.strip)


@given(texts, texts)
def test_tokens_lead_back_to_the_target(question, target):
    words = question_words(question)
    expected = squeezed(unicodedata.normalize("NFC", target), " ")
    assert target_from_tokens(target_tokens(target, words), words) == expected


def test_a_name_can_be_copied_whatever_its_case():
    tokens = target_tokens("f('Rio', McKay)", question_words("rio and McKay"))
    assert tokens == [
        "f",
        "<~>(<~>",
        "<~>'<~>",
        "<Title>",
        "rio",
        "<~>'<~>",
        "<~>,",
        "<as-asked>",
        "mckay",
        "<~>)",
    ]


def test_literals_are_swapped_with_their_own_kind():
    samples = set(Recombiner(create_language("text").files.read_pairs(SQL)).sample("entity", 200))
    assert (
        Pair("Count the shops in Oslo", "SELECT COUNT(*) FROM shops WHERE city = 'Oslo'") in samples
    )
    assert len(samples) == 2 * 5 + 2


def test_one_override_trains_a_parser_for_sql(allennlp, tmp_path):
    small = {"pretrained_model": None, "dim": 48, "layers": 1, "batch_size": 4, "warmup_steps": 5}
    overrides = {"train_data_path": SQL, "epochs": 60, "learning_rate": 4e-3, **small}
    allennlp("train", "jsonnet/text_pairs.jsonnet", "-s", tmp_path, "-o", json.dumps(overrides))
    result = Predictor.from_path(tmp_path / "model.tar.gz").predict("Which shops are in Quito?")
    assert result["query"] == "SELECT name FROM shops WHERE city = 'Quito'"
    assert json.loads(allennlp("evaluate", tmp_path, SQL).out)["strict"] == 1
    allennlp("predict", tmp_path, SQL, "--output-file", tmp_path / "out")
    scores = allennlp("score", "text_pairs", SQL, tmp_path / "out").records()
    assert scores == [{"strict": 1, "jaccard": 1, "strict_jaccard": 1}]


def test_a_literal_stays_whole_and_exact():
    text = create_language("text")
    assert (
        text.scorer.score(["f(a, 'San Remo')"] * 2, ["f(a,'San Remo')", "f(a,'SanRemo')"])["strict"]
        == 0.5
    )
    assert text.files.read_pair("q", "f(a,  'x  y')").target == "f(a, 'x  y')"
    pairs = [Pair("Who is O'Neill?", "name = 'O''Neill'"), Pair("Find Ada.", "name = 'Ada'")]
    assert set(Recombiner(pairs).sample("entity", 50)) - set(pairs) == {
        Pair("Who is Ada?", "name = 'Ada'"),
        Pair("Find O'Neill.", "name = 'O''Neill'"),
    }


@pytest.mark.parametrize(
    ("asked", "name"),
    [("北京有哪些商店", "北京"), ("ร้านค้าในเชียงใหม่", "เชียงใหม่"), ("दिल्ली में दुकानें", "दिल्ली")],
)
def test_a_name_in_any_script_can_be_copied(asked, name):
    text = create_language("text")
    question = text.question(asked)
    tokens = text.tokens(f"f('{name}')", question)
    copyable = {token for token, _ in question.copyable}
    assert "".join(token for token in tokens if token in copyable) == name
    assert not any(unicodedata.category(word[0]).startswith("M") for word in question.words)
    assert text.spell(tokens, question) == f"f('{name}')"
