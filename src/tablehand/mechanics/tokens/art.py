"""The tokens as game pieces."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import INK, box, paint_drawing, use
from tablehand.art.icons import Icon, Mark
from tablehand.mechanics.tokens.shown import TokenLook

# A token, the hollow that waits for one, or the back that stands for a secret count.
Face = Literal["piece", "socket", "veil"]


def paint_token(
    painter: QPainter, rect: QRectF, shape: str, tint: str, face: str = "piece"
) -> None:
    paint_drawing(painter, rect, 1, _draw, shape, tint, face)


def _draw(painter: QPainter, shape: str, tint: str, face: str) -> None:
    use(painter, tint.replace("copper", "peru") if face == "piece" else None, INK, 4)
    painter.drawEllipse(box(92, 92))


TOKEN_ICON = Icon(lambda painter, rect, which: paint_token(painter, rect, *which.split()), 0.85)


def token_mark(look: TokenLook, face: Face = "piece") -> Mark:
    return Mark(TOKEN_ICON, f"{look.shape} {look.tint} {face}")
