"""The card that says what each chip buys."""

from collections.abc import Iterator

from tablehand.public.view import ChipColour
from tablehand.screen.figures import token
from tablehand.screen.look import Theme
from tablehand.screen.plaques import CHIP, board
from tablehand.screen.sprites import Sprite, starting_at
from tablehand.screen.words import LEADING, SMALLEST, label

# Each use in brief, and the small print that is added where there is room.
_USES: tuple[tuple[ChipColour, str, str], ...] = (
    ("white", "Reroll an attribute save", "The better roll counts"),
    ("green", "Reroll an attack", "The better roll counts"),
    (
        "red",
        "Add a d6, and the GM draws a chip",
        "Cancels a critical failure. Or play it as a white",
    ),
    (
        "blue",
        "Add a d6, and the GM draws nothing",
        "Cancels a critical failure. Or play it as a white",
    ),
    ("legend", "Add a d6 + 2, or reroll any roll", "The new roll stands, better or worse"),
)
_ANY_CHIP = "Any chip: a P.E. roll to halve damage or shake off an effect"
_ANY_CHIP_BRIEFLY = "Any chip: a P.E. roll to resist harm"


def reminder(w: float, h: float, theme: Theme) -> Iterator[Sprite]:
    w, h = min(w, 1080), min(h, 760)
    yield Sprite(board(w, h, theme))
    roomy = h >= 590 and w >= 900
    pad, foot = (22, 52) if roomy else (5, 40)
    top, inner = pad - h / 2, w - 2 * pad - 24
    if h >= 420:
        title = label("What a chip buys", "slab", 52 if roomy else 40, theme.gold, inner)
        yield Sprite(title, 0, top + title.h / 2)
        top += title.h + 4
    step = (h / 2 - pad - foot - top) / len(_USES)
    chip = min(step, max(CHIP, step * 0.86)) // 1
    px = max(SMALLEST, min(42, step / LEADING - SMALLEST * roomy - 2, inner / 20))
    left, widest = chip + 20 - inner / 2, inner - chip - 20
    for index, (colour, use, small_print) in enumerate(_USES):
        y = top + (index + 0.5) * step
        yield starting_at(-inner / 2, y, token(colour, chip))
        if roomy:
            note = label(small_print, "bold", SMALLEST, theme.muted, widest)
            yield starting_at(left, y + px * LEADING / 2, note)
            y -= note.h / 2
        yield starting_at(left, y, label(use, "bold", px, theme.plain, widest))
    any_chip = label(
        _ANY_CHIP if w >= 900 else _ANY_CHIP_BRIEFLY, "bold", SMALLEST, theme.gold, inner
    )
    yield Sprite(any_chip, 0, h / 2 - pad - any_chip.h / 2)
