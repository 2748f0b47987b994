"""A game as the first page shows it: its words, and its own pieces on its sample's backdrop."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from tablehand.art.icons import Icon, Mark
from tablehand.core.looks import Backdrop, Scenery
from tablehand.core.text import capitalised, isolated
from tablehand.games.game import Game
from tablehand.gm.parts import WholeMechanic
from tablehand.screen.felt import ground
from tablehand.screen.paint.look import Look
from tablehand.shell.genres import genre_of


class GameCard(NamedTuple):
    game: Game
    keeps: str
    whose: str
    pieces: tuple[Sequence[Mark], ...]  # each mechanic's
    backdrop: Backdrop


def card_of(catalogue: Mapping[str, WholeMechanic], game: Game, source: str = "") -> GameCard:
    mechanics = (catalogue[key] for key in game.house.mechanics)
    pieces = tuple(each.gm.pieces(game.house) or each.screen.emblem for each in mechanics)
    whose = f"For {isolated(game.played_by)}" if game.played_by else f"From {isolated(source)}"
    genre = genre_of(game.key)
    keeps = capitalised(game.keeps(catalogue))
    return GameCard(game, keeps, whose, pieces, genre.backdrop if genre else "felt")


@lru_cache(maxsize=16)
def backdrop_image(backdrop: Backdrop, width: int, height: int) -> QImage:
    return ground(QSize(width, height), Look(), Scenery(backdrop=backdrop), None)


def paint_ground(painter: QPainter, rect: QRectF, backdrop: Backdrop) -> None:
    size = (rect.size() * painter.device().devicePixelRatioF()).toSize()
    painter.drawImage(rect, backdrop_image(backdrop, size.width(), size.height()))


def paint_fan(painter: QPainter, rect: QRectF, marks: Sequence[Mark]) -> None:
    """Fanned out as in a hand, overlapping where room is short, with the middle on top."""
    icons = [(each.kind, each.value) for each in marks if isinstance(each.kind, Icon)]
    height = rect.height()
    widest = max((icon.aspect for icon, _ in icons), default=1) * height
    step = min(widest * 0.8 + height * 0.1, (rect.width() - widest) / max(1, len(icons) - 1))
    places = [place - (len(icons) - 1) / 2 for place in range(len(icons))]
    for place, (icon, value) in sorted(zip(places, icons, strict=True), key=lambda p: -abs(p[0])):
        lean = place / max(1, places[-1])
        painter.save()
        painter.translate(rect.center().x() + place * step, rect.center().y())
        painter.translate(0, (lean * lean - 0.4) * height * 0.1)
        painter.rotate(lean * 13)
        width = height * icon.aspect
        icon.paint(painter, QRectF(-width / 2, -height / 2, width, height), value)
        painter.restore()
