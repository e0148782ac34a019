"""Files, and no task: lines, tables of rows, whole writes and an archive's assets."""
