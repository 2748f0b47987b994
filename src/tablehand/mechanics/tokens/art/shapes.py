"""The ten shapes: each one's outline, and what is carved into its face."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from tablehand.art.drawing import blend, box, mixed, polygon, star_points, use

Corner = tuple[float, float]


class Glaze(NamedTuple):
    """One tint, from where the light catches it to its outline."""

    glint: str
    light: str
    body: str
    dark: str
    line: str


def curve(start: Corner, *runs: tuple[float, ...]) -> QPainterPath:
    """A closed path. A run is a point to go straight to, or the three of a cubic."""
    path = QPainterPath(QPointF(*start))
    for run in runs:
        points = [QPointF(*run[at : at + 2]) for at in range(0, len(run), 2)]
        if len(points) == 1:
            path.lineTo(points[0])
        else:
            path.cubicTo(points[0], points[1], points[2])
    path.closeSubpath()
    return path


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def _facets(painter: QPainter, glaze: Glaze, points: list[Corner], middle: Corner = (0, 0)) -> None:
    """A ridge from the middle to each point, lit from the upper left."""
    for one, other in zip(points, [*points[1:], points[0]], strict=True):
        dx, dy = other[0] - one[0], other[1] - one[1]
        facing = (dx * 0.8 - dy * 0.6) / abs(complex(dx, dy))
        shade = mixed(glaze.body, glaze.glint if facing > 0 else glaze.dark, abs(facing) * 0.8)
        use(painter, shade, shade, 0.4)
        painter.drawPath(polygon(middle, one, other))


def _gloss(painter: QPainter, x: float, y: float, w: float, turn: float) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(turn)
    use(painter, blend(0, -w / 4, 0, w / 4, "#d9ffffff", "#1affffff"))
    painter.drawEllipse(box(w, w / 2))
    painter.restore()


def _coin(painter: QPainter, glaze: Glaze) -> None:
    use(painter, blend(-24, -28, 24, 28, glaze.dark, glaze.body, glaze.light), glaze.dark, 1.6)
    painter.drawEllipse(box(66, 66))
    use(painter, glaze.glint, glaze.dark, 0.7)
    for x, y in star_points(10, 38.6, 38.6):
        painter.drawEllipse(QPointF(x, y), 1.7, 1.7)
    rose = star_points(4, 28, 10)
    use(painter, glaze.light, glaze.dark, 1.2)
    painter.drawPath(polygon(*(((x - y) * 0.52, (x + y) * 0.52) for x, y in rose)))
    use(painter, None, glaze.line, 2)
    painter.drawPath(polygon(*rose))
    _facets(painter, glaze, rose)


_STAR = [(x, y + 4) for x, y in star_points(5, 49, 25)]


def _star(painter: QPainter, glaze: Glaze) -> None:
    _facets(painter, glaze, _STAR, (0, 4))


def _gem(painter: QPainter, glaze: Glaze) -> None:
    a, b, c, d, e = ((x, -11.0) for x in (-47.0, -23.0, 0.0, 23.0, 47.0))
    left, top, right, tip = (-27.0, -38.0), (0.0, -38.0), (27.0, -38.0), (0.0, 45.0)
    faces = (
        ((a, left, b), glaze.light),
        ((left, top, b), glaze.glint),
        ((b, top, d), glaze.light),
        ((top, right, d), mixed(glaze.light, glaze.body, 0.6)),
        ((right, e, d), glaze.body),
        ((a, b, tip), glaze.body),
        ((b, c, tip), mixed(glaze.light, glaze.body, 0.35)),
        ((c, d, tip), glaze.body),
        ((d, e, tip), glaze.dark),
    )
    for corners, shade in faces:
        use(painter, shade, f"#99{glaze.glint[1:]}", 0.9)
        painter.drawPath(polygon(*corners))
    use(painter, "#ffffff")
    painter.drawPath(polygon(*((x - 21, y - 14) for x, y in star_points(4, 11, 2.2))))


def _heart(painter: QPainter, glaze: Glaze) -> None:
    use(painter, None, f"#80{glaze.glint[1:]}", 1.6)
    painter.scale(0.76, 0.76)
    painter.drawPath(outline("heart").translated(0, -1))
    _gloss(painter, -31, -29, 34, -38)


def _skull(painter: QPainter, glaze: Glaze) -> None:
    hollow = mixed(glaze.line, "#000000", 0.4)
    _gloss(painter, -15, -31, 28, -24)
    for side in (-1, 1):
        painter.save()
        painter.scale(side, 1)
        eye = curve((6, -3), (28, -12), (35, -4, 32, 12, 20, 12), (11, 12, 5, 6, 6, -3))
        use(painter, glaze.glint)
        painter.drawPath(eye.translated(0, 1.6))
        use(painter, hollow)
        painter.drawPath(eye)
        use(painter, glaze.glint)
        painter.drawEllipse(QPointF(19, 2), 2.6, 2.6)
        painter.restore()
    use(painter, hollow)
    painter.drawPath(curve((0, 10), (7, 22), (6, 25, 2, 24, 0, 22), (-2, 24, -6, 25, -7, 22)))
    for x in (-11, 0, 11):
        painter.drawRoundedRect(QRectF(x - 1.4, 31, 2.8, 16), 1.4, 1.4)
    use(painter, None, glaze.dark, 1.4)
    painter.drawPolyline([QPointF(*at) for at in ((13, -45), (10, -35), (16, -30), (13, -22))])


def _flame(painter: QPainter, glaze: Glaze) -> None:
    heart = curve(
        (2, -16), (4, 0, 21, 6, 21, 22), (21, 33, 11, 39, 0, 39), (-12, 39, -21, 33, -21, 22),
        (-21, 15, -17, 11, -14, 7), (-12, 12, -10, 14, -7, 14), (-10, 2, -6, -8, 2, -16),
    )  # fmt: skip
    use(painter, blend(0, -16, 0, 39, glaze.light, mixed(glaze.glint, "#ffd75e", 0.55)))
    painter.drawPath(heart)
    use(painter, "#fffbea")
    painter.drawPath(curve((1, 13), (5, 21, 17, 37, 0, 37), (-16, 37, -6, 21, 1, 13)))


def _bolt(painter: QPainter, glaze: Glaze) -> None:
    use(painter, blend(0, -46, 0, 30, glaze.glint, glaze.light))
    painter.drawPath(
        polygon((-11, -46), (8, -46), (-12, -2), (15, -2), (-17, 47), (-9, 11), (-35, 11))
    )


def _shield(painter: QPainter, glaze: Glaze) -> None:
    field = outline("shield")
    use(painter, blend(-30, -40, 30, 40, "#fff6dd", "#c9b382", "#7d6a44"))
    painter.drawPath(field)
    painter.scale(0.8, 0.82)
    use(painter, blend(-30, -40, 30, 40, glaze.light, glaze.body, glaze.body), glaze.line, 2)
    painter.drawPath(field)
    painter.setClipPath(field, Qt.ClipOperation.IntersectClip)
    use(painter, "#fff6dd", glaze.line, 1.5)
    painter.drawPath(polygon((-46, 16), (0, -20), (46, 16), (46, 35), (0, -1), (-46, 35)))
    use(painter, f"#47{glaze.line[1:]}")
    painter.drawRect(QRectF(0, -50, 50, 100))


_RAYS = star_points(12, 47, 31)


def _sun(painter: QPainter, glaze: Glaze) -> None:
    _facets(painter, glaze, _RAYS)
    use(painter, blend(-18, -22, 18, 24, glaze.glint, glaze.light, glaze.body), glaze.dark, 2.2)
    painter.drawEllipse(box(54, 54))
    use(painter, None, f"#73{glaze.dark[1:]}", 1.2)
    painter.drawEllipse(box(42, 42))
    _gloss(painter, -8, -11, 20, -35)


_ROLLS = (QRectF(-43, -45, 76, 19), QRectF(-33, 25, 76, 19))


def _scroll(painter: QPainter, glaze: Glaze) -> None:
    use(painter, blend(0, -26, 0, 25, "#cdb888", "#fff6dd", "#fbefcf", "#e6d3a4"), glaze.line, 1.2)
    painter.drawRect(QRectF(-27, -30, 54, 60))
    use(painter, glaze.dark)
    for y, length in ((-15, 38), (-3, 38), (9, 23)):
        painter.drawRoundedRect(QRectF(-19, y, length, 4), 2, 2)
    for roll, x in zip(_ROLLS, (-33.5, 33.5), strict=True):
        shades = (glaze.body, glaze.glint, glaze.light, glaze.body, glaze.dark)
        use(painter, blend(0, roll.top(), 0, roll.bottom(), *shades), glaze.line, 1.6)
        painter.drawRoundedRect(roll, 9.5, 9.5)
        use(painter, glaze.light, glaze.line, 1.4)
        painter.drawEllipse(QPointF(x, roll.center().y()), 8.5, 8.5)
        use(painter, glaze.dark)
        painter.drawEllipse(QPointF(x, roll.center().y()), 3.4, 3.4)


CARVINGS: dict[str, Callable[[QPainter, Glaze], None]] = {
    "coin": _coin,
    "star": _star,
    "gem": _gem,
    "heart": _heart,
    "skull": _skull,
    "flame": _flame,
    "bolt": _bolt,
    "shield": _shield,
    "sun": _sun,
    "scroll": _scroll,
}


@cache
def outline(shape: str) -> QPainterPath:
    sheet = _rounded(box(62, 70), 1)
    return {
        "coin": _rounded(box(90, 90), 45),
        "star": polygon(*_STAR),
        "gem": polygon((-27, -38), (27, -38), (47, -11), (0, 45), (-47, -11)),
        "heart": curve(
            (0, -23), (9, -48, 46, -46, 46, -13), (46, 12, 18, 27, 0, 44),
            (-18, 27, -46, 12, -46, -13), (-46, -46, -9, -48, 0, -23),
        ),
        "skull": curve(
            (0, -45), (26, -45, 42, -29, 42, -8), (42, 2, 38, 6, 39, 14), (39, 23, 29, 24, 24, 27),
            (23, 39), (22, 46, 10, 45, 0, 45), (-10, 45, -22, 46, -23, 39), (-24, 27),
            (-29, 24, -39, 23, -39, 14), (-38, 6, -42, 2, -42, -8), (-42, -29, -26, -45, 0, -45),
        ),
        "flame": curve(
            (5, -47), (4, -32, 19, -27, 20, -10), (25, -13, 28, -18, 28, -24),
            (35, -14, 39, -1, 39, 11), (39, 33, 21, 45, 0, 45), (-21, 45, -39, 33, -39, 11),
            (-39, -3, -31, -12, -27, -25), (-23, -21, -20, -16, -19, -12),
            (-18, -28, -9, -40, 5, -47),
        ),
        "bolt": polygon(
            (-11, -46), (29, -46), (13, -15), (37, -15), (-17, 47), (-9, 11), (-35, 11)
        ),
        "shield": curve(
            (0, -46), (12, -38, 26, -36, 40, -37), (42, 4, 33, 30, 0, 46),
            (-33, 30, -42, 4, -40, -37), (-26, -36, -12, -38, 0, -46),
        ),
        "sun": polygon(*_RAYS),
        "scroll": sheet.united(_rounded(_ROLLS[0], 9.5)).united(_rounded(_ROLLS[1], 9.5)),
    }[shape]  # fmt: skip
