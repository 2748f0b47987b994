"""A box for typing or pasting names, beside the seats that they would take."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QSizePolicy, QWidget

from tablehand.core import limits
from tablehand.core.pasted.names import readings
from tablehand.core.refusal import Refusal
from tablehand.core.text import counted
from tablehand.game.seating import Newcomer
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import ENTER, Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.layouts import column, panel, row
from tablehand.widgets.text import RIGHT, Label
from tablehand.widgets.theme import theme

_REREAD_KEY = "Ctrl+R"
_PLACEHOLDER = (
    "Type a name on each line, or paste a list from a chat or a spreadsheet.\n\n"
    "To name the player too:\nDoc Mercy / Sam"
)


class _Box(QPlainTextEdit):
    finished = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        past_the_list = cursor.atEnd() and not cursor.block().text().strip()
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() not in ENTER or not (control or past_the_list):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.finished.emit()


class NameList(QWidget):
    """Room is the number of free seats. The names are numbered on from those already taken."""

    changed = Signal()
    finished = Signal()

    def __init__(self, room: int = limits.SEATS, *, narrow: bool = False) -> None:
        super().__init__()
        self._room = room
        self._readings = readings("")
        self._chosen = 0
        self.box = _Box()
        self.box.setAccessibleName("Characters' names")
        self.box.setPlaceholderText(_PLACEHOLDER)
        self.box.setTabChangesFocus(True)
        self.box.setTabStopDistance(theme.px(60))
        # Room for every seat from the start, so that the dialog need not scroll as they fill.
        lines = max(room, 6) + 1
        self.box.setMinimumHeight(lines * self.fontMetrics().height() + 26)
        self.box.finished.connect(self.finished)
        self.box.textChanged.connect(self._text_changed)
        self.setFocusProxy(self.box)
        self.summary = Label(wrap=True)
        self.how = Label(look="small", wrap=True)
        self.reread = Button("Read it another way", self._read_again, _REREAD_KEY, small=True)
        Keys(self).bind(_REREAD_KEY, self._read_again)
        self._lines: list[tuple[Label, Label, Label]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 3)
        result = panel(column(self.summary, self._grid, None, gap=4), 10)
        halves = (column if narrow else row)(self.box, result, gap=10)
        for half in (self.box, result):
            halves.setStretchFactor(half, 1)
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            half.setMinimumWidth(theme.px(190))
        # Under both halves, where it stays put while the seats change.
        choice = (column if narrow else row)(self.how, self.reread)
        choice.setStretchFactor(self.how, 0 if narrow else 1)
        layout = column(halves, choice, gap=4)
        layout.setStretchFactor(halves, 1)
        self.setLayout(layout)
        self._show()

    def newcomers(self) -> list[Newcomer]:
        """Empty if nothing is typed. Raises a refusal for a list that cannot be seated."""
        return [Newcomer(*each) for each in self._readings[self._chosen].seated(self._room)]

    def _read_again(self) -> None:
        if len(self._readings) > 1:
            self._chosen = (self._chosen + 1) % len(self._readings)
            self._show()
            announce(self, f"{self.how.text()} {self.summary.text()}")
            self.changed.emit()

    def _text_changed(self) -> None:
        """A reading that the GM chose outlasts the mending of a name."""
        chosen = self._readings[self._chosen].how if self._chosen else None
        self._readings = readings(self.box.toPlainText())
        self._chosen = next((n for n, each in enumerate(self._readings) if each.how == chosen), 0)
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        try:
            newcomers = self.newcomers()
            words = counted(len(newcomers), "seat").capitalize() if newcomers else "No seats yet"
            self.summary.set_look("caption")
        except Refusal as refusal:
            newcomers, words = [], str(refusal)
            self.summary.set_look("bad")
        self.summary.setText(words)
        ambiguous = len(self._readings) > 1
        self.how.setText(self._readings[self._chosen].how if ambiguous else "")
        self.how.setVisible(ambiguous)
        self.reread.set_shown(ambiguous)
        self.box.setAccessibleDescription(f"{self.how.text()} {words}".strip())
        while len(self._lines) < len(newcomers):
            self._add_line()
        self._grid.setColumnStretch(2, 2 if any(each.player for each in newcomers) else 0)
        for place, (seat, name, player) in enumerate(self._lines):
            each = newcomers[place] if place < len(newcomers) else Newcomer("")
            name.setText(each.name)
            player.setText(each.player)
            seat.setVisible(bool(each.name))
            name.setVisible(bool(each.name))
            player.setVisible(bool(each.player))

    def _add_line(self) -> None:
        place = len(self._lines)
        seat = Label(str(limits.SEATS - self._room + place + 1), "gold")
        seat.setAlignment(RIGHT)
        line = (seat, Label(look="strong", shrink=True), Label(look="muted", shrink=True))
        for across, label in enumerate(line):
            self._grid.addWidget(label, place, across)
        self._lines.append(line)
