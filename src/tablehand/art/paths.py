"""Outlines written as short strings, for drawings that have many curves."""

from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QTransform

_MIRROR = QTransform.fromScale(-1, 1)


@cache
def outline(text: str) -> QPainterPath:
    """The path is shared: copy it before changing it.

    A word is a point, `x,y`, or a letter. M moves to the next point, Q and C curve through the
    next two and three, O is an ellipse by centre and radii, and Z closes. A bare point draws a
    line. `|` completes a half that starts and ends at x = 0, and `&` mirrors all so far.
    """
    path, words = QPainterPath(), iter(text.split())
    path.setFillRule(Qt.FillRule.WindingFill)

    def point(word: str = "") -> QPointF:
        return QPointF(*map(float, (word or next(words)).split(",")))

    for word in words:
        match word:
            case "M":
                path.moveTo(point())
            case "Q":
                path.quadTo(point(), point())
            case "C":
                path.cubicTo(point(), point(), point())
            case "O":
                centre, radii = point(), point()
                path.addEllipse(centre, radii.x(), radii.y())
            case "Z":
                path.closeSubpath()
            case "|":
                path.connectPath(_MIRROR.map(path).toReversed())
                path.closeSubpath()
            case "&":
                path.addPath(_MIRROR.map(path))
            case _:
                path.lineTo(point(word))
    return path
