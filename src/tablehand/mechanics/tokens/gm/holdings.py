"""What a holder has and can act on, as the GM's window may show it just now."""

from tablehand.art.icons import Mark
from tablehand.core.text import isolated
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.tokens.art import token_mark
from tablehand.mechanics.tokens.state import (
    PARTY,
    TokenKind,
    count_of,
    is_secret,
    kinds_held,
    side_of,
)
from tablehand.mechanics.tokens.words import some

HEAP = 12  # more than anyone counts at a glance


def kinds_for(table: Table, holder: Holder) -> list[TokenKind]:
    """A seat's own kinds come first, and then those that it takes from the party's pool."""
    own = kinds_held(table, holder)
    shared = kinds_held(table, PARTY) if side_of(holder) == "seats" else []
    return [*own, *(kind for kind in shared if kind not in own)]


def is_drawn_as(kind: TokenKind, mark: Mark) -> bool:
    return any(mark == token_mark(kind.look, face) for face in ("piece", "socket", "veil"))


def holding(ui: Ui, kind: TokenKind, holder: Holder, room: int, colour: str = "") -> Cell:
    """The count, and each token and empty socket if there is room, or else one for them all."""
    look, side = kind.look, side_of(holder)
    if side not in kind.caps:
        return Cell()
    if is_secret(ui.table, kind, holder) and not ui.secrets.shown:
        marks = Mark("count", "?", colour or "muted"), token_mark(look, "veil")
        return Cell(f"{isolated(look.plural)}: secret", marks)
    count, cap = count_of(ui.table, kind, holder), kind.caps[side]
    heap = room if room > HEAP else 1  # a few tokens that stood for more would be miscounted
    places = cap if 0 < cap <= room else max(1, count) if count <= room else heap
    drawn = (token_mark(look, "piece" if n < count else "socket") for n in range(places))
    figure = Mark("count", str(count), colour or ("" if count else "muted"))
    limit = (Mark("note", f"of {cap}"),) if cap > room > 3 else ()
    return Cell(some(count, look) + (f", at most {cap}" if cap else ""), (figure, *drawn, *limit))
