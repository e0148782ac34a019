"""The parser that is shipped, from the command line, from Python and for an assistant."""

import asyncio
import csv
import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import mcp
import pytest
import torch

from my_library import load
from my_library.data import shipped
from my_library.parsing.components.start import blend

ALLENNLP = str(Path(sys.executable).with_name("allennlp"))
COUNTRIES = "How many clients are there in each country?"


def test_ask_needs_no_torch_and_prints_rows_a_reading_and_the_query(pretrained, bikes):
    code = "import sys; sys.modules['torch'] = None; from my_library.commands.launcher import main; main()"
    typed = f"{COUNTRIES}\nHow many hospitals are there?\n"
    out = subprocess.run(
        [sys.executable, "-c", code, "ask", bikes],
        input=typed,
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    for part in (
        "Netherlands",
        "Reading:    ",
        "SQL:        SELECT",
        "Confidence: ",
        'I don\'t know: nothing in the database was found for "hospitals"',
    ):
        assert part in out


def test_a_definition_that_is_piped_in_is_not_taken_for_a_question(pretrained, bikes):
    typed = "define dear bike = Bike.ListPrice > 3000\n"
    result = subprocess.run([ALLENNLP, "ask", bikes], input=typed, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "") and "only at the prompt" in result.stderr


def test_the_time_limit_is_an_option(allennlp, pretrained, bikes):
    refused = allennlp("ask", bikes, COUNTRIES, "--max-seconds", "0")
    assert refused.status and "max_seconds must be above 0" in f"{refused.status}{refused.err}"
    assert "Netherlands" in allennlp("ask", bikes, COUNTRIES, "--max-seconds", "60").out


def test_formats_for_scripts(allennlp, pretrained, bikes):
    record = json.loads(allennlp("ask", bikes, COUNTRIES, "--output-format", "json").out)
    _, *rows = csv.reader(
        io.StringIO(allennlp("ask", bikes, "--output-format", "csv", COUNTRIES).out)
    )
    assert rows == [list(map(str, row)) for row in record["answer"]] and len(rows) == 4
    declined = allennlp("ask", bikes, "How many hospitals are there?", "--output-format", "csv")
    assert (declined.status, declined.out) == (1, "") and "hospitals" in declined.err


def test_a_declined_record_has_a_query_and_no_answer(allennlp, pretrained, bikes, tmp_path):
    (tmp_path / "asked").write_text("How many hospitals are there?\n")
    command = ("predict", pretrained, tmp_path / "asked", "--database", bikes)
    (record,) = allennlp(*command).records()
    assert record["unplaced_words"] == ["hospitals"] and record["query"]
    assert '"answer"' not in json.dumps(record) and '"columns"' not in json.dumps(record)
    alone = allennlp(*command, "--output-format", "query")
    assert alone.out == "\n" and "line 1: declined" in alone.err
    assert "answer" in allennlp(*command, "--min-accuracy", 0).records()[0]


def test_torch_and_onnx_agree_and_most_answers_are_right(allennlp, pretrained, bikes, tmp_path):
    data, given = "examples/bikes/dev.csv", ("--database", bikes, "--today", "2024-12-15")
    evaluated = json.loads(allennlp("evaluate", pretrained, data, *given).out)
    allennlp("predict", pretrained, data, *given, "--output-file", tmp_path / "out")
    (scored,) = allennlp("score", "sql", data, tmp_path / "out", *given).records()
    assert scored == pytest.approx({name: evaluated[name] for name in scored})
    assert scored["execution"] > 0.7


def test_one_model_serves_every_engine(pretrained, shop):
    parser = load(pretrained, database=shop, max_seconds=120)
    assert parser.predict("How many players joined in March 2023?")["answer"] == [[2]]
    assert parser.predict("What is the total budget of teams with a player older than 30?")[
        "answer"
    ] == [[100]]


def test_a_slip_is_mended_and_a_name_of_the_wrong_kind_is_declined(pretrained, bikes):
    parser = load(pretrained, database=bikes)
    mended = parser.predict("What is the city of Boris Crame?")
    assert mended["answer"] and (mended["links"][0]["value"], mended["links"][0]["guessed"]) == (
        "Boris Crane",
        "spelling",
    )
    for name in ("Zed Quillon", "Kestrel"):
        assert parser.predict(f"How many invoices does the client named {name} have?")["abstained"]
    wrong_column = parser.predict("How many invoices does customer Trail Pro have?")
    assert wrong_column["reason"] == "the data has no customer called Trail Pro"


def test_a_code_among_countries_and_an_acronym_in_the_plural_are_found(pretrained, tmp_path):
    cars = "USA,SUV\nUSA,sedan\nUSA,van\nUK,van\nFrance,SUV\nSpain,van\nItaly,van\n"
    (tmp_path / "cars.csv").write_text(f"country,body\n{cars}")
    parser = load(pretrained, database=tmp_path / "cars.csv", min_accuracy=0)
    for question, count in [
        ("How many cars are in the US?", 3),
        ("How many cars are in the United Kingdom?", 1),
        ("How many cars are SUVs?", 2),
    ]:
        assert parser.predict(question)["answer"] == [[count]]


def test_half_a_name_and_a_near_acronym_are_no_values(pretrained, tmp_path):
    calls = "Ada Fox,Chat,4\nBo Lind,Phone,2\nCy Marsh,Phone,3\nBo Lind,Chat,5\n"
    (tmp_path / "calls.csv").write_text(f"agent,channel,satisfaction\n{calls}")
    parser = load(pretrained, database=tmp_path / "calls.csv")
    record = parser.predict("How many calls did Marsh Quillon take?")
    assert record["abstained"] and record["confidence"] <= 0.6
    assert parser.predict("How many calls did Marsh take?")["answer"] == [[1]]
    assert "'Chat'" not in parser.predict("What's our average CSAT?")["query"]


def test_definitions_need_no_training(pretrained, bikes, tmp_path):
    (tmp_path / "terms.toml").write_text(
        '[synonyms]\nOutlet = ["shed"]\n[terms]\nvat = "sum(Invoice.Total) * 0.2"\n"premium bike" = "Bike.ListPrice > 3000"'
    )
    parser = load(pretrained, database=bikes, definitions=tmp_path / "terms.toml")
    for question, query in [
        ("How many sheds are there?", "SELECT 2"),
        (
            "What was the vat in 2023?",
            "SELECT sum(Total) * 0.2 FROM Invoice WHERE InvoiceDate LIKE '2023%'",
        ),
        ("How many premium bikes are there?", "SELECT count(*) FROM Bike WHERE ListPrice > 3000"),
        ("List the premium bikes", "SELECT Model FROM Bike WHERE ListPrice > 3000"),
        ("How many bikes aren't premium?", "SELECT count(*) FROM Bike WHERE ListPrice <= 3000"),
    ]:
        record = parser.predict(question)
        assert not record["abstained"] and parser.language.same_answer(query, record["query"])


def test_teaching_starts_from_it_and_keeps_no_cell(allennlp, train, pretrained, clinic, tmp_path):
    (tmp_path / "pairs.tsv").write_text(
        "Who are the locals of Milton Keynes?\tSELECT name FROM patients WHERE city = 'Milton Keynes' AND insured = 1\n"
    )
    (tmp_path / "terms.toml").write_text('hide = ["doctors.salary"]')
    given = {
        "database": str(clinic),
        "train_data_path": str(tmp_path / "pairs.tsv"),
        "definitions": str(tmp_path / "terms.toml"),
    }
    run = train("jsonnet/sql.jsonnet", given | {"epochs": 1, "samples_per_epoch": 20})
    assert allennlp("export", run / "model.tar.gz", tmp_path / "export").status == 0
    for model in (run / "model.tar.gz", tmp_path / "export"):
        parser = load(model, database=clinic)
        taught = parser.predict("who are the locals of bath")
        assert "'Bath'" in taught["query"] and "insured" in taught["query"] and taught["answer"]
        assert parser.predict("How many doctors are there?")["answer"] == [[12]]
        assert "hidden" in parser.language.run("SELECT salary FROM doctors")["error"]
        assert "patients" in load(model).predict("How many patients are there?")["query"]
    kept = b"".join(each.read_bytes() for each in (tmp_path / "export").glob("assets/**/*.*"))
    assert b"milton" not in kept.lower() and bytes(tmp_path) not in kept


def test_offline_the_first_use_says_what_is_needed(bikes, tmp_path):
    nothing = {
        "XDG_CACHE_HOME": str(tmp_path),
        "HF_HOME": str(tmp_path),
        "HF_HUB_CACHE": str(tmp_path),
    }
    result = subprocess.run(
        [ALLENNLP, "ask", bikes, "so"], env=os.environ | nothing, capture_output=True, text=True
    )
    assert (
        result.returncode == 1
        and "must download" in result.stderr
        and "Traceback" not in result.stderr
    )


def test_the_shipped_files_are_small_and_hold_no_path():
    files = [each for each in shipped.folder_of("pretrained:sql").rglob("*") if each.is_file()]
    assert sum(each.stat().st_size for each in files) < 35e6
    assert not [
        each
        for each in files
        for start in (b"/tmp/", b"site-packages", bytes(Path.cwd()))
        if start in each.read_bytes()
    ]


def test_an_assistant_can_ask_and_describe(pretrained, bikes):
    server = mcp.StdioServerParameters(
        command=ALLENNLP, args=["mcp", "--database", str(bikes)], env=dict(os.environ)
    )

    async def talk():
        async with mcp.Client(server) as client:
            calls = [("ask", {"question": COUNTRIES}), ("describe", {}), ("ask", {"question": "?"})]
            return [await client.call_tool(*each) for each in calls]

    asked, described, bad = asyncio.run(talk())
    assert len(asked.structured_content["answer"]) == 4 and bad.is_error
    assert described.structured_content["tables"][0]["name"] == "Outlet"


def test_suggest_puts_noise_last(allennlp, pretrained, bikes, tmp_path):
    worthy, noise = (
        "Which bikes pull their weight?",
        ["asdf qwer", "Nice weather today", "Delete the clients"],
    )
    (tmp_path / "asked").write_text("\n".join([*noise, worthy]))
    ranked = allennlp("suggest", pretrained, tmp_path / "asked", "--database", bikes).records()
    assert ranked[0]["question"] == worthy


def test_the_question_names_the_key_and_the_truth_value(pretrained, tmp_path):
    with closing(sqlite3.connect(tmp_path / "faults.sqlite")) as connection:
        connection.executescript("""
            CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT);
            CREATE TABLE faults (id INTEGER PRIMARY KEY, stage TEXT, urgent TEXT,
                closed_by REFERENCES staff, reported_by REFERENCES staff);
            INSERT INTO staff VALUES (1, 'Ana Ruiz'), (2, 'Bo Lund');
            INSERT INTO faults VALUES (1, 'reported', 'Yes', 1, 2), (2, 'fixed', 'No', 1, 2),
                (3, 'fixed', 'No', 2, 1);""")
    language = load(pretrained, database=tmp_path / "faults.sqlite").language
    for text, condition, count in [
        ("How many faults were reported by Bo Lund?", ["staff.name", "<6>"], 2),
        ("How many faults have urgent 'No'?", ["faults.urgent", "TRUE"], 2),
    ]:
        tokens = ["SELECT", "COUNT(‹a›)", "faults.*", "WHERE ‹c›", "?‹e› = ‹v›", *condition, "END"]
        assert language.run(language.candidate(tokens, language.question(text)).query)[
            "answer"
        ] == [[count]]


@pytest.mark.parametrize(("pairs", "expected"), [(10, 2.0), (225, 3.0), (900, 4.0)])
def test_few_pairs_take_a_parser_only_part_of_the_way(pairs, expected):
    model = torch.nn.ParameterDict({"weight": torch.tensor(4.0)})
    assert blend(model, {"weight": torch.tensor(0.0)}, pairs) == (expected < 4)
    assert model["weight"].item() == expected


def test_a_follow_up_builds_on_the_last_answer_and_a_new_subject_does_not(pretrained, clinic):
    parser = load(pretrained, database=clinic)
    first = parser.predict("Total cost of visits by status")
    narrowed = parser.predict("just for 2023", history=[first])
    expected = "SELECT status, SUM(cost) FROM visits WHERE visit_date LIKE '2023%' GROUP BY status"
    assert parser.language.same_answer(expected, narrowed["query"]) and narrowed["kept"]
    other = parser.predict("How many doctors are there?", history=[first, narrowed])
    assert other["answer"] == [[12]] and "kept" not in other


def test_the_checker_prefers_the_reading_that_has_every_part(pretrained, clinic):
    parser = load(pretrained, database=clinic)
    asked = parser.prepare({"question": "How many patients live in Leeds?"}).metadata["asked"]
    count = "SELECT COUNT(*) FROM patients"
    candidates = [
        parser.language.candidate(parser.language.tokens(each, asked), asked)
        for each in (f"{count} WHERE city = 'Leeds'", count, f"{count} WHERE city <> 'Leeds'")
    ]
    comparisons = [each.comparison for each in candidates]
    right, dropped, negated = parser.decoding.checker.verdicts(comparisons, asked.context.vectors)
    assert all(
        right.signs["checker_agrees"] > e.signs["checker_agrees"] for e in (dropped, negated)
    )
    assert not right.unaccounted and {"Leeds"} <= set(dropped.unaccounted) <= {"live", "Leeds"}


def test_a_defined_total_is_trusted_and_read_once(pretrained, bikes, tmp_path):
    (tmp_path / "terms.toml").write_text('[terms]\n"average order value" = "avg(Invoice.Total)"')
    parser = load(pretrained, database=bikes, definitions=tmp_path / "terms.toml")
    record = parser.predict("average order value")
    assert not record["abstained"] and record["reading"].count("average") == 1
    assert parser.language.same_answer("SELECT AVG(Total) FROM Invoice", record["query"])
