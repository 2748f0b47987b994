"""Where the plaques and the stage go, upright or on a flat table."""

from math import ceil, sqrt

from msgspec import Struct
from msgspec.structs import replace

from tablehand.public.view import GM_KEY, PARTY_KEY, PublicView
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.sprites import Spot
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import SEAT_WIDTH, Bands, bands_of

NOTICE_HEIGHT = 104
GAP = 14

_MARGIN = 24
_DEEPEST_AT_REST = 280  # a seat on a flat table
_GM_WIDTH = 272
_WIDEST_SEAT = 360
_NARROW = 1500  # below this, the GM's corner would squeeze the stage


class Layout(Struct):
    w: float
    h: float
    plaques: dict[int, tuple[Spot, Bands]]
    stages: tuple[Spot, ...]  # one, or one for each long side; all of one size
    notice: Spot | None = None  # the session's number and a mechanic's notice
    more: Spot | None = None  # stands in for the NPCs that found no room


class _Plan(Struct):
    seats: list[Spot]
    gm: Spot
    npcs: list[Spot]
    notice: Spot
    stages: list[Spot]


def safe_area(width: int, height: int, look: Look) -> Spot:
    """The middle of the screen, inside its margin. A flat table's is turned to lie long.

    Any display gets the area of 1080p in units, and no side under 1080. A margin makes the units
    smaller, so that as much fits inside it.
    """
    kept = 1 - look.margin / 50
    unit = min(sqrt(width * height / (1920 * 1080)), min(width, height) / 1080)
    unit *= min(1, kept * 1080 / (1080 - 2 * _MARGIN))
    # Rounded, so that displays of one shape get the very same layout.
    w, h = round(width / unit, 4), round(height / unit, 4)
    across, down = (min(side * kept, side - 2 * _MARGIN) for side in (w, h))
    if look.flat and h > w:
        return Spot(w / 2, h / 2, down, across, turn=90)
    return Spot(w / 2, h / 2, across, down)


def lay_out(
    catalogue: ScreenCatalogue, view: PublicView, screen: Spot, flat: bool, resting: bool = False
) -> Layout:
    seats, npcs = bands_of(catalogue, view.seats), bands_of(catalogue, view.npcs)
    if resting:
        faces_only = view.party and not seats.each  # the party's pools need the middle
        seats = seats.filling(SEAT_WIDTH, _DEEPEST_AT_REST * (0.65 if faces_only else 1))
    elif flat:  # the stage lies between two rows of seats, and needs the room
        seats = seats.bareheaded()
    gm = bands_of(catalogue, [view.gm] if view.gm else [])
    party = bands_of(catalogue, [view.party] if view.party else [])
    aside = max(npcs.height * bool(view.npcs), party.height * bool(view.party))
    heights = (seats.height, gm.height if view.gm else 0, aside)
    # Plans are made around the middle, and leave a thin edge of their own.
    w, h = screen.w + 2 * _MARGIN, screen.h + 2 * _MARGIN
    plan = (_flat if flat else _upright)(w, h, len(view.seats), *heights)

    def placed(spot: Spot) -> Spot:
        x, y = screen.point(spot.x, spot.y)
        return replace(spot, x=x, y=y, turn=spot.turn + screen.turn)

    plaques = {s.key: (placed(at), seats) for s, at in zip(view.seats, plan.seats, strict=True)}
    if view.gm:
        plaques[GM_KEY] = (placed(plan.gm), gm)
    if view.party and len(plan.npcs) > bool(view.npcs):  # it has the first of the NPCs' places
        plaques[PARTY_KEY] = (placed(replace(plan.npcs.pop(0), h=party.height)), party)
        plan.npcs = [replace(at, h=npcs.height) for at in plan.npcs]
    shown = _npcs_shown(view, len(plan.npcs))
    plaques |= {key: (placed(at), npcs) for key, at in zip(shown, plan.npcs, strict=False)}
    more = placed(plan.npcs[-1]) if len(shown) < len(view.npcs) else None
    stages = tuple(map(placed, plan.stages))
    return Layout(2 * screen.x, 2 * screen.y, plaques, stages, placed(plan.notice), more)


def _npcs_shown(view: PublicView, room: int) -> list[int]:
    """If some must be left out, one in the spotlight is never among them."""
    keys = [npc.key for npc in view.npcs]
    if len(keys) <= room:
        return keys
    lit = view.moment.spotlight if view.moment else ()
    kept = sorted(keys, key=lambda key: key not in lit)[: room - 1]
    return [key for key in keys if key in kept]


def _fit(span: float, count: int) -> float:
    """The scale at which that many seats fill a span."""
    return (span - GAP * (count - 1)) / (count * SEAT_WIDTH)


def _line(count: int, span: float, y: float, height: float, size: float, across: int) -> list[Spot]:
    """Seats side by side, each as wide as if there were `across` of them."""
    w = min(_WIDEST_SEAT / min(1, size), _fit(span, across) * SEAT_WIDTH / size)
    step = w * size + GAP
    return [Spot((i - (count - 1) / 2) * step, y, w, height, size) for i in range(count)]


def _upright(w: float, h: float, count: int, seat_h: float, gm_h: float, npc_h: float) -> _Plan:
    span, top, bottom = w - 2 * _MARGIN, _MARGIN - h / 2, h / 2 - _MARGIN
    seats: list[Spot] = []
    if count:
        largest = min(1.3, max(1, 300 / seat_h))

        def size_in(rows: int) -> float:
            tallest = (h * 0.45 - GAP * (rows - 1)) / (rows * seat_h)
            return min(largest, tallest, _fit(span, ceil(count / rows)))

        # Each further row takes room from the stage, so it has to earn its place.
        rows = max(range(1, 5), key=lambda rows: size_in(rows) * 0.86**rows)
        size, across = size_in(rows), ceil(count / rows)
        bottom -= rows * (seat_h * size + GAP)
        for row in range(rows):
            y = bottom + (row + 0.5) * (seat_h * size + GAP) + GAP / 2
            seats += _line(min(across, count - len(seats)), span, y, seat_h, size, across)
    side = (span - _GM_WIDTH) / 2
    gm = Spot(-side, top + gm_h / 2, _GM_WIDTH, gm_h)
    notice = Spot(side, top + NOTICE_HEIGHT / 2, _GM_WIDTH, NOTICE_HEIGHT)
    if w < _NARROW:
        top += max(gm_h, NOTICE_HEIGHT) + GAP
        across = int((span + GAP) / (_GM_WIDTH + GAP))
        xs = [2 * side * i / (across - 1) - side for i in range(across)]
        npcs = [Spot(x, top + npc_h / 2, _GM_WIDTH, npc_h) for x in xs]
        top += npc_h + GAP
    else:
        npcs = [
            Spot(x, start + row * (npc_h + GAP) + npc_h / 2, _GM_WIDTH, npc_h)
            for x, start in ((side, top + NOTICE_HEIGHT + GAP), (-side, top + gm_h + GAP))
            for row in range(int((bottom - start + GAP) / (npc_h + GAP)) if npc_h else 0)
        ]
        span -= 2 * (_GM_WIDTH + _MARGIN)
    return _Plan(seats, gm, npcs, notice, [Spot(0, (top + bottom) / 2, span, bottom - top)])


def _flat(w: float, h: float, count: int, seat_h: float, gm_h: float, npc_h: float) -> _Plan:
    """The GM has the left end. Seats run clockwise from there, and an odd one has the right."""
    at_end = count % 2 if count > 1 else 0
    far = (count - at_end) // 2
    near = count - at_end - far
    size = 1 if count <= 6 else 0.8
    left = _MARGIN - w / 2 + max(gm_h, npc_h) + GAP
    right = w / 2 - _MARGIN - max(NOTICE_HEIGHT, npc_h, seat_h * size * at_end) - GAP
    span, middle = right - left, (left + right) / 2
    size = min(size, _fit(span, max(1, near)))
    depth = seat_h * size

    def end(side: int, place: int, width: float, height: float, size: float = 1) -> Spot:
        x = side * (w / 2 - _MARGIN - height * size / 2)
        return Spot(x, place * (h - 2 * _MARGIN) / 3, width, height, size, -90 * side)

    def long_side(seats: int, side: int) -> list[Spot]:
        row = _line(seats, span, side * (h / 2 - _MARGIN - depth / 2), seat_h, size, max(1, near))
        # Spread out, so that each lies before its player.
        xs = [middle - side * (i - (seats - 1) / 2) * (span + GAP) / seats for i in range(seats)]
        return [replace(at, x=x, turn=90 - 90 * side) for at, x in zip(row, xs, strict=True)]

    seats = [*long_side(far, -1), *[end(1, 0, 330, seat_h, size)] * at_end, *long_side(near, 1)]
    places = [(-1, -1), (-1, 1), *[(1, 0)] * (1 - at_end), (1, 1)]
    stage_w = (span - 2 * _MARGIN) / 2
    stage_h = h - 2 * _MARGIN - 2 * (depth + GAP) * bool(count)
    offset = (stage_w + _MARGIN) / 2
    return _Plan(
        seats,
        end(-1, 0, SEAT_WIDTH, gm_h),
        [end(side, place, SEAT_WIDTH, npc_h) for side, place in places],
        end(1, -1, _GM_WIDTH, NOTICE_HEIGHT),
        [
            Spot(middle + offset, 0, stage_w, stage_h),
            Spot(middle - offset, 0, stage_w, stage_h, turn=180),
        ],
    )
