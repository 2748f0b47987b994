"""The large things on the stage in a fight: the deal, a joker, one more card, and its end."""

from collections.abc import Iterator
from math import ceil, cos, pi

from msgspec.structs import replace

from tablehand.art.avatars import colour_of
from tablehand.art.cards import CARD_ASPECT
from tablehand.art.drawing import CREAM, GOLD, INK
from tablehand.art.flourishes import paint_sunburst
from tablehand.mechanics.turns.art import paint_action_card, paint_crest, paint_swords
from tablehand.mechanics.turns.shown import DealProp, DrawProp, FighterShown
from tablehand.screen.paint.cues import Cue, ease_out, pop, rise, stamp
from tablehand.screen.paint.figures import Art, Figure, Panel
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Sprite, in_a_row
from tablehand.screen.paint.text import SMALLEST, label
from tablehand.screen.props import blaze

_SMALLEST_PLACE = 84  # across, for a portrait and its card


def action_card(card: str, h: float, shadow: str = "") -> Art:
    return Art(h * CARD_ASPECT, h, paint_action_card, (card,), shadow)


def face_of(fighter: FighterShown, h: float) -> Figure:
    if fighter.crest is None:
        return cameo(fighter.avatar, h)
    return Art(h, h, paint_crest, (fighter.crest, colour_of(fighter.avatar), fighter.avatar.emblem))


def place_figures(fighter: FighterShown, h: float, theme: Theme, shadow: str = "") -> list[Figure]:
    """One on another: the card or number that gives them their place, or an empty frame."""
    if fighter.card:
        return [action_card(fighter.card, h, shadow)]
    if fighter.number is None:
        return [Panel(h * CARD_ASPECT, h, None, theme.edge, radius=h * 0.07)]
    number = label(str(fighter.number).replace("-", "−"), "slab", h * 0.6 // 1, INK, h * 0.86)
    return [Panel(h, h, ("#fffaec", CREAM), "#6b573d", radius=h * 0.2), number]


def dealt(prop: DealProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    """In rows, each card under its owner. Those who find no room are counted."""
    fighters = prop.fighters
    tall = 2.3 if any(f.card for f in fighters) else 1.7 if fighters[0].number is not None else 1

    def width(rows: int, count: int) -> float:
        return min(w / ceil(count / rows), h / rows / tall, 260)

    count = len(fighters)
    while count > 2 and max(width(rows, count) for rows in (1, 2, 3)) < _SMALLEST_PLACE:
        count -= 1
    rows = max((1, 2, 3), key=lambda rows: width(rows, count))
    step, across = width(rows, count), ceil(count / rows)
    face, rows = step * 0.9 // 1, ceil(count / across)
    for index, each in enumerate(fighters[:count]):
        row, place = divmod(index, across)
        x = (place - (min(across, count - row * across) - 1) / 2) * step
        top, start = (row - rows / 2) * step * tall, 0.1 + index * min(0.09, 0.7 / count)
        if index == count - 1 and count < len(fighters):
            more = label(f"+{len(fighters) - index}", "slab", 48, theme.muted, face)
            yield Cue(Sprite(more, x, top + step * tall / 2), start, 0.2)
            return
        yield Cue(Sprite(face_of(each, face), x, top + step / 2), start - 0.1, 0.25, rise)
        y = top + step * (1 + tall) / 2
        if each.card:
            yield _thrown(each.card, x, y, step * 1.22 // 1, start, theme)
        elif each.number is not None:
            px = max(SMALLEST, step * 0.52 // 1)
            number = label(str(each.number), "slab", px, theme.plain, face)
            yield Cue(Sprite(number, x, y), start, 0.22, stamp)


def drawn(prop: DrawProp, w: float, h: float, theme: Theme) -> Iterator[Cue]:
    def row(tall: float) -> list[Figure]:
        figures: list[Figure] = []
        for each in prop.fighters:
            kept = Figure(tall * (1 if each.has_joker else 0.64), tall)
            figures += [face_of(each, tall * 0.66), kept]
        return [*figures, *[action_card(prop.passed_over, tall * 0.6)] * bool(prop.passed_over)]

    tall = min(h * 0.98, 460, w / sum(figure.w + 0.08 for figure in row(1))) // 1
    sprites = in_a_row(row(tall), tall * 0.08)
    for index, each in enumerate(prop.fighters):
        face, place = sprites[2 * index : 2 * index + 2]
        yield Cue(face, 0, 0.25, rise)
        if each.has_joker:
            burst = Art(tall, tall, paint_sunburst, (GOLD,))
            yield Cue(replace(place, figure=burst), 0.4, 0.7, blaze)
        high = tall * (0.76 if each.has_joker else 0.88) // 1
        yield _thrown(each.card, place.x, 0, high, 0.1 + 0.2 * index, theme)
    if prop.passed_over:
        yield Cue(replace(sprites[-1], opacity=0.55))


def swords(w: float, h: float, theme: Theme) -> Iterator[Cue]:
    tall = min(h * 0.94, w, 360) // 1
    yield Cue(Sprite(Art(tall, tall, paint_swords, (), theme.shadow)), 0, 0.4, pop)


def _thrown(card: str, x: float, y: float, h: float, start: float, theme: Theme) -> Cue:
    """It comes from the middle of the stage face down, and turns over as it lands."""
    back = action_card("", h, theme.shadow)

    def fly(sprite: Sprite, progress: float) -> Sprite:
        there, turned = ease_out(min(1, progress / 0.6)), max(0, progress - 0.5) * 2
        return replace(
            sprite,
            figure=sprite.figure if turned > 0.5 else back,
            x=x * there,
            y=y * there,
            spin=-50 * (1 - there),
            squash=max(0.04, abs(cos(pi * turned))),
            opacity=min(1, progress * 8),
        )

    return Cue(Sprite(action_card(card, h, theme.shadow), x, y), start, 0.55, fly)
