"""The order, and below it whoever is outside. Concealed, it holds nothing of a hidden foe."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from tablehand.art.avatars import colour_of
from tablehand.art.fonts import body
from tablehand.art.icons import Icon, Mark
from tablehand.core.cards import JOKERS, spoken
from tablehand.core.text import capitalised
from tablehand.game.base import GM
from tablehand.gm.tabs.npc_tab import REVEAL_KEY, NpcModel
from tablehand.gm.tabs.rows import MENU_COLUMN, Cell, Column, Row, menu_cell, seat_cells
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.art import card_mark, paint_crest
from tablehand.mechanics.turns.gm.spending import held_by
from tablehand.mechanics.turns.public import crest_of
from tablehand.mechanics.turns.state import (
    NAMED_FOES,
    Fight,
    Fighter,
    Knack,
    Method,
    called,
    is_hidden,
    lacks_place,
    options_of,
)
from tablehand.mechanics.turns.words import knack_in_words
from tablehand.widgets.text import CENTRE
from tablehand.widgets.theme import theme

JOIN_KEY = "J"
_UNUSED = Column("", 1, words=False)
_PLACES = {
    "cards": Column("Card", 58),
    "numbers": Column("No.", 58),
    "hand": _UNUSED,
}


def _paint_marker(painter: QPainter, rect: QRectF, word: str) -> None:
    """A gold flag that points at its row."""
    spare = max(0.0, rect.height() - theme.px(28)) / 2
    rect = rect.adjusted(0, spare, -5 * spare, -spare)
    tip, middle = rect.height() * 0.4, rect.center().y()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.colour("gold"))
    painter.setBrush(theme.colour("accent"))
    face = rect.adjusted(tip, 0, 0, 0)
    point = QPointF(rect.left(), middle)
    painter.drawPolygon(
        [point, face.topLeft(), face.topRight(), face.bottomRight(), face.bottomLeft()]
    )
    painter.setPen(theme.colour("on_accent"))
    painter.setFont(body(round(rect.height() * 0.58), True))
    painter.drawText(face.adjusted(-tip / 3, 0, 0, 0), CENTRE, word)


def _paint_crest(painter: QPainter, rect: QRectF, foe: str) -> None:
    avatar, letters = crest_of(foe)
    paint_crest(painter, rect, letters, colour_of(avatar), avatar.emblem)


_CREST = Icon(_paint_crest, 1)
MARKER = Mark(Icon(_paint_marker, 1, 2.5), "Now")


class TurnsModel(NpcModel):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.columns = _columns(ui)

    def refresh(self) -> None:
        if (columns := _columns(self.ui)) != self.columns:
            self.columns = columns
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(columns) - 1)
        super().refresh()

    def fighters(self) -> list[Fighter]:
        """Everyone with a row: the order, the seats outside it, waiting foes and other NPCs."""
        table, fight = self.ui.table, self.ui.table.of(Fight)
        npcs = self.ui.selection.npcs()
        waiting = (
            each
            for each in fight.waiting
            if each.announced
            or (each.id in npcs if each.is_npc else self.ui.secrets.shown or not each.hidden)
        )
        everyone: dict[int, Fighter] = {}
        seats = (Fighter(seat.id) for seat in table.seats)
        for each in (*fight.order, *seats, *waiting, *map(Fighter, npcs)):
            everyone.setdefault(each.id, each)
        return list(everyone.values())

    def build(self) -> list[Row]:
        return [self._row(each) for each in self.fighters()]

    def _with_avatar(self, row: Row) -> Row:
        return row if row.key <= NAMED_FOES else super()._with_avatar(row)

    def _row(self, fighter: Fighter) -> Row:
        table, fight = self.ui.table, self.ui.table.of(Fight)
        inside = fight.find(fighter.id) is not None
        turn, button = self._turn(fighter) if inside else self._outside(fighter)
        cells = (
            *self._who(fighter),
            self._place(fighter, inside),
            turn,
            held_by(self.ui, fighter.id),
            button,
            menu_cell(called(table, fighter)),
        )
        away = fighter.id > 0 and not table.seat(fighter.id).here
        dim = fighter.id in fight.acted if inside else away or bool(fight.round)
        crest = Mark(_CREST, called(table, fighter)) if fighter.id <= NAMED_FOES else None
        return Row(fighter.id, cells, dim, badge=crest)

    def _who(self, fighter: Fighter) -> tuple[Cell, Cell]:
        table = self.ui.table
        if fighter.id > 0:
            seat = table.seat(fighter.id)
            key, name = seat_cells(table.seats.index(seat) + 1, seat)
        elif fighter.is_npc:
            key, name = self.npc_cells(table.npc(fighter.id))
        else:
            word, note = called(table, fighter), "hidden" if fighter.hidden else ""
            said = f"{word}, {note}" if note else word
            key, name = Cell(), Cell(said, (Mark("name", word), Mark("note", note)))
        knack, method = table.of(Fight).knack(fighter.id), options_of(table).method
        if not (short := _knack_in_short(knack, method)):
            return key, name
        marks = (*(mark for mark in name.marks if mark.value), Mark("note", short, "gold"))
        return key, Cell(f"{name.text}, {knack_in_words(knack)}", marks)

    def _place(self, fighter: Fighter, inside: bool) -> Cell:
        if fighter.card is not None:
            return Cell(capitalised(spoken(fighter.card)), (card_mark(fighter.card),))
        if fighter.number is not None:
            return Cell(str(fighter.number), (Mark("count", str(fighter.number)),))
        if inside and lacks_place(self.ui.table, fighter):
            return Cell("Not typed yet", (Mark("count", "?", "faint"),), command="type")
        return Cell()

    def _turn(self, fighter: Fighter) -> tuple[Cell, Cell]:
        fight, by_hand = self.ui.table.of(Fight), options_of(self.ui.table).method == "hand"
        joker, button = fighter.card in JOKERS, Cell()
        if fighter.id == fight.turn:
            mark = MARKER
        elif fighter.id in fight.acted:
            mark = Mark("note", "Acted")
        else:
            next_up = not by_hand and fighter in fight.to_come[:1]
            mark = Mark("text", "Holding" if fighter.holding else "Next" if next_up else "", "gold")
            if by_hand or joker or fighter.holding:
                button = Cell("Acts now", command="act", label="Acts now", key="Return")
        said = ". ".join(filter(None, (mark.value, "Joker: any time, with +2" if joker else "")))
        perk = "+2" if fighter.id in (fight.turn, *fight.acted) else "any time, +2"
        marks = (mark, Mark("note", perk if joker else "", "good"))
        return Cell(said, tuple(each for each in marks if each.value)), button

    def _outside(self, fighter: Fighter) -> tuple[Cell, Cell]:
        table, fight = self.ui.table, self.ui.table.of(Fight)
        join = Cell("Joins", command="join", label="Joins", key=JOIN_KEY)
        if fighter.id > 0:
            sits_out = fight.round and table.seat(fighter.id).here
            return (_note("Sits out"), join) if sits_out else (Cell(), Cell())
        if fighter not in fight.waiting:
            return _note("Not in the fight"), join
        if is_hidden(table, fighter) and not fighter.announced:
            return _note("Waits"), Cell("Reveal", command="reveal", label="Reveal", key=REVEAL_KEY)
        return _note("Ready"), Cell()


def _columns(ui: Ui) -> tuple[Column, ...]:
    """A column that the game has no use for is only a pixel wide."""
    held = [held_by(ui, each) for each in (GM.id, *(seat.id for seat in ui.table.seats))]
    most = max(len(each.marks) for each in held)
    return (
        Column("", 88, words=False),
        Column("Fighter"),
        _PLACES[options_of(ui.table).method],
        Column("Turn", 165),
        Column("In hand", 100 if most <= 3 else 150) if any(c.text for c in held) else _UNUSED,
        Column("", 130),
        MENU_COLUMN,
    )


def _note(words: str) -> Cell:
    return Cell(words, (Mark("note", words),))


def _knack_in_short(knack: Knack, method: Method) -> str:
    if method == "cards":
        parts = (knack.pick if knack.pick != "one" else "", "above 5" if knack.above_five else "")
        return ", ".join(filter(None, parts))
    return f"{knack.bonus:+}".replace("-", "−") if knack.bonus and method == "numbers" else ""
