import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from my_library.errors import InputError
from my_library.gapping.annotation import Annotation, Sentence, Span
from my_library.gapping.formats import (
    OFFSETS_HEADER,
    format_brackets,
    format_offsets,
    parse_brackets,
    read_sentences,
)
from my_library.gapping.scores import score_annotations

OFFSETS = Path("fixtures/gapping_offsets.tsv")


def test_both_formats_give_the_same_sentences():
    sentences = read_sentences(OFFSETS)
    assert sentences == read_sentences("fixtures/gapping_brackets.txt")
    text, annotation = sentences[0]
    assert text == "Я люблю чай, а они — кофе."
    assert (annotation["cV"], annotation["V"]) == (((2, 7),), ((21, 21),))
    assert sentences[3].text.startswith('"Пора')


@pytest.mark.parametrize("delimiter", "\t,;")
def test_a_spreadsheet_export(tmp_path, delimiter):
    header, *rows = (line.split("\t")[::-1] for line in OFFSETS.read_text().splitlines())
    path = tmp_path / "export.csv"
    with path.open("w", encoding="cp1251", newline="") as file:
        table = [["Выгрузка"], [name.upper() for name in header], [""] * 8, *rows]
        csv.writer(file, delimiter=delimiter).writerows(table)
    assert read_sentences(path) == read_sentences(OFFSETS)


@pytest.mark.parametrize(
    "content",
    [
        " Да,  он.\n0\n",
        '{"text": " Да,  он."}\n{"text": "0"}',
        f"{OFFSETS_HEADER}\n Да,  он.\t\t\t\t\t\t\t\n0\n",
        "class\tmark_up\n\t Да,  он.\n\t0\n",
    ],
)
def test_unlabelled_text_is_kept_as_given(tmp_path, content):
    path = tmp_path / "text"
    path.write_text(content)
    assert read_sentences(path) == [Sentence(" Да,  он."), Sentence("0")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{OFFSETS_HEADER}\nДа\t2", "class should be 0 or 1"),
        (f"{OFFSETS_HEADER}\nДа\t1\t0-2", "cV should hold spans"),
        (f"{OFFSETS_HEADER}\nДа\t1\t0:9", "cV 0:9 ends past"),
        (f"{OFFSETS_HEADER}\n\t0", "the text is empty"),
        (f"{OFFSETS_HEADER}\nДа\t0" + "\t" * 7 + "x", "expected 8 columns"),
        ("text\tclass\tcV\nДа\t1\t0:2", "the header has no column for cR1"),
        ("class\tmark_up\n1\tcV[Да", r"cV\[ is never closed"),
        ("class\tmark_up\n1\tДа R1]", r"R1\] closes nothing"),
    ],
)
def test_a_bad_row_is_named(tmp_path, content, cause):
    path = tmp_path / "rows"
    path.write_text(content)
    with pytest.raises(InputError, match=f"rows, line 2: {cause}"):
        read_sentences(path)


@given(st.text("аб ,[]—\xa0", min_size=12), st.data())
def test_brackets_round_trip(text, data):
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), min_size=6, max_size=6)))
    roles = zip(("cR1", "cV", "cR2", "R1", "R2"), map(Span, cuts, cuts[1:]), strict=False)
    annotation = Annotation.from_roles(list(roles))
    plain, spans = parse_brackets(format_brackets(text, annotation).removeprefix("1\t"))
    assert (plain, Annotation.from_spans(True, spans)) == (text, annotation)


def test_scores_by_hand():
    gold = Annotation(True, {"cV": (Span(0, 4),), "V": (Span(9, 9),), "R1": (Span(9, 12),)})
    half = Annotation(True, {"cV": (Span(2, 6),), "V": (Span(9, 9),)})
    none = Annotation(False)
    assert score_annotations([gold, gold, none], [half, none, none]) == pytest.approx(
        {"binary_f1": 2 / 3, "resolution_f1": 0.75 / 2, "full_f1": 4.5 / 6 / 2}
    )


def test_the_corpus_is_written_back_as_published(public_data):
    sentences = read_sentences("agrr:dev")
    published = (public_data / "agrr/dev.csv").read_text().split("\n")[1:-1]
    assert [format_offsets(*sentence) for sentence in sentences] == published
    brackets = read_sentences(public_data / "agrr/dev_brackets.txt")
    assert [each.annotation for each in brackets] == [each.annotation for each in sentences]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "Sentences" + "\t" * 7 + "\n" + text,
        lambda text: text.replace("\t1\t", "\t1.0\t").replace("cR1", "C R1"),
    ],
)
def test_a_padded_title_and_other_spellings_of_cells(tmp_path, change):
    with open("fixtures/gapping_offsets.tsv") as file:
        (tmp_path / "rows").write_text(change(file.read()))
    assert read_sentences(tmp_path / "rows") == read_sentences("fixtures/gapping_offsets.tsv")


@pytest.mark.parametrize("text", ["Text\nДа, так.", 'id,text\n7,"Да, так."'])
def test_a_header_without_labels_is_no_sentence(tmp_path, text):
    (tmp_path / "rows").write_text(text)
    assert [each.text for each in read_sentences(tmp_path / "rows")] == ["Да, так."]


def test_a_row_that_lost_its_label_is_named(tmp_path):
    (tmp_path / "rows").write_text("class\tmark_up\n0\tДа.\n\tНет.")
    with pytest.raises(InputError, match="line 3: some rows have a class"):
        read_sentences(tmp_path / "rows")
