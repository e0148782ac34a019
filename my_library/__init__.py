"""An AllenNLP plugin for structured prediction from little data.

Importing it loads nothing heavy: components register when AllenNLP first looks a name up.
"""

# This makes corpus names work wherever a file is read.
from my_library.data import corpora  # noqa: F401
from my_library.loading import load

__all__ = ["load"]
