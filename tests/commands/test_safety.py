"""No command destroys a user's files, or leaves something that only looks finished."""

import errno
import json
import os
import shutil
import sys

import pytest
import torch

from my_library import load
from my_library.data.writing import as_spreadsheet_text

SHORT = ("fixtures/parser.jsonnet", "-o", '{"epochs": 3, "fine_tuning_epochs": 0}')


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_no_output_replaces_an_input(allennlp, sql_run, clinic, tmp_path, monkeypatch, link):
    database, data = shutil.copy(clinic, tmp_path / "a.sqlite"), tmp_path / "pairs.csv"
    shutil.copy("examples/clinic/dev.csv", data)
    archive = shutil.copy(sql_run / "model.tar.gz", tmp_path / "model.tar.gz")
    names = {
        each: tmp_path / f"to_{each.name}" if link else each for each in (database, data, archive)
    }
    for path, name in names.items() if link else ():
        link(path, name)
    before, given = contents(tmp_path), ("--database", database)
    with data.open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        for command in [
            ("predict", archive, data, *given, "--output-file", names[database]),
            ("predict", archive, data, *given, "--output-file", names[archive]),
            ("predict", archive, "-", *given, "--output-file", names[data]),
            ("evaluate", archive, data, *given, "--predictions-output-file", names[data]),
            (
                "evaluate",
                archive,
                data,
                "-o",
                json.dumps({"database": str(database)}),
                "--output-file",
                names[database],
            ),
            ("report", sql_run, "--data", data, "--output-file", names[data]),
        ]:
            assert "would overwrite the input" in allennlp(*command).status, command
    assert contents(tmp_path) == before


def test_force_removes_only_what_was_written(allennlp, parser_run, tmp_path):
    thesis, run, export = tmp_path / "thesis", tmp_path / "run", tmp_path / "export"
    thesis.mkdir()
    (thesis / "config.json").write_text("mine")
    assert allennlp("train", *SHORT, "-s", thesis, "--force").status != 0
    assert contents(thesis) == {"config.json": b"mine"}

    shutil.copytree(parser_run, run)
    assert allennlp("export", run, export).status == 0
    for folder in (run, export):
        (folder / "notes.txt").write_text("mine")
    allennlp("train", *SHORT, "-s", run, "--force")
    assert allennlp("export", parser_run, export, "--force").status == 0
    assert [(each / "notes.txt").read_text() for each in (run, export)] == ["mine"] * 2
    assert len({each.stat().st_mode for each in export.glob("*.*")}) == 1


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_run_that_is_cut_short_is_no_model_and_can_be_recovered(
    allennlp, tmp_path, monkeypatch, fault
):
    save, calls = torch.save, []

    def failing(value, file, *arguments, **options):
        calls.append(file)
        save(value, file, *arguments, **options)
        if len(calls) == 4:
            os.truncate(file, 100)
            raise fault

    with monkeypatch.context() as patch:
        patch.setattr(torch, "save", failing)
        assert allennlp("train", *SHORT, "-s", tmp_path).status != 0
    assert not [*tmp_path.rglob("*.partial"), *tmp_path.glob("model.tar.gz")]
    assert "hasn't finished" in allennlp("predict", tmp_path, "fixtures/geoquery.tsv").status
    assert allennlp("train", *SHORT, "-s", tmp_path, "--recover").status == 0
    assert "query" in load(tmp_path / "model.tar.gz").predict("Where is Hub?")


def test_a_long_override_is_no_file_name(allennlp, parser_run):
    overrides = json.dumps({"model.about": {"title": "long " * 2000}})
    assert allennlp("predict", parser_run, "fixtures/geoquery.tsv", "-o", overrides).status == 0


def test_an_int8_result_does_not_depend_on_its_batch(allennlp, parser_run, tmp_path):
    allennlp("export", parser_run, tmp_path / "export", "--precision", "int8")
    alone, together = (
        allennlp("predict", tmp_path / "export", "fixtures/geoquery.tsv", "--batch-size", size).out
        for size in (1, 32)
    )
    assert alone == together != ""


def test_text_for_a_spreadsheet_stays_text(allennlp, tmp_path):
    (tmp_path / "pairs.tsv").write_text("=1+1 or so\tsum 1 1\n")
    out = allennlp("recombine", "text", tmp_path / "pairs.tsv", "--technique", "concat-2").out
    assert out.startswith("'=1+1")
    assert [as_spreadsheet_text(each)[0] for each in ("=a", " +a", "-a", "@a", "a")] == [
        "'"
    ] * 4 + ["a"]
