"""The line on which foes are typed, with its reading as it stands."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.rules.fighters import add_foes, npc_called
from tablehand.mechanics.turns.rules.typed import TypedFoe, typed_foes
from tablehand.mechanics.turns.state import Fight, options_of
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.fields import Field, tick
from tablehand.widgets.text import Label, key_name, tip

FOES_KEY, HIDDEN_KEY = "F", "Shift+F"


class FoeLine(QObject):
    """Its tab lays out `field`, `hidden` and `reading`."""

    left = Signal()
    changed = Signal()

    def __init__(self, parent: QObject, ui: Ui) -> None:
        super().__init__(parent)
        self._ui = ui
        self.field = Field("Foes to add", placeholder="Foes: Rat x3")
        self.hidden = tick("Hidden")
        self.hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hidden.setToolTip(tip(f"They wait until you reveal them ({key_name(HIDDEN_KEY)})."))
        self.reading = Label(shrink=True)
        self.field.textChanged.connect(self.refresh)
        self.hidden.toggled.connect(self.refresh)
        self.field.installEventFilter(self)
        self.hidden.installEventFilter(self)
        ui.secrets.concealed.connect(self.clear)

    def press(self) -> None:
        """The button and its key add what is typed, and otherwise go to the field."""
        if self.field.text().strip():
            self.add()
        else:
            self.field.setFocus()

    def begin_hidden(self) -> None:
        self.hidden.setChecked(True)
        self.field.setFocus()

    def add(self) -> None:
        """A line that is refused stays, to be mended."""
        ui, text, hidden = self._ui, self.field.text(), self.hidden.isChecked()
        if refusal := ui.campaign.why_not(add_foes, text, hidden):
            ui.notices.say(Notice(ui.play.reason(refusal), "bad"))
            self.field.setFocus()
            return
        reading, before = self._read(), ui.table
        self.clear()
        self.left.emit()
        ui.play.act(add_foes, text, hidden)
        if not hidden and ui.table is not before and not ui.table.of(Fight).round:
            ui.notices.say(Notice(f"Prepared for the next fight: {reading}."))

    def clear(self) -> None:
        self.field.clear()
        self.hidden.setChecked(False)

    def refresh(self) -> None:
        try:
            verb = "hides" if self.hidden.isChecked() else "adds"
            said = f"Enter {verb} {self._read()}" if self.field.text().strip() else ""
            self.reading.set_look("gold")
        except Refusal as refusal:
            said = str(refusal)
            self.reading.set_look("bad")
        self.reading.setText(said)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The tick is part of the line: Space ticks it, and Enter and Escape end the line."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        ends = event.key() in (*ENTER, Qt.Key.Key_Escape)
        if event.type() == QEvent.Type.ShortcutOverride:
            mine = ends or event.key() == Qt.Key.Key_Space
            event.setAccepted(mine)
            return mine
        if event.key() in ENTER and self.field.text().strip():
            self.add()
        elif ends:
            self.clear()
            self.left.emit()
        return ends

    def _read(self) -> str:
        foes = typed_foes(self.field.text(), options_of(self._ui.table).method == "numbers")
        return " · ".join(map(self._one, foes))

    def _one(self, foe: TypedFoe) -> str:
        parts = (
            f"{foe.copies} ×" if foe.copies > 1 else "",
            f"“{isolated(foe.name)}”",
            self._as_npc(foe.name) if foe.copies == 1 else "",
            "" if foe.number is None else f"at {foe.number}",
            f"with {foe.bonus:+}".replace("-", "−") if foe.bonus else "",
        )
        return " ".join(filter(None, parts))

    def _as_npc(self, name: str) -> str:
        """Concealed, a hidden one reads as any other name, or typing would find them out."""
        npc = npc_called(self._ui.table, name)
        if not npc or (npc.hidden and not self._ui.secrets.shown):
            return ""
        return (
            "the NPC, to be revealed" if npc.hidden and not self.hidden.isChecked() else "the NPC"
        )
