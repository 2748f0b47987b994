"""A button and a key for each of the first purposes (B12)."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from tablehand.gm.tabs.tab import USES_KEY
from tablehand.mechanics.bullets.state import Purpose
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.text import literal
from tablehand.widgets.theme import theme

_TAKEN = f"SPGOXCR{USES_KEY}"  # by the tab's other commands
_MOST_ACROSS, _NARROWEST = 4, 165


def purpose_keys(purposes: Sequence[Purpose]) -> dict[str, str]:
    """By name: an initial if one is free, or else another of its letters, or else any.

    They are handed out in order, so that a purpose added later changes no earlier key.
    """
    free, keys = [letter for letter in ascii_uppercase if letter not in _TAKEN], {}
    for purpose in purposes[: len(free)]:
        words = [word for word in purpose.name.upper().split() if len(word) > 2]
        wanted = (*(word[0] for word in words), *"".join(words), *free)
        keys[purpose.name] = next(letter for letter in wanted if letter in free)
        free.remove(keys[purpose.name])
    return keys


def priced(purpose: Purpose) -> str:
    return purpose.name if purpose.cost == 1 else f"{purpose.name} ({purpose.cost})"


class PurposeButtons(QWidget):
    """As many as there is room for. The last button then leads to the rest."""

    def __init__(
        self,
        keys: Keys,
        spend: Callable[[str], None],
        pay: Callable[[str], None],
        more: Callable[[], None],
    ) -> None:
        super().__init__()
        self._spend, self._more = spend, more
        self._purposes: Sequence[Purpose] = ()
        self._shape = (0, 0)
        self._why_not: Callable[[str], str] = lambda purpose: ""
        self.keys: dict[str, str] = {}
        self.buttons: dict[str, Button] = {}
        self._commands: dict[str, QAction] = {}
        for letter in (each for each in ascii_uppercase if each not in _TAKEN):
            self._commands[letter] = keys.bind(letter, partial(self._run, spend, letter), "Spend")
            keys.bind(f"Shift+{letter}", partial(self._run, pay, letter))
            self._commands[letter].setVisible(False)
        keys.explain(
            ["Shift and a purpose's key"], "The GM spends on it in secret, and pays the seat"
        )
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        # Made once, so that they keep their place for the Tab key.
        self._slots = [
            Button("", partial(self._press, n), small=True) for n in range(2 * _MOST_ACROSS)
        ]
        for place, button in enumerate(self._slots):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(button, *divmod(place, _MOST_ACROSS))

    def offer(self, purposes: Sequence[Purpose], why_not: Callable[[str], str]) -> None:
        if purposes != self._purposes or self._shape == (0, 0):
            self._purposes, self.keys = purposes, purpose_keys(purposes)
            named = {letter: name for name, letter in self.keys.items()}
            for letter, command in self._commands.items():
                command.setVisible(letter in named)
                command.setText(literal(f"The seat spends on: {named.get(letter, '')}"))
            self._arrange()
        self._why_not = why_not
        self._explain()
        self.setVisible(bool(purposes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._room() != self._shape:
            self._arrange()
            self._explain()

    def _room(self) -> tuple[int, int]:
        across = max(2, min(_MOST_ACROSS, self.width() // theme.px(_NARROWEST)))
        return across, 1 if theme.compact else 2

    def _explain(self) -> None:
        for name, button in self.buttons.items():
            button.set_why(self._why_not(name))

    def _arrange(self) -> None:
        self._shape = across, down = self._room()
        overflows = len(self._purposes) > across * down
        shown = self._purposes[: across * down - overflows]
        faces = [(priced(each), self.keys[each.name]) for each in shown]
        faces += [("More purposes…", USES_KEY)] if overflows else []
        self.buttons = {each.name: button for each, button in zip(shown, self._slots, strict=False)}
        for place, button in enumerate(self._slots):
            self._grid.removeWidget(button)
            if place < len(faces):
                button.set_label(*faces[place])
                button.set_why("")
                self._grid.addWidget(button, *divmod(place, across))
            button.set_shown(place < len(faces))
        for place in range(_MOST_ACROSS):
            self._grid.setColumnStretch(place, place < across)
        self.update()

    def _press(self, place: int) -> None:
        if place < len(self.buttons):
            self._spend(self._purposes[place].name)
        else:
            self._more()

    def _run(self, act: Callable[[str], None], letter: str) -> None:
        for name, key in self.keys.items():
            if key == letter:
                act(name)
