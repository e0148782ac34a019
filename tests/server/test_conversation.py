"""A conversation in Python, at a terminal and over MCP."""

import asyncio
import json
import os
import sqlite3
import subprocess
from contextlib import closing

import mcp
import pexpect
import pyte
import pytest

from my_library.common.records import Job
from my_library.errors import InputError

SPENDING = "What is our total spending?"
BY_STATUS = "Total cost of visits by status"


@pytest.fixture(scope="module")
def oracle(clinic):
    with closing(sqlite3.connect(clinic)) as connection:
        yield lambda query: [list(row) for row in connection.execute(query)]


def test_choices_differ_in_their_rows_and_give_no_answer_away(scripted, clinic, oracle):
    parser = scripted(database=clinic)
    record = parser.predict(SPENDING)
    assert [each["label"] for each in record["choices"]] == ["cost", "salary"]
    assert record["choices"][0]["query"] == record["query"] and '"answer"' not in json.dumps(record)
    chosen = parser.choose(record, 1)
    assert chosen["chosen"] and chosen["answer"] == oracle("SELECT SUM(salary) FROM doctors")
    with pytest.raises(InputError, match="isn't on offer"):
        parser.choose(record, {"query": "SELECT email FROM patients"})
    for question in ("Delete the patients", "How many patients live in Quito?"):
        assert "choices" not in parser.predict(question)
    assert "choices" not in parser.predict("How many patients are there?")


def test_a_choice_that_leaves_a_word_out_says_so(scripted, clinic):
    parser = scripted(database=clinic)
    record = parser.predict("How many patients of 40 live in Leeds?")
    assert [each["label"] for each in record["choices"]] == [
        "not only where age is above 40",
        "only where age is above 40",
    ]
    question = "How many patients of 65 live in Bath?"
    assert parser.predict(question)["clarification"].startswith('No choice uses "65". ')
    assert parser.choose(record, 0)["unused_words"] == ["40"]
    assert "unused_words" not in parser.choose(record, 1)


def test_history_is_read_from_records_and_from_a_file(scripted, clinic, tmp_path):
    parser = scripted(database=clinic)
    first, declined = parser.predict(BY_STATUS), parser.predict(SPENDING)
    followed = parser.predict("just for 2023", history=[first, declined])
    assert followed["kept"] and [each["question"] for each in followed["history"]] == [BY_STATUS]
    assert "kept" not in parser.predict("just for 2023", history=[declined])
    rows = [{"question": "just for 2023", "history": each} for each in ([first], "so", [{}], None)]
    (tmp_path / "asked.jsonl").write_text("".join(json.dumps(each) + "\n" for each in rows))
    records = [each for _, each in parser.records_of_file(Job(str(tmp_path / "asked.jsonl")))]
    assert records[0]["answer"] == followed["answer"] and "kept" not in records[3]
    assert all('"history"' in each["error"] for each in records[1:3])


def test_a_follow_up_marks_and_mends_only_its_own_words(scripted, clinic, oracle):
    parser, typed = scripted(database=clinic), " only in  Leds"
    history = [parser.predict("How many patients are there?")]
    record = parser.predict(typed, history)
    assert record["clarification"] == "Do you mean Leeds?"
    chosen = parser.choose(record, 0)
    assert chosen["answer"] == oracle("SELECT COUNT(*) FROM patients WHERE city = 'Leeds'")
    assert chosen["kept"] == ["number of patients"]
    for each in (record, chosen):
        assert [typed[word["start"] : word["end"]] for word in each["words"]] == ["Leds"]
    further = parser.predict("and doctors?", [*history, chosen])
    assert further["kept"] == [] and further["history"][-1]["question"] == " only in  Leeds"
    assert "kept" not in parser.predict("patients ‖ and doctors?")


def test_a_saved_pair_speaks_against_another_reading_of_its_word(
    scripted, clinic, oracle, tmp_path
):
    parser = scripted(database=clinic, examples=tmp_path / "pairs.csv")
    takings = "SELECT SUM(cost * age) FROM visits JOIN patients ON patients.id = patient_id"
    parser.remember(
        {"question": "total takings 2022", "query": f"{takings} WHERE visit_date LIKE '2022%'"}
    )
    (expected,) = oracle(f"{takings} WHERE visit_date LIKE '2023%'")
    assert parser.predict("What were our takings in 2023?")["answer"] == [pytest.approx(expected)]
    record = parser.predict("Takings by status")
    assert record["abstained"] and "total takings 2022" in record["reason"]
    chosen = parser.choose(record, 0)
    (expected,) = oracle(f"{takings} WHERE status = 'cancelled'")
    assert dict(chosen["answer"])["cancelled"] == pytest.approx(expected[0])
    definition = {"words": "Takings", "meaning": "sum(visits.cost * patients.age)"}
    assert parser.remember(chosen) == definition
    with pytest.raises(InputError, match="follow-up"):
        parser.remember(parser.predict("just for 2023", [parser.predict(BY_STATUS)]))


def test_the_prompt_completes_asks_back_follows_up_and_learns(
    scripted_command, clinic, oracle, tmp_path
):
    arguments = ["ask", str(clinic), "--examples", str(tmp_path / "pairs.csv")]
    program, *start = scripted_command
    screen, environment = pyte.Screen(120, 200), os.environ | {"TERM": "xterm"}
    terminal = pexpect.spawn(program, start + arguments, env=environment, dimensions=(200, 120))
    stream, screen.write_process_input = pyte.ByteStream(screen), terminal.send

    def type_and_see(keys, text, count=1):
        terminal.send(keys)
        while "\n".join(each.rstrip() for each in screen.display).count(text) < count:
            stream.feed(terminal.read_nonblocking(10**5, timeout=60))

    def at_a_new_prompt():
        while screen.display[screen.cursor.y].rstrip() != "?":
            stream.feed(terminal.read_nonblocking(10**5, timeout=60))

    def enter(keys, text):
        at_a_new_prompt()
        type_and_see(keys, text)

    with closing(terminal):
        enter("How many patients live in Lee", "Leeds")
        type_and_see("\t?\r", "whose city is 'Leeds'")
        enter(f"{SPENDING}\r", "2. salary")
        enter("2", str(oracle("SELECT SUM(salary) FROM doctors")[0][0]))
        enter("other\r", "2. salary (shown)")
        enter("save\r", '"spending" means doctors.salary')
        enter(f"{BY_STATUS}\r", "scheduled")
        enter("just for 2023\r", "Kept:       total cost; for each status")
        enter("new\r", "starts afresh")
        enter("just for 2023\r", "the number of visits whose")
        enter("define old = patients.agee > 80\r", "error: ")
        at_a_new_prompt()
        terminal.sendeof()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0


def test_a_script_chooses_by_number(scripted_command, clinic, oracle):
    command = [
        *scripted_command,
        "ask",
        clinic,
        SPENDING,
        "--output-format",
        "csv",
        "--choose",
        "1",
    ]
    _, total = subprocess.run(command, capture_output=True, text=True).stdout.split("\n")[:2]
    assert total == f"{oracle('SELECT SUM(cost) FROM visits')[0][0]:.2f}"


def talk(command, *calls):
    async def run():
        program, *arguments = map(str, command)
        server = mcp.StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
        async with mcp.Client(server) as client:
            tools = {each.name for each in (await client.list_tools()).tools}
            return tools, [
                each() if callable(each) else await client.call_tool(*each) for each in calls
            ]

    return asyncio.run(run())


def test_an_assistant_chooses_follows_up_finds_values_and_writes_sql(
    scripted, scripted_command, clinic, oracle, tmp_path
):
    (tmp_path / "a.toml").write_text('hide = ["patients.email"]')
    parser = scripted(database=clinic)
    choice = parser.predict(SPENDING)["choices"][1]["query"]
    history = [{"question": BY_STATUS, "query": parser.predict(BY_STATUS)["query"]}]
    inflated = "SELECT SUM(salary) FROM doctors JOIN visits ON doctors.id = visits.doctor_id"
    command = [*scripted_command, "mcp", "--database", clinic, "--definitions", tmp_path / "a.toml"]
    _, results = talk(
        [*command, "--allow-sql"],
        ("ask", {"question": SPENDING}),
        ("choose", {"question": SPENDING, "query": choice}),
        ("ask", {"question": "just for 2023", "history": history}),
        ("find_values", {"text": "leds"}),
        ("find_values", {"text": "p2@example.org"}),
        ("run_sql", {"query": inflated}),
        ("run_sql", {"query": "SELECT email FROM patients"}),
        ("run_sql", {"query": "DELETE FROM visits"}),
    )
    asked, chosen, followed, found, hidden, own = (e.structured_content for e in results[:6])
    assert asked["clarification"] == "Spending: cost, or salary?" and followed["kept"]
    assert chosen["answer"] == oracle("SELECT SUM(salary) FROM doctors")
    assert found["values"] == [{"column": "patients.city", "value": "Leeds", "match": "spelling"}]
    assert hidden == {"values": []} and results[6].is_error and results[7].is_error
    assert own["answer"] == oracle(inflated) and "salary" in own["reading"]
    assert "A join repeats rows" in own["warnings"][0]


def test_an_assistant_has_no_sql_by_default_and_hears_why_describe_fails(
    scripted_command, clinic, tmp_path
):
    (copy := tmp_path / "gone.sqlite").write_bytes(clinic.read_bytes())
    command = [*scripted_command, "mcp", "--database", copy]
    tools, (_, described) = talk(command, copy.unlink, ("describe", {}))
    assert tools == {"ask", "choose", "describe", "find_values"}
    assert described.is_error and "no such database file" in described.content[0].text
