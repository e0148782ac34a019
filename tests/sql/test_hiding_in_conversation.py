"""No completion, choice, note, lesson or follow-up shows a hidden cell."""

import json
import sqlite3
from contextlib import closing

import pytest

from my_library import load
from my_library.errors import InputError
from my_library.languages import create_language
from my_library.languages.workbench import Sort
from my_library.sql.database.description import description
from my_library.sql.database.source import Source
from my_library.sql.teaching.completion import completions

# No question here has these, and each is a hidden cell or a part of one.
SECRETS = ("quixley", "withheld")
PEOPLE = "id,name,city,alias,salary\n" + "".join(
    f"{n},Person {chr(65 + n) * 3},{['Bath', 'York'][n % 2]},Zorba Quixley,{salary}\n"
    for n, salary in enumerate([*range(500, 520), "withheld"])
)
OWN = "SELECT name FROM people WHERE alias = 'Zorba Quixley'"


def opened(make, folder, definitions, **settings):
    (folder / "people.csv").write_text(PEOPLE)
    (folder / "own.toml").write_text(definitions)
    return make(
        database=str(folder / "people.csv"), definitions=str(folder / "own.toml"), **settings
    )


def language(**settings):
    return create_language("sql", settings)


def secrets_in(shown):
    return {each for each in SECRETS if each in json.dumps(shown).lower()}


def or_error(call, *arguments):
    try:
        return call(*arguments)
    except InputError as error:
        return str(error)


def everything_shown(parser):
    bench, earlier = (
        parser.workbench,
        [{"question": "Their aliases", "query": "SELECT alias FROM people"}],
    )
    asked = {"display": True, "choices": True}
    return {
        "overview": bench.overview(),
        "completions": [parser.complete("who is Zorb"), parser.complete("", "people.alias")],
        "values": [or_error(bench.find_values, "zorba", each) for each in (None, "people.alias")],
        "answer": parser.predict_json(asked | {"question": "List the aliases of people"}),
        "whole rows": parser.predict_json(asked | {"question": "Show all details of people"}),
        "nearest name": parser.predict_json(asked | {"question": "People with the alias Zorba Quixly"}),
        "unread cell": parser.predict_json(asked | {"question": "What is the total salary?"}),
        "follow-up": parser.predict_json(asked | {"question": "List the aliases in Bath", "history": earlier}),
        "choice": or_error(parser.predict_json, {"question": "List the aliases of people", "choice": OWN}),
        "own query": or_error(parser.run_query, "SELECT * FROM people"),
        "own query's warning": or_error(parser.run_query, OWN.replace("Quixley", "Quixly")),
        "sorted": or_error(bench.sorted_rows, "SELECT alias FROM people", Sort(0, False)),
    }  # fmt: skip


def test_a_conversation_shows_no_hidden_cell(pretrained, tmp_path):
    def leaking(definitions):
        parser = opened(lambda **settings: load(pretrained, **settings), tmp_path, definitions)
        return {name for name, shown in everything_shown(parser).items() if secrets_in(shown)}

    assert leaking('hide = ["people.alias", "people.salary"]') == set()
    # These don't depend on the parser's weights, and show that the cells would be seen.
    sure = {"overview", "completions", "values", "own query", "own query's warning", "sorted"}
    assert leaking("") > sure


def test_what_was_taught_before_a_column_was_hidden_isnt_listed(tmp_path):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text(f"Who is Zorba Quixley?\t{OWN}\nAliases\tSELECT name AS alias FROM people\n")
    bench = opened(language, tmp_path, "", examples=str(pairs)).workbench
    bench.define("the boss", "people.alias = 'Zorba Quixley'")
    bench.define("town", "people.city")
    assert all(secrets_in(each) for each in bench.taught().values())
    sql = opened(language, tmp_path, 'hide = ["people.alias"]', examples=str(pairs))
    assert sql.workbench.taught() == {
        "pairs": [{"question": "Aliases", "query": "SELECT name AS alias FROM people"}],
        "definitions": [{"words": "town", "meaning": "people.city"}],
    }
    assert sql.workbench.completions("the bos", None) == []
    assert "hidden" in sql.memory.recall(sql.question("Who is Zorba Quixley?")).run()["error"]


@pytest.mark.parametrize(
    "meaning", ["people.alias", "people.name || (SELECT max(alias) FROM people)", "people.*"]
)
def test_no_word_can_be_taught_to_mean_a_hidden_column(tmp_path, meaning):
    sql = opened(language, tmp_path, 'hide = ["people.alias"]', examples=str(tmp_path / "a.tsv"))
    with pytest.raises(InputError):
        sql.workbench.define("handle", meaning)


def test_hide_can_be_added_to_what_describe_printed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as connection:
        connection.executescript("""CREATE TABLE people (id INTEGER PRIMARY KEY, email TEXT);
            CREATE TABLE notes (person_id INTEGER REFERENCES people, made DATE, seen DATE);
            CREATE VIEW contacts AS SELECT id, email FROM people;
            INSERT INTO people VALUES (1, 'a@b'); INSERT INTO notes VALUES (1, '2023-01-02', NULL)""")
    printed = description(language(database=str(tmp_path / "a.sqlite")).source)
    edited = printed.replace("hide = []", 'hide = ["People.Email", "notes"]')
    (tmp_path / "own.toml").write_text(edited.replace('# "notes" = "made"', '"notes" = "made"'))
    sql = language(database=str(tmp_path / "a.sqlite"), definitions=str(tmp_path / "own.toml"))
    assert sorted(sql.source.schema.columns) == ["contacts.id", "people.id"]


def test_a_model_that_was_trained_on_a_hidden_column_doesnt_complete_it(tmp_path):
    kept = opened(language, tmp_path, "").source.schema
    hiding = opened(language, tmp_path, 'hide = ["people.alias"]').source
    source = Source(hiding.engine, hiding.given, kept)
    assert completions(source, "the ali") == [] and completions(source, "the sal")
