"""The button for the turn timer, which belongs to the laptop and writes no steps."""

from functools import partial

from tablehand.gm.ui.ui import Ui
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.menus import add_item, popup_menu

_SECONDS = (0, 15, 30, 60, 120, 180, 300)


def _in_words(seconds: int) -> str:
    return f"{seconds} s" if seconds % 60 else f"{seconds // 60} min" if seconds else "off"


class TimerButton(Button):
    def __init__(self, ui: Ui, keys: Keys) -> None:
        offer = keys.bind("Shift+T", self._offer, "Time each turn on the table screen")
        super().__init__("Timer", offer, small=True)
        self._settings = ui.settings
        ui.settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.set_label(f"Timer: {_in_words(self._settings.values.turn_timer)}")

    def _offer(self) -> None:
        menu = popup_menu(self)
        for seconds in _SECONDS:
            choose = partial(self._settings.change, turn_timer=seconds)
            action = add_item(menu, _in_words(seconds).capitalize(), choose)
            action.setCheckable(True)
            if seconds == self._settings.values.turn_timer:
                action.setChecked(True)
                menu.setActiveAction(action)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
