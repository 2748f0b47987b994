"""The resting screen while a mechanic's centrepiece has it, and how that slides into its next."""

from collections.abc import Hashable, Sequence
from math import inf

from msgspec.structs import replace

from tablehand.public.view import PublicView
from tablehand.screen.felt import shade
from tablehand.screen.layout import GAP, Layout, lay_out, safe_area
from tablehand.screen.paint.cues import Cue, Motion, ease_out, last_rest, rise, showing
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.sprites import Spot, Sprite, starting_at
from tablehand.screen.paint.text import one_line_of
from tablehand.screen.parts import Arena, Group, ScreenCatalogue, Spread
from tablehand.screen.plaques import plaque_sprites
from tablehand.screen.rest.countdown import dial
from tablehand.screen.rest.shelf import SLAT_HEIGHT, Shelf, holdings_of, laid, length
from tablehand.screen.rest.tableau import ARRIVING, LEAVING, taking_over
from tablehand.screen.tableau import notices

_SLIDE = 0.22
_TITLE = 380  # the width that the small plaques leave for it


class CentrepieceTableau:
    def __init__(
        self,
        catalogue: ScreenCatalogue,
        view: PublicView,
        look: Look,
        width: int,
        height: int,
        leaving: Sequence[Sprite] = (),
        before: Sequence[Group] = (),
        timed: bool = False,
    ) -> None:
        """It takes over from an event's last frame, or slides on from its groups as they were."""
        assert view.centrepiece
        self._catalogue, self.view, self._look, self._theme = catalogue, view, look, look.theme
        self._piece, self._timed = view.centrepiece, timed
        self._fixed: list[Sprite] = []
        safe = safe_area(width, height, look)
        self.layout, self._arenas, arranged = (self._flat if look.flat else self._upright)(safe)
        self.groups, self._dial = arranged
        w, h, lit = self.layout.w, self.layout.h, 0.8 if view.scenery.picture or look.light else 0.4
        head = (safe.y - safe.h / 2 + SLAT_HEIGHT) / h
        depths = [(0, 0.8)] if look.flat else [(head, lit), (head + 0.15, 0)]
        self._cues = taking_over(leaving, shade(view.scenery, look, w, h, *depths))
        start, arriving = (LEAVING, ARRIVING) if leaving else (0, 0)
        self._cues += (Cue(sprite, start, arriving) for sprite in self._fixed)
        were = {group.key: group for group in before}
        for arena in self._arenas:
            for group in self.groups:
                cue = (start, arriving or _SLIDE, _motion(group, were))
                self._cues += (Cue(each, *cue, spot=arena) for each in group.placed)
        if not leaving:  # only an event's shade fades
            self._cues = [replace(c, length=0) if c.spot is None else c for c in self._cues]
        self.duration = last_rest(self._cues) if leaving or before else 0

    def frame(self, time: float = inf) -> list[Sprite]:
        return showing(self._cues, time if time < self.duration else inf)

    def countdown(self, left: int | None, seconds: int) -> list[Sprite]:
        if left is None or self._dial is None:
            return []
        sprites = self._dial.put_all(dial(left, seconds, self._dial.h, self._theme))
        return [sprite for arena in self._arenas for sprite in arena.put_all(sprites)]

    def _upright(self, safe: Spot) -> tuple[Layout, list[Spot], Spread]:
        """Its title and the small plaques at the top. It has the rest."""
        view, theme, w, top = self.view, self._theme, safe.w, -safe.h / 2
        shelf = Shelf(self._catalogue, replace(view, npcs=()), theme)
        first, second = shelf.rows([w - _TITLE, w])
        room = w - length(first) - GAP
        title = one_line_of(self._piece.title, "slab", 76, theme.plain, room, theme.relief)
        words = [starting_at(-w / 2, top + SLAT_HEIGHT / 2, title)]
        if view.scenery.caption and (room := room - title.w - 48) > 240:
            place = one_line_of(view.scenery.caption, "bold", 42, theme.plain, room, theme.relief)
            words.append(starting_at(title.w + 32 - w / 2, words[0].y + 10, place))
        words += laid(first, w / 2, top + SLAT_HEIGHT / 2)
        words += laid(second, w / 2, top + SLAT_HEIGHT * 1.5 + GAP)
        self._fixed += safe.put_all(words)
        head = (SLAT_HEIGHT + GAP) * (1 + bool(second))
        arena = replace(safe, y=safe.y + head / 2, h=safe.h - head)
        holdings = {p.key: holdings_of(self._catalogue, p, theme) for p in view.plaques}
        layout = Layout(2 * safe.x, 2 * safe.y, {}, (safe,))
        return layout, [arena], self._arranged(Arena(arena.w, arena.h, holdings, self._timed))

    def _flat(self, safe: Spot) -> tuple[Layout, list[Spot], Spread]:
        """The plaques keep to their edges, and it is shown to both long sides."""
        theme, view = self._theme, self.view
        layout = lay_out(self._catalogue, view, safe, flat=True)
        for plaque in view.plaques:
            if place := layout.plaques.get(plaque.key):
                lit = plaque.key == self._piece.spotlight
                self._fixed += plaque_sprites(plaque, place[1], place[0], theme, lit)
        self._fixed += notices(view, layout, theme)
        w, h = layout.stages[0].w, layout.stages[0].h
        title = one_line_of(self._piece.title, "slab", 48, theme.plain, w)
        head = title.h + 6
        self._fixed += (stage.put(Sprite(title, 0, (title.h - h) / 2)) for stage in layout.stages)
        arenas = [Spot(*s.point(0, head / 2), w, h - head, turn=s.turn) for s in layout.stages]
        return layout, arenas, self._arranged(Arena(w, h - head, {}, self._timed))

    def _arranged(self, arena: Arena) -> Spread:
        part = self._catalogue[self._piece.mechanic].screen
        return part.centrepiece(self._piece, arena, self._theme)


def _motion(group: Group, were: dict[Hashable, Group]) -> Motion:
    if not (was := were.get(group.key)):
        return _arrive if were else rise
    across, down = was.x - group.x, was.y - group.y

    def slide(sprite: Sprite, progress: float) -> Sprite:
        left = 1 - ease_out(progress)
        return replace(sprite, x=sprite.x + across * left, y=sprite.y + down * left)

    return slide


def _arrive(sprite: Sprite, progress: float) -> Sprite:
    """It can be read from its first frame."""
    left = 1 - ease_out(progress)
    return replace(sprite, x=sprite.x + 36 * left, opacity=sprite.opacity * (1 - 0.6 * left))
