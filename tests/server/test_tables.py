"""The page and the routes for a database, with the parser that is shipped."""

import csv
import io
import shutil
import sqlite3
from contextlib import closing

import pytest
import requests
from playwright.sync_api import expect

from my_library import load
from my_library.commands import serve

HOUSE_STYLE = "Who are the regulars from Kiel?"
REGULARS = "SELECT FullName FROM Client WHERE City = 'Kiel' AND Phone IS NOT NULL"


@pytest.fixture(scope="module")
def database(bikes, tmp_path_factory):
    path = shutil.copy(bikes, tmp_path_factory.mktemp("served") / "bikes.sqlite")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE Client SET FullName = '=1+1 <img src=x>' WHERE ClientId = 80")
    return path


@pytest.fixture(scope="module")
def address(serving, pretrained, database):
    with serving(pretrained, "--database", database) as server:
        yield server.address


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        yield session


@pytest.fixture(params=[1200, 320])
def page(browser, request):
    page, faults = browser.new_page(viewport={"width": request.param, "height": 700}), []
    page.on("request", lambda e: "//127.0.0.1" in e.url or faults.append(e.url))
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= request.param
    assert not faults and page.locator("img").count() == 0
    page.close()


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".result[aria-busy=false] .asked")).to_have_text(question)


def press(page, name):
    page.get_by_role("button", name=name).first.focus()
    page.keyboard.press("Enter")


def test_rows_are_paged_sorted_and_downloaded_as_text(page, address):
    page.goto(address)
    ask(page, "List the full names of all clients")
    expect(page.locator(".count")).to_have_text("1 to 50 of 80 rows")
    press(page, "Next")
    expect(page.locator(".answer-rows tbody tr")).to_have_count(30)
    for first in ("=1+1 <img src=x>", "Joao Greer"):
        press(page, "FullName")
        expect(page.locator(".answer-rows td").first).to_have_text(first)
    with page.expect_download() as download:
        press(page, "Download CSV")
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert len(rows) == 81 and rows[-1] == ["'=1+1 <img src=x>"]
    expect(page.get_by_text("Edit the SQL")).to_have_count(0)


def test_charts_numbers_the_address_and_undoing(page, address):
    page.goto(address)
    ask(page, "Total of invoices per year")
    expect(page.get_by_role("img", name="line chart")).to_be_visible()
    year, amount = page.locator(".answer-rows td").all_inner_texts()[:2]
    assert year == "2022" and "," in amount
    ask(page, "How many clients are there in each country?")
    expect(page.get_by_role("img", name="bar chart")).to_be_visible()
    expect(page.locator(".reading").first).to_contain_text("for each country")
    page.go_back()
    expect(page.locator(".asked")).to_have_text("Total of invoices per year")
    page.reload()
    expect(page.get_by_role("img", name="line chart")).to_be_visible()
    expect(page.locator(".earlier button")).to_have_count(2)
    page.get_by_label("Your question").fill("half a thou")
    page.locator(".examples button").first.click()
    expect(page.locator(".answer-rows")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_label("Your question")).to_have_value("half a thou")


def test_declining_doubting_and_trying_again(page, address):
    page.goto(address)
    ask(page, "How many hospitals are there?")
    expect(page.locator(".declined")).to_contain_text("hospitals")
    expect(page.locator(".has")).to_contain_text("Outlet, Staff")
    page.get_by_text("What can I ask?").click()
    expect(page.locator(".overview")).to_contain_text("bank transfer")

    def changed(fields):
        def answer(route):
            route.fulfill(json=route.fetch().json() | fields)

        page.route("**/predict/sql", answer, times=1)

    changed({"confidence": 0.72})
    ask(page, "How many bikes are there?")
    expect(page.locator(".doubtful .warning")).to_be_visible()
    changed({"missing": [{"name": "Swoft", "nearest": ["Swift One"]}]})
    ask(page, "What is the list price of the Swoft one?")
    press(page, "Swift One")
    expect(page.locator(".asked")).to_have_text("What is the list price of the Swift One?")

    page.route("**/predict/sql", lambda route: route.abort(), times=1)
    ask(page, "How many brunds")
    page.get_by_label("Your question").fill("How many brands are there?")
    press(page, "Try again")
    expect(page.locator(".answer-rows td")).to_have_text(["5"])


def test_a_correction_is_learnt_at_once_and_outlives_the_server(
    page, serving, pretrained, database, tmp_path
):
    examples = tmp_path / "pairs.csv"
    examples.write_bytes(b"id;query;question\r\n7;SELECT count(*) FROM Brand;Makers?")
    with serving(pretrained, "--database", database, "--examples", examples) as server:
        page.goto(server.address)
        ask(page, HOUSE_STYLE)
        page.locator("details:has(.alternatives)").evaluate("each => each.open = true")
        press(page, "Make this the answer")
        expect(page.get_by_text("the reading that you chose")).to_be_visible()
        page.get_by_text("Edit the SQL").click()
        page.get_by_label("SQL", exact=True).fill("DELETE FROM Client")
        press(page, "Run it")
        expect(page.locator(".wrong")).to_contain_text("only a single SELECT")
        page.get_by_label("SQL", exact=True).fill(REGULARS)
        press(page, "Run it")
        expect(page.get_by_text("from your own query")).to_be_visible()
        press(page, "Save as the right answer")
        expect(page.get_by_text("Saved.")).to_be_visible()
        ask(page, HOUSE_STYLE.replace("Kiel", "Delft"))
        expect(page.locator(".reading").first).to_contain_text("known and whose city is 'Delft'")
        server.kill()
    parser = load(pretrained, database=database, examples=examples)
    assert parser.predict("makers")["answer"] == [[5]]
    assert parser.predict(HOUSE_STYLE)["answer"] == parser.language.run(REGULARS)["answer"]


def test_without_examples_only_an_offered_query_runs(http, address):
    asked = {"question": "How many brands are there?"}
    offered = http.post(f"{address}/predict", json=asked).json()["query"]
    assert http.post(f"{address}/run/sql", json=asked | {"query": offered}).json()["answer"] == [
        [5]
    ]
    for route, query in (("run", REGULARS), ("download", REGULARS), ("teach", offered)):
        assert http.post(f"{address}/{route}/sql", json=asked | {"query": query}).status_code == 403
    assert http.post(f"{address}/predict", json={"question": "🙂"}).status_code == 422
    examples = http.get(f"{address}/about").json()["sql"]["examples"]
    records = http.post(f"{address}/predict", json=[{"question": q} for q in examples]).json()
    assert len(records) > 2 and all(each["answer"] for each in records)


def test_only_health_is_open_without_the_token(http, serving, pretrained, database, tmp_path):
    copy = shutil.copy(database, tmp_path / "gone.sqlite")
    with serving(pretrained, "--database", copy, MY_LIBRARY_TOKEN="sesame") as server:
        address = server.address
        for route in ("", "about", "tables/sql", "page/main.js", "?token=sésame"):
            assert http.get(f"{address}/{route}").status_code == 401
        assert http.get(f"{address}/health").ok
        assert http.get(f"{address}/about", headers={"Authorization": "Bearer sesame"}).ok
        copy.unlink()
        health = http.get(f"{address}/health")
        assert health.status_code == 503 and "gone" not in health.text
        assert http.get(f"{address}/?token=sesame&q=so").url == f"{address}/?q=so"
        failed = http.post(f"{address}/predict", json={"question": "How many?"})
        assert failed.status_code == 503 and "gone.sqlite: there is no such" in failed.text


def test_any_other_address_than_loopback_gets_a_token(allennlp, pretrained, database, monkeypatch):
    listen, apps = serve._listen, []
    monkeypatch.setattr(serve, "_listen", lambda host, port: listen("127.0.0.1", 0))
    monkeypatch.setattr("uvicorn.Server.run", lambda server, _: apps.append(server.config.app))
    result = allennlp("serve", pretrained, "--database", database, "--host", "0.0.0.0")
    token = result.err.rpartition("/?token=")[2].strip()
    assert len(token) == 48 and apps[0].user_middleware[0].kwargs["token"] == token
