"""Everything on the screen at rest, and how it takes over from an event."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from tablehand.public.view import PublicView
from tablehand.screen.felt import shade
from tablehand.screen.layout import GAP, Layout, lay_out, safe_area
from tablehand.screen.paint.cues import Cue, ease, last_rest, rise, showing
from tablehand.screen.paint.figures import Panel
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Shade
from tablehand.screen.paint.sprites import Spot, Sprite, starting_at
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import bands_of, plaque_sprites
from tablehand.screen.rest.pools import above_seats, pools, without_pools
from tablehand.screen.rest.seats import seating
from tablehand.screen.rest.shelf import SLAT_HEIGHT, Shelf, commons, laid, length, shelved
from tablehand.screen.rest.words import Tier, caption, depth, hint_blocks, last_event, piled, within
from tablehand.screen.tableau import notices

LEAVING, ARRIVING = 0.16, 0.3
_CAPTION, _LAST_EVENT, _HEAD = 80, 40, 146
_NARROW = 1300  # below this, nothing fits beside the caption
_SEATS_SHARE = 0.64  # of the height, unless they need more: the rest is the scene's
# Rows of small plaques under the caption, and the height of the hints, from the most to the fewest.
_HELPINGS = ((4, 340), (3, 230), (2, 160), (1, 160), (1, 110), (1, 60), (1, 0))


class RestTableau:
    def __init__(
        self,
        catalogue: ScreenCatalogue,
        view: PublicView,
        look: Look,
        width: int,
        height: int,
        leaving: Sequence[Sprite] = (),
    ) -> None:
        """`leaving` is the event's last frame."""
        self._catalogue, self.view, self._look, self._theme = catalogue, view, look, look.theme
        self._shade: list[Sprite] = []
        self._words: list[Sprite] = []
        safe = safe_area(width, height, look)
        self.layout = self._flat(safe) if look.flat else self._upright(safe)
        self._cues = taking_over(leaving, self._shade)
        self._cues += (Cue(sprite, LEAVING, ARRIVING) for sprite in self._words)
        for plaque in view.plaques:
            if place := self.layout.plaques.get(plaque.key):
                sprites = plaque_sprites(plaque, place[1], place[0], self._theme, False)
                self._cues += (Cue(sprite, LEAVING, ARRIVING, rise) for sprite in sprites)
        self.duration = last_rest(self._cues) if leaving else 0

    def frame(self, time: float = inf) -> list[Sprite]:
        return showing(self._cues, time if time < self.duration else inf)

    def _upright(self, safe: Spot, pooled: bool = True) -> Layout:
        """The caption and the small plaques at the top, then the scene, the seats and the hints."""
        view, theme, w, h = self.view, self._theme, safe.w, safe.h
        small = without_pools(view) if pooled else view
        bands, shelf = bands_of(self._catalogue, view.seats), Shelf(self._catalogue, small, theme)
        blocks = hint_blocks(self._catalogue, view.hints, w, theme)
        beside = w - 2 * GAP - max(w * 0.42, min(w * 0.6, caption(view, 64, w, theme).w))
        best = min(1, seating(bands, len(view.seats), w, h - _HEAD - GAP).size)
        for most_rows, most_hints in _HELPINGS:
            first, *rows = shelf.rows([beside * (w >= _NARROW), *[w] * (most_rows + (w < _NARROW))])
            rows = [row for row in rows if row]
            head = _HEAD + len(rows) * (SLAT_HEIGHT + GAP)
            hints = within(blocks, most_hints)
            foot = depth(hints)
            room = h - head - GAP - (foot + GAP) * bool(foot)
            seats = seating(bands, len(view.seats), w, max(room, 100))
            if seats.size >= best * 0.98 and (most_rows < 2 or seats.bands.grand):
                break
        modest = seating(bands, len(view.seats), w, min(room, h * _SEATS_SHARE))
        if modest.size >= min(1, seats.size) and modest.bands.grand and modest.rows == 1:
            seats = modest
        middle = []
        if small != view:
            if not (shared := above_seats(self._catalogue, view, bands, w, room, theme)):
                return self._upright(safe, pooled=False)
            seats, high = shared[0], room - shared[0].height - GAP
            middle = [Spot(safe.x, safe.y + head + (GAP + high - h) / 2, w, high)]
            self._words += middle[0].put_all(shared[1])

        left, top, wide = -w / 2, -h / 2, w - (length(first) + 2 * GAP) * bool(first)
        words = [
            starting_at(left, top + 48, caption(view, _CAPTION, wide, theme)),
            starting_at(left, top + 120, last_event(view, _LAST_EVENT, wide, theme)),
            *laid(first, w / 2, top + SLAT_HEIGHT / 2),
        ]
        for index, row in enumerate(rows, 1):
            words += laid(row, w / 2, top + _HEAD + index * (SLAT_HEIGHT + GAP) - SLAT_HEIGHT / 2)
        words += piled(hints, h / 2 - foot)
        self._words += safe.put_all(words)

        top, bottom, high = safe.y - h / 2, safe.y + h / 2, 2 * safe.y
        # The caption's plain ink needs less shade than the others, and a drawn sky is dark already.
        above = 0.8 if view.scenery.picture or self._look.light else 0.45
        stops = (
            (top + _HEAD, above),
            (top + _HEAD + 170, 0),
            (bottom - foot - 260, 0),
            (bottom - foot, 1 if foot else 0.5),
        )
        shares = ((y / high, how) for y, how in stops)
        self._shade = shade(view.scenery, self._look, 2 * safe.x, high, *shares)
        spots = seats.spots(len(view.seats), safe.x, bottom - (foot + GAP) * bool(foot))
        plaques = {s.key: (at, seats.bands) for s, at in zip(view.seats, spots, strict=True)}
        areas = (Spot(safe.x, top + head / 2, w, head), Spot(safe.x, bottom - foot / 2, w, foot))
        return Layout(2 * safe.x, high, plaques, (*areas[: 1 + bool(foot)], *middle))

    def _flat(self, safe: Spot) -> Layout:
        """The plaques keep to their edges. As much else as fits is told to both long sides."""
        view, theme = self.view, self._theme
        layout = lay_out(self._catalogue, view, safe, flat=True, resting=True)
        w, h = layout.stages[0].w - 32, layout.stages[0].h - 16
        told = (caption(view, 64, w, theme), last_event(view, 36, w, theme))
        blocks = [[Tier(words.h, [Sprite(words)]) for words in told]]
        left = h - depth(blocks[0]) - 8
        sizes = (pools(self._catalogue, view, w, left * share, theme) for share in (0.7, 1))
        if large := next(filter(None, sizes), None):
            blocks.append([Tier(2 * max(s.y + s.figure.h / 2 for s in large) + 8, large)])
        shared = [slat for slat in commons(self._catalogue, view, theme) if slat.w <= w]
        for row in filter(None, shelved(shared, [w] * len(shared)) or ()):
            blocks.append([Tier(SLAT_HEIGHT + 6, laid(row, length(row) / 2, 0))])
        rows = within([*blocks, *hint_blocks(self._catalogue, view.hints, w, theme)], h)
        used = depth(rows)
        words, veil = piled(rows, -used / 2), (f"#cc{theme.shade[1:]}", f"#cc{theme.shade[1:]}")
        for stage in layout.stages:
            self._words += stage.put_all([Sprite(Panel(stage.w, used + 16, veil)), *words])
        if notice := layout.notice:
            tall = notice.h if view.notice else 52
            self._words.append(
                notice.put(Sprite(Panel(notice.w, tall, veil), 0, (tall - notice.h) / 2))
            )
        self._words += notices(view, layout, theme)
        return layout


def taking_over(leaving: Sequence[Sprite], shades: Sequence[Sprite]) -> list[Cue]:
    """An event's last frame goes, and its shade gives way to these."""
    whole = LEAVING + ARRIVING
    return [
        *(Cue(s, 0, whole, _go, whole) for s in leaving if isinstance(s.figure, Shade)),
        *(Cue(sprite, 0, whole, _come) for sprite in shades),
        *(Cue(s, 0, LEAVING, _go, LEAVING) for s in leaving if not isinstance(s.figure, Shade)),
    ]


def _go(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, opacity=sprite.opacity * (1 - ease(progress)))


def _come(sprite: Sprite, progress: float) -> Sprite:
    return replace(sprite, opacity=ease(progress))
