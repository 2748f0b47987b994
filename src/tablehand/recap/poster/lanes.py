"""A chart of what one holder had. Each has a lane, so no line is told by its colour."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablehand.art.fonts import body, slab
from tablehand.recap.course import Course
from tablehand.recap.data import Character
from tablehand.recap.poster.rows import MIDDLE, NAMES, PAD, Caption
from tablehand.recap.poster.strip import CENTRE, LEFT, RIGHT, Strip, fill, lines, rounded

_SPENT = 236  # the width of the last column
_FIGURE = 30
_PIECE = 24
_TALLEST = 76


class Scale(NamedTuple):
    changes: int
    top: int  # of a lane of the usual height
    mark: int = 0  # where a thin line goes


def lane_in(width: float) -> QRectF:
    return QRectF(
        NAMES + _FIGURE, 7, width - PAD - _SPENT - NAMES - 2 * _FIGURE - 24, 2 * MIDDLE - 10
    )


def captions(width: float) -> tuple[Caption, ...]:
    lane = lane_in(width)
    return (
        ("Start", lane.left() - 48, 40, RIGHT),
        ("Held over the evening", lane.left(), lane.width(), CENTRE),
        ("End", lane.right() + 6, _FIGURE, CENTRE),
        ("Spent", width - PAD - _SPENT, _SPENT, LEFT),
    )


def chart(strip: Strip, who: Character, course: Course, scale: Scale, wash: str, ink: str) -> None:
    inks, lane, most = strip.inks, lane_in(strip.width), max(scale.top, course.most_held)
    lane.setHeight(min(lane.height() * most / scale.top, _TALLEST))

    def across(change: int) -> float:
        return round(lane.left() + lane.width() * change / (scale.changes + 1))

    def up(count: int) -> float:
        return lane.bottom() - lane.height() * count / most

    # Steps too close to tell apart fall on one key.
    steps = {across(level.since): up(level.number) for level in course.held}
    edges = [*steps, across(course.held_until + 1)]
    points = [(x, steps[start]) for n, start in enumerate(steps) for x in edges[n : n + 2]]
    (start, _), (end, height) = points[0], points[-1]
    for count in sorted({0, scale.mark}):
        rule = lines([(lane.left(), up(count)), (lane.right(), up(count))])
        strip.shape(rule, line=inks.muted if count else inks.line, width=0.6 if count else 1)
    area = lines([(start, lane.bottom()), *points, (end, lane.bottom())])
    strip.shape(area, fill(wash, 0.3))
    strip.shape(lines(points), line=ink, width=2)
    if who.status in ("died", "left"):
        cross = [[(end - 5, height - 5 * way), (end + 5, height + 5 * way)] for way in (1, -1)]
        strip.shape(lines(*cross), line=inks.bad, width=2.6)
    else:
        strip.shape(rounded(QRectF(end - 3.5, height - 3.5, 7, 7), 3.5), fill(ink))
    first, last = course.held[0].number, course.held[-1].number
    font, y = body(15, True), lane.center().y() - 10
    strip.text(str(first), NAMES - 8, _FIGURE, font, inks.muted, y=y, align=RIGHT)
    strip.text(str(last), lane.right() + 6, _FIGURE, font, y=y, align=CENTRE)


def spending(
    strip: Strip, count: int, detail: str, aspect: float, paint: Callable[..., None], *what: object
) -> None:
    """The last column: how many were spent, one drawing for each, and some small print."""
    x = strip.width - PAD - _SPENT
    top = 4 if detail else MIDDLE - _PIECE / 2
    colour = "" if count else strip.inks.muted
    figure = strip.text(f"{count:,}", x, _SPENT, slab(18), colour, y=top)
    left = max(figure.right() + 8, x + _FIGURE)
    pitch = _PIECE * aspect + 2
    fit = int((x + _SPENT - left) / pitch)
    for place in range(count if count <= fit else fit - 1):
        strip.drawing(paint, QRectF(left + place * pitch, top, pitch, _PIECE), *what)
    if count > fit:
        strip.text("+", left + (fit - 1) * pitch + 2, 20, body(17, True), y=top + 2)
    strip.small(detail.replace(" ·", "\N{NO-BREAK SPACE}·"), x, _SPENT, y=top + _PIECE)
