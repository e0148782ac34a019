import io
import itertools
import json

import pytest
import udapi
from allennlp.predictors import Predictor
from hypothesis import given
from hypothesis import strategies as st

from my_library.data.lines import Line
from my_library.gapping.annotation import Annotation
from my_library.gapping.documents import split_document
from my_library.gapping.formats import parse_brackets
from my_library.gapping.restoration import restore
from my_library.gapping.treebanks import read_trees, with_empty_nodes
from my_library.gapping.words import split_words

DOCUMENT = (
    "  Дождь кончился, и мы вышли во двор.\u00a0 Я люблю чай, а они —\r\nкофе.\r\n\r\n"
    "\u200b\r\n\r\n\tКот на окне спит, а пёс – у двери.\r\n\r\n"
)
RESTORED = DOCUMENT.replace("они —\r\n", "они\r\nлюбят ").replace("пёс –", "пёс спит")


def passages(text):
    return list(split_document(io.StringIO(text, newline="")))


@pytest.mark.parametrize(
    "parts",
    [
        ["А. С. Иванов жил в г. Туле, т. е. на ул. Мира.", " Потом он уехал."],
        ["Мы долго ехали по шоссе и к вечеру были в\nМоскве, а они\n— в Твери.", "\nШёл снег."],
        ["Глава первая", "\nМы долго ехали по шоссе и к вечеру были дома."],
        ["Мы пьём чай, а они — сок", "\nБрат спит тут, а я — там", "\nВ саду тихо, как ночью"],
        ["Вчера газеты напечатали указ\nПрезидента о новых налогах, а\nСовет его одобрил."],
        ["Этот закон в мае одобрил наш\nВерховный Совет, а потом его\nИван прочёл вслух."],
        ["Одни из нас едут в поезде,\nДругие же — в автобусе."],
        ["Купи:", "\n• хлеб", "\n• молоко", "\n\nи всё"],
        ["— Ты придёшь?", "\n— Да, к семи."],
        ["Я заказал чай. Маша — кофе. Петя -- сок.", " Официант ушёл."],
        ["Я заказал чай.", "\n\nМаша — кофе."],
        ["Тихий вечер.", " Луна — фонарь."],
        ["Я заказал чай.", " Маша — студентка."],
        ["Я заказал чай.", " Маша — та взяла кофе."],
    ],
)
def test_where_a_text_is_cut(parts):
    assert [each.before + each.text for each in passages("".join(parts))] == parts


def test_a_sentence_that_leans_on_the_one_before_is_read_as_its_clause():
    (passage,) = passages("Я заказал чай. Она — кофе.")
    assert passage.as_one_sentence == "Я заказал чай, она — кофе."


@given(st.lists(st.sampled_from([*" \n\r\t.—\u00a0\x1cİ", "Он спал.", "Мы — нет", "я" * 3500])))
def test_passages_add_up_to_the_document(parts):
    text = "".join(parts)
    found = passages(text)
    assert "".join(each.before + each.text for each in found) == text
    for each in found:
        assert text[each.start :].startswith(each.text)
        assert len(each.as_one_sentence) == len(each.text) <= 2000


@pytest.mark.parametrize("line", ["слово за словом\n", "Он спал. ", "Он — там. ", "\n"])
def test_an_endless_text_is_streamed(line):
    lines = itertools.repeat(line, 100_000)
    next(split_document(itertools.chain(["Он ушёл. "], lines)))
    assert next(lines, None)


def test_two_hyphens_are_one_dash():
    assert split_words("он -- там")[1] == ("-", 3, 5)


def annotated(markup):
    text, spans = parse_brackets(markup)
    return text, Annotation.from_spans(True, spans)


def test_a_verb_comes_from_the_sentence_before():
    markup = "cR1[Я cR1] cV[заказал cV] cR2[чай cR2]. R1[Маша R1]\n-- V[] R2[кофе R2]."
    assert restore(*annotated(markup)) == "Я заказал чай. Маша\nзаказала кофе."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_gaps_of_a_document_change(allennlp, gapping_run, tmp_path, encoding):
    source, output = tmp_path / "in.txt", tmp_path / "out.txt"
    source.write_bytes(DOCUMENT.encode(encoding))
    allennlp("predict", gapping_run, source, "--output-format=text", "--output-file", output)
    assert output.read_bytes().decode() == RESTORED


def test_offsets_refer_to_the_document(allennlp, gapping_run, tmp_path):
    (tmp_path / "in.txt").write_bytes(DOCUMENT.encode())
    done = allennlp("predict", gapping_run, tmp_path / "in.txt", "--input-format=document")
    whole = Predictor.from_path(gapping_run).predict_document(DOCUMENT)
    assert whole["restored"] == RESTORED and whole["sentences"] == done.records()
    assert [each["has_gap"] for each in done.records()] == [False, True, True]
    for record in done.records():
        found = [record, *record["readings"]]
        for each in [record, *(s for f in found for some in f["spans"].values() for s in some)]:
            assert DOCUMENT[each["start"] : each["end"]] == each["text"]


def conllu_of(text, known={}):  # noqa: B006
    rows = [f"# text = {text}"]
    for number, (form, _, end) in enumerate(split_words(text), start=1):
        misc = "SpaceAfter=No" if text[end : end + 1].strip() else "_"
        described, head = known.get(form, "_\t_\t_\t_"), "0\troot" if number == 1 else "1\tdep"
        rows.append(f"{number}\t{text[end - len(form) : end]}\t{described}\t{head}\t_\t{misc}")
    return "\n".join(rows) + "\n\n"


def with_nodes(content, annotation):
    lines = [Line("a", i, each) for i, each in enumerate(content.splitlines(keepends=True))]
    return with_empty_nodes(next(read_trees(lines)), annotation)


def test_each_word_of_a_verb_group_becomes_an_empty_node():
    text, annotation = annotated(
        "cR1[Брат cR1] не cV[стал cV] читать cR2[роман cR2], а R1[сёстры R1] — V[] R2[стихи R2]."
    )
    known = {"стал": "стать\tVERB\tV\tGender=Masc|Number=Sing|Tense=Past|Voice=Act"}
    content = with_nodes(conllu_of(text, known), annotation)
    document = udapi.Document()
    document.from_conllu_string(content)
    nodes = next(iter(document.trees)).empty_nodes
    assert [(n.ord, n.form, n.lemma, n.upos, n.misc["CopyOf"]) for n in nodes] == [
        (9.1, "не", "не", "PART", "2"),
        (9.2, "стали", "стать", "VERB", "3"),
        (9.3, "читать", "читать", "VERB", "4"),
    ]
    assert (
        str(nodes[1].feats) == "Aspect=Perf|Mood=Ind|Number=Plur|Tense=Past|VerbForm=Fin|Voice=Act"
    )
    assert with_nodes(content, annotation) == content


def test_a_negation_that_the_first_clause_lacks_is_no_copy():
    text, annotation = annotated(
        "cR1[Брат cR1] cV[спорит cV] cR2[часто cR2], а R1[мы R1] — V[] R2[никогда R2]."
    )
    document = udapi.Document()
    document.from_conllu_string(with_nodes(conllu_of(text), annotation))
    nodes = next(iter(document.trees)).empty_nodes
    assert [(n.ord, n.form, n.upos, n.misc["CopyOf"]) for n in nodes] == [
        (7.1, "не", "PART", ""),
        (7.2, "спорим", "VERB", "2"),
    ]


def test_a_treebank_keeps_all_that_it_had(allennlp, gapping_run, tmp_path):
    good, bad = conllu_of("Я люблю чай, а они — кофе."), "1\tЯ\t_\n\n"
    content = f"\n{good}{bad}# a  note\n{conllu_of('Наш дом — самый старый на улице.')}"
    source, output = tmp_path / "in.conllu", tmp_path / "out"
    source.write_bytes(content.replace("\n", "\r\n").encode())
    done = allennlp(
        "predict", gapping_run, source, "--output-format=conllu", "--output-file", output
    )
    assert done.status == 1 and "in.conllu, line 13: expected CoNLL-U's 10" in done.err
    lines = output.read_bytes().decode().split("\r\n")
    assert lines.pop(9).startswith("7.1\tлюбят\tлюбить\tVERB\t_\tAspect=Imp|Mood=Ind|Number=Plur")
    assert "\n".join(lines) == content
    records = allennlp("predict", gapping_run, source).records()
    assert [each.get("has_gap") for each in records] == [True, None, False]


def test_formats_that_do_not_fit_are_refused(allennlp, gapping_run, parser_run, tmp_path):
    (source := tmp_path / "in.txt").write_text(conllu_of("Он спал."), "utf-8")
    assert "--input-format conllu" in json.dumps(allennlp("predict", gapping_run, source).records())
    done = allennlp("predict", gapping_run, source, "--input-format=lines", "--output-format=text")
    assert "are json, tsv, brackets" in done.status
    done = allennlp("predict", parser_run, source, "--input-format=document")
    assert "reads lines" in done.status
