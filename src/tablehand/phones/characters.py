"""Tells a character from whoever has the same seat id after an undo or a restore."""

from bisect import bisect_left
from hashlib import sha256

from tablehand.play.campaign import Campaign
from tablehand.store.errors import Damaged, StoreError


class Characters:
    """Each is known by when it arrived and under what name, which no later step changes.

    That is read from the history, so it holds for whatever happened while phones were off.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._known: dict[int, str] = {}

    def follow(self) -> None:
        """After every change, since an id is free again as soon as its arrival is undone."""
        made = self._campaign.table.seats_made
        if max(self._known, default=0) > made:
            self._known = {seat: each for seat, each in self._known.items() if seat <= made}

    def of(self, seat: int) -> str | None:
        """None if nobody has that seat, or while the history cannot be read."""
        if not self._campaign.table.find(seat):
            return None
        if seat not in self._known:
            try:
                self._known[seat] = self._arrival(seat)
            except StoreError:
                return None
        return self._known[seat]

    def _arrival(self, seat: int) -> str:
        campaign = self._campaign

        def has_arrived(step: int) -> bool:
            try:
                return campaign.table_at(step).seats_made >= seat
            except Damaged:  # as is all before it
                return False

        step = bisect_left(range(campaign.head), True, 1, key=has_arrived)
        times = [record.at for record in campaign.records(step + 1, 1)]
        found = campaign.table_at(step).find(seat) or campaign.table.seat(seat)
        return sha256(ascii((times, found.name)).encode()).hexdigest()[:16]
