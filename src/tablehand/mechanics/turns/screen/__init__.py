"""A fight on the table screen: the order at rest, and the props of a deal."""

from collections.abc import Iterable

from tablehand.core.cards import RED_JOKER, card_named
from tablehand.mechanics.turns.art import card_mark
from tablehand.mechanics.turns.screen.order import arranged
from tablehand.mechanics.turns.screen.props import action_card, dealt, drawn, swords
from tablehand.mechanics.turns.shown import DealProp, DrawProp, OrderShown
from tablehand.public.view import Centrepiece, Held, Prop
from tablehand.screen.paint.cues import Cue
from tablehand.screen.paint.figures import Art
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import Arena, Band, ScreenPart, Spread


class TurnsScreen(ScreenPart):
    emblem = tuple(map(card_mark, (card_named("7C"), card_named("AH"), RED_JOKER)))

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return action_card("", h, shadow)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        return ()

    def centrepiece(self, piece: Centrepiece, arena: Arena, theme: Theme) -> Spread:
        assert isinstance(piece, OrderShown)
        return arranged(piece, arena, theme)

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterable[Cue]:
        if isinstance(prop, DealProp):
            return dealt(prop, w, h, theme)
        return drawn(prop, w, h, theme) if isinstance(prop, DrawProp) else swords(w, h, theme)


PART: ScreenPart = TurnsScreen()
