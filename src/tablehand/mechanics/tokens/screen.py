"""The tokens on the table screen."""

from collections.abc import Iterable

from tablehand.mechanics.tokens.art import paint_token, token_mark
from tablehand.mechanics.tokens.shown import TokenLook, TokensShown
from tablehand.public.view import Held
from tablehand.screen.paint.figures import Art, Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label
from tablehand.screen.parts import Band, ScreenPart


class TokensScreen(ScreenPart):
    order = 2
    emblem = (token_mark(TokenLook("Token", "Tokens")),)

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        return Art(h, h, paint_token, ("coin", "gold"), shadow)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        assert isinstance(held, TokensShown)
        figures: list[Figure] = []
        for each in held.each:
            figures.append(Art(40, 40, paint_token, (each.look.shape, each.look.tint)))
            if each.count is not None:
                figures.append(label(str(each.count), "slab", SMALLEST, theme.plain))
        return in_a_row(figures, 4, y)
