"""Where our behaviour is attached to stock modules, for the command and for Python alike."""

from collections.abc import Callable
from types import ModuleType

from my_library.host import archives, configs, console, registry, run_folders

AFTER_IMPORT: dict[str, Callable[[ModuleType], None]] = {
    "allennlp.common.logging": console.extend_logging,
    "allennlp.common.params": configs.extend_params,
    "allennlp.common.plugins": registry.extend_plugins,
    "allennlp.common.registrable": registry.extend_registrable,
    "allennlp.common.util": run_folders.extend_metrics,
    "allennlp.data.vocabulary": run_folders.extend_vocabulary,
    "allennlp.models.archival": archives.extend_archival,
    "allennlp.training.util": run_folders.extend_run_folders,
}
