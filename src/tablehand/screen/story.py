"""A page of a session's story, over the scene in which it happened."""

from collections.abc import Sequence
from math import ceil

from tablehand.art.avatars import colour_of
from tablehand.art.flourishes import RULE_ASPECT, paint_rule
from tablehand.core.looks import Avatar
from tablehand.public.story import Attendee, Deed, Story
from tablehand.screen.paint.figures import Art, Figure, Panel, Words, star
from tablehand.screen.paint.look import Theme
from tablehand.screen.paint.pictured import cameo
from tablehand.screen.paint.sprites import Spot, Sprite, in_a_row, starting_at
from tablehand.screen.paint.text import LEADING, SMALLEST, label, name_line, paragraph

_WIDEST = 1560  # longer lines are hard to follow
_GAP, _PAD = 18, 28
_FOOT = 48
_MOST_DOTS = 12
_ENDLESS = 4000
_SIZES = (60, 56, 52, 48, 44, 40, 36, SMALLEST)


def story_sprites(story: Story, w: float, h: float, theme: Theme) -> list[Sprite]:
    """Around the origin. A page with nothing but its scene leaves that in full view."""
    page, w = story.page, min(w, _WIDEST)
    foot = _FOOT + _GAP if len(story.pages) > 1 else 0
    head, head_h = _heading(page.kicker or story.kicker, page.heading, w, h, theme)
    room = h - head_h - _GAP - foot
    body: list[Sprite] = []
    body_h = 0.0
    if page.paragraph:
        body, body_h = _paragraph(page.paragraph, w, room, theme)
    elif page.deeds:
        body, body_h = _deeds(page.deeds, w, room, theme)
    elif page.cast:
        body, body_h = _cast(page.cast, w, room, theme)
    # A scene is seen between the two. The bare felt is not worth the gap.
    scenic = page.scenery.picture or page.scenery.backdrop != "felt"
    spare = 0 if scenic else (room - body_h) / 3
    return [
        *_moved(head, spare - h / 2),
        *_moved(body, h / 2 - foot - body_h - spare * 1.6),
        *(_moved(_place(story, theme), (h - _FOOT) / 2) if foot else ()),
    ]


def _moved(sprites: list[Sprite], y: float) -> tuple[Sprite, ...]:
    return Spot(0, y, 0, 0).put_all(sprites)


def _plate(w: float, h: float, theme: Theme, edge: str = "") -> Panel:
    """The scene shows through a little, never enough to matter to the words."""
    top, bottom = (f"#eb{colour[1:]}" for colour in theme.plaque)
    return Panel(w, h, (top, bottom), edge or theme.edge, 3, min(26, h / 2))


def _height(lines: Sequence[Words]) -> float:
    return sum(line.h for line in lines)


def _stacked(lines: Sequence[Words], top: float, left: float | None = None) -> list[Sprite]:
    """Centred, unless they start at the left."""
    sprites = []
    for line in lines:
        y, top = top + line.h / 2, top + line.h
        sprites.append(Sprite(line, 0, y) if left is None else starting_at(left, y, line))
    return sprites


# Each of these hangs from y = 0, and says how far down it reaches.


def _heading(
    kicker: str, title: str, w: float, h: float, theme: Theme
) -> tuple[list[Sprite], float]:
    room = w - 4 * _PAD
    lines = [
        label(kicker.upper(), "bold", 40, theme.gold, room),
        *paragraph(title, "slab", 88, theme.plain, room, 220 if h > w * 1.3 else 108, theme.relief),
    ]
    height = _height(lines) + 36
    plate = _plate(max(line.w for line in lines) + 4 * _PAD, height, theme, theme.trim)
    return [Sprite(plate, 0, height / 2), *_stacked(lines, 20)], height


def _paragraph(text: str, w: float, room: float, theme: Theme) -> tuple[list[Sprite], float]:
    around = 2 * _PAD + 64
    lines = paragraph(text, "bold", 62, theme.plain, w - 4 * _PAD, room - around)
    height = _height(lines) + around
    rule = Art(28 * RULE_ASPECT, 28, paint_rule, (theme.trim,))
    plate = Sprite(_plate(w, height, theme), 0, height / 2)
    return [plate, Sprite(rule, 0, _PAD + 18), *_stacked(lines, _PAD + 52)], height


def _deeds(
    deeds: Sequence[Deed], w: float, room: float, theme: Theme
) -> tuple[list[Sprite], float]:
    """All in one size of type, the largest that fits."""
    gaps, pad = _GAP * (len(deeds) - 1), 16
    for px in _SIZES:
        face = min(px * 2.3, w * 0.14)
        across = w - face - 3 * _PAD
        told = [_told(deed, px, across, _ENDLESS, theme) for deed in deeds]
        if sum(max(face, _height(lines)) + 2 * pad for lines in told) + gaps <= room:
            break
    else:  # a very small display: each has its share, and is cut short
        share = (room - gaps) / len(deeds) - 2 * pad
        face, told = min(face, share), [_told(deed, px, across, share, theme) for deed in deeds]
    w = min(w, max(w * 0.6, max(line.w for lines in told for line in lines) + face + 4 * _PAD))
    sprites, top, left = [], 0.0, _PAD - w / 2
    for deed, lines in zip(deeds, told, strict=True):
        height = max(face, _height(lines)) + 2 * pad
        y, edge = top + height / 2, colour_of(deed.avatars[0]) if deed.avatars else theme.trim
        sprites.append(Sprite(_plate(w, height, theme, edge), 0, y))
        sprites += _faces(deed.avatars, left + face / 2, y, face)
        sprites += _stacked(lines, y - _height(lines) / 2, left + face + _PAD)
        top += height + _GAP
    return sprites, top - _GAP


def _told(deed: Deed, px: float, w: float, h: float, theme: Theme) -> list[Words]:
    """Under a note, which is the news, the occasion is set smaller."""
    ink = theme.ink(deed.tone)
    if not deed.note:
        return [*paragraph(deed.text, "bold", px, ink, w, h)]
    ink, small = theme.muted if deed.tone == "plain" else ink, max(SMALLEST, px * 0.8)
    occasion = paragraph(deed.text, "bold", small, ink, w, h * 0.4)
    return [*occasion, *paragraph(deed.note, "bold", px, theme.plain, w, h - _height(occasion))]


def _faces(avatars: Sequence[Avatar], x: float, y: float, room: float) -> list[Sprite]:
    """Several share the place of one, the first in front."""
    if len(avatars) < 2:
        return [Sprite(cameo(avatars[0], room) if avatars else star(room * 0.85), x, y)]
    side = room * 0.7
    offsets = ((n / (len(avatars) - 1) - 0.5) * (room - side) for n in range(len(avatars)))
    pairs = zip(avatars, offsets, strict=True)
    return [Sprite(cameo(avatar, side), x + by, y + by) for avatar, by in pairs][::-1]


def _cast(
    cast: Sequence[Attendee], w: float, room: float, theme: Theme
) -> tuple[list[Sprite], float]:
    below = 58 + SMALLEST * LEADING * any(each.away for each in cast)

    def face_in(rows: int) -> float:
        down, across = (room - 2 * _PAD) / rows - below, (w - 2 * _PAD) / ceil(len(cast) / rows)
        return min(250, down - 12, across * 0.7)

    rows = max(range(1, len(cast) + 1), key=lambda rows: face_in(rows) * 0.85**rows)
    face, across = face_in(rows), ceil(len(cast) / rows)
    pitch, step = min(360, (w - 2 * _PAD) / across), face + below + 12
    height = step * ceil(len(cast) / across) + 2 * _PAD
    sprites = [Sprite(_plate(pitch * across + 2 * _PAD, height, theme), 0, height / 2)]
    for place, each in enumerate(cast):
        row, column = divmod(place, across)
        x = (column - (min(across, len(cast) - row * across) - 1) / 2) * pitch
        top, ink = _PAD + row * step + 6, theme.muted if each.away else theme.plain
        lines = [name_line(each.name, "slab", 46, ink, pitch - 16)]
        lines += [label(each.away, "bold", SMALLEST, ink, pitch - 16)] if each.away else []
        portrait = Sprite(cameo(each.avatar, face), 0, face / 2, opacity=0.35 if each.away else 1)
        sprites += Spot(x, top, 0, 0).put_all([portrait, *_stacked(lines, face + 6)])
    return sprites, height


def _place(story: Story, theme: Theme) -> list[Sprite]:
    """A dot for each page, and a longer one for this. Around y = 0."""
    marks: list[Figure] = [
        Panel(44, 16, (theme.gold,) * 2, radius=7)
        if place == story.place
        else Panel(16, 16, (theme.edge,) * 2, radius=7)
        for place in range(len(story.pages))
    ]
    if len(marks) > _MOST_DOTS:
        marks = [label(f"{story.place + 1} of {len(marks)}", "bold", SMALLEST, theme.muted)]
    plate = _plate(sum(mark.w + 12 for mark in marks) + 32, _FOOT, theme)
    return [Sprite(plate), *in_a_row(marks, 12)]
