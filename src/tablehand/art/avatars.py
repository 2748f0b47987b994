"""The round badge of a seat or an NPC: its portrait or emblem, in a ring of its colour."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from tablehand.core.looks import Avatar

_COLOURS = {
    "Gold": "#e8b030", "Teal": "#2fb5a5", "Orchid": "#b060d0", "Ember": "#d9502f",
    "Sky": "#8cc4ff", "Moss": "#4d7a35", "Rose": "#f0a0b0", "Cobalt": "#3a5fd0",
    "Lime": "#c8e070", "Wine": "#a03058", "Slate": "#707c8c", "Copper": "#b07840",
}  # fmt: skip
COLOUR_NAMES = tuple(_COLOURS)
EMBLEM_NAMES = (
    "Drifter", "Rogue", "Knight", "Wizard", "Corsair", "Astronaut", "Monarch", "Aviator",
    "Detective", "Raider", "Elf", "Robot", "Aristocrat", "Singer", "Wanderer", "Jester",
)  # fmt: skip


def colour_of(avatar: Avatar) -> str:
    return _COLOURS[COLOUR_NAMES[avatar.colour]]


def paint_avatar(
    painter: QPainter, rect: QRectF | QRect, avatar: Avatar, portrait: QImage | None = None
) -> None:
    """As large as fits, in the middle of the rectangle."""
    side, colour = min(rect.width(), rect.height()), QColor(colour_of(avatar))
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.translate(QRectF(rect).center())
    painter.scale(side / 100, side / 100)
    disc = QPainterPath()
    disc.addEllipse(QPointF(), 47, 47)
    painter.save()
    painter.setClipPath(disc, Qt.ClipOperation.IntersectClip)
    painter.fillPath(disc, colour.darker(130))
    if portrait is None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#1a1418"))
        painter.drawEllipse(QPointF(0, -6), 15, 19)
        painter.drawEllipse(QPointF(0, 44), 34, 26)
    else:
        painter.drawImage(QRectF(-47, -47, 94, 94), portrait)
    painter.restore()
    painter.strokePath(disc, QPen(colour, 6))
    painter.restore()
