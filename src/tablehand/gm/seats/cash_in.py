"""The previews of cashing in: at the end of the session, or on going home early (F9, F12)."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.fields import Field, tick
from tablehand.gm.kit.layouts import column, panel, row
from tablehand.gm.kit.marks import Picture, chip_marks
from tablehand.gm.kit.text import Label, elided
from tablehand.gm.seats.tax import TaxPreview
from tablehand.gm.sheet import GameSheet
from tablehand.gm.theme import theme
from tablehand.gm.typed import typed_dice
from tablehand.narration.terms import chips_in_words
from tablehand.rules.fate.cashing import XP_PER_LEGEND, XP_PER_PIP, CashIn
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import go_home
from tablehand.rules.state import Seat, Table
from tablehand.rules.table import end_session
from tablehand.rules.text import counted


class Hands(QWidget):
    """Each seat's chips, a tick box per legend, and a field for real dice."""

    def __init__(self, table: Table, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        self.legends: dict[int, list[QCheckBox]] = {}
        self.dice: dict[int, Field] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        for across in range(3):
            grid.setColumnStretch(across, 1)
        for down, seat in enumerate(seats):
            chips = seat.hand.chips
            count = chips.total - chips.legend
            self.legends[seat.id] = [
                tick(f"Trade a legend for {XP_PER_LEGEND:,}", True) for _ in range(chips.legend)
            ]
            worth: QWidget = Label(f"{count}d6 × {XP_PER_PIP}" if count else "no dice", "muted")
            if count and table.house.real_dice:
                placeholder = f"Your {count}d6" + ": each, or the total" * (count > 1)
                worth = self.dice[seat.id] = Field(f"{seat.name}'s dice", placeholder=placeholder)
            name = elided(seat.name, self.fontMetrics(), theme.px(170))
            grid.addWidget(Label(name, "strong"), down, 0)
            grid.addWidget(
                Picture(32).set_marks(chip_marks(chips.each()), chips_in_words(chips)), down, 1
            )
            grid.addLayout(column(worth, *self.legends[seat.id], gap=0), down, 2)
        if owed := sum(table.fate.owed_to(seat.id) for seat in seats):
            warning = (
                f"Still owed from the real pot: {counted(owed, 'chip')}, which will earn nothing."
                " To count them, cancel and enter them in the Fate pot tab."
            )
            grid.addWidget(Label(warning, "bad", wrap=True), len(seats), 0, 1, 3)

    def choices(self) -> dict[int, CashIn]:
        return {
            seat_id: CashIn(
                sum(not box.isChecked() for box in boxes),
                typed_dice(self.dice[seat_id].text()) if seat_id in self.dice else None,
            )
            for seat_id, boxes in self.legends.items()
        }


class EndSessionSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        table = desk.table
        fate = "fate" in table.house.mechanics
        verb = "Roll and finish" if fate and not table.house.real_dice else "Finish"
        super().__init__(desk, parent, f"End session {table.session}?", verb, 640)
        self.hands = Hands(table, table.seats if fate else ())
        if self.hands.legends:
            self.body.addWidget(panel(row(self.hands)))
        self.guests = {
            seat.id: tick(f"{elided(seat.name, self.fontMetrics(), 300)}, a guest, leaves", True)
            for seat in table.seats
            if seat.guest
        }
        for box in self.guests.values():
            self.body.addWidget(box)
            box.toggled.connect(self._assess)
        self.preview = TaxPreview(table)
        self.body.addWidget(self.preview)
        self.body.addWidget(Label(_what_follows(table), "muted", wrap=True))
        self.body.addStretch()
        self._assess()

    def confirm(self) -> None:
        try:
            self.commit(end_session, self.hands.choices(), self._leaving(), self.preview.chosen())
        except Refusal as refusal:
            self.refuse(str(refusal))

    def _leaving(self) -> list[int]:
        return [seat_id for seat_id, box in self.guests.items() if box.isChecked()]

    def _assess(self) -> None:
        self.preview.assess(self._leaving())
        self.refit()


class GoHomeSheet(GameSheet):
    def __init__(self, desk: Desk, parent: QWidget, seat_id: int) -> None:
        super().__init__(desk, parent, "Going home early", "Goes home", 640)
        self._seat_id = seat_id
        self.hands = Hands(desk.table, (desk.table.seat(seat_id),))
        self.now = tick("Cash in now, rather than when the session ends", True)
        self.now.toggled.connect(self.hands.setEnabled)
        self.body.addWidget(panel(row(self.hands)))
        self.body.addWidget(self.now)

    def confirm(self) -> None:
        try:
            choice = self.hands.choices()[self._seat_id] if self.now.isChecked() else None
            self.commit(go_home, self._seat_id, choice)
        except Refusal as refusal:
            self.refuse(str(refusal))


def _what_follows(table: Table) -> str:
    house = table.house
    rolled = " Dice left empty are rolled for you." * house.real_dice
    sentences = {
        "bullets": "Bullets are reset to 3 each." if house.reset_bullets else "Bullets carry over.",
        "decks": "Decks keep their piles." if house.keep_piles else "Decks are shuffled afresh.",
        "fate": "Chips become experience and go back to the pot." + rolled,
    }
    said = " ".join(sentences[mechanic] for mechanic in house.mechanics)
    return f"{said} Then session {table.session + 1} begins."
