import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests
import uvicorn
from playwright.sync_api import expect, sync_playwright

from my_library.server.app import create_app

SCRIPTED = Path(__file__).with_name("scripted.py")


@pytest.fixture(scope="session")
def serving():
    @contextmanager
    def serve(*arguments, **variables):
        command = [Path(sys.executable).with_name("allennlp"), "serve", *arguments, "--port", "0"]
        options = {"stderr": subprocess.PIPE, "text": True, "env": os.environ | variables}
        with subprocess.Popen(command, **options) as server:
            try:
                links = (re.search(r"http://\S+", line) for line in server.stderr)
                server.address = next(filter(None, links))[0]
                yield server
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs Chromium")
    expect.set_options(timeout=60_000)  # a busy machine is no fault of the page
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="session")
def scripted(pretrained):
    """Loads the shipped parser with `scripted.py`'s beams in place of its own."""
    return runpy.run_path(str(SCRIPTED))["load"]


@pytest.fixture(scope="session")
def scripted_command(pretrained):
    """The start of a command line that does the same."""
    return [sys.executable, str(SCRIPTED)]


@pytest.fixture(scope="session")
def serving_scripted(scripted):
    @contextmanager
    def serve(token=None, **settings):
        app = create_app({"sql": scripted(**settings)}, 10**6, "127.0.0.1", token)
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            (thread := threading.Thread(target=server.run, args=([listener],))).start()
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                thread.join()

    return serve


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        yield session


postgres = runpy.run_path(str(Path(__file__).parents[1] / "sql/conftest.py"))["postgres"]
