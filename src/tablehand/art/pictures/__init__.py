"""The GM's own pictures: the few that are held in memory, and in `intake` how one is taken in."""

from tablehand.art.pictures.cache import Pictures

__all__ = ["Pictures"]
