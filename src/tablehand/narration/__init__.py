"""Log entries in words, for the log, the undo label, the stage and the exports."""
