import io
import itertools
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from allennlp.predictors import Predictor
from hypothesis import given
from hypothesis import strategies as st

from my_library.gapping.annotation import Annotation
from my_library.gapping.documents import split_document
from my_library.gapping.formats import parse_brackets
from my_library.gapping.restoration import restore
from my_library.gapping.russian import language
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
    # The two are batched differently.
    ours, theirs = (
        json.loads(json.dumps(each), parse_float=lambda text: round(float(text), 2))
        for each in (whole["sentences"], done.records())
    )
    assert whole["restored"] == RESTORED and ours == theirs
    assert [each["has_gap"] for each in done.records()] == [False, True, True]
    for record in done.records():
        found = [record, *record["readings"]]
        for each in [record, *(s for f in found for some in f["spans"].values() for s in some)]:
            assert DOCUMENT[each["start"] : each["end"]] == each["text"]


def test_formats_that_do_not_fit_are_refused(allennlp, gapping_run, parser_run, tmp_path):
    (source := tmp_path / "in.txt").write_text("# text = Он спал.\n", "utf-8")
    assert "--input-format conllu" in json.dumps(allennlp("predict", gapping_run, source).records())
    done = allennlp(
        "predict", gapping_run, source, "--input-format=document", "--output-format=tsv"
    )
    assert "are json, text, diff" in done.status
    done = allennlp("predict", parser_run, source, "--input-format=document")
    assert "reads lines" in done.status


def test_a_text_with_a_sentence_to_a_line(allennlp, gapping_run, tmp_path):
    text = "\n  Я люблю чай, а они — кофе. \r\n\nНаш дом — самый старый на улице.\n\n"
    (source := tmp_path / "in.txt").write_bytes(text.encode())
    done = allennlp("predict", gapping_run, source, "--input-format=lines", "--output-format=text")
    assert done.out == text.replace("они —", "они любят")


@pytest.mark.parametrize("tool", [["git", "apply"], ["patch", "--binary", "--fuzz=0", "-p1", "-i"]])
@pytest.mark.parametrize("start", ["", "\ufeffЯ люблю чай, а они — кофе.\n\n"])
def test_a_patch_gives_the_restored_text(allennlp, gapping_run, tmp_path, monkeypatch, tool, start):
    if not shutil.which(tool[0]):
        pytest.skip(f"needs {tool[0]}")
    monkeypatch.chdir(tmp_path)
    gap = "Я люблю чай, а они — кофе."
    (source := Path("my book.txt")).write_bytes(f"{start}{DOCUMENT}\n\n{gap}".encode())
    allennlp("predict", gapping_run, source, "--output-format=diff", "--output-file=changes.diff")
    subprocess.run([*tool, "changes.diff"], check=True)
    expected = f"{start}{RESTORED}\n\n{gap}".replace("они — ", "они любят ")
    assert source.read_bytes().decode() == expected
    line = 6 + start.count("\n")
    assert re.search(
        rf"line {line}: «спит», confidence [01]\.\d\d", Path("changes.diff").read_text()
    )


def test_a_patch_lists_each_gap_that_is_left_alone(allennlp, gapping_run, tmp_path):
    (source := tmp_path / "in.txt").write_bytes(DOCUMENT.encode())
    done = allennlp("predict", gapping_run, source, "--output-format=diff", "--min-confidence=1")
    assert re.search(r"Perhaps «любят», confidence 0\.\d\d\.$", done.out.splitlines()[0])
    assert [line.partition("»")[0] for line in done.out.splitlines()] == [
        "# Left alone on line 2, at «Я люблю чай, а они — ∅ кофе.",
        "# Left alone on line 6, at «Кот на окне спит, а пёс – ∅ у двери.",
    ]


def test_markdown_is_read_as_its_text_and_kept(gapping_run):
    text = "> **Я** люблю [чай](https://example.org), а **они** — *кофе*."
    result = Predictor.from_path(gapping_run).predict(text[2:])
    assert result["restored"] == text[2:].replace("—", "любят")
    assert result["spans"]["R1"][0]["text"] == "они"


@pytest.mark.parametrize(
    ("text", "is_russian"),
    [
        ("Иван Грабовски уехал в Пшемысль.", True),
        ("Я пишу на python, а он — на javascript.", True),
        ("чел зафиксил багу и запушил в репу", True),
        ("Аз обичам морето, а тя предпочита планината.", False),
        ("I like tea, and they coffee.", False),
        ("Вони п'ють каву, а ми їмо борщ із пампушками.", False),
    ],
)
def test_a_text_that_is_not_russian_is_told(text, is_russian):
    assert language.is_russian(split_words(text)) == is_russian
