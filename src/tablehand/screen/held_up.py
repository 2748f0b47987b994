"""Something that takes the whole screen."""

from math import inf

from tablehand.core.looks import BARE_FELT
from tablehand.public.story import Story
from tablehand.public.view import Handout, Invitation, PublicView
from tablehand.screen.layout import GAP, Layout, safe_area
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Photo, Shade
from tablehand.screen.paint.sprites import Spot, Sprite
from tablehand.screen.paint.text import one_line_of


class HeldUpTableau:
    duration = 0.0

    def __init__(self, view: PublicView, look: Look, width: int, height: int) -> None:
        assert view.held_up
        safe = safe_area(width, height, look)
        w, h = 2 * safe.x, 2 * safe.y
        self.layout = Layout(w, h, {}, (safe,))
        depth = 0.1 if isinstance(view.held_up, Story) else 0.88  # a story is told over its scene
        if isinstance(view.held_up, Invitation) and view.scenery == BARE_FELT:
            depth = 0.1
        self._sprites = [
            Sprite(Shade(w, h, look.theme.shade, ((0, depth),)), safe.x, safe.y),
            *safe.put_all(_sprites_of(view, safe.w, safe.h, look)),
        ]

    def frame(self, time: float = inf) -> list[Sprite]:
        return self._sprites


def _sprites_of(view: PublicView, w: float, h: float, look: Look) -> list[Sprite]:
    """In a box around the origin."""
    match thing := view.held_up:
        case Handout():
            return _handout(thing, w, h, look)
        case Story():
            return _story(thing, w, h, look)
        case Invitation():
            from tablehand.screen.rest.invitation import invitation_sprites

            return invitation_sprites(thing, view.seats, w, h, look)
    raise TypeError(thing)


def _story(story: Story, w: float, h: float, look: Look) -> list[Sprite]:
    """On a flat table, once for each long side."""
    from tablehand.screen.story import story_sprites

    if not look.flat:
        return story_sprites(story, w, h, look.theme)
    half = (w - 2 * GAP) / 2
    sprites, x = story_sprites(story, half, h, look.theme), (w - half) / 2
    return [*Spot(x, 0, half, h).put_all(sprites), *Spot(-x, 0, half, h, turn=180).put_all(sprites)]


def _handout(handout: Handout, w: float, h: float, look: Look) -> list[Sprite]:
    """On a flat table it lies there once, as paper would, with its caption to both long sides."""
    if not handout.caption:
        return [Sprite(Photo(w, h, handout.picture))]
    caption = one_line_of(handout.caption, "slab", 48 if look.flat else 60, look.theme.plain, w)
    y, taken = (h - caption.h) / 2, caption.h + GAP
    if look.flat:
        photo = Sprite(Photo(w, h - 2 * taken, handout.picture))
        return [photo, Sprite(caption, 0, y), Sprite(caption, 0, -y, turn=180)]
    return [Sprite(Photo(w, h - taken, handout.picture), 0, -taken / 2), Sprite(caption, 0, y)]
