"""Errors for whoever started Tablehand from a terminal."""

import sys


def complain(message: str) -> None:
    print("tablehand:", " ".join(message.splitlines()), file=sys.stderr, flush=True)
