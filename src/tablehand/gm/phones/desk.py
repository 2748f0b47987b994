"""All that the GM does with phones: switches them, shows the code, and hears what is wrong."""

from functools import lru_cache

import segno
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tablehand.gm.phones.dialogs import JoiningHelp, NetworkDialog, PhoneList, RenewDialog
from tablehand.gm.phones.door import Door
from tablehand.gm.phones.link import PhoneLink
from tablehand.gm.phones.serving import Hitch, Serving
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.phones.addresses import Network
from tablehand.phones.roster import PhoneId
from tablehand.public.view import Invitation
from tablehand.widgets.text import key_name

_NOBODY_AFTER_MS = 60_000
_NOBODY = Hitch("No phone has got through yet. A firewall or the Wi-Fi may be in the way.", "help")


@lru_cache(maxsize=1)
def invitation_to(address: str) -> Invitation:
    """The least error correction that its size allows, since large modules carry furthest."""
    return Invitation(address, tuple(map(bytes, segno.make_qr(address, error="l").matrix)))


class PhoneDesk(QObject):
    changed = Signal()

    def __init__(self, ui: Ui, window: QWidget) -> None:
        super().__init__(window)
        self.ui, self._window = ui, window
        self.link = PhoneLink(ui)
        self.door = Door(ui, self.link)
        self.serving = Serving(self.link, ui.settings)
        self._code_wanted = False
        self._waited_at = ""  # the address whose first minute has been timed
        self._arrived: set[PhoneId] = set()  # those that have connected at that address
        self.patience = QTimer(self, interval=_NOBODY_AFTER_MS, singleShot=True)
        self.patience.timeout.connect(self._offer_help)
        self.link.changed.connect(self._follow)
        self.serving.changed.connect(self._follow)

    @property
    def wanted(self) -> bool:
        return self.serving.wanted

    @property
    def code_shown(self) -> bool:
        return self._code_wanted and self.link.on

    def toggle_code(self) -> None:
        if self.link.on:
            self.show_code(not self._code_wanted)
        else:
            self.switch_on()

    def show_code(self, shown: bool = True) -> None:
        self._code_wanted = shown
        self._follow()
        if self.code_shown and self.ui.screen.blank:
            words = f"The table screen is blanked. {key_name('F6')} shows the code there."
            self.ui.notices.say(Notice(words, "gold"))

    def switch_on(self, network: Network | None = None) -> None:
        """A network that the GM chose is preferred from then on."""
        self.ui.notices.say(None)
        chosen = network.adapter if network else self.ui.settings.values.phone_adapter
        self.ui.settings.change(phones=True, phone_adapter=chosen)
        self.serving.start(network)
        self.show_code()

    def switch_on_at(self, host: str, port: int) -> None:
        """Raises CannotListen."""
        self.serving.start_at(host, port)
        self.ui.notices.say(None)
        self.ui.settings.change(phones=True)
        self.show_code()

    def switch_off(self) -> None:
        self._code_wanted = False
        self.serving.stop()
        self.ui.settings.change(phones=False)
        self.ui.notices.say(Notice("Phones are off. They keep their seats for next time."))

    def close(self) -> None:
        """With the window. The settings go on saying that phones were on."""
        if self.wanted:
            self.serving.stop(closing=True)

    def list_phones(self) -> None:
        PhoneList(self.ui, self._window, self.link, self.door).open()

    def choose_network(self) -> None:
        NetworkDialog(self.ui, self._window, self.serving.network, self.switch_on).open()

    def ask_to_renew(self) -> None:
        RenewDialog(self.ui, self._window, self._renew).open()

    def help(self) -> None:
        JoiningHelp(self.ui, self._window, self.choose_network).open()

    def _renew(self) -> None:
        self.link.renew()
        self.show_code()

    def _follow(self) -> None:
        link, playback = self.link, self.ui.screen.playback
        phones = link.phones if link.on else ()
        self.ui.joined.set({seat: phone.connected for phone in phones for seat in phone.seats})
        if link.address != self._waited_at:
            self._arrived.clear()
        self._arrived |= {phone.id for phone in phones if phone.connected}
        # Phones doze all evening, which is nothing for the table to watch. But last week's phone
        # has not joined until it is back.
        arrived = (phone for phone in phones if phone.id in self._arrived)
        playback.set_phones(frozenset(seat for phone in arrived for seat in phone.seats))
        invitation = invitation_to(link.address) if self.code_shown else None
        if invitation != playback.invitation:
            playback.invite(invitation)
        self._wait_for_the_first()
        self.changed.emit()

    def _wait_for_the_first(self) -> None:
        address = self.link.address if self.link.on else ""
        if not address or self.link.ever_connected:
            self.patience.stop()
            if self.serving.hitch == _NOBODY:
                self.serving.hitch = None
        elif address != self._waited_at:
            self.patience.start()
        self._waited_at = address

    def _offer_help(self) -> None:
        hitch = self.serving.hitch
        if not (hitch and hitch.way == "network"):
            self.serving.tell(_NOBODY)
