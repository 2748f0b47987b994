"""What a plaque shows: a portrait, a name, and each mechanic's band."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tablehand.art.avatars import colour_of
from tablehand.art.drawing import GOLD, INK
from tablehand.art.handset import HANDSET_ASPECT, paint_handset
from tablehand.core.looks import Avatar
from tablehand.public.view import Plaque
from tablehand.screen.paint.figures import Art, Figure, Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite, ending_at, in_a_row, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line, name_lines
from tablehand.screen.parts import Band, ScreenCatalogue, ScreenPart

SEAT_WIDTH = 300
# The smallest round token and card whose letters are as large as the smallest text.
TOKEN, CARD = 54, 70
TABS, COUNT_WIDTH = 40, 68
FAINT = 0.22  # the opacity of a token that stands for none

_PAD, _SIDE, _NAME = 9, 14, 52
_SECOND_LINE = 32
_CROWN = 56  # the smallest portrait


class Bands(Struct, frozen=True, cache_hash=True):
    """What a plaque has room for. All seats share one, so that their bands line up."""

    each: tuple[tuple[str, ScreenPart, Band], ...] = ()
    tabs: bool = False  # a row for "Absent" and the mechanics' tabs
    crown: float = 0  # the portrait, which sits on the plaque's top edge
    names: tuple[str, ...] = ()
    two_lines: bool = False  # for the names

    @property
    def grand(self) -> bool:
        """The portrait needs the whole top edge, so the tabs go to the foot."""
        return self.crown > _CROWN

    @property
    def height(self) -> float:
        foot = (TABS + 6 if self.tabs else _PAD) * self.grand + _PAD
        return self._head + self._name + sum(band.height for *_, band in self.each) + foot

    @property
    def _head(self) -> float:
        return max(_PAD, self.crown + 4 * self.grand)

    @property
    def _name(self) -> float:
        return _NAME + _SECOND_LINE * self.two_lines

    def aim(self, mechanic: str | None) -> tuple[float, float]:
        """Where that mechanic's tokens lie, or else the name: a share of the width, and y."""
        top = self._head - self.height / 2
        y = top + self._name
        for key, _, band in self.each:
            if key == mechanic:
                return band.across, y + band.middle
            y += band.height
        return 0, top + self._name / 2

    def bareheaded(self) -> "Bands":
        """With a portrait only if the row of tabs has made room for one anyway."""
        return replace(self, crown=(TABS + _PAD) * self.tabs)

    def grown(self, by: float) -> "Bands":
        def taller(band: Band) -> Band:
            times = min(by, band.most)
            return replace(
                band, height=band.height * times, middle=band.middle * times, grown=times
            )

        return replace(self, each=tuple((key, part, taller(band)) for key, part, band in self.each))

    def filling(self, w: float, h: float) -> "Bands":
        """With what room there is shared between the portrait and the holdings."""
        grand = replace(self, crown=_CROWN + 16)
        if not self.crown or (spare := h - grand.height) < 0:
            return self
        if spare >= _SECOND_LINE and any(
            len(name_lines(name, "slab", SMALLEST, "", w - 2 * _SIDE)) > 1 for name in self.names
        ):
            grand, spare = replace(grand, two_lines=True), spare - _SECOND_LINE
        holdings = max(1, sum(band.height for *_, band in self.each))
        grand = grand.grown(1 + max(spare * 0.5, spare + grand.crown - w * 0.62) / holdings)
        return replace(grand, crown=min(w * 0.72, grand.crown + h - grand.height))


def bands_of(catalogue: ScreenCatalogue, plaques: Sequence[Plaque]) -> Bands:
    holdings = defaultdict(list)
    for held in (held for plaque in plaques for held in plaque.holdings):
        holdings[held.mechanic].append(held)
    parts = sorted(((key, catalogue[key].screen) for key in holdings), key=lambda p: p[1].order)
    each = tuple((key, part, part.band(holdings[key])) for key, part in parts)
    tabs = any(p.away for p in plaques) or any(band.tabs for *_, band in each)
    crown = _CROWN * any(p.avatar or tabs for p in plaques)
    return Bands(each, tabs, crown, tuple(p.name for p in plaques))


def board(
    w: float, h: float, theme: Theme, lit: bool = False, owner: Avatar | None = None
) -> Panel:
    """A plaque's wood. The spotlight thickens its edge as well as gilding it."""
    if lit:
        return Panel(w, h, theme.lit_plaque, theme.trim, 6)
    return Panel(w, h, theme.plaque, theme.edge, tint=colour_of(owner) if owner else "")


def pill(text: str, left: float, y: float, widest: float, theme: Theme | None) -> list[Sprite]:
    """A word or two in a row of tabs: in gold, or in a theme's quiet colours."""
    words = label(text, "bold", SMALLEST, theme.plain if theme else INK, widest - 20)
    fill, edge = (theme.plaque, theme.edge) if theme else (("#ffe49a", GOLD), "#7a5210")
    under = starting_at(left, y, Panel(words.w + 20, TABS, fill, edge, radius=12))
    return [under, Sprite(words, under.x, y)]


def handset(h: float) -> Art:
    return Art(h * HANDSET_ASPECT, h, paint_handset)


@lru_cache(maxsize=64)
def plaque_sprites(
    plaque: Plaque, bands: Bands, spot: Spot, theme: Theme, lit: bool
) -> tuple[Sprite, ...]:
    half, top = spot.w / 2 - _SIDE, -spot.h / 2
    beside = bands.tabs and not bands.grand
    above = TABS if beside else bands.crown / 2
    wood = board(spot.w, spot.h - above, theme, lit, None if plaque.away else plaque.avatar)
    ink = theme.muted if plaque.away else theme.gold if lit else theme.plain
    sprites = [Sprite(wood, 0, above / 2), *_name_sprites(plaque.name, bands, ink, 2 * half)]
    left, row = -half, top + TABS / 2 if beside else -top - _PAD - TABS / 2
    if plaque.avatar and bands.crown and not (beside and plaque.away):
        face = cameo(plaque.avatar, bands.crown)
        x = left + face.w / 2 if beside else 0
        sprites.append(Sprite(face, x, top + face.h / 2))
        left += (face.w + 4) * beside
        if plaque.phone:
            mark = handset(max(38, min(64, face.h * 0.36)))
            sprites.append(Sprite(mark, x + face.w * 0.4, top + face.h - mark.h / 2))
    elif plaque.phone:
        sprites.append(Sprite(handset(38), half, top + above + 10))
    if plaque.away:
        sprites += pill(plaque.away, left, row, 176, theme)
        left += sprites[-2].figure.w + 4
    holdings = {held.mechanic: held for held in plaque.holdings}
    for key, part, band in bands.each:
        if held := holdings.get(key):
            sprites += part.tabs(held, left, half, row, theme)
            sprites += part.plaque(held, band, half, bands.aim(key)[1], theme)
    return spot.put_all(sprites)


def _name_sprites(name: str, bands: Bands, ink: str, widest: float) -> list[Sprite]:
    px, y = 43 if bands.grand else 40, bands.aim(None)[1]
    if not bands.two_lines:
        return [Sprite(name_line(name, "slab", px, ink, widest), 0, y)]
    lines, pitch = name_lines(name, "slab", px, ink, widest), SMALLEST * LEADING
    return [Sprite(line, 0, y + (n - (len(lines) - 1) / 2) * pitch) for n, line in enumerate(lines)]


def count_at(count: int, right: float, y: float, theme: Theme) -> Sprite:
    ink = theme.plain if count else theme.muted
    return ending_at(right, y, label(str(count), "slab", 48, ink, COUNT_WIDTH - 6))


def counted_row(
    tokens: Callable[[float], list[Figure]],
    count: int,
    band: Band,
    half: float,
    y: float,
    theme: Theme,
) -> list[Sprite]:
    """For a band that has grown: tokens of a height that fits, and then their number, large.

    Of none, give one token, which is shown faintly. Empty if there are too many to be seen well.
    """
    px = min(band.height * 0.8, half * 0.8) // 1
    number = label(str(count), "slab", px, theme.plain if count else theme.muted, half * 0.8)
    units = tokens(1)
    # A few are no larger than four would be, so that neighbours match.
    wide = max(4, len(units)) * (units[0].w + 0.04)
    tall = min(band.height * 0.88, (2 * half - max(number.w, px * 0.72) - 10) / wide) // 1
    if tall < 50:
        return []
    *row, last = in_a_row([*tokens(tall), number], tall * 0.04, y)
    return [
        *(replace(each, x=each.x - 5, opacity=1 if count else FAINT) for each in row),
        replace(last, x=last.x + 5),
    ]
