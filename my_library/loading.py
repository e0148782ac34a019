"""The one way to open a trained model."""

from typing import Any, Optional

from my_library.data.sources import FilePath
from my_library.errors import UserError
from my_library.runtime import folders


def load(
    path: FilePath,
    *,
    cuda_device: Optional[int] = None,
    threads: Optional[int] = None,
    **settings: Any,
) -> Any:
    """Opens a run's folder, an archive or an export, as a `Parser` or a `Tagger`.

    `settings` are the flags of `allennlp predict`, such as `database` and `min_accuracy`.
    `cuda_device` is for a run or an archive: by default the first GPU, if there is one.
    `threads` is for an export: by default `OMP_NUM_THREADS`, or one for each core.
    """
    # Imported here, since an export needs no torch, and an archive no ONNX Runtime.
    if folders.is_export(path):
        from my_library import runtime

        if (cuda_device or 0) > 0:
            raise UserError("an export runs on the CPU alone")
        return runtime.load(path, threads=threads, **settings)
    from my_library.components.predictor import load_task

    return load_task(path, cuda_device, {k: v for k, v in settings.items() if v is not None})
