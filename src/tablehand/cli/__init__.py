"""The command line, which is the public interface."""

from collections.abc import Sequence

from tablehand.shell.system.collector import uncollected

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    with uncollected():
        from tablehand.cli import commands
    return commands.main(argv)
