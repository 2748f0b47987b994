"""What the table screen asks of a mechanic. Its part sees only the public view and the art."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtGui import QPainter

from tablehand.art.icons import Mark
from tablehand.public.view import Centrepiece, Common, Held, Prop, PublicView
from tablehand.screen.paint.cues import Cue
from tablehand.screen.paint.figures import Art, Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite


class Band(Struct, frozen=True):
    """The room that one mechanic takes across a plaque."""

    height: float = 60
    middle: float = 30  # from its top to where tokens land
    across: float = -0.2  # and from the plaque's centre, as a share of its width
    tabs: bool = False  # it also has things to tuck into the plaque's edge
    most: float = 1  # how many times as high it can be, where there is room
    grown: float = 1  # how many times as high it has been made


class Fit(NamedTuple):
    """How a prop shares the stage with the words."""

    tallest: float = 480
    first: float = 0  # this much of it comes before the words do
    steady: bool = False  # it lies in one place, with or without a verdict


class Slat(NamedTuple):
    w: float
    sprites: tuple[Sprite, ...]  # around the origin

    def at(self, x: float, y: float) -> list[Sprite]:
        return [replace(each, x=each.x + x, y=each.y + y) for each in self.sprites]


class Arena(NamedTuple):
    """The room that a centrepiece has, around the origin."""

    w: float
    h: float
    holdings: Mapping[int, Sequence[Slat]]  # of plaques that are not shown, by their keys
    timed: bool  # the countdown is on


class Group(NamedTuple):
    """Sprites around (x, y). When a centrepiece changes, they slide from where its key was."""

    key: Hashable
    x: float
    y: float
    sprites: Sequence[Sprite]

    @property
    def placed(self) -> list[Sprite]:
        return Slat(0, tuple(self.sprites)).at(self.x, self.y)


class Spread(NamedTuple):
    groups: Sequence[Group]  # from back to front
    dial: Spot | None = None  # where the countdown goes


class ScreenPart(ABC):
    order = 0  # bands with a higher one lie lower on a plaque
    spins = False  # its tokens turn end over end in the air
    emblem: tuple[Mark, ...] = ()  # on its tile of the first page

    @abstractmethod
    def token(self, kind: str, h: float, shadow: str = "") -> Art: ...

    @abstractmethod
    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        """Between -half and half, on the line y."""

    def band(self, holdings: Sequence[Held]) -> Band:
        """For plaques that stand side by side, so that their bands line up."""
        return Band()

    def tabs(
        self, held: Held, left: float, right: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        return ()

    def pools(
        self, party: Held | None, gm: Held | None, w: float, h: float, theme: Theme
    ) -> list[Sprite]:
        """Drawn large at rest, around the origin. Empty if it has none, or they do not fit."""
        return []

    def common(self, common: Common, h: float, theme: Theme) -> list[Figure]:
        """Side by side on a small plaque, and no higher than h."""
        raise TypeError(common)

    def centrepiece(self, piece: Centrepiece, arena: Arena, theme: Theme) -> Spread:
        raise TypeError(piece)

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterable[Cue]:
        raise TypeError(prop)

    def fit(self, prop: Prop, w: float) -> Fit:
        return Fit()

    def reserve(self, h: float, shadow: str) -> Art | None:
        """What its tokens are drawn from."""
        return None

    def reminder(self, view: PublicView, w: float, h: float, theme: Theme) -> Iterable[Sprite]:
        return ()

    def paint_cover(self, painter: QPainter) -> None:
        """Its share of the first page's picture, 360 by 560 around the origin."""
        return


class ScreenMechanic(Protocol):
    @property
    def screen(self) -> ScreenPart: ...


ScreenCatalogue = Mapping[str, ScreenMechanic]
