"""The `serve` command on a database, with the parser that is shipped."""

import json
import shutil
import signal
import socket
import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from my_library.commands import serve

ENDLESS = "SELECT COUNT(*) FROM Client a, Client b, Client c, Client d, Client e, Client f"


def test_its_examples_are_answered_and_only_an_offered_query_runs(http, serving, pretrained, bikes):
    with serving(pretrained, "--database", bikes) as server:
        address, asked = server.address, {"question": "How many brands are there?"}
        offered = http.post(f"{address}/predict", json=asked).json()["query"]
        assert http.post(f"{address}/run/sql", json=asked | {"query": offered}).json()["answer"]
        for route in ("run", "download", "teach", "define", "forget", "taught"):
            body = asked | {"query": "SELECT Phone FROM Client"}
            assert http.post(f"{address}/{route}/sql", json=body).status_code == 403
        assert http.post(f"{address}/predict", json={"question": "🙂"}).status_code == 422
        examples = http.get(f"{address}/about").json()["sql"]["examples"]
        batch = [{"question": each} for each in (*examples, "Invoices in the last 3000 years")]
        *records, _ = http.post(f"{address}/predict", json=batch).json()
        assert len(records) > 2 and all(each["answer"] for each in records)


def wait_until(is_so):
    for _ in range(600):
        if is_so():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def test_a_download_holds_up_nothing_and_ends_with_its_client_or_the_server(
    http, serving, pretrained, bikes, tmp_path
):
    database = shutil.copy(bikes, tmp_path)

    def is_being_read():
        with closing(sqlite3.connect(database, timeout=0)) as connection:
            try:
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                return True
        return False

    def download():
        client = socket.create_connection(("127.0.0.1", urlsplit(server.address).port))
        body = json.dumps({"question": "All of them", "query": ENDLESS})
        head = f"POST /download/sql HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
        client.sendall(f"{head}\r\n\r\n{body}".encode())
        wait_until(lambda: all(is_being_read() and not time.sleep(0.05) for _ in range(4)))
        return client

    with serving(pretrained, "--database", database, "--examples", tmp_path / "a.csv") as server:
        with download():
            assert http.head(f"{server.address}/health", timeout=30).ok
            asked = {"question": "How many brands are there?"}
            assert http.post(f"{server.address}/predict", json=asked, timeout=30).ok
            assert is_being_read()
        wait_until(lambda: not is_being_read())
        with download() as client:
            server.send_signal(signal.SIGTERM)
            assert b" 503 " in client.recv(100)
            server.wait(30)
        assert "Traceback" not in server.stderr.read()


def test_only_health_is_open_without_the_token(http, serving, pretrained, bikes, tmp_path):
    copy = shutil.copy(bikes, tmp_path / "gone.sqlite")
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


def test_any_other_address_than_loopback_gets_a_token(allennlp, pretrained, bikes, monkeypatch):
    listen, apps = serve._listen, []
    monkeypatch.setattr(serve, "_listen", lambda host, port: listen("127.0.0.1", 0))
    monkeypatch.setattr("uvicorn.Server.run", lambda server, _: apps.append(server.config.app))
    result = allennlp("serve", pretrained, "--database", bikes, "--host", "0.0.0.0")
    token = result.err.rpartition("/?token=")[2].strip()
    assert len(token) == 48 and apps[0].user_middleware[0].kwargs["token"] == token
