"""Where the phones are served: picks a network and a port, and follows a change of address."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tablehand.gm.phones.link import CannotListen, PhoneLink
from tablehand.gm.ui.settings import Settings
from tablehand.phones.addresses import Network, best, networks
from tablehand.widgets.work import Work

USUAL_PORT = 8642
_SPARE_PORTS = 9
_LOOK_EVERY_MS = 4000


class Hitch(NamedTuple):
    """What the GM is told, and the way on."""

    text: str
    way: Literal["network", "code", "help"]


NO_NETWORK = Hitch(
    "This computer is on no network. Join the players’ Wi-Fi or a hotspot, and phones will "
    "switch on.",
    "network",
)
_LOST = Hitch("The network is gone, so phones are cut off until it is back.", "network")


class Serving(QObject):
    changed = Signal()

    def __init__(self, link: PhoneLink, settings: Settings) -> None:
        super().__init__(link)
        self._link, self._settings = link, settings
        self.wanted = False  # on, or waiting for a network
        self.network: Network | None = None  # None too at an address from the command line
        self.hitch: Hitch | None = None
        self._found: list[Network] | None = None
        self._stuck: Hitch | None = None  # why the last try failed
        self._looking = False
        self.timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self.timer.timeout.connect(self._look)

    def start(self, network: Network | None = None) -> None:
        """On that network, or else on the likeliest."""
        self.wanted, self._found, self._stuck = True, networks(), None
        self.timer.start()
        self._move(network or best(self._found, self._settings.values.phone_adapter))

    def start_at(self, host: str, port: int) -> None:
        """There and nowhere else. Raises CannotListen."""
        self._link.start(host, port, remember=port != 0)
        self.wanted = True
        self.changed.emit()

    def stop(self, closing: bool = False) -> None:
        self.timer.stop()
        self.wanted, self.network, self.hitch = False, None, None
        if closing:
            self._link.close()
        else:
            self._link.stop()
        self.changed.emit()

    def tell(self, hitch: Hitch | None) -> None:
        self.hitch = hitch
        self.changed.emit()

    def _look(self) -> None:
        """Windows can take long enough over its list for a key to feel it."""
        if not self._looking:
            self._looking = True
            doing = "Looking for networks…"
            Work(self, doing, lambda _: networks(), self._follow, self._look_later).start()

    def _look_later(self, _: Exception) -> None:
        self._looking = False

    def _follow(self, found: list[Network]) -> None:
        self._looking = False
        fresh = found != self._found
        # An address can be listed a moment before it can be used, so a failure is tried again.
        if self.timer.isActive() and (fresh or self._stuck):
            self._found = found
            network = best(found, self._settings.values.phone_adapter, self.network)
            if network != self.network or not self._link.on:
                self._move(network)
            elif fresh and self._stuck:
                self._stuck = None
                self.tell(None)

    def _move(self, network: Network | None) -> None:
        link = self._link
        if network is None:  # its socket is kept, for when the same address comes back
            self._stick(_LOST if link.on else NO_NETWORK)
            return
        before = link.host if link.on else None
        try:
            hitch = None if before == network.host else self._listen(network.host)
        except CannotListen as error:
            self._stick(Hitch(str(error), "network"))
            return
        self.network, self._stuck = network, None
        if before not in (None, network.host):
            words = f"The address is now {network.host}. Players must scan the code again."
            hitch = Hitch(words, "code")
        self.tell(hitch)

    def _stick(self, hitch: Hitch) -> None:
        """It is said once, or it would come back at each look after the GM had dismissed it."""
        if hitch != self._stuck:
            self._stuck = hitch
            self.tell(hitch)

    def _listen(self, host: str) -> Hitch | None:
        """At last week's port if it can, since that is where the phones will look."""
        usual = self._link.last_port or USUAL_PORT
        spares = range(usual + 1, min(usual + 1 + _SPARE_PORTS, 65536))
        for port in (usual, *spares):
            try:
                self._link.start(host, port)
                break
            except CannotListen as error:
                if not error.taken:
                    raise
        else:
            self._link.start(host, 0)
        if usual in (0, self._link.port):
            return None
        return Hitch(
            f"Port {usual} is taken, so phones use {self._link.port}. Players who joined before "
            "must scan the code again.",
            "code",
        )
