"""An AllenNLP plugin for structured prediction from little data.

Importing it loads nothing heavy: components register when AllenNLP first looks a name up.
"""

import os

# This makes corpus names work wherever a file is read.
from my_library.data import corpora  # noqa: F401
from my_library.loading import load

__all__ = ["load"]

# Both libraries report to their makers unless these are set when they are first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
