"""The Phones menu and its keys. All that they lead to is imported when the GM first asks."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.gm.ui.notices import Notice, Offer
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.keys.commands import ADMIT_KEY, CODE_KEYS, REFUSE_KEY, Keys
from tablehand.widgets.text import key_name

if TYPE_CHECKING:
    from tablehand.gm.phones.desk import PhoneDesk

_SWITCH_ON = "Switch phones on and show the code"


class Joining:
    def __init__(self, ui: Ui, window: QWidget, place: Callable[[QWidget], None]) -> None:
        """`place` finds room for the panel."""
        self._ui, self._window, self._place = ui, window, place
        self._desk: PhoneDesk | None = None

    @property
    def desk(self) -> "PhoneDesk":
        if self._desk is None:
            from tablehand.gm.phones.desk import PhoneDesk
            from tablehand.gm.phones.panel import PhonePanel

            self._desk = PhoneDesk(self._ui, self._window)
            self._desk.changed.connect(self._name_code)
            self._place(PhonePanel(self._desk))
        return self._desk

    def add_to(self, menu: QMenu, keys: Keys) -> None:
        item, while_on = partial(keys.item, menu), partial(partial, self._while_on)
        self._code = item(_SWITCH_ON, self._toggle_code, *CODE_KEYS)
        menu.addSeparator()
        item("Let a phone in", while_on(lambda desk: desk.door.admit()), ADMIT_KEY)
        item("Refuse a phone", while_on(lambda desk: desk.door.refuse()), REFUSE_KEY)
        item("See or remove phones…", while_on(lambda desk: desk.list_phones()))
        menu.addSeparator()
        item("Choose the network…", lambda: self.desk.choose_network())
        item("New code…", while_on(lambda desk: desk.ask_to_renew()))
        item("Help with joining", lambda: self.desk.help())
        menu.addSeparator()
        item("Switch phones off", while_on(lambda desk: desk.switch_off()))

    def remind(self) -> None:
        """Nothing listens unasked, even if it did last time."""
        if self._ui.settings.values.phones:
            self._ui.settings.change(phones=False)
            words = f"Phones were on last time. {key_name(CODE_KEYS[0])} brings them back."
            offer = Offer("Switch phones on", CODE_KEYS[0], self._toggle_code)
            self._ui.notices.say(Notice(words, "gold", offer))

    def put_down(self) -> None:
        if self._desk and self._ui.screen.playback.inviting:
            self._desk.show_code(False)

    def close(self) -> None:
        if self._desk:
            self._desk.close()

    def _toggle_code(self) -> None:
        self.desk.toggle_code()

    def _while_on(self, run: "Callable[[PhoneDesk], None]") -> None:
        if self._desk and self._desk.wanted:
            run(self._desk)
        else:
            words = f"Phones are off. {key_name(CODE_KEYS[0])} switches them on."
            self._ui.notices.say(Notice(words, "bad"))

    def _name_code(self) -> None:
        shown = "Put the code away" if self.desk.code_shown else "Show the code"
        self._code.setText(shown if self.desk.link.on else _SWITCH_ON)
