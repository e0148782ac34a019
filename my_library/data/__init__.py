"""Files, and no task: lines, rows, safe writes, an archive's assets and the named corpora."""
