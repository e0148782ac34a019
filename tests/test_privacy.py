"""Nothing leaves the machine. strace sees the libraries' own code too, and fails each attempt."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from my_library.data import shipped
from my_library.errors import UserError
from my_library.runtime.assembling import prepared

ALLENNLP = Path(sys.executable).with_name("allennlp")
QUESTION = "How many doctors are there?"
# This process has them set. Some libraries also keep quiet wherever they see that CI is set.
_QUIETING = re.compile(r"TELEMETRY|OFFLINE|DO_NOT_TRACK|^CI$")


class Watch:
    """Runs programs for a new user, whose only cache is the hub's."""

    def __init__(self, folder):
        from huggingface_hub.constants import HF_HUB_CACHE

        self.home, self._log = folder / "home", folder / "calls"
        self.home.mkdir()
        self.env = {name: each for name, each in os.environ.items() if not _QUIETING.search(name)}
        self.env |= {"HOME": str(self.home), "HF_HUB_CACHE": HF_HUB_CACHE}
        del self.env["XDG_CACHE_HOME"]
        self.tracer = ["strace", "-f", "-qq", "--seccomp-bpf", "-o", self._log]
        self.tracer += ["-e", "trace=connect", "-e", "inject=connect:error=ENETUNREACH"]

    def run(self, *command):
        options = {"env": self.env, "capture_output": True, "text": True}
        return subprocess.run([*self.tracer, *command], **options)

    def attempts(self):
        return [line for line in self._log.read_text().splitlines() if "AF_INET" in line]

    def strangers(self):
        """Such as the id by which a library's maker would know the machine."""
        return {each.name for each in (self.home / ".cache").iterdir()} - {"my_library"}


@pytest.fixture
def watch(tmp_path):
    if (
        not shutil.which("strace")
        or subprocess.run(["strace", "-o", os.devnull, "true"]).returncode
    ):
        pytest.skip("needs strace")
    return Watch(tmp_path)


def test_the_watch_sees_and_stops_a_connection(watch):
    code = """import socket
with socket.create_server(("127.0.0.1", 0)) as own:
    socket.create_connection(own.getsockname())"""
    assert "unreachable" in watch.run(sys.executable, "-c", code).stderr
    assert len(watch.attempts()) == 1


def test_the_first_question_needs_only_the_cached_encoder(watch, pretrained, clinic):
    result = watch.run(ALLENNLP, "ask", clinic, QUESTION, "--output-format", "json")
    assert json.loads(result.stdout)["answer"] == [[12]]
    assert watch.attempts() == [] and watch.strangers() == set()


def test_serving_connects_to_nothing(watch, pretrained, clinic):
    command = [*watch.tracer, ALLENNLP, "serve", pretrained, "--database", clinic, "--port", "0"]
    options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, env=watch.env, **options) as server:
        try:
            address = next(filter(None, (re.search(r"http://\S+", e) for e in server.stderr)))[0]
            body, headers = json.dumps({"question": QUESTION}), {"Content-Type": "application/json"}
            request = urllib.request.Request(f"{address}/predict", body.encode(), headers)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert json.load(direct.open(request))["answer"] == [[12]]
        finally:
            os.killpg(server.pid, signal.SIGTERM)
    assert watch.attempts() == [] and watch.strangers() == set()


def test_exporting_from_torch_connects_to_nothing(watch, pretrained, clinic, tmp_path):
    result = watch.run(ALLENNLP, "export", pretrained, tmp_path / "export", "--database", clinic)
    assert result.returncode == 0, result.stderr
    assert watch.attempts() == [] and watch.strangers() == set()


def test_another_tokenizer_is_refused(pretrained, monkeypatch, tmp_path):
    recipe = shipped.recipe_of(pretrained)
    assert re.fullmatch("[0-9a-f]{40}", recipe["revision"]) and "tokenizer.json" in recipe["sha256"]
    recipe["sha256"]["tokenizer.json"] = "0" * 64
    monkeypatch.setattr(shipped, "recipe_of", lambda _: recipe)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(UserError, match="tokenizer.json isn't the file"):
        prepared(pretrained)
