import csv
import io
import json

import pytest

from my_library.data.pairs import FileOptions
from my_library.errors import InputError
from my_library.geoquery.examples import read_examples
from my_library.languages import Pair, create_language

PAIRS = [Pair('Who sells "Tea", or coffee?', "SELECT a, b FROM t;"), Pair("Где чай", "f(x)")]


def table(rows, delimiter, **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def write(folder, text, encoding="utf-8", name="pairs.txt"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    "rows",
    [
        PAIRS,
        [("Question", "SQL"), PAIRS[0], ("", ""), (), PAIRS[1]],
        [("Shop questions",), (), ("TARGET", "id", "Source"), *((t, 7, q) for q, t in PAIRS)],
    ],
)
def test_tables_as_spreadsheets_save_them(tmp_path, delimiter, quoting, rows):
    for encoding in ("utf-8-sig", "utf-16", "cp1251"):
        assert (
            create_language("text").files.read_pairs(
                write(tmp_path, table(rows, delimiter, quoting=quoting), encoding)
            )
            == PAIRS
        )


def test_json_lines_and_cells_over_several_lines(tmp_path):
    records = "\n".join(json.dumps({"Question": q, "target": t}) for q, t in PAIRS)
    assert create_language("text").files.read_pairs(write(tmp_path, records)) == PAIRS
    rows = [("question", "query"), (PAIRS[0].question, "SELECT a, b\n\nFROM t;"), PAIRS[1]]
    assert create_language("text").files.read_pairs(write(tmp_path, table(rows, ","))) == PAIRS


def test_geoquery_from_a_csv_file(tmp_path):
    with open("fixtures/geoquery.tsv") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    for header in ([], [("query", "question")]):
        path = write(tmp_path, table(header + [row[:: -1 if header else 1] for row in rows], ","))
        assert read_examples(path) == read_examples("fixtures/geoquery.tsv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no examples"),
        ("question\tquery\n", "has no examples"),
        ("a\tb\nlast", "line 2: the query is missing"),
        ("a\tb\tc", "line 1: expected 2 columns, found 3"),
        ("question,query\nwho,f(a, b)", "line 2: expected 2 columns, found 3: put quotes"),
        ("a,b;c", "line 1: commas or semicolons"),
        ("text,question,query\na,b,c", "line 1: two columns could be the question"),
        ('question,query\n"a,b\nc,d', "line 2: bad quoting"),
        ('{"question": "a"}', 'line 1: expected an object with a "query"'),
        ("a " * 501 + "\tb", "line 1: the question has 501 words"),
    ],
)
def test_bad_files_are_explained(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        create_language("text").files.read_pairs(write(tmp_path, text))


def test_other_targets_are_sent_to_their_config():
    with pytest.raises(InputError, match="line 2: .*text_pairs.jsonnet"):
        read_examples("fixtures/sql.csv")


def test_a_plain_question_keeps_its_comma(tmp_path):
    layout, lines = create_language("text").files.open_rows(
        write(tmp_path, "Well, who sells tea?"), labelled=False
    )
    assert [layout.question(line.text) for line in lines] == ["Well, who sells tea?"]


@pytest.mark.parametrize("header", [("nl", "program"), ("id", "nl", "program")])
def test_columns_of_other_names_are_listed_and_can_be_chosen(tmp_path, header):
    path = write(tmp_path, table([header, *((7, *pair)[-len(header) :] for pair in PAIRS)], ","))
    with pytest.raises(InputError, match="line 1: .*nl, program.*--question-column"):
        create_language("text").files.read_pairs(path)
    assert (
        create_language("text").files.read_pairs(path, FileOptions(None, "nl", "program")) == PAIRS
    )


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array(tmp_path, indent):
    records = [{"question": question, "query": target} for question, target in PAIRS]
    assert (
        create_language("text").files.read_pairs(
            write(tmp_path, json.dumps(records, indent=indent))
        )
        == PAIRS
    )
    with pytest.raises(InputError, match="line .*JSON"):
        create_language("text").files.read_pairs(
            write(tmp_path, json.dumps(records, indent=indent)[:-9])
        )


def test_a_first_row_may_have_a_line_break_up_to_a_stated_limit(tmp_path):
    rows = [(PAIRS[0].question, "SELECT a, b\nFROM t;"), PAIRS[1]]
    assert create_language("text").files.read_pairs(write(tmp_path, table(rows, ","))) == PAIRS
    with pytest.raises(InputError, match="100 lines"):
        create_language("text").files.read_pairs(
            write(tmp_path, table([("question", "query"), ("a", "b\n" * 150)], ","))
        )
