"""The command line, which is the public interface."""

from tablehand.cli.commands import main

__all__ = ["main"]
