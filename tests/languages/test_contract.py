"""What every registered language must do."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.errors import SettingError
from my_library.languages import create_language, language_names
from my_library.languages.registry import setting_names


@pytest.fixture(scope="module", params=language_names())
def language(request):
    return create_language(request.param)


def test_tokens_lead_back_to_an_equal_target(language):
    asked, target = language.files.read_pair(*language.example)
    question = language.question(asked)
    assert all(0 <= word < len(question.words) for _, word in question.copyable)
    assert len(question.marks) in (0, len(question.words))
    spelt = language.spell(language.tokens(target, question), question)
    assert language.scorer.score([target], [spelt])["strict"] == 1
    assert language.canonical(language.canonical(target)) == language.canonical(target)
    assert language.shape(spelt) == language.shape(target)


@given(st.data())
def test_any_tokens_can_be_spelt_scored_and_shown(language, data):
    question, gold = language.question(language.example.question), language.example.target
    known = [*language.tokens(gold, question), *language.reserved_tokens()]
    tokens = data.draw(st.lists(st.sampled_from(known + [t for t, _ in question.copyable])))
    target = language.spell(tokens, question)
    assert all(0 <= score <= 1 for score in language.scorer.score([gold], [target]).values())
    assert language.choose([target]) == target and language.error_kind(gold, target)
    json.dumps([language.run(target), language.explain(target, question), language.display(target)])


def test_a_formatted_pair_is_read_back(language, tmp_path):
    (tmp_path / "pairs.tsv").write_text(language.files.format_pair(language.example) + "\n")
    (pair,) = language.files.read_pairs(tmp_path / "pairs.tsv")
    assert language.scorer.score([language.example.target], [pair.target])["strict"] == 1


def test_it_can_go_to_another_process_and_refuses_other_settings(language):
    assert pickle.loads(pickle.dumps(language)).name == language.name
    assert language.flags.keys() <= setting_names(type(language))
    with pytest.raises(SettingError, match="no setting colour"):
        create_language(language.name, {"colour": "red"})
