"""What the latest chip bought, with optional fields for the table's own numbers."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablehand.campaign import Change
from tablehand.gm.desk import Desk, Notice
from tablehand.gm.kit.buttons import ENTER
from tablehand.gm.kit.fields import Field
from tablehand.gm.kit.layouts import column, row
from tablehand.gm.kit.marks import Mark, Picture
from tablehand.gm.kit.text import Label
from tablehand.gm.typed import typed_number
from tablehand.narration.terms import chip_result
from tablehand.rules.entries import SessionEnded
from tablehand.rules.fate.chips import Use, tally
from tablehand.rules.fate.entries import ChipSpent, DieRead
from tablehand.rules.fate.spending import read_die
from tablehand.rules.refusal import Refusal

# What the two fields ask for. An empty one is not shown.
_ASKS: dict[Use, tuple[str, str]] = {
    "save": ("First roll", "Reroll"),
    "attack": ("First roll", "Reroll"),
    "boost": ("Total so far", ""),
    "reroll": ("", "New roll"),
    "halve": ("Damage", ""),
    "shake": ("", ""),
}


class ChipResult(QWidget):
    def __init__(self, desk: Desk, fields: tuple[Field, Field, Field]) -> None:
        super().__init__()
        self._desk = desk
        self.spend: ChipSpent | None = None
        self._public: ChipSpent | None = None  # what concealing goes back to
        self._on_stage = False
        self.die, self.first, self.second = self._fields = fields
        self.picture = Picture(58)
        self.who = Label(look="small", shrink=True)
        self.verdict = Label(look="heading", shrink=True)
        self.detail = Label(look="muted", shrink=True)
        self.sum = Label(look="good", shrink=True)
        words = column(self.who, self.verdict, self.detail, gap=0)
        top = row(self.picture, words)
        top.setStretch(1, 1)
        self.setLayout(column(top, row(*fields), self.sum, None, gap=6))
        self.die.installEventFilter(self)
        for field in (self.first, self.second):
            field.textEdited.connect(self._add_up)
        desk.concealed.connect(self._conceal)
        self._show(None)

    def follow(self, change: Change | None) -> None:
        entry = change.record.entry if change else None
        if entry and entry.secret and not self._desk.secrets:
            return
        spend = entry.spend if isinstance(entry, DieRead) else entry
        if entry is None or not entry.secret:
            self._on_stage = False
        if change and change.how != "undid" and isinstance(spend, ChipSpent):
            self._on_stage = not spend.secret
            typing = self.die.hasFocus()
            self._show(spend, keep_numbers=isinstance(entry, DieRead))
            if typing and isinstance(entry, DieRead):
                self.take_keyboard()
        elif change and isinstance(entry, DieRead):
            self._show(replace(entry.spend, die=None))
        elif change is None or isinstance(spend, ChipSpent | SessionEnded):
            self._show(self._public if entry and entry.secret else None)

    def take_keyboard(self) -> None:
        if field := next((each for each in self._fields if each.isVisible()), None):
            field.setFocus()
            field.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The die counts on Enter or Tab, never sooner: "1D6" and "12" begin with a 1 too."""
        key = event.key() if isinstance(event, QKeyEvent) else None
        if (
            event.type() == QEvent.Type.KeyPress
            and key in (*ENTER, Qt.Key.Key_Tab)
            and self.die.text()
        ):
            self._read_die()
            return True
        return False

    def _conceal(self) -> None:
        if self.spend and self.spend.secret:
            self._show(self._public)

    def _show(self, spend: ChipSpent | None, *, keep_numbers: bool = False) -> None:
        self.spend = spend
        if not (spend and spend.secret):
            self._public = spend
        asks: tuple[str, ...] = ("", "", "")
        if spend is None:
            self.picture.set_marks((Mark("chip", "face-down"),), "No chip spent")
            texts = ("", "No chip spent", "What it buys shows here")
        else:
            die = (Mark("die", str(spend.die)),) if spend.die else ()
            said = f"A {spend.colour} chip" + f" and a {spend.die}" * bool(die)
            self.picture.set_marks((Mark("chip", spend.colour), *die), said)
            word, detail = chip_result(spend)
            texts = (spend.party.name, word.capitalize().replace("p.e.", "P.E."), detail)
            unread = spend.use == "boost" and spend.die is None
            asks = ("Your d6" * unread, *_ASKS[spend.use])
        for label, text in zip((self.who, self.verdict, self.detail), texts, strict=True):
            label.setText(text)
        first = next(filter(None, asks), "")
        for field, ask in zip(self._fields, asks, strict=True):
            if field.hasFocus():
                field.left.emit()
            if not keep_numbers:
                field.clear()
            field.setAccessibleName(ask or field.accessibleName())
            field.setPlaceholderText(f"{ask} (T)" if ask == first else ask)
            field.setVisible(bool(ask))
        self._add_up()

    def _read_die(self) -> None:
        self.die.selectAll()  # a wrong one is typed over
        try:
            die = typed_number(self.die.text())
        except Refusal as refusal:
            self._desk.say(Notice(str(refusal), "bad"))
        else:
            if self.spend and die is not None:
                self._desk.act(read_die, self.spend, die)

    def _add_up(self) -> None:
        try:
            numbers = typed_number(self.first.text()), typed_number(self.second.text())
            text = _in_words(self.spend, *numbers) if self.spend else ""
        except Refusal as refusal:
            self.sum.set_look("bad")
            self.sum.setText(str(refusal))
            return
        had_sum = bool(self.sum.text())
        self.sum.set_look("good")
        self.sum.setText(text)
        if self._on_stage and (text or had_sum):
            self._desk.add_sum(text)


def _in_words(spend: ChipSpent, first: int | None, second: int | None) -> str:
    bonus = (spend.die or 0) + spend.bonus
    result = tally(spend.use, bonus, first, second)
    if result is None or (spend.use == "boost" and spend.die is None):
        return ""
    if spend.use == "boost":
        return f"{first} + {bonus} = {result}"
    if spend.use == "halve":
        return f"On a success, {first} damage becomes {result}"
    return f"{result} stands" if spend.use == "reroll" else f"{first} or {second}: keep {result}"
