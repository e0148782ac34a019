import pytest
from allennlp.data import Vocabulary

from my_library.gapping.components.reader import AgrrReader
from my_library.parsing.components.named_readers import GeoQueryReader
from my_library.parsing.inputs import join_pieces


@pytest.mark.parametrize("targets", ["tokens", "pieces"])
@pytest.mark.parametrize("variables", ["named", "relative"])
@pytest.mark.parametrize("copy_names", [True, False])
def test_every_kind_of_target_leads_back(toy_bert, targets, variables, copy_names):
    reader = GeoQueryReader(
        targets, variables, copy_names, "fixtures/facts.txt", pretrained_model=toy_bert
    )
    instances = list(reader.read("fixtures/geoquery.pl"))
    assert len(instances) == 11
    for instance in instances:
        tokens = instance["target_ids"].tokens[:-1]
        asked = instance["metadata"]["asked"]
        assert ("_answer" in tokens) == (targets == "tokens")
        assert reader.language.spell(join_pieces(tokens), asked) == instance["metadata"]["gold"]


def test_names_that_can_be_copied_stay_out_of_the_vocabulary():
    reader = GeoQueryReader(copy_names=True, facts="fixtures/facts.txt")
    known = Vocabulary.from_instances(reader.read("fixtures/geoquery.tsv"))
    targets = known.get_token_to_index_vocabulary("target_tokens")
    assert "_cityid" in targets and targets.keys().isdisjoint({"midland", "twin", "sb", "'"})


def test_entities_are_marked():
    instance = GeoQueryReader(facts="fixtures/facts.txt").text_to_instance(
        "long run river in Midland"
    )
    marks = [token.ent_type_ for token in instance["source_tokens"]]
    assert marks == ["river", "river", None, None, "river+state", None]


def test_every_word_has_a_first_piece(toy_bert):
    instance = AgrrReader(pretrained_model=toy_bert).text_to_instance("да\xa0— \ue405 он🙂")
    pieces = [instance["tokens"][start].text for start in instance["word_starts"].tensor]
    assert pieces == ["д", "-", "[UNK]", "о", "[UNK]"]


def test_a_piece_that_spans_words_is_shared_out(tmp_path):
    from transformers import XLMRobertaTokenizer

    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁да", "),", ")", ",", "▁-", "-", "▁", "<mask>"]
    XLMRobertaTokenizer([(piece, -1.0) for piece in pieces]).save_pretrained(tmp_path)
    instance = AgrrReader(pretrained_model=str(tmp_path)).text_to_instance("да), да- —")
    assert [t.text for t in instance["tokens"]] == [
        "<s>",
        "▁да",
        ")",
        ",",
        "▁да",
        "-",
        "▁-",
        "</s>",
    ]
