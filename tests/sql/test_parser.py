"""From a user's pairs to answers."""

import json
import re
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from allennlp.predictors import Predictor

from my_library.languages import Pair, create_language

PAIRS = "examples/clinic/pairs.csv"
TINY = {"pretrained_model": None, "dim": 48, "layers": 1, "epochs": 1, "samples_per_epoch": 20}


def test_conditions_that_no_pair_has_together_are_combined(sql):
    pairs = [
        Pair("Which patients live in York?", "SELECT name FROM patients WHERE city = 'York'"),
        Pair("How many patients are past 60?", "SELECT count(*) FROM patients WHERE age > 60"),
    ]
    pattern = r"Which patients live in York (?:and are|that are) past (\d+)\?"
    found = [
        (match[1], query)
        for question, query in sql.recombiner(pairs).sample("condition", 150)
        if (match := re.fullmatch(pattern, question))
    ]
    assert found
    for age, query in found:
        expected = f"SELECT name FROM patients WHERE age > {age} AND city = 'York'"
        assert sql.canonical(query) == sql.canonical(expected)


@pytest.mark.parametrize(
    "technique", ["value", "condition", "subquery", "opposite", "schema+wording"]
)
def test_samples_run_are_new_and_are_seeded(sql, technique):
    pairs = sql.files.read_pairs(PAIRS)
    samples = sql.recombiner(pairs).sample(technique, 60, seed=1)
    assert not any("error" in sql.run(query) for _, query in samples)
    assert len(set(samples) - set(pairs)) > 10
    assert samples == sql.recombiner(pairs).sample(technique, 60, seed=1)


def test_it_answers_with_values_that_it_never_saw(allennlp, sql_run, clinic, tmp_path):
    questions = ["How many patients live in king's lynn?", "Which patients live in Narnia?", ""]
    (tmp_path / "in").write_text("\n".join(json.dumps({"question": each}) for each in questions))
    archive = sql_run / "model.tar.gz"
    known, unknown, bad = allennlp(
        "predict", archive, tmp_path / "in", "--database", clinic
    ).records()
    with closing(sqlite3.connect(clinic)) as connection:
        (count,) = connection.execute("SELECT count(*) FROM patients WHERE city LIKE 'King%'")
    assert known["answer"] == [list(count)] and known["links"][0]["value"] == "King's Lynn"
    assert unknown["unknown_names"][0].endswith(" = 'Narnia'") and "error" in bad


def test_an_archive_gives_queries_alone_and_holds_no_cell_or_path(sql_run, clinic):
    result = Predictor.from_path(sql_run / "model.tar.gz").predict("Which patients live in York?")
    assert result["query"] == "SELECT name FROM patients WHERE city = 'York'"
    assert "answer" not in result
    with tarfile.open(sql_run / "model.tar.gz") as archive:
        files = [each for each in archive if each.isfile() and each.name != "weights.th"]
        kept = b"".join(archive.extractfile(each).read() for each in files).decode()
    with closing(sqlite3.connect(clinic)) as connection:
        query = "SELECT name FROM patients UNION SELECT city FROM patients UNION SELECT name FROM doctors"
        cells = [cell for (cell,) in connection.execute(query)]
    assert [cell for cell in cells if re.search(rf"(?i)\b{re.escape(cell)}\b", kept)] == []
    assert str(clinic.parent) not in kept and str(Path.cwd()) not in kept


def test_evaluate_score_and_report_agree(allennlp, sql_run, clinic, tmp_path):
    data, database = "examples/clinic/dev.csv", ("--database", clinic)
    evaluated = json.loads(allennlp("evaluate", sql_run, data, *database).out)
    allennlp("predict", sql_run, data, *database, "--output-file", tmp_path / "out")
    (scored,) = allennlp("score", "sql", data, tmp_path / "out", *database).records()
    assert scored == pytest.approx({name: evaluated[name] for name in scored})
    assert scored["execution"] > 0.3 and scored["valid"] == 1
    allennlp("report", sql_run, "--data", data, "--output-file", tmp_path / "page")
    assert "The structure is wrong" in (tmp_path / "page").read_text()


def test_an_export_answers_as_its_archive_does(allennlp, sql_run, clinic, tmp_path):
    archive, asked = sql_run / "model.tar.gz", ("examples/clinic/dev.csv", "--database", clinic)
    assert allennlp("export", archive, tmp_path / "export").status == 0
    expected, found = (
        allennlp("predict", m, *asked).records() for m in (archive, tmp_path / "export")
    )
    for key in ("query", "answer", "links", "abstained"):
        assert [each.get(key) for each in found] == [each.get(key) for each in expected]
    assert str(clinic.parent) not in (tmp_path / "export/export.json").read_text()


def test_another_database_is_refused(allennlp, sql_run, clinic, tmp_path):
    with closing(sqlite3.connect(shutil.copy(clinic, tmp_path / "other.db"))) as connection:
        connection.execute("ALTER TABLE patients DROP COLUMN age")
    result = allennlp("predict", sql_run, PAIRS, "--database", tmp_path / "other.db")
    assert "other.db has no patients.age" in result.status


def test_gold_queries_that_fail_are_listed_and_training_goes_on(allennlp, clinic, tmp_path):
    data = tmp_path / "pairs.tsv"
    data.write_text("all\tSELECT * FROM doctors\nwho\tSELECT nme FROM doctors\nhow\tSELEC 1\n")
    overrides = json.dumps({**TINY, "database": str(clinic), "train_data_path": str(data)})
    result = allennlp(
        "train", "jsonnet/sql_scratch.jsonnet", "-s", tmp_path / "run", "-o", overrides
    )
    assert result.status == 0
    assert "pairs.tsv, line 2: no such column: nme" in result.err and "line 3: " in result.err


def test_it_trains_on_the_schema_alone_and_is_fine_tuned(allennlp, train, clinic, tmp_path):
    archive = (
        train("jsonnet/sql_scratch.jsonnet", {**TINY, "database": str(clinic)}) / "model.tar.gz"
    )
    assert (
        allennlp(
            "fine-tune", archive, PAIRS, "-s", tmp_path, "--epochs", 3, "--database", clinic
        ).status
        == 0
    )
    parser = Predictor.from_path(
        tmp_path, overrides={"database": str(clinic), "model.min_accuracy": 0}
    )
    assert "answer" in parser.predict("How many patients are there?")


def test_training_without_a_database_says_so(allennlp, tmp_path):
    overrides = json.dumps({**TINY, "train_data_path": PAIRS})
    assert (
        "database"
        in allennlp("train", "jsonnet/sql_scratch.jsonnet", "-s", tmp_path, "-o", overrides).status
    )


def test_an_answer_that_repeats_one_row_gives_way_to_one_that_has_it_once(sql, clinic, tmp_path):
    same, varied = (f"SELECT {c} FROM patients WHERE city = 'York'" for c in ("city", "age"))
    once = [each.replace("SELECT", "SELECT DISTINCT") for each in (same, varied)]

    def best(language, *beam):
        return language.best_of(list(map(language.candidate_of, beam))).query

    assert (best(sql, same, once[0]), best(sql, varied, once[1])) == (once[0], varied)
    taught = create_language("sql", {"database": str(clinic)}, str(tmp_path))
    taught.recombiner([Pair("The city of those in Bath", same.replace("York", "Bath"))])
    assert best(taught, same, once[0]) == same
