import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from my_library.gapping.formats import read_sentences

MARKUP = "<img src=x onerror=\"document.title='hacked'\">"


@pytest.fixture(scope="module")
def address(parser_run, gapping_run, sql_run, clinic, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    runs = {"parser": parser_run, "gaps": gapping_run, "tables": sql_run}
    archives = [
        shutil.copy(run / "model.tar.gz", folder / f"{name}.tar.gz") for name, run in runs.items()
    ]
    command = [Path(sys.executable).with_name("allennlp"), "serve", *archives, "--port", "0"]
    with subprocess.Popen(
        [*command, "--max-bytes", "5000", "--database", clinic], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield next(
                match[0] for line in server.stderr if (match := re.search(r"http://127\S+", line))
            )
        finally:
            server.terminate()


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


def test_bad_requests(address):
    for route, options, status, cause in [
        ("predict", {"json": {}}, 404, "/predict/parser or /predict/gaps"),
        ("predict/gaps", {"data": b"{"}, 400, "isn't JSON"),
        ("predict/gaps", {"json": {"text": 5}}, 422, '"text" string'),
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


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page(address):
    from playwright.sync_api import expect, sync_playwright

    text, annotation = next(
        s for s in read_sentences("fixtures/gapping_offsets.tsv") if s.annotation.has_gap
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        urls = []
        page.on("request", lambda request: urls.append(request.url))
        page.goto(address)

        def ask(model, typed):
            section = page.locator(f"[data-model={model}]")
            section.locator("input").fill(typed)
            with page.expect_response(f"**/predict/{model}"):
                section.locator("input").press("Enter")
            return section

        parser = ask("parser", "What is the capital of Midland?")
        expect(parser.locator(".answer")).to_have_text("hub")
        expect(parser.locator(".attention th[scope=row]")).to_have_count(7)
        expect(ask("parser", "?").locator(".error")).to_have_text("the question is empty")
        tables = ask("tables", "Which patients live in york?")
        expect(tables.locator(".answer-rows th")).to_have_text(["name"])
        expect(tables.locator(".links td")).to_have_text(["york", "patients.city", "York"])
        expect(tables.locator(".query")).to_contain_text("WHERE city = 'York'")
        gaps = ask("gaps", text)
        expect(gaps.locator("mark[data-element=cV]")).to_have_text(
            text[slice(*annotation["cV"][0])]
        )
        expect(gaps.locator(".restored")).not_to_contain_text("—")
        expect(ask("gaps", MARKUP).locator(".marked")).to_contain_text("img")
        assert page.locator("img").count() == 0 and page.title() == "my_library"
        assert all(url.startswith(address) for url in urls)
