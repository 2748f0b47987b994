"""What the latest chip bought, with optional fields for the table's own numbers."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablehand.art.icons import DIE_ICON, Mark
from tablehand.core.refusal import Refusal
from tablehand.core.typed import typed_dice, typed_number
from tablehand.game.base import Entry
from tablehand.game.entries import Corrected, SessionEnded
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.entries import ChipSpent, DieRead
from tablehand.mechanics.fate.rules.spending import read_die, tally, wants_die
from tablehand.mechanics.fate.rules.uses import use_in
from tablehand.mechanics.fate.words import chip_result, faces
from tablehand.play.campaign import Change
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.fields import Field
from tablehand.widgets.layouts import column, row
from tablehand.widgets.marks import Picture
from tablehand.widgets.text import Label, short_name
from tablehand.widgets.theme import theme

_ASKS = {"nothing": "", "d6": "Your d6", "exploding d6": "Your d6s", "own die": "Your die"}


class ChipResult(QWidget):
    def __init__(self, ui: Ui, fields: tuple[Field, Field, Field]) -> None:
        super().__init__()
        self._ui = ui
        self.spend: ChipSpent | None = None
        self._public: ChipSpent | None = None  # what concealing goes back to
        self._on_stage = False
        self._step = 0  # of the spend on show, if it is known
        self._due = False  # the GM may be throwing its die: play has not gone on since
        self._in_line: dict[int, Change] = {}  # by seat: spends from phones whose dice come next
        self.die, self.first, self.second = self._fields = fields
        self.picture = Picture(48)
        self.who = Label(look="small", shrink=True)
        self.verdict = Label(look="heading", shrink=True)
        self.detail = Label(look="muted", shrink=True)
        self.sum = Label(look="good", shrink=True)
        self.whose = Label(look="strong")  # in place of `who`, where there is no room for a line
        small_print = row(self.whose, self.detail, self.sum, gap=6)
        for place in (1, 2):
            small_print.setStretch(place, 1)
        words = column(self.who, self.verdict, small_print, gap=0)
        top = row(self.picture, words)
        top.setStretch(1, 1)
        self.setLayout(column(top, row(*fields), None, gap=3))
        self.die.installEventFilter(self)
        for field in (self.first, self.second):
            field.textEdited.connect(self._add_up)
        for field in fields:
            field.left.connect(self._call_next, Qt.ConnectionType.QueuedConnection)
        ui.secrets.concealed.connect(self._conceal)
        ui.play.changed.connect(self._follow_a_phone)
        self._show(_left_waiting(ui.screen.recent))
        self._due = self.spend is not None

    def follow(self, change: Change | None) -> None:
        """One of the GM's steps."""
        entry = change.record.entry if change else None
        spending = change and change.how != "undid" and isinstance(entry, ChipSpent | DieRead)
        if not (spending or (entry and entry.secret)):
            self._due, self._in_line = False, {}
        self._take_up(change)
        self._call_next()

    def pass_over(self) -> None:
        """Nobody will type the die of the spend on show."""
        self._due = False
        self._call_next()

    def _take_up(self, change: Change | None) -> None:
        entry = change.record.entry if change else None
        if entry and entry.secret and not self._ui.secrets.shown:
            return
        spend = entry.spend if isinstance(entry, DieRead) else entry
        if entry is None or not entry.secret:
            self._on_stage = False
        if change and change.how != "undid" and isinstance(spend, ChipSpent):
            self._on_stage, self._due = self._ui.screen.recent[-1:] == (entry,), True
            self._step = self._step if isinstance(entry, DieRead) else change.record.number
            typing = self.die.hasFocus()
            self._show(spend, keep_numbers=isinstance(entry, DieRead))
            if typing and isinstance(entry, DieRead):
                self.take_keyboard()
        elif change and isinstance(entry, DieRead):
            self._show(replace(entry.spend, die=None, rolled=0))
            self._due = True
        elif isinstance(entry, Corrected) and self._step in (0, entry.fixes):
            self._show(None)
        elif change is None or isinstance(spend, ChipSpent | SessionEnded):
            self._show(self._public if entry and entry.secret else None)

    def _follow_a_phone(self, change: Change | None) -> None:
        """Unless the GM is busy with the spend on show, which is then no longer on the stage."""
        if change is None or change.by_gm:
            return
        entry, self._on_stage = change.record.entry, False
        if isinstance(entry, DieRead):
            self._in_line.pop(entry.spend.person.id, None)
        if not self._busy or _is_die_of(self.spend, entry):
            self._take_up(change)
            self._call_next()
        elif isinstance(entry, ChipSpent) and wants_die(entry):
            self._in_line[entry.person.id] = change
            notices = self._ui.notices
            if self.isVisible() and notices.last is None:
                notices.say(
                    Notice(f"{entry.person.owning('chip')} is next for a die. Esc goes on to it.")
                )

    @property
    def _busy(self) -> bool:
        throwing = self._due and self.spend is not None and wants_die(self.spend)
        return throwing or any(field.hasFocus() for field in self._fields)

    def _call_next(self) -> None:
        if self._in_line and not self._busy:
            self._take_up(self._in_line.pop(next(iter(self._in_line))))

    def take_keyboard(self) -> None:
        if field := next((each for each in self._fields if each.isVisible()), None):
            field.setFocus()
            field.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_spender()

    def _name_spender(self) -> None:
        name = self.spend.person.name if self.spend else ""
        self.whose.setText(short_name(name, self.whose.fontMetrics(), theme.px(90)))
        self.whose.setVisible(theme.compact and bool(name))
        self.who.setVisible(not theme.compact)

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
            self.picture.set_marks((Mark(CHIP_ICON, FACE_DOWN),), "No chip spent")
            texts = ("", "No chip spent", "What it buys shows here")
        else:
            die = tuple(Mark(DIE_ICON, str(face)) for face in faces(spend)[-2:])
            said = f"A {spend.colour} chip" + (f" and a {spend.roll}" if spend.roll else "")
            self.picture.set_marks((Mark(CHIP_ICON, spend.colour), *die), said)
            word, detail = chip_result(spend)
            texts = (spend.person.name, word, detail)
            use = use_in(spend)
            asks = ("" if spend.roll else _ASKS[use.adds], *use.asks)
        for label, text in zip((self.who, self.verdict, self.detail), texts, strict=True):
            label.setText(text)
        self._name_spender()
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
            dice = _typed_roll(self.spend, self.die.text()) if self.spend else ()
        except Refusal as refusal:
            self._ui.notices.say(Notice(str(refusal), "bad"))
        else:
            if self.spend and dice:
                self._ui.play.act(read_die, self.spend, *dice)

    def _add_up(self) -> None:
        try:
            numbers = typed_number(self.first.text()), typed_number(self.second.text())
            text = _in_words(self.spend, *numbers) if self.spend else ""
        except Refusal as refusal:
            self.sum.set_look("bad")
            self._say(str(refusal))
            return
        had_sum = bool(self.sum.text())
        self.sum.set_look("good")
        self._say(text)
        if self._on_stage and (text or had_sum):
            self._ui.screen.add_sum(text)

    def _say(self, sum_: str) -> None:
        """The sum takes the place of the small print."""
        self.sum.setText(sum_)
        self.sum.setVisible(bool(sum_))
        self.detail.setVisible(not sum_)


def _is_die_of(spend: ChipSpent | None, entry: Entry) -> bool:
    if not (spend and isinstance(entry, DieRead)):
        return False
    return replace(entry.spend, die=None, rolled=0) == replace(spend, gm_draw=None)


def _left_waiting(recent: Sequence[Entry]) -> ChipSpent | None:
    """The latest spend from before the tab was built, if it still lacks its die."""
    for entry in reversed(recent):
        if isinstance(entry, ChipSpent | DieRead | Corrected | SessionEnded):
            return entry if isinstance(entry, ChipSpent) and wants_die(entry) else None
    return None


def _typed_roll(spend: ChipSpent, text: str) -> tuple[int, ...]:
    adds = use_in(spend).adds
    if adds == "d6":
        return () if (die := typed_number(text)) is None else (die,)
    if adds == "exploding d6" and re.fullmatch("6+[1-6]", text.strip()):
        text = " ".join(text)  # "63" is a 6 and a 3: nobody rolls ten sixes
    return typed_dice(text) or ()


def _in_words(spend: ChipSpent, first: int | None, second: int | None) -> str:
    bonus, key = spend.roll + spend.bonus, "boost" if spend.own else spend.use
    result = tally(key, bonus, first, second)
    if result is None or (use_in(spend).die and not spend.roll):
        return ""
    if key == "boost":
        return f"{first} + {bonus} = {result}"
    if spend.use == "halve":
        return f"On a success, {first} damage becomes {result}"
    return f"{result} stands" if spend.use == "reroll" else f"{first} or {second}: keep {result}"
