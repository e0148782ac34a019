"""Gives each run's folder a manifest, and clears away a run that failed before it began."""

import functools
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import distribution, version
from pathlib import Path
from types import ModuleType
from typing import Any, Optional

from my_library import corpora
from my_library.errors import UserError
from my_library.io import assets
from my_library.io.writing import write_whole_text

_CHECKOUT = Path(__file__).resolve().parents[2]
_DATA_KEYS = ("train_data_path", "validation_data_path", "test_data_path")
_MADE_AT_THE_START = (
    "config.json",
    "meta.json",
    "vocabulary",
    "log",
    assets.ASSETS_FOLDER,
    assets.INITIAL_FOLDER,
)


def _git(*arguments: str) -> str:
    command = ["git", *arguments]
    return subprocess.check_output(
        command, cwd=_CHECKOUT, stderr=subprocess.DEVNULL, text=True
    ).strip()


def _commit() -> Optional[str]:
    """Of this library, with `-dirty` if its checkout has changes. A plain wheel has none."""
    if (_CHECKOUT / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            # Running a row again changes these two folders, which no run reads.
            changes = _git("status", "--porcelain", "--untracked-files=no", ":!results", ":!docs")
            return _git("rev-parse", "HEAD") + "-dirty" * bool(changes)
    origin = json.loads(distribution("my_library").read_text("direct_url.json") or "{}")
    return origin.get("vcs_info", {}).get("commit_id")


def write_manifest(folder: Path, manifest: dict[str, Any]) -> None:
    write_whole_text(folder / assets.MANIFEST, json.dumps(manifest, indent=2) + "\n")


@contextmanager
def cleared_if_untrained(folder: Path, replaces: bool) -> Iterator[None]:
    """After a failure with nothing to recover, only the log stays, so the command can run again."""
    is_ours = replaces or not (folder.is_dir() and _holds_more_than_logs(folder))
    try:
        yield
    except Exception:
        if is_ours and (folder / assets.MANIFEST).exists() and not any(folder.glob("*.t[ha]*")):
            for path in (folder / name for name in _MADE_AT_THE_START):
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        raise


def _holds_more_than_logs(folder: Path) -> bool:
    return any(not path.match("out*.log") for path in folder.iterdir())


def extend_run_folders(module: ModuleType) -> None:
    stock_create = module.create_serialization_dir

    @functools.wraps(stock_create)
    def create_serialization_dir(
        params: Any, serialization_dir: Any, recover: bool, force: bool
    ) -> None:
        folder = Path(serialization_dir)
        if not (recover or force) and folder.is_dir() and _holds_more_than_logs(folder):
            raise module.ConfigurationError(
                f"{folder} already holds a run. Choose another folder with -s, continue the run "
                "with --recover, or replace it with --force."
            )
        # Before anything is made or deleted, so that a missing corpus costs nothing.
        data = {
            key: corpora.describe(name)
            for key in _DATA_KEYS
            if isinstance(name := params.params.get(key), str)
        }
        earlier = assets.read_manifest(folder) if recover else {}
        if earlier.get("data", data) != data:
            raise UserError(f"{folder} was started on other data: see {folder / assets.MANIFEST}")
        if earlier.get("format_version") == 1:
            # The packaged configs have gained this since, and a run goes on as it began.
            params.params.get("trainer", {}).pop("calibrate", None)
        if recover or force or not folder.is_dir():
            stock_create(params, serialization_dir, recover, force)
        manifest = {
            "format_version": assets.FORMAT_VERSION,
            "my_library_version": version("my_library"),
            "commit": _commit(),
            "data": data,
        }
        write_manifest(folder, manifest | earlier)

    vars(module)["create_serialization_dir"] = create_serialization_dir
