"""Who and where a game's sample is, from resources/samples/."""

import tomllib
from functools import cache

from msgspec import Struct, convert

from tablehand.core.assets import resource
from tablehand.core.looks import Backdrop


class CastMember(Struct, frozen=True, array_like=True):
    name: str
    emblem: str
    portrait: str = ""


class Genre(Struct, frozen=True):
    games: tuple[str, ...]
    title: str
    scenes: tuple[tuple[str, Backdrop], ...]
    cast: tuple[CastMember, ...]
    villain: CastMember
    foes: str  # as the GM would type them
    deed: str

    @property
    def backdrop(self) -> Backdrop:
        return self.scenes[-1][1]


@cache
def genres() -> tuple[Genre, ...]:
    tables = tomllib.loads(resource("samples/genres.toml").read_text("utf-8"))
    return convert(tables["genres"], tuple[Genre, ...])


def genre_of(key: str) -> Genre | None:
    return next((each for each in genres() if key in each.games), None)
