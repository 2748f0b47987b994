"""Tokens in the air, and what each plaque holds until they have landed."""

from collections.abc import Sequence
from math import hypot

from msgspec import Struct
from msgspec.structs import replace

from tablehand.public.view import Flight, Place, Plaque
from tablehand.screen.paint.cues import Cue, arch, ease
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import ScreenPart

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
        if flight.target not in ("reserve", "away"):
            due[flight.target] = leaves + _IN_THE_AIR
    pace = min(1, _ALL_LANDED / (leaves + _IN_THE_AIR))
    return [Trip(trip.flight, trip.leaves * pace, trip.lands * pace) for trip in trips]


def flying(
    part: ScreenPart, trip: Trip, source: Point, target: Point, middle: Point, shadow: str
) -> Cue:
    """An arc that bows toward the middle of the stage."""
    flight = trip.flight
    (x1, y1), (x2, y2) = source, target
    dx, dy = middle[0] - (x1 + x2) / 2, middle[1] - (y1 + y2) / 2
    bow = min(0.5, 150 / max(1, hypot(dx, dy)))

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
            zoom=0.5 + 0.5 * height if part.spins else min(1, 0.65 + height),
            spin=360 * along * part.spins,
            opacity=opacity,
        )

    figure = part.token(flight.token.kind, 130 if part.spins else 84, shadow)
    return Cue(Sprite(figure), trip.leaves, trip.lands - trip.leaves, fly, trip.lands - 1e-9)


def held_at(plaque: Plaque, trips: Sequence[Trip], time: float) -> Plaque:
    """The view has the holdings after every flight, so this takes back those still to come."""
    for trip in reversed(trips):
        flight = trip.flight
        for end, at, by in ((flight.target, trip.lands, -1), (flight.source, trip.leaves, 1)):
            if end == plaque.key and time < at:
                holdings = (
                    h.changed(flight, by) if h.mechanic == flight.token.mechanic else h
                    for h in plaque.holdings
                )
                plaque = replace(plaque, holdings=tuple(holdings))
    return plaque
