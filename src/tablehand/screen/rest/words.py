"""What the resting screen says: the scene's caption, the last event, and what tokens buy."""

from tablehand.public.view import Hint, PublicView, Token
from tablehand.screen.paint.figures import Figure, Words
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label, one_line_of
from tablehand.screen.parts import ScreenCatalogue
from tablehand.screen.plaques import TOKEN

HINT_HEIGHT = TOKEN + 2

_SPACE, _BETWEEN = 10, 22


def caption(view: PublicView, px: float, w: float, theme: Theme) -> Words:
    return one_line_of(view.scenery.caption or view.title, "slab", px, theme.plain, w, theme.relief)


def last_event(view: PublicView, px: float, w: float, theme: Theme) -> Words:
    said = f"Session {view.session}"
    if moment := view.moment:
        said = moment.line or " · ".join(filter(None, (moment.headline, moment.verdict)))
    return one_line_of(said, "bold", px, theme.plain, w, theme.relief)


def hint_lines(
    catalogue: ScreenCatalogue, hints: tuple[Hint, ...], w: float, theme: Theme
) -> list[list[Sprite]]:
    """Each line is centred on the origin, and starts with a mark, so that it can be read alone."""
    lines: list[list[Figure]] = []
    free, last = 0.0, ""
    for hint in hints:
        mark: Figure
        if isinstance(hint.mark, Token):
            mark = catalogue[hint.mark.mechanic].screen.token(hint.mark.kind, TOKEN)
        else:
            mark = label(hint.mark, "slab", 44, theme.gold)
        # One mechanic's tokens start a line of their own.
        group = hint.mark.mechanic if isinstance(hint.mark, Token) else ""
        left, free, last = list(hint.buys), free * (group == last), group
        while left:
            room, fresh = free - mark.w - 3 * _SPACE - _BETWEEN, w - mark.w - _SPACE
            # It joins the last line only whole.
            if _words(left, theme).w <= room:
                lines[-1].append(Figure(_BETWEEN, 0))
            else:
                room = fresh
                lines.append([])
            count = 1
            while count < len(left) and _words(left[: count + 1], theme).w <= room:
                count += 1
            words = one_line_of(" · ".join(left[:count]), "bold", SMALLEST, theme.plain, room)
            lines[-1] += [mark, words]
            left, free = left[count:], room - words.w
    rows = (in_a_row(line, _SPACE) for line in lines)
    return [[sprite for sprite in row if sprite.figure.h] for row in rows]


def _words(buys: list[str], theme: Theme) -> Words:
    return label(" · ".join(buys), "bold", SMALLEST, theme.plain)
