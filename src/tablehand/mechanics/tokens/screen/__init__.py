"""The tokens on the table screen."""

from collections.abc import Iterable, Sequence
from math import ceil, inf

from tablehand.art.icons import Mark
from tablehand.mechanics.tokens.art import BOWL_ASPECT, TOKEN_ICON, paint_bowl, paint_token
from tablehand.mechanics.tokens.screen.card import card
from tablehand.mechanics.tokens.screen.pools import LOWEST, NARROWEST, pool_cues, spots
from tablehand.mechanics.tokens.screen.tray import ONE_ROW, ROW, holdings, moved
from tablehand.mechanics.tokens.shown import BowlProp, Pool, PoolsProp, PriceList, TokensShown
from tablehand.public.view import Held, Prop, PublicView
from tablehand.screen.paint.cues import Cue, pop, showing
from tablehand.screen.paint.figures import Art
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite
from tablehand.screen.parts import Band, Fit, ScreenPart

_NAME = 32  # the room that a lone pool's name takes


class TokensScreen(ScreenPart):
    order = 2
    emblem = tuple(Mark(TOKEN_ICON, each) for each in ("coin gold", "gem blue", "skull violet"))

    def token(self, kind: str, h: float, shadow: str = "") -> Art:
        shape, tint, _ = kind.split(" ", 2)
        return Art(h, h, paint_token, (shape, tint, "piece"), shadow)

    def band(self, holdings: Sequence[Held]) -> Band:
        each = max((held.each for held in holdings if isinstance(held, TokensShown)), key=len)
        rows = len(each) if len(each) <= 2 else ceil(len(each) / 3)
        height = rows * ROW + 6 + 14 * rows * any(one.cap > ONE_ROW for one in each)
        height += (_NAME + 4 * (each[0].cap > ONE_ROW)) * (len(each) == 1 and each[0].pool)
        return Band(height, height / 2, 0, most=3.6 if rows == 1 else 2.4)

    def plaque(
        self, held: Held, band: Band, half: float, y: float, theme: Theme
    ) -> Iterable[Sprite]:
        assert isinstance(held, TokensShown)
        return moved([*holdings(held.each, 2 * half, band.height - 4, theme)], 0, y)

    def pools(
        self, party: Held | None, gm: Held | None, w: float, h: float, theme: Theme
    ) -> list[Sprite]:
        pools = [
            Pool(each, held is party)
            for held in (party, gm)
            if isinstance(held, TokensShown)
            for each in held.each
            if each.pool
        ]
        room = spots(len(pools), w, h)[0] if pools else None
        if not room or room.h < LOWEST or room.w < NARROWEST:
            return []
        return showing(pool_cues(pools, w, h, theme), inf)

    def prop(self, prop: Prop, w: float, h: float, theme: Theme) -> Iterable[Cue]:
        if isinstance(prop, PoolsProp):
            return pool_cues(prop.pools, w, h * 0.96, theme)
        assert isinstance(prop, BowlProp)
        tall = min(h * 0.94, w / BOWL_ASPECT, 380) // 1
        bowl = Art(tall * BOWL_ASPECT, tall, paint_bowl, (prop.looks,), theme.shadow)
        return [Cue(Sprite(bowl), 0, 0.35, pop)]

    def reminder(self, view: PublicView, w: float, h: float, theme: Theme) -> Iterable[Sprite]:
        return card([each for each in view.hints if isinstance(each, PriceList)], w, h, theme)

    def fit(self, prop: Prop, w: float) -> Fit:
        return Fit(400)


PART: ScreenPart = TokensScreen()
