"""The model-written corpus, and what training makes of its kinds of line."""

import json
import logging
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from allennlp.common import Params
from allennlp.data import DatasetReader

from my_library.languages import turns

CORPUS = Path(__file__).parents[2] / "corpus"


def test_it_is_large_and_each_database_has_its_pairs():
    pairs = {each.stem: each.read_text("utf-8").splitlines() for each in CORPUS.glob("*.tsv")}
    assert pairs.keys() == {each.stem for each in CORPUS.glob("*.sql")}
    lines = [line for own in pairs.values() for line in own]
    assert len(pairs) >= 200 and len(lines) >= 15_000
    assert 1 / 9 < sum("\tMISSING " in line for line in lines) / len(lines) < 1 / 6


def test_no_database_is_both_trained_on_and_held_out(public_data, tmp_path):
    subprocess.run([sys.executable, CORPUS / "assemble.py", tmp_path], check=True)
    databases = defaultdict(set)
    for part in tmp_path.glob("*.jsonl"):
        for row in map(json.loads, part.read_text("utf-8").splitlines()):
            databases[part.stem].add(Path(row["database"]).stem.rpartition(":")[2])
    assert databases["first"] < databases["second"] and databases["fifth"] - databases["second"]
    for part in ("second", "third", "fourth", "fifth", "sixth", "checked", "checked_last"):
        assert databases[part] and not databases[part] & databases["calibration"]
    assert databases["validation"] <= databases["calibration"]
    samples = {"sakila_1", "chinook_1", "store_1", "bird_retail_world", "bird_movie_3"}
    assert not {*samples, "bird_superstore"} & set().union(*databases.values())


@pytest.fixture
def read(pretrained, bikes, tmp_path):
    def tokens(*rows):
        lines = [json.dumps(row | {"database": str(bikes)}) for row in rows]
        (tmp_path / "rows.jsonl").write_text("\n".join(lines))
        config = Params.from_file("jsonnet/sql_pretrained.jsonnet")["dataset_reader"]
        instances = DatasetReader.from_params(config).read(tmp_path / "rows.jsonl")
        return [each["metadata"] for each in instances]

    return tokens


def test_each_kind_of_line_has_its_target(read):
    count = "SELECT COUNT(*) FROM Client"
    earlier = [
        {
            "question": "clients in Germany",
            "query": "SELECT * FROM Client WHERE Country = 'Germany'",
        }
    ]
    lacking, follow_up, changed = read(
        {"question": "How many vegan clients are there?", "query": "MISSING vegan"},
        {"question": "how many?", "query": f"{count} WHERE Country = 'Germany'", "history": earlier},
        {"question": "count all clients", "query": count, "history": earlier, "changes_subject": True},
    )  # fmt: skip
    assert lacking["language"].pointing.unplaced(lacking["tokens"], lacking["asked"]) == "vegan"
    candidate = follow_up["language"].candidate(follow_up["tokens"], follow_up["asked"])
    assert "'Germany'" in candidate.query and "COUNT(*)" in candidate.query
    assert changed["tokens"] == ["AFRESH"]


def test_a_pair_that_teaches_nothing_is_reported(read, caplog):
    with caplog.at_level(logging.WARNING):
        kept = read(
            {"question": "How many clients?", "query": "SELECT COUNT(*) FROM Client"},
            {"question": "Countries in hex", "query": "SELECT HEX(Country) FROM Client"},
        )
    assert [each["question"] for each in kept] == ["How many clients?"]
    assert "'Countries in hex' teaches nothing: the form has no way to write HEX" in caplog.text


def test_only_the_last_few_turns_are_read():
    text = turns.joined(["one?", "two", f"three {turns.MARK}", "four."], "five")
    assert [each.strip(" ?") for each in text.split(turns.MARK)] == ["two", "three", "four", "five"]
    assert turns.joined(["word " * 100], "five") == "five"
