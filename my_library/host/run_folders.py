"""Gives each run's folder a manifest, and clears away a run that failed before it began."""

import functools
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from types import ModuleType
from typing import Any, Optional

from my_library.data import assets, corpora
from my_library.data.migration import FORMAT_VERSION
from my_library.data.writing import remove_files, write_whole_text, written_whole
from my_library.errors import UserError
from my_library.version import VERSION

_CHECKOUT = Path(__file__).resolve().parents[2]
_DATA_KEYS = ("train_data_path", "validation_data_path", "test_data_path")
# All that a run writes. Whatever else lies in its folder is the user's.
_MADE_AT_THE_START = (
    "config.json",
    "meta.json",
    "vocabulary/*.txt",
    "vocabulary/.lock",
    "log/*/events.out.tfevents.*",
    "assets/lexicon_*.safetensors",
    "initial/weights.th",
    "initial/vocabulary/*",
    *(
        f"assets/{name}.json"
        for name in ["manifest", "lexicon", "alignment", "first_pass", "confidence"]
    ),
    *(
        f"assets/{name}/**/*"
        for name in ("tokenizers", "encoders", "frozen", "facts", "sql", "judge", "checker_*")
    ),
)
_MADE_LATER = (
    "best.th",
    "model.tar.gz",
    "*_state_e*_b*.th",
    "metrics.json",
    "metrics_epoch_*.json",
    f"test_{'[0-9a-f]' * 8}_*predictions.*.json",
    "lr-losses.png",
    "out.log",
    "out_worker*.log",
)
_UNFINISHED = ("*.th.partial", "*.gz.partial", f"**/*.{'[0-9a-f]' * 32}.partial")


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
            return _git("rev-parse", "HEAD") + ("-dirty" if changes else "")
    with suppress(PackageNotFoundError):
        origin = json.loads(distribution("my_library").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None


def _matching(folder: Path, *patterns: str) -> list[Path]:
    return sorted({path for each in patterns for path in folder.glob(each)}, reverse=True)


def _holds_a_run(folder: Path) -> bool:
    """Ours or stock AllenNLP's, or the log of one that failed as it began."""
    has_log_alone = (folder / "out.log").exists() and not _matching(folder, *_MADE_AT_THE_START)
    is_stock = (folder / "config.json").exists() and (folder / "meta.json").exists()
    return (folder / assets.MANIFEST).exists() or is_stock or has_log_alone


@contextmanager
def cleared_if_untrained(folder: Path, replaces: bool) -> Iterator[None]:
    """After a failure with nothing to recover, only the log stays, so the command can run again."""
    is_ours = replaces or not _holds_more_than_logs(folder)
    try:
        yield
    except Exception:
        if is_ours and (folder / assets.MANIFEST).exists() and not any(folder.glob("*.t[ha]*")):
            remove_files(folder, _matching(folder, *_MADE_AT_THE_START, *_UNFINISHED))
        raise


def _holds_more_than_logs(folder: Path) -> bool:
    return any(not path.match("out*.log") for path in folder.glob("*"))


def extend_run_folders(module: ModuleType) -> None:
    stock_create = module.create_serialization_dir

    @functools.wraps(stock_create)
    def create_serialization_dir(
        params: Any, serialization_dir: Any, recover: bool, force: bool
    ) -> None:
        folder = Path(serialization_dir)
        is_used = _holds_more_than_logs(folder)
        if is_used and not _holds_a_run(folder):
            raise UserError(f"{folder} holds something other than a run: choose another folder")
        if is_used and not (recover or force):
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
        # The packaged configs have gained these since, and a run goes on as it began.
        for name in earlier.get("trainer_lacks", ()):
            params.params.get("trainer", {}).pop(name, None)
        remove_files(folder, _matching(folder, *_UNFINISHED))
        if force:
            remove_files(folder, _matching(folder, *_MADE_AT_THE_START, *_MADE_LATER))
        # One that failed before its first checkpoint has left only its log, and starts again.
        elif recover and (is_used or not (folder / "out.log").exists()):
            stock_create(params, serialization_dir, recover, force)
        manifest = {
            "format_version": FORMAT_VERSION,
            "my_library_version": VERSION,
            "commit": _commit(),
            "data": data,
        }
        assets.write_manifest(folder, manifest | earlier)

    vars(module)["create_serialization_dir"] = create_serialization_dir


def extend_metrics(module: ModuleType) -> None:
    stock_dump = module.dump_metrics

    @functools.wraps(stock_dump)
    def dump_metrics(file_path: Optional[str], metrics: dict[str, Any], log: bool = False) -> None:
        if file_path:
            write_whole_text(Path(file_path), json.dumps(metrics, indent=2))
        stock_dump(None, metrics, log)

    vars(module)["dump_metrics"] = dump_metrics


def extend_vocabulary(module: ModuleType) -> None:
    stock_save = module.Vocabulary.save_to_files

    # A recovered run saves it again, and on a full disk would lose the only copy.
    @functools.wraps(stock_save)
    def save_to_files(vocabulary: Any, directory: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            stock_save(vocabulary, scratch)
            for path in Path(scratch).glob("*.txt"):
                with written_whole(Path(directory, path.name), concurrent=True) as partial:
                    shutil.copyfile(path, partial)

    module.Vocabulary.save_to_files = save_to_files
