import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright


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
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
