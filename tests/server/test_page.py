"""Each flow of the page for a database, in Chromium."""

import csv
import io
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

SPENDING = "What is our total spending?"
MARKUP = "=1+1 <img src=x>"


@pytest.fixture(scope="module")
def database(clinic, tmp_path_factory):
    path = shutil.copy(clinic, tmp_path_factory.mktemp("served") / "clinic.sqlite")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE patients SET name = ?, age = 101 WHERE id = 120", [MARKUP])
    return path


@pytest.fixture(scope="module")
def oracle(database):
    with closing(sqlite3.connect(database)) as connection:
        yield lambda query: connection.execute(query).fetchall()


@pytest.fixture(scope="module")
def address(serving_scripted, database, tmp_path_factory):
    (hiding := tmp_path_factory.mktemp("hiding") / "a.toml").write_text('hide = ["patients.email"]')
    with serving_scripted(database=database, definitions=hiding, max_rows=110) as found:
        yield found


@pytest.fixture
def page(browser):
    """It must fit a phone, load nothing from elsewhere, and take no cell for markup."""
    page, faults = browser.new_page(viewport={"width": 900, "height": 800}), []
    page.on("request", lambda e: "//127.0.0.1" in e.url or faults.append(e.url))
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.set_viewport_size({"width": 320, "height": 700})
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    page.wait_for_function("() => document.documentElement.scrollWidth <= 320")
    assert not faults and page.locator("img").count() == 0
    page.close()


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".result[aria-busy=false] .asked")).to_have_text(question)


def press(page, name):
    page.get_by_role("button", name=name).first.focus()
    page.keyboard.press("Enter")


def cells(page):
    return page.locator(".answer-rows td")


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download CSV")
    return list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def test_a_cut_answer_is_paged_and_is_sorted_and_downloaded_as_a_whole(page, address, oracle):
    page.goto(address)
    ask(page, "List the names and ages of patients")
    expect(page.locator(".count")).to_contain_text("1 to 50 of the first 110 rows")
    press(page, "Last")
    expect(page.locator(".count")).to_contain_text("101 to 110")
    for order in ("ascending", "descending"):
        page.locator(".sort").last.click()
        expect(page.locator(".answer-rows th").last).to_have_attribute("aria-sort", order)
    expect(cells(page).first).to_have_text(MARKUP)  # which the first 110 rows don't have
    _, *rows = downloaded(page)
    assert rows[0] == [f"'{MARKUP}", "101"]
    ages = oracle("SELECT age FROM patients ORDER BY age DESC NULLS LAST")
    assert [row[1] for row in rows] == ["" if age is None else str(age) for (age,) in ages]
    expect(page.get_by_text("Edit the SQL")).to_have_count(0)


def test_money_has_two_decimals_and_charts_claim_nothing_more(page, address):
    def chart_of(columns, answer, **more):
        record = {"columns": columns, "answer": answer, "confidence": 0.9, "query": "", **more}
        page.route("**/predict/sql", lambda route: route.fulfill(json=record), times=1)
        ask(page, f"About {columns}")
        if not page.locator("canvas").count():
            return None
        find = "Chart.getChart(document.querySelector('canvas'))"
        page.wait_for_function(f"() => {find}")
        return page.evaluate(f"""() => {{ const {{ data, scales: {{ x, y }} }} = {find}; return {{
            values: data.datasets[0].data.map((each) => each?.y ?? (each?.x ? null : each)),
            axes: [x, y].map((each) => each.options.title.text),
            labels: y.ticks.map((each) => each.label) }} }}""")

    page.goto(address)
    years = chart_of(["year", "total"], [[2019, 2328.6], [2020, 5], [2023, 37.620000000000005]])
    expect(cells(page)).to_have_text(["2019", "2,328.60", "2020", "5.00", "2023", "37.62"])
    assert years["values"][:3] == [2328.6, 5, None] and years["axes"] == ["year", "total"]
    bars = chart_of(["title", "plays"], [["Start " + "long " * 40, 3], ["b", 4]])
    assert re.fullmatch("Start long.*…", bars["labels"][0]) and bars["axes"] == ["plays", "title"]
    assert not chart_of(["name", "founded"], [["a", 1987], ["b", 2004]])
    assert not chart_of(["name", "boss"], [["a", 1], ["b", 2]], amounts=[False, False])


def choose_and_follow_up(page, address, oracle):
    page.goto(address)
    ask(page, SPENDING)
    expect(page.locator(".clarification")).to_have_text("Spending: cost, or salary?")
    assert page.locator(".result").inner_text().count("%") == 1
    expect(cells(page)).to_have_count(0)
    page.locator(".choice").last.click()
    salaries = f"{oracle('SELECT SUM(salary) FROM doctors')[0][0]:,}"
    for arrive in (lambda: None, page.reload):
        arrive()
        expect(cells(page)).to_have_text([salaries])
        expect(page.locator(".chosen")).to_be_visible()
    expect(page.locator(".choice").first).to_contain_text("its first reading")
    page.keyboard.press("1")
    expect(cells(page)).to_have_text([f"{oracle('SELECT SUM(cost) FROM visits')[0][0]:,.2f}"])

    ask(page, "Total cost of visits by status")
    ask(page, "just for 2023")
    query = "SELECT SUM(cost) FROM visits WHERE visit_date LIKE '2023%' AND status = 'cancelled'"
    for arrive in (lambda: None, page.reload):
        arrive()
        expect(page.locator(".kept")).to_contain_text("keeps: total cost; for each status")
        expect(page.locator(".answer-rows")).to_contain_text(f"{oracle(query)[0][0]:,.2f}")
    assert ["cancelled", str(round(oracle(query)[0][0], 2))] in downloaded(page)
    press(page, "Start afresh")
    ask(page, "just for 2023")
    expect(cells(page)).to_have_count(1)
    expect(page.locator(".kept")).to_have_count(0)


def test_a_choice_and_a_follow_up_outlive_a_reload(page, address, oracle):
    choose_and_follow_up(page, address, oracle)
    page.goto(f"{address}/?q={SPENDING}&choice=SELECT email FROM patients")
    expect(page.locator(".unused")).to_contain_text("no longer on offer")
    expect(cells(page)).to_have_count(0)


def test_one_key_answers_a_question_back_and_letters_go_on_typing(page, address, oracle):
    page.goto(address)
    ask(page, SPENDING)
    page.keyboard.press("2")
    expect(cells(page)).to_have_text([f"{oracle('SELECT SUM(salary) FROM doctors')[0][0]:,}"])
    page.keyboard.press("Backspace")
    page.keyboard.type(" in 2023")
    expect(page.get_by_label("Your question")).to_have_value(f"{SPENDING[:-1]} in 2023")


def test_the_same_on_postgresql(page, serving_scripted, postgres, oracle, tmp_path):
    with postgres.make("clinic") as connection:
        for name, definition in oracle("SELECT name, sql FROM sqlite_master"):
            definition = definition.replace("REAL", "NUMERIC(9, 2)")
            connection.execute(definition.replace("visit_date TEXT", "visit_date DATE"))
            with connection.cursor().copy(f"COPY {name} FROM STDIN") as copy:
                for row in oracle(f"SELECT * FROM {name}"):
                    copy.write_row(row)
    settings = {"examples": tmp_path / "pairs.tsv", "max_rows": 110}
    with serving_scripted(database=postgres.address("clinic"), **settings) as address:
        choose_and_follow_up(page, address, oracle)
        ask(page, "List the names and ages of patients")
        for order in ("ascending", "descending"):
            page.locator(".sort").last.click()
            expect(page.locator(".answer-rows th").last).to_have_attribute("aria-sort", order)
        expect(cells(page).first).to_have_text(MARKUP)
        save_edited_sql(page, oracle)


def test_words_are_marked_and_a_slip_is_one_click_from_its_answer(page, address, oracle):
    page.goto(address)
    ask(page, "How many patients live in Leds?")
    expect(page.locator(".declined")).to_contain_text('"Leds" is an unknown name, close to Leeds')
    expect(page.locator(".word-table")).to_contain_text("patients")
    expect(page.locator(".word-unknown")).to_have_text("Ledsnot in the data")
    press(page, "Leeds")
    ((count,),) = oracle("SELECT COUNT(*) FROM patients WHERE city = 'Leeds'")
    expect(cells(page)).to_have_text([str(count)])
    expect(page.locator(".word-guessed").last).to_have_text("Ledsguessed: patients.city: Leeds")
    expect(page.locator(".result")).to_be_focused()


def test_completing_trying_again_and_undoing(page, address):
    page.goto(address)
    box = page.get_by_label("Your question")
    box.press_sequentially("How many patients live in milton k")
    expect(page.get_by_role("option")).to_have_text(["Milton Keynes patients.city"])
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(box).to_have_value("How many patients live in Milton Keynes ")
    box.fill("How many pati")
    page.get_by_role("option", name="patients table").click()
    expect(box).to_have_value("How many patients ")
    expect(box).to_be_focused()

    page.route("**/predict/sql", lambda route: route.abort(), times=1)
    ask(page, "How many patients are there?")
    box.fill("half a thou")
    press(page, "Try again")
    expect(cells(page)).to_have_text(["120"])
    press(page, "Undo")
    expect(box).to_have_value("half a thou")


def save_edited_sql(page, oracle):
    ask(page, "Who are the regulars from York?")
    page.get_by_text("Edit the SQL").click()
    editor = page.get_by_label("SQL", exact=True)
    for query, cause in (
        ("DELETE FROM patients", "only a single SELECT"),
        ("SELECT name FROM patients WHERE city = 'Yrok'", "isn't saved"),
    ):
        editor.fill(query)
        press(page, "Save as the right answer")
        expect(page.locator(".wrong").last).to_contain_text(cause)
    editor.fill("SELECT 1")
    press(page, "Run it")
    expect(cells(page)).to_have_text(["1"])
    query = "SELECT\n  name AS regular\nFROM patients\nWHERE city = 'York'\n  AND insured = 0"
    editor.fill(query)
    for _ in range(2):
        press(page, "Save as the right answer")
        expect(page.get_by_text("Saved.")).to_be_visible()
    ask(page, "who are our regulars from Bath")
    expect(page.locator(".answer-rows th")).to_have_text(["regular"])
    assert set(cells(page).all_inner_texts()) == {
        e for (e,) in oracle(query.replace("York", "Bath"))
    }
    return query


@pytest.mark.parametrize(("name", "delimiter"), [("pairs.csv", ","), ("pairs.tsv", "\t")])
def test_edited_sql_is_saved_once_listed_and_removed(
    page, serving_scripted, database, oracle, tmp_path, name, delimiter
):
    def saved():
        with (tmp_path / name).open(newline="") as file:
            return list(csv.reader(file, delimiter=delimiter))[1:]

    with serving_scripted(database=database, examples=tmp_path / name) as address:
        page.goto(address)
        query = save_edited_sql(page, oracle)
        assert saved() == [["Who are the regulars from York?", query]]
        page.get_by_text("What it has been taught").click()
        press(page, "Remove “Who are the regulars from York?”")
        expect(page.locator(".taught")).to_have_text("Nothing yet.")
        ask(page, "Who are the regulars from York?")
        expect(page.locator(".declined")).to_be_visible()
        assert saved() == []


def test_words_are_taught_without_sql(page, serving_scripted, database, oracle, tmp_path):
    def teach(word, kind, **picked):
        page.get_by_text("Say what").click()
        page.get_by_label("Word", exact=True).fill(word)
        page.get_by_label("Means").select_option(kind)
        for label, value in picked.items():
            control = page.locator(".definer label").filter(has_text=re.compile(f"^{label}"))
            if label == "Value":
                control.locator("input").fill(value)
            else:
                control.locator("select").select_option(label=value)
        press(page, "Teach it")
        expect(page.locator(".taught")).to_contain_text(word)
        expect(page.locator(".result[aria-busy=false] .definer:empty")).to_have_count(1)

    with serving_scripted(database=database, examples=tmp_path / "pairs.csv") as address:
        page.goto(address)
        page.get_by_text("What it has been taught").click()
        ask(page, SPENDING)
        page.locator(".choice").last.click()
        press(page, "Remember what “spending” means")
        expect(page.locator(".taught")).to_contain_text("doctors.salary")
        ask(page, "Total burden")
        teach("called off", "value", Column="visits.status", Value="Cancelled")
        teach("senior", "condition", Column="patients.age", Comparison="is at least", Value="65")
        teach("burden", "product", Column="visits.cost", Times="patients.age")
        query = "SELECT SUM(cost * age) FROM visits JOIN patients ON patients.id = patient_id"
        expect(cells(page)).to_have_text([f"{oracle(query)[0][0]:,.2f}"])
        expect(page.locator(".word-term")).to_contain_text("burden")
        teach("outlay", "total", Column="visits.cost", Times="doctors.salary")
        expect(page.locator(".taught")).to_contain_text("sum(visits.cost * doctors.salary)")
        press(page, "Remove “senior”")
        expect(page.locator(".taught li")).to_have_count(4)
    text = (tmp_path / "pairs.words.toml").read_text()
    assert '"visits.status=cancelled" = ["called off"]' in text and "senior" not in text


def test_a_shared_question_survives_the_token_form(page, serving_scripted, database):
    with serving_scripted(database=database, token="sésame ouvre") as address:
        page.goto(f"{address}/?q=How many patients are there?")
        expect(page.get_by_role("alert")).to_have_count(0)
        for token in ("barley", "sésame ouvre"):
            page.get_by_label("Token").fill(token)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            expect(page.get_by_text("not this server's token")).to_have_count(
                int(token == "barley")
            )
        expect(cells(page)).to_have_text(["120"])
        assert "token" not in page.url
