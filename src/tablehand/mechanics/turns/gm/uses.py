"""The named uses of what a fighter holds, and their letters."""

from functools import partial
from string import ascii_uppercase

from tablehand.art.icons import Mark
from tablehand.gm.parts import mechanics_on
from tablehand.gm.tabs.quick import QuickAction
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.gm.spending import payer_for
from tablehand.widgets.text import literal


def uses_for(ui: Ui, fighter: int, mark: Mark | None = None) -> list[QuickAction]:
    payer = payer_for(ui, fighter)
    return [use for each in mechanics_on(ui.table) for use in each.gm.quick_uses(ui, payer, mark)]


class UseKeys:
    """A use has the letter that it has in its own tab, unless this tab has bound that first."""

    def __init__(self, tab: Tab) -> None:
        taken = {action.shortcut().toString() for action in tab.actions()}
        self._uses: dict[str, QuickAction] = {}
        self._commands = {
            letter: tab.keys.bind(letter, partial(self._run, letter), letter)
            for letter in ascii_uppercase
            if letter not in taken
        }

    def offer(self, uses: list[QuickAction]) -> None:
        """A letter that two uses share is left to the menu."""
        keys = [use.key for use in uses]
        self._uses = {use.key: use for use in uses if keys.count(use.key) == 1}
        for letter, command in self._commands.items():
            command.setVisible(letter in self._uses)
            if use := self._uses.get(letter):
                command.setText(literal(f"Spend on: {use.label}"))

    def _run(self, letter: str) -> None:
        self._uses[letter].run()
