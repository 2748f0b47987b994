"""Whom the next key is for."""

from PySide6.QtCore import QObject, Signal

from tablehand.game.base import GM
from tablehand.gm.ui.controller import Controller
from tablehand.gm.ui.secrets import Secrets
from tablehand.play.campaign import Change

PARTY_ROW = -(2**31)  # the key of the players' shared row, which is nobody's id


class Selection(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, play: Controller, secrets: Secrets) -> None:
        super().__init__(parent)
        self._play, self._secrets = play, secrets
        # The seat, and whoever is selected in a tab with more rows: that seat, the GM or an NPC.
        self.seat_id = self.holder = GM.id
        self.party = False  # in a tab with such a row; any other stays on the seat
        play.changed.connect(self._follow)
        secrets.concealed.connect(lambda: self._keep(0))
        self._follow(None)

    def select(self, holder: int) -> None:
        party = holder == PARTY_ROW
        holder = self.seat_id if party else holder
        if (holder, party) != (self.holder, self.party):
            self.holder, self.party = holder, party
            self.seat_id = holder if holder > 0 else self.seat_id
            self.changed.emit()

    def npcs(self) -> list[int]:
        """Those that have a row just now."""
        return [
            npc.id
            for npc in self._play.campaign.table.npcs
            if self._secrets.shown or not npc.hidden
        ]

    def _follow(self, change: Change | None) -> None:
        ids = [seat.id for seat in change.before.seats] if change else []
        if not ids:
            self.seat_id, self.party = GM.id, False
        self._keep(ids.index(self.seat_id) if self.seat_id in ids else 0)
        if not ids:
            self.holder = self.seat_id

    def _keep(self, place: int) -> None:
        """When the selected one is gone, the seat now in that place takes over."""
        table = self._play.campaign.table
        if not table.find(self.seat_id):
            self.seat_id = (
                table.seats[min(place, len(table.seats) - 1)].id if table.seats else GM.id
            )
        if self.holder > 0 or self.holder not in (GM.id, *self.npcs()):
            self.holder = self.seat_id
