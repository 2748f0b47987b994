"""What the game's other mechanics hold and spend, so that a fight need not leave the tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.gm.parts import mechanics_on
from tablehand.gm.tabs.quick import (
    AWARD_KEY,
    GM_AWARD_KEY,
    GM_SPEND_KEY,
    SPEND_KEY,
    QuickAction,
    one_of,
)
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.tabs.tab import USES_KEY
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.state import NAMED_FOES
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.layouts import row
from tablehand.widgets.marks import Picture
from tablehand.widgets.theme import theme

# Each key's label where several mechanics share it, and its line in F1.
_KEYS = {
    SPEND_KEY: ("Spend", "The selected one spends"),
    AWARD_KEY: ("Award", "The selected one is awarded"),
    GM_SPEND_KEY: ("GM spends", "The GM spends"),
    GM_AWARD_KEY: ("GM gains", "The GM gains"),
}


def held_by(ui: Ui, holder: int) -> Cell:
    if holder <= NAMED_FOES:
        return Cell()
    cells = [cell for each in mechanics_on(ui.table) if (cell := each.gm.held(ui, holder)).text]
    marks = tuple(mark for cell in cells for mark in cell.marks)
    return Cell("; ".join(cell.text for cell in cells), marks)


def payer_for(ui: Ui, fighter: int) -> int:
    """The GM pays for a foe that holds nothing of its own."""
    return fighter if fighter > 0 or held_by(ui, fighter).marks else GM.id


class SpendingBar(QWidget):
    def __init__(self, ui: Ui, keys: Keys, offer_uses: Callable[[], None]) -> None:
        super().__init__()
        self._ui = ui
        self.offered: dict[str, QuickAction] = {}
        self._commands = {
            key: keys.bind(key, partial(self._run, key), does) for key, (_, does) in _KEYS.items()
        }
        self.buttons = {key: Button(_KEYS[key][0], each) for key, each in self._commands.items()}
        self.use = Button("Use…", offer_uses, USES_KEY)
        self.gm = Picture(30)
        self.gm.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.gm.setMaximumWidth(theme.px(210))  # a large hand overlaps
        spend, award, *gms = self.buttons.values()
        self.setLayout(row(spend, self.use, award, None, self.gm, *gms, gap=6))

    def follow(self, holder: int) -> None:
        ui = self._ui
        payer = payer_for(ui, holder)
        self.offered = self._offers(payer)
        if payer <= 0 and ui.table.seats:  # a seat's buttons stay, so that nothing jumps about
            why = "Only a seat can: pick one with its digit."
            refuse = partial(ui.notices.say, Notice(why, "bad"))
            for key in self._offers(ui.table.seats[0].id):
                self.offered.setdefault(key, QuickAction(_KEYS[key][0], key, refuse, why))
        for key, button in self.buttons.items():
            action = self.offered.get(key)
            self._commands[key].setVisible(bool(action))
            button.set_shown(bool(action))
            if action:
                button.set_why(action.why)
        self._label()
        held = held_by(ui, GM.id)
        marks = (Mark("note", "GM"), *held.marks) if held.marks else ()
        self.gm.set_marks(marks, f"The GM: {held.text}" if marks else "")
        self.gm.setVisible(bool(marks))
        self.setVisible(bool(self.offered))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label()

    def _label(self) -> None:
        """A tight window has no room for the tokens' names."""
        for key, action in self.offered.items():
            long = theme.compact and len(action.label) > 12
            bare = action.label == _KEYS[SPEND_KEY][0]  # which would not say that it is the GM's
            self.buttons[key].set_label(_KEYS[key][0] if long or bare else action.label)

    def _offers(self, holder: int) -> dict[str, QuickAction]:
        found = [
            (mechanic.title, action)
            for mechanic in mechanics_on(self._ui.table)
            for action in mechanic.gm.quick_actions(self._ui, holder)
        ]
        offers: dict[str, QuickAction] = {}
        for key, (label, _) in _KEYS.items():
            keyed = [(title, action) for title, action in found if action.key == key]
            choices = [
                action._replace(label=f"{title}: {action.label}", key="") if keyed[1:] else action
                for title, action in keyed
            ]
            offers |= {action.key: action for action in one_of(label, key, choices)}
        return offers

    def _run(self, key: str) -> None:
        self.offered[key].run()
