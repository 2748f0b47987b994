"""Tokens in the air, and what each plaque holds until they have landed."""

from collections.abc import Iterable
from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from tablehand.public.view import BulletsShown, Flight, GmPlaque, Place, SeatPlaque
from tablehand.screen.cues import Cue, arch, ease
from tablehand.screen.figures import token
from tablehand.screen.sprites import Sprite

Point = tuple[float, float]

_IN_THE_AIR = 0.55
_ALL_LANDED = 1.7


class Trip(Struct, frozen=True):
    flight: Flight
    leaves: float
    lands: float


def timetable(flights: tuple[Flight, ...]) -> list[Trip]:
    """One after another, and never out of a place before what is due there has landed."""
    gap = min(0.28, 1.1 / max(1, len(flights)))
    trips: list[Trip] = []
    due: dict[Place, float] = {}
    leaves = -gap
    for flight in flights:
        leaves = max(leaves + gap, due.get(flight.source, 0))
        trips.append(Trip(flight, leaves, leaves + _IN_THE_AIR))
        if flight.target not in ("pot", "away"):
            due[flight.target] = leaves + _IN_THE_AIR
    pace = min(1, _ALL_LANDED / (leaves + _IN_THE_AIR))
    return [Trip(trip.flight, trip.leaves * pace, trip.lands * pace) for trip in trips]


def flying(trip: Trip, source: Point, target: Point, middle: Point, shadow: str) -> Cue:
    """An arc that bows toward the middle of the stage."""
    flight = trip.flight
    (x1, y1), (x2, y2) = source, target
    dx, dy = middle[0] - (x1 + x2) / 2, middle[1] - (y1 + y2) / 2
    bow = min(0.5, 150 / max(1, hypot(dx, dy)))
    is_bullet = flight.token == "bullet"

    def fly(sprite: Sprite, progress: float) -> Sprite:
        along, height = ease(progress), arch(progress)
        opacity = min(
            1,
            progress * (3 if flight.source == "away" else 12),
            (1 - progress) * 3 if flight.target == "away" else 1,
        )
        return replace(
            sprite,
            x=x1 + (x2 - x1) * along + dx * bow * height,
            y=y1 + (y2 - y1) * along + dy * bow * height,
            zoom=0.5 + 0.5 * height if is_bullet else min(1, 0.65 + height),
            spin=360 * along * is_bullet,
            opacity=opacity,
        )

    figure = token(flight.token, 130 if is_bullet else 84, shadow)
    return Cue(Sprite(figure), trip.leaves, trip.lands - trip.leaves, fly, trip.lands - 1e-9)


def held_at(
    plaque: SeatPlaque | GmPlaque, trips: Iterable[Trip], time: float
) -> SeatPlaque | GmPlaque:
    """The view has the holdings after every flight, so this takes back those still to come."""
    for trip in reversed(list(trips)):
        if trip.flight.target == plaque.key and time < trip.lands:
            plaque = _changed(plaque, trip.flight, -1)
        if trip.flight.source == plaque.key and time < trip.leaves:
            plaque = _changed(plaque, trip.flight, 1)
    return plaque


def _changed(plaque: SeatPlaque | GmPlaque, flight: Flight, by: int) -> SeatPlaque | GmPlaque:
    kind = flight.token
    if isinstance(plaque, GmPlaque):
        field = "bullets" if kind == "bullet" else "face_down"
        count = getattr(plaque, field)
        return plaque if count is None else replace(plaque, **{field: max(0, count + by)})
    if kind == "bullet" and plaque.bullets:
        free, held = plaque.bullets.free, plaque.bullets.held
        # B8: what one seat gives another arrives held.
        gift = isinstance(flight.source, int) and flight.source > 0
        if by < 0 and held and (gift or not free):
            return replace(plaque, bullets=BulletsShown(free, held - 1))
        return replace(plaque, bullets=BulletsShown(max(0, free + by), held))
    if kind == "shine" and plaque.deck:
        return replace(plaque, deck=replace(plaque.deck, shines=max(0, plaque.deck.shines + by)))
    if kind in ("bullet", "shine", "face-down") or plaque.chips is None:
        return plaque
    chips = list(plaque.chips)
    if by > 0:
        chips.append(kind)
    elif kind in chips:
        chips.remove(kind)
    return replace(plaque, chips=tuple(chips))
