"""Everything on the screen during an event, at any instant of its moment."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import cycle
from math import inf

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.public.view import Moment, Place, Plaque, PublicView, ReserveProp, Token, TokensProp
from tablehand.screen.felt import shade
from tablehand.screen.flights import Point, Trip, flying, held_at, timetable
from tablehand.screen.layout import NOTICE_HEIGHT, Layout, lay_out, safe_area
from tablehand.screen.paint.cues import Cue, last_rest, showing
from tablehand.screen.paint.figures import Panel
from tablehand.screen.paint.look import Look, Theme
from tablehand.screen.paint.sprites import Spot, Sprite
from tablehand.screen.paint.text import SMALLEST, label
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import board, plaque_sprites
from tablehand.screen.stage import stage_moment


class Tableau:
    def __init__(
        self,
        catalogue: ScreenCatalogue,
        view: PublicView,
        look: Look,
        width: int,
        height: int,
        reminder: str = "",
    ) -> None:
        """A reminder is the key of the mechanic whose card takes the stage."""
        self._catalogue = catalogue
        self.view = view
        self.look = look
        self.layout = lay_out(catalogue, view, safe_area(width, height, look), look.flat)
        self._theme = look.theme
        self._under = shade(view.scenery, look, self.layout.w, self.layout.h)
        self._under += notices(view, self.layout, self._theme)
        self._trips: dict[Place, list[Trip]] = {}
        self._in_the_air: list[Cue] = []
        self._suspense = 0.0
        stage = self.layout.stages[0]
        if reminder:
            card = catalogue[reminder].screen.reminder(view, stage.w, stage.h, self._theme)
            self._on_stage = [*map(Cue, card)]
        else:
            self._on_stage = self._set(view.moment, stage) if view.moment else []
        self.duration = last_rest([*self._on_stage, *self._in_the_air])
        trips = (trip for each in self._trips.values() for trip in each)
        # The plaques change at these times only, so they are set out once for each stretch between.
        self._changes = sorted({self._suspense, *(at for t in trips for at in (t.leaves, t.lands))})
        self._steady: dict[int, list[Sprite]] = {}

    def frame(self, time: float = inf) -> list[Sprite]:
        """The sprites from back to front, `time` seconds after the event."""
        time = self._clamped(time)
        sprites = self.steady(time).copy()
        on_stage = showing(self._on_stage, time)
        for stage in self.layout.stages:
            sprites += stage.put_all(on_stage)
        return sprites + showing(self._in_the_air, time)

    def steady(self, time: float = inf) -> list[Sprite]:
        """The frame's first sprites: the shade, the notices and the plaques."""
        time = self._clamped(time)
        stretch = bisect_right(self._changes, time)
        if stretch not in self._steady:
            self._steady[stretch] = self._under + self._plaques(time)
        return self._steady[stretch]

    def _clamped(self, time: float) -> float:
        return time if time < self.duration and self.look.motion else inf

    def _plaques(self, time: float) -> list[Sprite]:
        sprites: list[Sprite] = []
        lit = self.view.moment.spotlight if self.view.moment else ()
        for plaque in self.view.plaques:
            if place := self.layout.plaques.get(plaque.key):
                spot, bands = place
                now = self._plaque_at(plaque, time, plaque.key in lit)
                sprites += plaque_sprites(now, bands, spot, self._theme, plaque.key in lit)
        return sprites

    def _plaque_at(self, plaque: Plaque, time: float, lit: bool) -> Plaque:
        plaque = held_at(plaque, self._trips.get(plaque.key, ()), time)
        if lit and time < self._suspense:
            return replace(plaque, holdings=tuple(held.unspoiled() for held in plaque.holdings))
        return plaque

    def _set(self, moment: Moment, stage: Spot) -> list[Cue]:
        prop, trips = moment.prop, timetable(moment.flights)
        # A token that is spent or taken flies to the stage, and becomes the large one there.
        arrivals = [
            trip
            for trip in trips
            if isinstance(prop, TokensProp)
            and trip.flight.token == prop.token
            and trip.flight.target in ("stage", "away")
        ]
        times = [trip.lands for trip in arrivals]
        faces = {plaque.key: plaque.avatar for plaque in self.view.plaques}
        face = faces.get(moment.spotlight[0]) if moment.spotlight else None
        staging = stage_moment(self._catalogue, moment, stage.w, stage.h, self._theme, times, face)
        if prop and prop.in_suspense:
            self._suspense = staging.verdict_at
        centre = stage.point(0, staging.middle)
        reserve = (
            centre if isinstance(prop, ReserveProp) else self._fetch_reserve(trips, staging.middle)
        )
        named: dict[Place, Point] = {"stage": centre, "reserve": reserve, "away": (centre[0], 0)}
        slots = dict(zip(arrivals, cycle(staging.slots)))
        for trip in trips:
            flight = trip.flight
            for place in {flight.source, flight.target}:
                self._trips.setdefault(place, []).append(trip)
            source, target = (
                named.get(place) or self._on_plaque(place, flight.token) or centre
                for place in (flight.source, flight.target)
            )
            if trip in slots:
                target = stage.point(slots[trip], staging.middle)
                trip = replace(trip, flight=replace(flight, target="stage"))
            part = self._catalogue[flight.token.mechanic].screen
            self._in_the_air.append(flying(part, trip, source, target, centre, self._theme.shadow))
        return staging.cues

    def _fetch_reserve(self, trips: list[Trip], y: float) -> Point:
        """It looks in from the side, small, for as long as tokens fly to or from it."""
        stage = self.layout.stages[0]
        there = [trip for trip in trips if "reserve" in (trip.flight.source, trip.flight.target)]
        part = self._catalogue[there[0].flight.token.mechanic].screen if there else None
        if not (figure := part and part.reserve(min(150, stage.h * 0.25), self._theme.shadow)):
            return stage.point(-stage.w / 2, y)
        sprite = stage.put(Sprite(figure, (figure.w - stage.w) / 2, y))
        start, end = max(0, there[0].leaves - 0.15), there[-1].lands + 0.15
        self._in_the_air.append(Cue(sprite, start, end - start, _visit, end))
        return sprite.x, sprite.y

    def _on_plaque(self, place: Place, token: Token) -> Point | None:
        if isinstance(place, str):
            return None
        if place in self.layout.plaques:
            spot, bands = self.layout.plaques[place]
            across, y = bands.aim(token.mechanic)
            return spot.point(spot.w * across, y)
        more = self.layout.more
        return (more.x, more.y) if more and place < 0 else None


def notices(view: PublicView, layout: Layout, theme: Theme) -> Iterator[Sprite]:
    """The session's number, a mechanic's notice, and how many NPCs found no room."""
    if notice := layout.notice:
        session = label(f"Session {view.session}", "slab", 36, theme.muted, notice.w - 16)
        yield notice.put(Sprite(session, 0, (session.h - NOTICE_HEIGHT) / 2 + 4))
        if view.notice:
            y = NOTICE_HEIGHT / 2 - 28
            yield notice.put(Sprite(Panel(230, 48, ("#ffe49a", GOLD), "#7a5210", radius=24), 0, y))
            yield notice.put(Sprite(label(view.notice, "slab", SMALLEST, INK, 210), 0, y))
    if more := layout.more:
        count = sum(npc.key not in layout.plaques for npc in view.npcs)
        text = label(f"{count} more NPCs", "bold", 36, theme.muted, more.w - 28)
        yield from more.put_all((Sprite(board(more.w, more.h, theme)), Sprite(text)))


def _visit(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, opacity=min(1, progress * 7, (1 - progress) * 7))
