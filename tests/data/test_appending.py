import pytest

from my_library.data.appending import remove_pair, save_pair, saved_pairs
from my_library.errors import InputError
from my_library.languages import create_language

NEW = ("=who is “Zoë”, then?", 'SELECT "a;b",\n  1 -- one')
LINES = ("how many?", "SELECT\n  COUNT(*)\nFROM t")
FILES = [
    ("new.csv", None),
    ("new.tsv", None),
    ("new.json", None),
    ("new.jsonl", None),
    ("a.tsv", b"who?\tSELECT 1"),
    ("a.csv", b"note;sql;question\r\nx;SELECT 1;who?\r\n"),
    ("a.csv", b'Our pairs\n\nquestion,query\n\n"who?","SELECT 1"\n,\n'),
    ("a.csv", "question,query\nwho?,SELECT 1\n".encode("utf-16")),
    ("a.jsonl", b'{"question": "who?", "sql": "SELECT 1"}\n'),
    ("a.json", b'[{"question": "who?", "query": "SELECT 1"}]'),
]


def pairs_in(path):
    layout, lines = create_language("text").files.open_rows(path, labelled=True)
    return [layout.pair(line.text) for line in lines]


@pytest.mark.parametrize(("name", "saved"), FILES)
def test_pairs_are_added_corrected_and_removed(tmp_path, name, saved):
    path, earlier = tmp_path / name, [("who?", "SELECT 1")] if saved else []
    if saved:
        path.write_bytes(saved)
    for pair in (LINES, NEW, ("last", "SELECT 2"), NEW):
        save_pair(path, *pair)
    assert pairs_in(path) == [*earlier, LINES, NEW, ("last", "SELECT 2")]
    save_pair(path, "How  many", "SELECT\n3")
    remove_pair(path, NEW[0])
    assert pairs_in(path) == [*earlier, ("how many?", "SELECT\n3"), ("last", "SELECT 2")]
    for question, _ in pairs_in(path):
        remove_pair(path, question)
    assert saved_pairs(path) == []
    with pytest.raises(InputError, match="no such question"):
        remove_pair(path, "last")
    save_pair(path, *LINES)
    assert pairs_in(path) == [LINES]


def test_a_corrected_row_keeps_its_notes_and_loses_its_doubles(tmp_path):
    path = tmp_path / "a.csv"
    path.write_bytes(b"question,query,note\r\nwho?,SELECT 0,\r\nwho?,SELECT 1,Ann's\r\n")
    save_pair(path, "Who?", "SELECT 2")
    assert path.read_bytes() == b"question,query,note\r\nwho?,SELECT 2,Ann's\r\n"
