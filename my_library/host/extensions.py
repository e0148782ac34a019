"""Where our behaviour is attached to stock modules, for the command and for Python alike."""

from collections.abc import Callable
from types import ModuleType

from my_library.host import archives, configs, console, registry, run_folders


def _extend_util(module: ModuleType) -> None:
    registry.extend_importing(module)
    run_folders.extend_metrics(module)


AFTER_IMPORT: dict[str, Callable[[ModuleType], None]] = {
    "allennlp.common.logging": console.extend_logging,
    "allennlp.common.params": configs.extend_params,
    "allennlp.common.plugins": registry.extend_plugins,
    "allennlp.common.registrable": registry.extend_registrable,
    "allennlp.common.util": _extend_util,
    "allennlp.data.vocabulary": run_folders.extend_vocabulary,
    "allennlp.models.archival": archives.extend_archival,
    "allennlp.training.util": run_folders.extend_run_folders,
}
