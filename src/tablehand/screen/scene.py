"""Everything on the screen for one view, at any instant of its moment."""

from collections.abc import Iterator
from itertools import cycle
from math import inf

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.public.view import (
    CardsProp,
    GmPlaque,
    Moment,
    Place,
    PotProp,
    PublicView,
    SeatPlaque,
    Token,
    TokensProp,
)
from tablehand.screen.cues import Cue, last_rest
from tablehand.screen.figures import Panel
from tablehand.screen.flights import Point, Trip, flying, held_at, timetable
from tablehand.screen.layout import NOTICE_HEIGHT, lay_out
from tablehand.screen.look import Look
from tablehand.screen.plaques import board, plaque_sprites
from tablehand.screen.sprites import Spot, Sprite
from tablehand.screen.stage import stage_moment, stage_title
from tablehand.screen.words import SMALLEST, label


class Scene:
    def __init__(
        self, view: PublicView, look: Look, width: int, height: int, reminder: bool = False
    ) -> None:
        self.view = view
        self.look = look
        self.layout = lay_out(view, width, height, look.flat)
        self._theme = look.theme
        self._plaques: list[SeatPlaque | GmPlaque] = [*view.seats, *view.npcs]
        self._plaques += [view.gm] if view.gm else []
        self._notices = list(self._notice_sprites())
        self._trips: dict[Place, list[Trip]] = {}
        self._in_the_air: list[Cue] = []
        self._cards_up_at = 0.0
        stage = self.layout.stages[0]
        if reminder:
            from tablehand.screen.reminder import reminder as chip_reminder

            self._on_stage = [*map(Cue, chip_reminder(stage.w, stage.h, self._theme))]
        elif view.moment is None:
            self._on_stage = [*map(Cue, stage_title(view, stage.w, stage.h, self._theme))]
        else:
            self._on_stage = self._set(view.moment, stage)
        self.duration = last_rest([*self._on_stage, *self._in_the_air])

    def frame(self, time: float = inf) -> list[Sprite]:
        """The sprites from back to front, `time` seconds after the event."""
        if time >= self.duration or not self.look.motion:
            time = inf
        sprites = self._notices.copy()
        lit = self.view.moment.spotlight if self.view.moment else ()
        for plaque in self._plaques:
            if place := self.layout.plaques.get(plaque.key):
                spot, rows = place
                now = self._plaque_at(plaque, time, plaque.key in lit)
                sprites += plaque_sprites(now, rows, spot, self._theme, plaque.key in lit)
        on_stage = _showing(self._on_stage, time)
        for stage in self.layout.stages:
            sprites += stage.put_all(on_stage)
        return sprites + _showing(self._in_the_air, time)

    def _plaque_at(
        self, plaque: SeatPlaque | GmPlaque, time: float, lit: bool
    ) -> SeatPlaque | GmPlaque:
        plaque = held_at(plaque, self._trips.get(plaque.key, ()), time)
        deck = plaque.deck if isinstance(plaque, SeatPlaque) else None
        if lit and time < self._cards_up_at and deck and deck.piles:
            # The top discard is the move's last card, and would spoil the ending.
            return replace(plaque, deck=replace(deck, piles=replace(deck.piles, top=None)))
        return plaque

    def _set(self, moment: Moment, stage: Spot) -> list[Cue]:
        prop, trips = moment.prop, timetable(moment.flights)
        # A spent chip or a taxed Bullet flies to the stage, and becomes the large one there.
        arrivals = [
            trip
            for trip in trips
            if isinstance(prop, TokensProp)
            and trip.flight.token == prop.token
            and trip.flight.target in ("stage", "away")
        ]
        times = [trip.lands for trip in arrivals]
        staging = stage_moment(moment, stage.w, stage.h, self._theme, times)
        if isinstance(prop, CardsProp) and any(prop.cards[prop.already_up :]):
            self._cards_up_at = staging.verdict_at
        centre = stage.point(0, staging.middle)
        pot = centre if isinstance(prop, PotProp) else self._fetch_pot(trips, staging.middle)
        named: dict[Place, Point] = {"stage": centre, "pot": pot, "away": (centre[0], 0)}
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
            self._in_the_air.append(flying(trip, source, target, centre, self._theme.shadow))
        return staging.cues

    def _fetch_pot(self, trips: list[Trip], y: float) -> Point:
        """A small pot looks in from the side for as long as chips fly to or from it."""
        from tablehand.screen.token_props import pot_figure

        stage = self.layout.stages[0]
        figure = pot_figure(min(150, stage.h * 0.25), self._theme)
        sprite = stage.put(Sprite(figure, (figure.w - stage.w) / 2, y))
        if at_pot := [trip for trip in trips if "pot" in (trip.flight.source, trip.flight.target)]:
            start, end = max(0, at_pot[0].leaves - 0.15), at_pot[-1].lands + 0.15
            self._in_the_air.append(Cue(sprite, start, end - start, _visit, end))
        return sprite.x, sprite.y

    def _on_plaque(self, place: Place, token: Token) -> Point | None:
        if isinstance(place, str):
            return None
        if place in self.layout.plaques:
            spot, rows = self.layout.plaques[place]
            return spot.point(spot.w * (0.2 if token == "shine" else -0.2), rows.y(token))
        more = self.layout.more
        return (more.x, more.y) if more and place < 0 else None

    def _notice_sprites(self) -> Iterator[Sprite]:
        theme, notice, more = self._theme, self.layout.notice, self.layout.more
        session = label(f"Session {self.view.session}", "slab", 36, theme.muted, notice.w)
        yield notice.put(Sprite(session, 0, (session.h - NOTICE_HEIGHT) / 2))
        if self.view.roll_open:
            y = NOTICE_HEIGHT / 2 - 26
            yield notice.put(Sprite(Panel(230, 52, ("#ffe49a", GOLD), "#7a5210", radius=26), 0, y))
            yield notice.put(Sprite(label("Roll open", "slab", SMALLEST, INK), 0, y))
        if more:
            count = sum(npc.key not in self.layout.plaques for npc in self.view.npcs)
            text = label(f"{count} more NPCs", "bold", 36, theme.muted, more.w - 28)
            yield from more.put_all((Sprite(board(more.w, more.h, theme)), Sprite(text)))


def _visit(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, opacity=min(1, progress * 7, (1 - progress) * 7))


def _showing(cues: list[Cue], time: float) -> list[Sprite]:
    return [sprite for cue in cues if (sprite := cue.at(time)) and sprite.opacity > 0]
