"""The small plaques of the resting screen: the GM, what the table shares, and the NPCs."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.art.drawing import GOLD, INK
from tablehand.public.view import PARTY_KEY, Plaque, PublicView
from tablehand.screen.layout import GAP
from tablehand.screen.paint.figures import Figure, Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite, in_a_row
from tablehand.screen.paint.text import label, name_line
from tablehand.screen.parts import ScreenCatalogue, Slat
from tablehand.screen.plaques import bands_of, board

SLAT_HEIGHT = 108

_INSIDE, _PAD = 84, 20
_MOST_NPCS = 9
_SMALLEST_SIZE = 0.66  # of holdings beside a name


def _slat(groups: Sequence[Sequence[Sprite]], wood: Panel) -> Slat:
    """The groups side by side, on wood that is cut to their length."""
    sprites, w = [], float(_PAD)
    for group in filter(None, groups):
        left = min(each.x - each.figure.w / 2 for each in group)
        sprites += [replace(each, x=each.x - left + w) for each in group]
        w += max(each.x + each.figure.w / 2 for each in group) - left + _PAD
    centred = (replace(each, x=each.x - w / 2) for each in sprites)
    return Slat(w, (Sprite(replace(wood, w=w)), *centred))


def _of_figures(figures: Sequence[Figure], theme: Theme) -> Slat:
    return _slat([in_a_row(figures, 8)], board(0, SLAT_HEIGHT, theme))


def _of_plaque(catalogue: ScreenCatalogue, plaque: Plaque, theme: Theme) -> Slat:
    name = name_line(plaque.name, "slab", 36, theme.plain, 280)
    who = [cameo(plaque.avatar, _INSIDE + 4), *([name] if plaque.avatar else [])]
    who = [name] if plaque.key == PARTY_KEY else who
    groups = [in_a_row(who, 12), *(each.sprites for each in holdings_of(catalogue, plaque, theme))]
    return _slat(groups, board(0, SLAT_HEIGHT, theme, owner=plaque.avatar))


def holdings_of(catalogue: ScreenCatalogue, plaque: Plaque, theme: Theme) -> list[Slat]:
    """Each mechanic's band with no wood under it, cut to its length."""
    holdings, slats = {held.mechanic: held for held in plaque.holdings}, []
    for key, part, band in bands_of(catalogue, [plaque]).each:
        grown = (_INSIDE + 8) / band.height
        band = replace(band, height=_INSIDE + 8, middle=band.middle * grown, grown=grown)
        y = band.middle - band.height / 2
        if sprites := list(part.plaque(holdings[key], band, 130, y, theme)):
            w, (_, *centred) = _slat([sprites], Panel(0, 0, None))
            slats.append(Slat(w - 2 * _PAD, tuple(centred)))
    return slats


def side_by_side(holdings: Sequence[Slat], w: float, h: float) -> Slat:
    """Shrunk to fit. The last give way before the first become too small to count."""
    row = list(holdings)
    while row[1:] and length(row) * _SMALLEST_SIZE > w:
        row.pop()
    if not row or w <= 0:
        return Slat(0, ())
    size = min(w / length(row), h / (_INSIDE + 8))
    sprites = Spot(0, 0, 0, 0, size).put_all(laid(row[::-1], length(row) / 2, 0))
    return Slat(length(row) * size, sprites)


def commons(catalogue: ScreenCatalogue, view: PublicView, theme: Theme) -> list[Slat]:
    return [
        _of_figures(catalogue[each.mechanic].screen.common(each, _INSIDE, theme), theme)
        for each in view.commons
    ]


def shelved(slats: Sequence[Slat], widths: Sequence[float]) -> list[list[Slat]] | None:
    """Each in the first row that has room for it. None if one finds none."""
    rows: list[list[Slat]] = [[] for _ in widths]
    for slat in slats:
        free = (row for row, w in zip(rows, widths, strict=True) if length([*row, slat]) <= w)
        if (row := next(free, None)) is None:
            return None
        row.append(slat)
    return rows


def length(row: Sequence[Slat]) -> float:
    return sum(slat.w for slat in row) + GAP * max(0, len(row) - 1)


def laid(row: Sequence[Slat], right: float, y: float) -> list[Sprite]:
    """From the right."""
    sprites = []
    for slat in row:
        sprites += slat.at(right - slat.w / 2, y)
        right -= slat.w + GAP
    return sprites


class Shelf:
    def __init__(self, catalogue: ScreenCatalogue, view: PublicView, theme: Theme) -> None:
        self._theme, self._cast = theme, len(view.npcs)
        self._first = [_of_plaque(catalogue, each, theme) for each in (view.gm, view.party) if each]
        if view.notice:
            gold = Panel(0, SLAT_HEIGHT, ("#ffe49a", GOLD), "#7a5210")
            self._first.append(_slat([[Sprite(label(view.notice, "slab", 40, INK, 260))]], gold))
        self._commons = commons(catalogue, view, theme)
        self._npcs = [_of_plaque(catalogue, npc, theme) for npc in view.npcs[:_MOST_NPCS]]

    def rows(self, widths: Sequence[float]) -> list[list[Slat]]:
        """NPCs that find no room are counted. After them, what the table shares gives way."""
        for shared in range(len(self._commons), -1, -1):
            for kept in range(len(self._npcs), -1, -1):
                slats = [*self._first, *self._commons[:shared], *self._npcs[:kept]]
                if more := self._cast - kept:
                    words = label(f"+{more} on stage", "bold", 34, self._theme.muted)
                    slats.append(_of_figures([words], self._theme))
                if rows := shelved(slats, widths):
                    return rows
        return [[] for _ in widths]
