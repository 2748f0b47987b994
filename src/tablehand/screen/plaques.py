"""What a plaque shows, band by band."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from tablehand.public.view import Plaque
from tablehand.screen.paint.figures import Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Spot, Sprite, ending_at, starting_at
from tablehand.screen.paint.text import SMALLEST, label, name_line
from tablehand.screen.parts import Band, ScreenCatalogue, ScreenPart

SEAT_WIDTH = 300
# The smallest round token and card whose letters are as large as the smallest text.
TOKEN, CARD = 54, 70
TABS, COUNT_WIDTH = 40, 68

_PAD, _SIDE, _NAME = 9, 14, 52


class Bands(Struct, frozen=True, cache_hash=True):
    """What a plaque has room for. All seats share one, so that their bands line up."""

    each: tuple[tuple[str, ScreenPart, Band], ...] = ()
    tabs: bool = False  # room above the plaque, for "Absent" and the mechanics' tabs

    @property
    def height(self) -> float:
        return TABS * self.tabs + 2 * _PAD + _NAME + sum(band.height for *_, band in self.each)

    def aim(self, mechanic: str | None) -> tuple[float, float]:
        """Where that mechanic's tokens lie, or else the name: a share of the width, and y."""
        top = TABS * self.tabs + _PAD - self.height / 2
        y = top + _NAME
        for key, _, band in self.each:
            if key == mechanic:
                return band.across, y + band.middle
            y += band.height
        return 0, top + _NAME / 2


def bands_of(catalogue: ScreenCatalogue, plaques: Sequence[Plaque]) -> Bands:
    holdings = defaultdict(list)
    for held in (held for plaque in plaques for held in plaque.holdings):
        holdings[held.mechanic].append(held)
    parts = sorted(((key, catalogue[key].screen) for key in holdings), key=lambda p: p[1].order)
    each = tuple((key, part, part.band(holdings[key])) for key, part in parts)
    return Bands(each, any(p.away for p in plaques) or any(band.tabs for *_, band in each))


def board(w: float, h: float, theme: Theme, lit: bool = False) -> Panel:
    """A plaque's wood. The spotlight thickens its edge as well as gilding it."""
    if lit:
        return Panel(w, h, theme.lit_plaque, theme.trim, 6)
    return Panel(w, h, theme.plaque, theme.edge)


@lru_cache(maxsize=64)
def plaque_sprites(
    plaque: Plaque, bands: Bands, spot: Spot, theme: Theme, lit: bool
) -> tuple[Sprite, ...]:
    half, tabs = spot.w / 2 - _SIDE, TABS * bands.tabs
    wood = board(spot.w, spot.h - tabs, theme, lit)
    if plaque.away and not lit:
        wood = Panel(wood.w, wood.h, None, theme.edge)
    ink = theme.muted if plaque.away else theme.gold if lit else theme.plain
    name = name_line(plaque.name, "slab", 40, ink, 2 * half)
    sprites = [Sprite(wood, 0, tabs / 2), Sprite(name, 0, bands.aim(None)[1])]
    left, above = -half, (TABS - spot.h) / 2
    if plaque.away:
        away = label(plaque.away, "bold", SMALLEST, theme.gold)
        sprites.append(starting_at(left, above, away))
        left += away.w + 8
    holdings = {held.mechanic: held for held in plaque.holdings}
    for key, part, band in bands.each:
        if held := holdings.get(key):
            sprites += part.tabs(held, left, half, above, theme)
            sprites += part.plaque(held, band, half, bands.aim(key)[1], theme)
    return spot.put_all(sprites)


def count_at(count: int, right: float, y: float, theme: Theme) -> Sprite:
    ink = theme.plain if count else theme.muted
    return ending_at(right, y, label(str(count), "slab", 48, ink, COUNT_WIDTH - 6))
