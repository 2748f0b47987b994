"""The keys and buttons of what a game names for itself: its uses and its events."""

from collections.abc import Iterable, Sequence
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablehand.gm.tabs.quick import QuickAction, add_actions
from tablehand.mechanics.tokens.state import TokenUse
from tablehand.widgets.buttons import Button
from tablehand.widgets.menus import popup_menu
from tablehand.widgets.text import tip

# The tab's own commands keep theirs in every game.
LETTERS = [letter for letter in ascii_uppercase if letter not in "SAKDGNVMCPU"]
_MOST_BUTTONS, _GAP = 8, 6


def letters_for(names: Iterable[str]) -> list[str]:
    """For each, an initial if one is free, or another of its letters, or any, or at last none."""
    free, keys = [*LETTERS], []
    for name in names:
        words = [word for word in name.upper().split() if len(word) > 2 and word != "THE"]
        wanted = (*(word[0] for word in words), *"".join(words), *free)
        keys.append(next((letter for letter in wanted if letter in free), ""))
        free = [letter for letter in free if letter != keys[-1]]
    return keys


def priced(use: TokenUse) -> str:
    return use.name if use.cost == 1 else f"{use.name} ({use.cost})"


class ButtonStrip(QWidget):
    """As many buttons as there is room for. The last one then leads to the rest."""

    def __init__(self) -> None:
        super().__init__()
        self._actions: Sequence[QuickAction] = ()
        self._tips: Sequence[str] = ()
        self._fitted = 0
        # Made once, so that they keep their place for the Tab key.
        self._slots = [Button("", partial(self._press, n)) for n in range(_MOST_BUTTONS)]
        self._more = Button("More…", self._offer_rest)
        for button in (*self._slots, self._more):
            button.setParent(self)
            button.hide()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def buttons(self) -> list[Button]:
        return self._slots[: self._fitted]

    def offer(self, actions: Sequence[QuickAction], tips: Sequence[str] = ()) -> None:
        self._actions, self._tips = actions, tips
        self._arrange()

    def sizeHint(self) -> QSize:
        return self._more.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._more.sizeHint() if self._actions else QSize(0, self._more.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for place, (button, action) in enumerate(zip(self._slots, self._actions, strict=False)):
            button.set_label(action.label, action.key)
            button.set_why(action.why)
            button.setToolTip(tip(action.why or (self._tips[place] if self._tips else "")))
        widths = [button.sizeHint().width() + _GAP for button in self._slots[: len(self._actions)]]
        room = self.width() + _GAP
        if overflows := len(widths) < len(self._actions) or sum(widths) > room:
            while widths and sum(widths) + self._more.sizeHint().width() + _GAP > room:
                widths.pop()
        self._fitted, left = len(widths), 0
        for button in (*self._slots, self._more):
            shown = button in self.buttons or (overflows and button is self._more)
            if shown:
                button.setGeometry(left, 0, button.sizeHint().width(), self.height())
                left += button.width() + _GAP
            button.set_shown(shown)
        self.update()

    def _press(self, place: int) -> None:
        self._actions[place].run()

    def _offer_rest(self) -> None:
        menu = popup_menu(self)
        add_actions(menu, self._actions[self._fitted :])
        menu.popup(self._more.mapToGlobal(self._more.rect().bottomLeft()))
