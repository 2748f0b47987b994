"""The Phones menu's dialogs: who has one, which network, a new code, and help."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tablehand.core.text import listed
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.phones.door import Door
from tablehand.gm.phones.likeness import Likeness
from tablehand.gm.phones.link import PhoneLink
from tablehand.gm.ui.ui import Ui
from tablehand.phones.addresses import Network, networks
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import Choice
from tablehand.widgets.layouts import column, empty, panel, row
from tablehand.widgets.text import Label

_HELP = (
    (
        "Is everyone on the same Wi-Fi?",
        "Each phone must be on the network that this computer is on, with any VPN off. If this "
        "computer is on several, choose the players’ one below.",
    ),
    (
        "Did the firewall ask?",
        "Allow Tablehand to accept connections. On Windows the question may be behind this "
        "window; if you said no, search Start for “Allow an app through Windows Firewall”. On a "
        "Mac, see Firewall and Local Network in System Settings. On Linux, open the port, which "
        "is the number after the colon in the address.",
    ),
    (
        "Is it a guest network?",
        "Cafés, hotels, campuses and a router’s guest Wi-Fi often keep devices apart, and "
        "nothing on this computer can change that. Use a hotspot.",
    ),
    (
        "Use a hotspot",
        "Switch on one phone’s hotspot, and join it from this computer and the other phones. "
        "Tablehand follows to the new address. It uses no mobile data.",
    ),
    (
        "Who else can see?",
        "The connection is not encrypted, so someone on the same Wi-Fi could read it or play a "
        "seat. Phones are sent none of your secrets.",
    ),
)


class PhoneList(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, link: PhoneLink, door: Door) -> None:
        super().__init__(ui, parent, "Phones at this table")
        self._link, self._door = link, door
        self._listed: list[object] | None = None
        self._states: list[Label] = []
        link.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        """A phone that dozes or wakes leaves the buttons, and so the focus, where they are."""
        phones = self._link.phones
        if (wanted := [(phone.id, phone.seats) for phone in phones]) != self._listed:
            self._listed = [*wanted]
            self._fill()
        for phone, state in zip(phones, self._states, strict=True):
            state.setText("Connected" if phone.connected else "Asleep, or out of reach")
            state.set_look("good" if phone.connected else "muted")

    def _fill(self) -> None:
        self.cancel.setFocus()
        empty(self.body)
        self._states = [Label() for _ in self._link.phones]
        for phone, state in zip(self._link.phones, self._states, strict=True):
            names = listed([self._door.name_of(seat) for seat in phone.seats]) or "No seat"
            remove = partial(self._link.remove, phone.id)
            line = row(Button("Remove", remove, name=f"Remove the phone of {names}"))
            line.insertLayout(0, column(Label(names, "strong", shrink=True), state, gap=0), 1)
            if phone.seats:
                face = Likeness(self.ui)
                face.show_seat(phone.seats[0])
                line.insertWidget(0, face)
            self.body.addWidget(panel(line, 8))
        words = "A removed phone can ask again." if self._states else "No phone has been let in."
        self.body.addWidget(Label(words, "muted", wrap=True))
        self.body.addStretch(1)
        self.refit()


class NetworkDialog(ActionDialog):
    def __init__(
        self, ui: Ui, parent: QWidget, now: Network | None, use: Callable[[Network], None]
    ) -> None:
        super().__init__(ui, parent, "The phones’ network", "Use this network")
        self._use = use
        self.choice = Choice("Network")
        words = (
            "Choose the one that the players’ phones are on, which is usually the first. If "
            "the address changes, they must scan the code again."
        )
        self.body.addWidget(Label(words, wrap=True))
        self.body.addWidget(self.choice)
        self.body.addWidget(Button("Look again", self._look), 0, Qt.AlignmentFlag.AlignLeft)
        self._look()
        if now:
            self.choice.choose(now)

    def confirm(self) -> None:
        chosen = self.choice.value()
        if chosen in self._look():
            self.accept()
            self._use(chosen)
        elif chosen:
            self.refuse("That network has gone.")

    def _look(self) -> list[Network]:
        found = networks()
        self.choice.offer([(f"{each.label}: {each.host}", each) for each in found])
        self.refuse("" if found else "This computer is on no network. Join one, and look again.")
        return found


class RenewDialog(ActionDialog):
    """It asks first, since Undo cannot take this back."""

    def __init__(self, ui: Ui, parent: QWidget, renew: Callable[[], None]) -> None:
        super().__init__(ui, parent, "Make a new code?", "Make a new code")
        words = (
            "The old code stops working and every phone is removed. Players scan the new one, "
            "and you let them in again. Do this if the code has reached someone who should not "
            "have it."
        )
        self.body.addWidget(Label(words, wrap=True))
        self.accepted.connect(renew)


class JoiningHelp(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, choose_network: Callable[[], None]) -> None:
        super().__init__(ui, parent, "If phones cannot join", width=660)
        for title, text in _HELP:
            self.body.addLayout(column(Label(title, "strong"), Label(text, wrap=True), gap=2))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it
        self.scroller.setAccessibleName(" ".join(" ".join(each) for each in _HELP))
        self.buttons.insertWidget(0, Button("Choose the network…", self.accept))
        self.accepted.connect(choose_network)
