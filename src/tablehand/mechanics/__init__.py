"""A folder for each mechanic, with the same file names in each."""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from tablehand.games.parts import GamePart
    from tablehand.gm.parts import GmPart
    from tablehand.phones.parts import PhonePart
    from tablehand.public.build import PublicPart
    from tablehand.recap.data import RecapPart
    from tablehand.recap.poster.rows import PosterPart
    from tablehand.screen.parts import ScreenPart


class MechanicFolder:
    """Each part is the `PART` of a module in the mechanic's folder, imported on first use."""

    @cached_property
    def public(self) -> PublicPart:
        return cast("PublicPart", self._part("public"))

    @cached_property
    def screen(self) -> ScreenPart:
        return cast("ScreenPart", self._part("screen"))

    @cached_property
    def gm(self) -> GmPart:
        return cast("GmPart", self._part("gm.hooks"))

    @cached_property
    def phone(self) -> PhonePart:
        return cast("PhonePart", self._part("phone"))

    @cached_property
    def game(self) -> GamePart:
        return cast("GamePart", self._part("game"))

    @cached_property
    def recap(self) -> RecapPart:
        return cast("RecapPart", self._part("recap"))

    @cached_property
    def poster(self) -> PosterPart:
        return cast("PosterPart", self._part("poster"))

    def _part(self, module: str) -> object:
        return import_module(f"{self.__module__}.{module}").PART
