"""The tokens as game pieces, the hollows that they lie in, and what they are kept in."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablehand.art.drawing import CREAM, blend, box, lettering, mixed, paint_drawing, use
from tablehand.art.icons import Icon, Mark
from tablehand.mechanics.tokens.art.shapes import CARVINGS, Glaze, curve, outline
from tablehand.mechanics.tokens.shown import TokenLook

# A token, the hollow that waits for one, or the pouch that stands for a secret count.
TokenFace = Literal["piece", "socket", "veil"]

BOWL_ASPECT = 1.6
GLAZES = {
    "gold": Glaze("#fff8d2", "#ffdf7a", "#e8b23a", "#a06c14", "#452b06"),
    "silver": Glaze("#ffffff", "#e8edf2", "#b4bec9", "#6c7886", "#272e38"),
    "copper": Glaze("#ffe3c9", "#f0a877", "#c8713c", "#82401c", "#3a1a09"),
    "red": Glaze("#ffd2c4", "#ff7561", "#d92f27", "#8a1416", "#3d0709"),
    "orange": Glaze("#ffebc2", "#ffb454", "#f5821f", "#ad4a0a", "#4a1e04"),
    "green": Glaze("#e2ffd0", "#8fe070", "#43ad42", "#1e6b2b", "#0a2d12"),
    "teal": Glaze("#dcfffa", "#72ecdd", "#1fb5ae", "#0e6c72", "#052f34"),
    "blue": Glaze("#dff0ff", "#7fbcff", "#3580e6", "#1b469b", "#0a1c47"),
    "violet": Glaze("#f2e4ff", "#c29bff", "#8d55e0", "#532a99", "#220f47"),
    "pink": Glaze("#ffeaf4", "#ffa8d0", "#ee62a4", "#a52b69", "#480e2c"),
    "black": Glaze("#c9ccd8", "#73778a", "#3b3d4a", "#1f2028", "#08080c"),
}
_THICKNESS = 5
# The pieces in a bowl, from the back to the front: x, y and how each is turned.
_HEAP = (
    *((0, -29, 8), (-24, -19, -20), (25, -19, 24), (-48, -5, -32)),
    *((48, -5, 30), (-25, 0, 14), (25, 0, -12), (0, -5, -4)),
)


def paint_token(
    painter: QPainter, rect: QRectF, shape: str, tint: str, face: str = "piece"
) -> None:
    draw = {"piece": _piece, "socket": _socket, "veil": _pouch}[face]
    paint_drawing(painter, rect, 1, draw, shape, tint)


def paint_bowl(painter: QPainter, rect: QRectF, looks: Sequence[TokenLook]) -> None:
    """It is always heaped, whatever anyone holds."""
    paint_drawing(painter, rect, BOWL_ASPECT, _bowl, tuple(looks))


TOKEN_ICON = Icon(lambda painter, rect, which: paint_token(painter, rect, *which.split()), 0.85)


def token_mark(look: TokenLook, face: TokenFace = "piece") -> Mark:
    return Mark(TOKEN_ICON, f"{look.shape} {look.tint} {face}")


def _piece(painter: QPainter, shape: str, tint: str) -> None:
    glaze, path = GLAZES[tint], outline(shape)
    painter.save()
    painter.translate(0, -_THICKNESS / 2)
    painter.scale(0.96, 0.96)
    # The edge, in slices. Black would be lost on dark wood without a pale line around it.
    halo = [(None, "#8cc9ccd8", 5.5)] * (tint == "black")
    for fill, line, width in (*halo, (None, glaze.line, 3.2), (glaze.dark, "", 0)):
        use(painter, fill, line, width)
        for drop in range(_THICKNESS + 1):
            painter.drawPath(path.translated(0, drop))
    use(
        painter,
        blend(-30, -40, 30, 44, glaze.light, glaze.body, mixed(glaze.body, glaze.dark, 0.4)),
    )
    painter.drawPath(path)
    painter.save()
    painter.setClipPath(path)
    for shift, ink in ((-1.2, f"#66{glaze.dark[1:]}"), (1.2, f"#b3{glaze.glint[1:]}")):
        use(painter, ink)
        painter.drawPath(path.subtracted(path.translated(shift * 2, shift * 2.6)))
    CARVINGS[shape](painter, glaze)
    painter.restore()
    use(painter, None, glaze.line, 1.5)  # it also hides the clip's jagged edge
    painter.drawPath(path)
    painter.restore()


def _socket(painter: QPainter, shape: str, tint: str) -> None:
    """See-through, so that it is a hollow in whatever it lies on."""
    path = outline(shape)
    painter.scale(0.9, 0.9)
    use(painter, "#241a0c00")
    painter.drawPath(path)
    use(painter, "#2e1a0c00")
    painter.drawPath(path.subtracted(path.translated(2, 6)))
    use(painter, None, mixed(GLAZES[tint].body, "#8f8677", 0.68), 4)
    painter.drawPath(path)


def _pouch(painter: QPainter, shape: str, tint: str) -> None:
    glaze = GLAZES[tint]
    cloth = blend(-34, -20, 30, 40, "#75657f", "#463a52", "#2a2133")
    use(painter, cloth, "#a395ad", 1.8)
    frill = (-20, -49, -14, -40, -5, -46), (4, -40, 10, -49, 18, -43)
    painter.drawPath(curve((-16, -24), (-28, -43), *frill, (6, -24)))
    painter.drawPath(
        curve(
            (-16, -25), (-34, -12, -46, 6, -46, 23), (-46, 42, -26, 46, -5, 46),
            (16, 46, 36, 42, 36, 23), (36, 6, 24, -12, 6, -25),
        )
    )  # fmt: skip
    use(painter, blend(0, -29, 0, -21, glaze.light, glaze.body), glaze.line, 1.2)
    painter.drawRoundedRect(QRectF(-20, -29, 30, 7.5), 3.7, 3.7)
    use(painter, CREAM)
    painter.drawPath(lettering("?", 52, 12, 40).translated(-11, 0))
    painter.translate(26, 26)
    painter.scale(0.47, 0.47)
    _piece(painter, shape, tint)


def _bowl(painter: QPainter, looks: tuple[TokenLook, ...]) -> None:
    use(painter, "#2a170c", "#c99a4a", 2.5)
    painter.drawEllipse(box(152, 26, 2))
    for place, (x, y, turn) in enumerate(_HEAP):
        look = looks[(len(_HEAP) - 1 - place) % len(looks)]
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn)
        painter.scale(0.4, 0.4)
        _piece(painter, look.shape, look.tint)
        painter.restore()
    use(painter, "#3b2010", "#1c0e06", 1.2)
    painter.drawRoundedRect(box(62, 9, 44.5), 3, 3)
    wood = blend(-76, 0, 76, 0, "#6b3c1c", "#b0703a", "#8d5226", "#5c3116", "#3b1e0d")
    lip = (-76, 9.5, -42, 15, 0, 15), (42, 15, 76, 9.5, 76, 2)
    use(painter, wood, "#1c0e06", 1.2)
    painter.drawPath(curve((-76, 2), *lip, (74, 30, 42, 44, 0, 44), (-42, 44, -74, 30, -76, 2)))
    use(painter, blend(-76, 0, 76, 0, "#bd8d2e", "#fff0b3", "#e8bd55", "#86601b"), "#452b06", 0.8)
    painter.drawPath(
        curve((-76, 2), *lip, (75.4, 7), (72, 15, 40, 20, 0, 20), (-40, 20, -72, 15, -75.4, 7))
    )
