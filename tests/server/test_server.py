import json
import re
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import expect

from my_library.commands import serve
from my_library.gapping.formats import read_sentences
from my_library.reporting import outcomes, report_page, scoring
from my_library.reporting.runs import Run

MARKUP = "<img src=x onerror=\"document.title='hacked'\">"


@pytest.fixture(scope="module")
def address(serving, parser_run, gapping_run, sql_run, clinic, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    runs = {"parser": parser_run, "gaps": gapping_run, "tables": sql_run}
    archives = [
        shutil.copy(run / "model.tar.gz", folder / f"{name}.tar.gz") for name, run in runs.items()
    ]
    with serving(*archives, "--max-bytes", "5000", "--database", clinic) as server:
        yield server.address


def call(address, route, method="post", **options):
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        return session.request(method, f"{address}/{route}", timeout=60, **options)


def test_health(address):
    models = [{"name": "parser", "input": "question"}, {"name": "gaps", "input": "text"}]
    models.append({"name": "tables", "input": "question"})
    assert call(address, "health", "get").json() == {"status": "ok", "models": models}


def test_concurrent_requests_get_the_answers_of_predict(address, allennlp, parser_run, gapping_run):
    expected = []
    for name, run, data, key in (
        ("parser", parser_run, "geoquery.tsv", "question"),
        ("gaps", gapping_run, "gapping_offsets.tsv", "text"),
    ):
        records = allennlp("predict", run, f"fixtures/{data}", "--batch-size", 1).records()
        expected += [(name, {key: record[key]}, record) for record in records] * 3
        batched = allennlp("predict", run, f"fixtures/{data}").records()
        expected.append((name, [{key: record[key]} for record in records], batched))
    with ThreadPoolExecutor(12) as pool:
        found = pool.map(
            lambda each: call(address, f"predict/{each[0]}", json=each[1]).text, expected
        )

    def rounded(text):
        return json.loads(text, parse_float=lambda number: pytest.approx(float(number), abs=1e-4))

    assert list(map(rounded, found)) == [result for _, _, result in expected]


def test_a_document(address):
    body = {"document": " Я люблю чай,\nа они — кофе. Дождь кончился, и мы вышли во двор.\n"}
    whole = call(address, "predict/gaps", json=body).json()
    assert whole["restored"] == body["document"].replace("—", "любят")
    part = call(address, "predict/gaps", json=body | {"max_sentences": 1}).json()
    assert part["end"] == whole["sentences"][0]["end"] == 27 and len(part["sentences"]) == 1


def test_bad_requests(address):
    for route, options, status, cause in [
        ("predict", {"json": {}}, 404, "/predict/parser or /predict/gaps"),
        ("predict/gaps", {"data": b"{"}, 400, "isn't JSON"),
        ("predict/gaps", {"json": {"text": 5}}, 422, '"text" string'),
        ("predict/gaps", {"json": {"document": 5}}, 422, '"document" string'),
        ("predict/gaps", {"json": {"document": "а", "max_sentences": 0}}, 422, "above 0"),
        ("predict/gaps", {"json": {"text": "a" * 5000}}, 413, "5,000 bytes"),
        ("predict/gaps", {"data": iter([b" " * 3000] * 2)}, 413, "5,000 bytes"),
    ]:
        response = call(address, route, **options)
        assert response.status_code == status and cause in response.json()["error"]
    good, bad = call(address, "predict/gaps", json=[{"text": "Да."}, None]).json()
    assert good["text"] == "Да." and bad.keys() == {"error"}
    elsewhere = call(address, "health", "get", headers={"Host": "elsewhere.test"})
    assert elsewhere.status_code == 400 and "Host" in elsewhere.json()["error"]
    assert call(address, "predict/gaps", "get").headers["Allow"] == "POST"
    foreign = {"Origin": "http://elsewhere.test", "Content-Type": "text/plain"}
    assert call(address, "predict/gaps", data='{"text": "a"}', headers=foreign).status_code == 403


@pytest.fixture(params=[1200, 320])
def page(browser, address, request):
    """At a desktop's width and a phone's. It must fit, and load nothing from elsewhere."""
    page, faults = browser.new_page(viewport={"width": request.param, "height": 700}), []
    page.on("request", lambda each: each.url.startswith(address) or faults.append(each.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(address)
    yield page
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= request.param
    assert not faults and page.locator("img").count() == 0
    page.close()


def ask(page, model, typed):
    section = page.locator(f"[data-model={model}]")
    section.locator("form label > :last-child").fill(typed)
    section.locator("form button").click()
    return section


def test_the_page_explains_a_parsers_answers(page):
    expect(page.locator("[data-model=parser] h2")).to_have_text("An invented country")
    example = page.locator("[data-model=parser] .examples button").first
    example.click()
    expect(page.locator(".asked")).to_have_text(example.inner_text())
    parser = ask(page, "parser", "What is the capital of Midland?")
    expect(parser.locator(".answer")).to_have_text("hub")
    expect(parser.locator(".confidence")).to_contain_text(re.compile(r"sure: (over )?\d+%"))
    expect(parser.locator(".query").first).to_be_hidden()
    parser.get_by_text("The query", exact=True).click()
    expect(parser.locator(".query").first).to_contain_text("answer(A, (capital(")
    parser.get_by_text("Other readings of").click()
    assert parser.locator(".alternatives .query").first.bounding_box()["width"] > 200
    parser.get_by_text("Which words").click()
    expect(parser.get_by_text("NV brings in a new variable")).to_be_visible()
    expect(parser.get_by_role("rowheader")).to_have_count(0)
    ask(page, "parser", "What is the capital of Midlnd?")
    expect(parser.locator(".missing")).to_contain_text("“Midlnd”")
    parser.locator(".missing button").first.click()
    expect(parser.locator(".answer")).to_have_text("hub")
    expect(ask(page, "parser", "?").locator(".error")).to_have_text("the question is empty")
    expect(ask(page, "parser", "w" * 300).locator(".notice").first).to_be_visible()


def test_the_page_shows_rows_and_tells_nothing_from_not_knowing(page):
    tables = ask(page, "tables", "Which patients live in york?")
    expect(tables.locator(".answer-rows th")).to_have_text(["name"])
    expect(tables.locator(".links td")).to_have_text(["york", "patients.city", "York"])
    assert "\nWHERE\n  city = 'York'" in tables.locator(".query").first.text_content()
    ask(page, "tables", "Which patients are older than 200?")
    expect(tables.locator(".empty")).to_have_text("No rows matched.")
    ask(page, "tables", "Delete the patients who live in York.")
    expect(tables.locator(".declined")).to_contain_text("I don't know: this is an order")
    expect(tables.locator(".declined li, .declined button")).to_have_count(3)


def test_the_page_rounds_numbers_and_gives_their_unit(page):
    result = {"answer": [3778, 53.33068], "unit": "km", "confidence": 0.9, "alternatives": []}
    page.route("**/predict/parser", lambda route: route.fulfill(json=result))
    expect(ask(page, "parser", "a").locator(".answer")).to_have_text("3,778 km; 53.33 km")


def test_the_page_puts_verbs_back_in_a_long_text(page):
    text, annotation = next(
        s for s in read_sentences("fixtures/gapping_offsets.tsv") if s.annotation.has_gap
    )
    gaps = ask(page, "gaps", text)
    expect(gaps.locator(".marked [data-element=cV]")).to_have_text(
        text[slice(*annotation["cV"][0])]
    )
    expect(gaps.locator(".restored[lang=ru]")).not_to_contain_text("—")
    expect(gaps.locator(".legend")).to_contain_text("where it is left out")
    expect(ask(page, "gaps", f"{text}\n" * 10).locator(".restored ins")).to_have_count(
        10 * len(annotation["V"])
    )
    expect(ask(page, "gaps", "а" * 50_001).locator(".error")).to_contain_text("limit is 50,000")
    expect(ask(page, "gaps", MARKUP).locator(".foreign")).to_contain_text("like Russian")
    page.route("**/predict/gaps", lambda route: None)
    page.route("**/predict/gaps", lambda route: route.continue_(), times=1)
    waiting = ask(page, "gaps", f"{text}\n" * 10).locator(".waiting")
    expect(waiting).to_contain_text("215 of 270 characters")


def test_an_editor_rejects_a_change_and_copies_the_rest(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = "\t😀\n\n  Я люблю чай, а они — кофе.\n\n  Кот на окне спит, а пёс – у двери.\n"
    gaps = ask(page, "gaps", text)
    expect(gaps.locator(".changes li")).to_have_count(2)
    gaps.get_by_role("checkbox").first.uncheck()
    expect(gaps.locator(".restored ins")).to_have_text(["спит"])
    gaps.get_by_role("button", name="Copy the text").click()
    expect(gaps.locator(".outcome")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == text.replace("–", "спит")
    expect(gaps.locator(".left-alone")).to_have_count(0)


def test_each_gap_that_is_left_alone_has_its_own_reason(page):
    left = [{"offset": 2, "reason": "of one thing"}, {"offset": 4, "reason": "of another"}]
    sentence = {"text": "а б в", "start": 0, "end": 5, "has_gap": True, "probability": 1}
    sentences = [sentence | {"spans": {}, "left_alone": left}]
    answer = {"sentences": sentences, "end": 5}
    page.route("**/predict/gaps", lambda route: route.fulfill(json=answer))
    gaps = ask(page, "gaps", "а б в")
    expect(gaps.locator(".restored")).to_have_text("а ∅1б ∅2в")
    expect(gaps.locator(".left-alone li")).to_contain_text(["of one thing", "of another"])
    expect(gaps).not_to_contain_text("sure")


def test_the_page_waits_gives_up_and_tries_again(page):
    page.clock.install()
    page.route("**/health", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("couldn't be loaded")
    page.unroute("**/health")
    page.get_by_role("button", name="Try again").click()
    parser = ask(page, "parser", "What is the capital of Midland?")
    expect(parser.locator(".answer")).to_be_visible()
    page.route("**/predict/parser", lambda route: None)
    ask(page, "parser", "Where is Hub?")
    expect(parser.locator(".result")).to_have_text("Where is Hub?Working…")
    page.clock.fast_forward(31_000)
    expect(parser.locator(".error")).to_contain_text("within 30 seconds")


def test_a_report_fits(page, parser_run):
    run, data = Run(parser_run), "fixtures/geoquery.tsv"
    results = [{"query": "answer(A,state(A))", "confidence": 0.5, "abstained": False}] * 11
    compared = outcomes.compare(run, data, results)
    scored = scoring.of_predictions("run", "prolog", data, compared, results)
    page.goto("about:blank")
    page.set_content(report_page.render([scored, scored]))
    expect(page.get_by_text("was expected and is missing").first).to_be_visible()


def test_a_small_response_is_not_held_back():
    with (
        serve._listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
