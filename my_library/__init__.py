"""An AllenNLP plugin for structured prediction from little data.

Importing it loads nothing heavy: components register when AllenNLP first looks a name up.
"""
