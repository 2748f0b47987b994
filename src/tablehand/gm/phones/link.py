"""Joins the phones' server to the running game. Making one opens no socket: `start` does."""

import sys
from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from tablehand.game.table import Rule
from tablehand.gm.phones.art import drawing
from tablehand.gm.phones.photos import develop
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.phones.dealer import Dealer
from tablehand.phones.lobby import AdmittedPhone, Lobby, SeatRequest
from tablehand.phones.parts import Sight
from tablehand.phones.roster import PhoneId, Roster
from tablehand.phones.serving.listening import CannotListen, authority, listen
from tablehand.play.campaign import Change
from tablehand.play.folder import DataFolder
from tablehand.play.open_campaign import Done
from tablehand.public.calls import Call

if TYPE_CHECKING:
    from tablehand.phones.serving.server import PhoneServer

__all__ = ["AdmittedPhone", "CannotListen", "PhoneLink", "SeatRequest"]

_OFF = "The GM has switched phones off."
_QUIT = "Tablehand has closed."
_MOVED = "The table has a new address. Scan the code again."
_UNSAVED = "The list of phones could not be saved. Next time, they may have to be let in again."


class PhoneLink(QObject):
    changed = Signal()  # any of the properties
    _posted = Signal(object)

    def __init__(self, ui: Ui, chance: Random | None = None) -> None:
        super().__init__(ui)
        self._ui, self._chance = ui, chance or SystemRandom()
        self.host, self.port = "", 0
        self.ever_connected = False  # since phones were switched on
        self._server: PhoneServer | None = None
        self._serving: object = None  # what a stopped server had posted is dropped
        folder = DataFolder(ui.table.catalogue, ui.settings.folder)
        unsaved = partial(ui.notices.say, Notice(_UNSAVED, "bad"))
        self._roster = Roster(folder.phones_file, self._chance, unsaved)
        self._lobby = Lobby(self._roster, ui.campaign, folder, self._chance)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._deal)
        self._dealer = Dealer(_Tabletop(ui, self._soon), self._lobby, self._chance)
        self._told = self._state()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        ui.play.changed.connect(self._follow)
        ui.play.moved.connect(self._follow_move)
        ui.screen.changed.connect(self._deal_soon)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.close)

    @property
    def on(self) -> bool:
        return self._server is not None

    @property
    def address(self) -> str:
        """What the code says."""
        return f"http://{authority(self.host, self.port)}/{self._roster.key}" if self.on else ""

    @property
    def last_port(self) -> int:
        """0 if phones have never been on."""
        return self._roster.port

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        """Oldest first."""
        return self._lobby.requests

    @property
    def phones(self) -> tuple[AdmittedPhone, ...]:
        return self._dealer.phones

    def start(self, host: str, port: int, remember: bool = True) -> None:
        """Port 0 picks one. Raises CannotListen, and then stays where it was."""
        from tablehand.phones.serving.server import Backstage, PhoneServer

        host = host.removeprefix("[").removesuffix("]")
        if self.on and (host, port) == (self.host, self.port):
            return
        listener = listen(host, port)
        self._end(_MOVED)
        self.host, self.port, self.ever_connected = host, listener.getsockname()[1], False
        serving = self._serving = object()

        def post(call: Callable[[], object]) -> None:
            self._posted.emit((serving, call))

        backstage = Backstage(post, self._dealer, partial(drawing, self._ui), _report)
        self._server = PhoneServer(listener, host, self._roster.key, backstage, self._chance)
        self._roster.listen_on(self.port if remember else self.last_port)
        self._deal()

    def stop(self, why: str = _OFF) -> None:
        self._end(why)
        self._lobby.withdraw_all()
        self._tell()

    def close(self) -> None:
        """Before the campaign is closed."""
        self.stop(_QUIT)

    def admit(self, request: int) -> None:
        self._lobby.admit(request)
        self._decided()

    def refuse(self, request: int) -> None:
        self._lobby.refuse(request)
        self._decided()

    def remove(self, phone: PhoneId) -> None:
        self._lobby.remove(phone)
        self._decided()

    def renew(self) -> None:
        """A new key: every phone, in every campaign, must scan the code and be let in again."""
        self._lobby.renew()
        if self._server:
            self._server.renew(self._roster.key, _MOVED)
        self._decided()

    def _end(self, why: str) -> None:
        if self._server:
            self._send_pages(self._server)  # what has been saved is answered
            self._server.stop(why)
            self._dealer.hang_up()
        self._server = self._serving = None

    def _run(self, posted: tuple[object, Callable[[], object]]) -> None:
        serving, call = posted
        if serving is self._serving:
            call()

    def _follow(self, change: Change | None) -> None:
        if change:
            self._lobby.follow()
        else:
            self._dealer.void_offers()
            self._lobby.open(self._ui.campaign)
        self._deal_soon()

    def _follow_move(self) -> None:
        self._lobby.follow_move()

    def _decided(self) -> None:
        self._tell()
        self._deal_soon()

    def _deal_soon(self) -> None:
        if self.on:
            self._soon.start()

    def _deal(self) -> None:
        if not (server := self._server):
            return
        # A timer can come round before the paints that are due, and the windows go first.
        for due in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, due)
        try:
            self._send_pages(server)
        finally:
            self._tell()

    def _send_pages(self, server: "PhoneServer") -> None:
        try:
            self._dealer.deal()
        finally:
            server.mailbag.send_off()

    def _state(self) -> object:
        return self.address, self.ever_connected, self.requests, self.phones

    def _tell(self) -> None:
        self.ever_connected |= self._dealer.has_guests
        if self._server:
            self._server.admitted = frozenset(self._lobby.holders.values())
        if (state := self._state()) != self._told:
            self._told = state
            self.changed.emit()


class _Tabletop:
    def __init__(self, ui: Ui, soon: QTimer) -> None:
        self._ui, self._soon = ui, soon

    def sight(self) -> Sight:
        screen = self._ui.screen
        return Sight(
            screen.known, screen.view, screen.calls, screen.telling, screen.blank, screen.recent
        )

    def perform(self, seat: int, done: Done, rule: Rule[[]], in_suspense: bool) -> None:
        rule = self._ui.screen.suspenseful(rule) if in_suspense else rule
        self._ui.play.open_campaign.perform(seat, done, rule)

    def reveal(self, everything: bool) -> None:
        self._ui.screen.reveal(everything)

    def call(self, seat: int, call: Call) -> None:
        self._ui.screen.call(seat, call)

    def develop(self, photo: bytes, done: Callable[[str | Exception], object]) -> None:
        develop(self._ui, photo, done)

    def later(self, seconds: float, call: Callable[[], object]) -> None:
        QTimer.singleShot(round(seconds * 1000), self._soon, call)

    def deal_soon(self) -> None:
        self._soon.start()

    def report(self, bug: BaseException) -> None:
        _report(bug)


def _report(bug: BaseException) -> None:
    sys.excepthook(type(bug), bug, bug.__traceback__)
