"""The guides run as they stand, though with small models, and all links lead somewhere."""

import io
import json
import re
import runpy
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from my_library.languages import registry

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"(?:`(\S+\.\w+)`:\n\n)?```(\w+)\n(.*?)```", re.S)
# These never end, or take hours. Other tests run them.
NOT_RUN = ("serve", "mcp", "reproduce")


@pytest.fixture
def follow(allennlp, toy_bert, tmp_path, monkeypatch):
    """Saves the files of a page, runs its code, and gives what each command printed."""
    parser = {"dim": 48, "layers": 1, "epochs": 1, "model.max_steps": 40, "model.beam_size": 2}
    parser |= {"dataset_reader.max_instances": 24}
    on_bert = {"pretrained_model": toy_bert, "frozen_layers": 1, "epochs": 1}
    small = {
        "sql": {"epochs": 1, "samples_per_epoch": 10, "dataset_reader.max_instances": 8},
        "bsp": parser | on_bert,
        "tsp": parser,
        "text_pairs": parser | on_bert,
        "agrr": on_bert | {"pretrained_dim": 32, "pretrained_layers": 2, "lstm_dim": 8},
    }
    small["films"] = {"epochs": 30}
    small["agrr"] |= {"dataset_reader.max_instances": 24, "judge": None}
    shutil.copytree("examples", tmp_path / "examples")
    # Where the pages say to evaluate, a few pairs are enough.
    dev = tmp_path / "examples/clinic/dev.csv"
    dev.write_text("".join(dev.read_text().splitlines(keepends=True)[:5]))
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def command(line):
        typed, _, line = line.rpartition(" | ")
        program, *arguments = shlex.split(line, comments=True)
        if program == "python":
            runpy.run_path(arguments[0])["make"](arguments[1])
        if program != "allennlp" or arguments[0] in NOT_RUN:
            return []
        if arguments[0] == "train":
            own = json.loads(arguments[-1]) if "-o" in arguments else {}
            arguments += ["-o", json.dumps(small.get(Path(arguments[1]).stem, {}) | own)]
        text = " ".join(shlex.split(typed)[1:]) + "\n"
        stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode())))
        monkeypatch.setattr(sys, "stdin", stdin)
        result = allennlp(*arguments)
        assert not result.status, f"{line}: {result.status}"
        return [result.out]

    def run(page):
        printed = []
        for name, kind, text in BLOCK.findall((ROOT / page).read_text()):
            if name:
                Path(name).write_text(text)
            elif kind == "sh":
                printed += [out for line in text.splitlines() for out in command(line)]
            elif kind == "python":
                exec(text, {})
            elif kind == "text":
                assert printed[-1] == text
        return printed

    return run


def test_asking(follow, pretrained):
    assert len(follow("docs/guides/ask.md")) == 4


def test_teaching(follow, pretrained):
    _, asked, scores, taught, suggested, _ = follow("docs/guides/teach.md")
    assert "Brien" in asked and json.loads(scores)["valid"] == 1 and "'Bath'" in taught
    assert "overbooked" in suggested.splitlines()[0]


def test_russian(follow, pretrained_gapping):
    assert follow("docs/guides/russian.md")[0] == "Я люблю чай, а они любят кофе\n"
    assert "Маша заказала кофе" in Path("restored.txt").read_text()


def test_the_papers(follow):
    assert "execution" in json.loads(follow("docs/guides/papers.md")[1])
    assert Path("report.html").exists()


def test_facts_and_their_export(follow, allennlp):
    assert json.loads(follow("docs/guides/facts.md")[2])["answer"] == [3]
    assert json.loads(follow("docs/guides/ship.md")[1])["answer"] == ["Cleo Tarn"]
    Path("asked").write_text("Who directed Jaws?")
    (unknown,) = allennlp("predict", "exported", "asked").records()
    assert unknown["unknown_names"] == ["filmid(jaws)"]


def test_a_language_of_ones_own(follow, monkeypatch):
    monkeypatch.setattr(registry, "_LANGUAGES", dict(registry._LANGUAGES))
    executed, _, predicted = map(json.loads, follow("docs/guides/language.md"))
    assert (executed["answer"], predicted["answer"]) == (12, 42)


def test_the_readme_shows_what_the_guide_does():
    (shown,) = re.findall(r"```text\n.*?```", PAGES[0].read_text(), re.S)
    assert shown in (ROOT / "docs/guides/ask.md").read_text()


def test_the_generated_pages_are_current():
    for path, text in runpy.run_path("scripts/write_reference.py")["pages"]().items():
        assert path.read_text() == text, "run python scripts/write_reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        titles = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", e.lower()).replace(" ", "-") for e in titles]
