"""Finds the files that ship with the app."""

from pathlib import Path


def resource(name: str) -> Path:
    """A file of resources/: inside the package once installed, beside src/ in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parents[1] / "resources") / name
