"""The GM's own pictures: how one is taken in, and the few that are held in memory."""

from tablehand.art.pictures.cache import Pictures
from tablehand.art.pictures.intake import PORTRAIT, SCENE, encoded, prepare
from tablehand.core.pictures import picture_id

__all__ = ["PORTRAIT", "SCENE", "Pictures", "encoded", "picture_id", "prepare"]
