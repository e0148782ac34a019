import subprocess

import pytest

from my_library.host import run_folders


@pytest.mark.parametrize(
    ("deleted", "mark"), [("results/row.json", ""), ("docs/page.md", ""), ("code/a.py", "-dirty")]
)
def test_only_what_a_run_reads_makes_its_commit_dirty(tmp_path, monkeypatch, deleted, mark):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        return subprocess.check_output(["git", *identity, *arguments], cwd=tmp_path, text=True)

    (tmp_path / deleted).parent.mkdir()
    (tmp_path / deleted).touch()
    git("init")
    git("add", ".")
    git("commit", "--message=first")
    (tmp_path / deleted).unlink()
    monkeypatch.setattr(run_folders, "_CHECKOUT", tmp_path)
    assert run_folders._commit() == git("rev-parse", "HEAD").strip() + mark
