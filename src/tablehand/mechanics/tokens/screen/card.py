"""The card that says what tokens buy: each use, after its price in pieces."""

from collections.abc import Iterator, Sequence
from math import ceil

from tablehand.mechanics.tokens.screen.tray import piece
from tablehand.mechanics.tokens.shown import PriceList, TokenLook
from tablehand.screen.paint.figures import Figure
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, ending_at, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, one_line_of
from tablehand.screen.plaques import board

_PAD, _LOWEST, _HIGHEST, _NARROWEST = 22, 42, 120, 380
_MOST_DRAWN = 3


def card(lists: Sequence[PriceList], w: float, h: float, theme: Theme) -> Iterator[Sprite]:
    uses = [(each.look, *use) for each in lists for use in each.uses]
    said = f"Spend {lists[0].look.plural} on…" if len(lists) == 1 else "What tokens buy"
    said = said if uses else "The GM says what tokens buy"
    w = min(w, 1400)
    title = one_line_of(said, "slab", 60 if h > 440 else 40, theme.gold, w - 2 * _PAD)
    room = h - title.h - 2 * _PAD
    most_down, most_across = max(1, int(room // _LOWEST)), max(1, int((w - _PAD) // _NARROWEST))
    across = min(most_across, max(1, ceil(len(uses) / max(1, room // 64))))
    shown = uses if len(uses) <= most_down * across else uses[: most_down * across - 1]
    down = ceil((len(shown) + (shown != uses)) / across)
    step = min(_HIGHEST, room / max(1, down))
    size, px = step * 0.88 // 1, max(SMALLEST, min(60, step * 0.7 / LEADING) // 1)
    prices = [_price(look, cost, size, theme) for look, _, cost in shown]
    priced = max((sum(each.w for each in price) for price in prices), default=0) + 16
    widest = (w - _PAD) / across - 2 * _PAD - priced
    names = [one_line_of(name, "bold", px, theme.plain, widest) for _, name, _ in shown]
    if shown != uses:
        prices.append([])
        names.append(label(f"and {len(uses) - len(shown)} more", "bold", px, theme.muted, widest))
    column = priced + max((name.w for name in names), default=0) + 2 * _PAD
    tall = title.h + down * step + 2 * _PAD
    yield Sprite(board(min(w, max(title.w, across * column, 560) + 4 * _PAD), tall, theme))
    top = _PAD - tall / 2
    yield Sprite(title, 0, top + title.h / 2 - 6)
    for index, (price, name) in enumerate(zip(prices, names, strict=True)):
        along, row = divmod(index, down)
        x, y = (along - across / 2) * column + _PAD + priced, top + title.h + (row + 0.5) * step
        yield starting_at(x, y, name)
        x -= 16
        for figure in reversed(price):
            yield ending_at(x, y, figure)
            x -= figure.w


def _price(look: TokenLook, cost: int, size: float, theme: Theme) -> list[Figure]:
    if cost <= _MOST_DRAWN:
        return [piece(look, size)] * cost
    return [label(f"{cost}×", "slab", max(SMALLEST, size * 0.6), theme.plain), piece(look, size)]
