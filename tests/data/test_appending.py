import pytest

from my_library.data.appending import append_pair
from my_library.languages import create_language

NEW = ("=who is “Zoë”, then?", 'SELECT "a;b",\n  1 -- one')


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("new.csv", None),
        ("new.jsonl", None),
        ("a.tsv", b"who?\tSELECT 1"),
        ("a.csv", b"note;sql;question\r\nx;SELECT 1;who?\r\n"),
        ("a.csv", "question,query\nwho?,SELECT 1\n".encode("utf-16")),
        ("a.jsonl", b'{"question": "who?", "query": "SELECT 1"}\n'),
        ("a.json", b'[{"question": "who?", "query": "SELECT 1"}]'),
    ],
)
def test_a_pair_joins_the_earlier_ones(tmp_path, name, saved):
    if saved:
        (tmp_path / name).write_bytes(saved)
    append_pair(tmp_path / name, *NEW)
    append_pair(tmp_path / name, "last", "SELECT 2")
    layout, lines = create_language("text").files.open_rows(tmp_path / name, labelled=True)
    expected = [*[("who?", "SELECT 1")] * bool(saved), NEW, ("last", "SELECT 2")]
    assert [layout.pair(line.text) for line in lines] == expected
