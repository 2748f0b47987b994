"""Who held and spent Bullets. Each holder has a lane, so no line is told by its colour."""

from PySide6.QtCore import QRectF

from tablehand.art.drawing import GOLD
from tablehand.art.fonts import body, slab
from tablehand.mechanics.bullets.art import BULLET_ASPECT, bullet_marks, paint_bullet
from tablehand.mechanics.bullets.recap import BulletFigures, bullet_holders, chart_size
from tablehand.mechanics.bullets.state import PER_SEAT
from tablehand.recap.data import Character, Recap
from tablehand.recap.poster import rows
from tablehand.recap.poster.rows import MIDDLE, NAMES, PAD, PosterPart
from tablehand.recap.poster.strip import CENTRE, LEFT, RIGHT, Inks, Strip, fill, lines, rounded

_SPENT = 236  # the width of the last column
_FIGURE = 30
_BULLET = 24
_TALLEST_LANE = 76


class BulletsPoster(PosterPart):
    emblems = ((bullet_marks(3), 15),)

    def section(self, recap: Recap, width: float, inks: Inks) -> list[Strip]:
        spent_at = width - PAD - _SPENT
        lane = QRectF(NAMES + _FIGURE, 7, spent_at - NAMES - 2 * _FIGURE - 24, 2 * MIDDLE - 10)
        captions = (
            ("Start", lane.left() - 48, 40, RIGHT),
            ("Held over the evening", lane.left(), lane.width(), CENTRE),
            ("End", lane.right() + 6, _FIGURE, CENTRE),
            ("Spent", spent_at, _SPENT, LEFT),
        )
        strips = [rows.heading("Bullets", width, inks, captions)]
        changes, top = chart_size(recap)
        for each, figures in bullet_holders(recap):
            strip = rows.named_row(each, width, inks)
            most = max(top, figures.most_held)
            taller = min(lane.height() * most / top, _TALLEST_LANE) - lane.height()
            _chart(strip, each, lane.adjusted(0, 0, 0, taller), changes, most)
            _spent(strip, figures, spent_at)
            strips.append(rows.closed(strip))
        note = f"Each step is Bullets changing hands. The thin line marks {PER_SEAT}."
        return rows.noted(strips, note)


def _chart(strip: Strip, character: Character, lane: QRectF, changes: int, most: int) -> None:
    inks, figures = strip.inks, character.of(BulletFigures)

    def across(change: int) -> float:
        return round(lane.left() + lane.width() * change / (changes + 1))

    def up(count: int) -> float:
        return lane.bottom() - lane.height() * count / most

    # Steps too close to tell apart fall on one key.
    steps = {across(level.since): up(level.bullets) for level in figures.held}
    edges = [*steps, across(figures.held_until + 1)]
    points = [(x, steps[start]) for n, start in enumerate(steps) for x in edges[n : n + 2]]
    (start, _), (end, height) = points[0], points[-1]
    for count, thickness in ((0, 1), (PER_SEAT, 0.6)):
        rule = lines([(lane.left(), up(count)), (lane.right(), up(count))])
        strip.shape(rule, line=inks.muted if count else inks.line, width=thickness)
    area = lines([(start, lane.bottom()), *points, (end, lane.bottom())])
    strip.shape(area, fill(GOLD, 0.3))
    strip.shape(lines(points), line=inks.gold, width=2)
    if character.status in ("died", "left"):
        cross = [[(end - 5, height - 5 * way), (end + 5, height + 5 * way)] for way in (1, -1)]
        strip.shape(lines(*cross), line=inks.bad, width=2.6)
    else:
        strip.shape(rounded(QRectF(end - 3.5, height - 3.5, 7, 7), 3.5), fill(inks.gold))
    first, last = figures.held[0].bullets, figures.held[-1].bullets
    font, y = body(15, True), lane.center().y() - 10
    strip.text(str(first), NAMES, _FIGURE - 8, font, inks.muted, y=y, align=RIGHT)
    strip.text(str(last), lane.right() + 6, _FIGURE, font, y=y, align=CENTRE)


def _spent(strip: Strip, figures: BulletFigures, x: float) -> None:
    count, given = figures.spent, figures.given
    detail = " · ".join(filter(None, (figures.bought, f"Gave {given}" if given else "")))
    top = 4 if detail else MIDDLE - _BULLET / 2
    colour = "" if count else strip.inks.muted
    figure = strip.text(f"{count:,}", x, _SPENT, slab(18), colour, y=top)
    left = max(figure.right() + 8, x + _FIGURE)
    pitch = _BULLET * BULLET_ASPECT + 2
    fit = int((x + _SPENT - left) / pitch)
    for place in range(count if count <= fit else fit - 1):
        strip.drawing(paint_bullet, QRectF(left + place * pitch, top, pitch, _BULLET))
    if count > fit:
        strip.text("+", left + (fit - 1) * pitch + 2, 20, body(17, True), y=top + 2)
    strip.small(detail.replace(" ·", "\N{NO-BREAK SPACE}·"), x, _SPENT, y=top + _BULLET)
