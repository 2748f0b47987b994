"""Which phone has which seat, and which are waiting to be let in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import NamedTuple

from tablehand.core.refusal import Refusal
from tablehand.phones import limits
from tablehand.phones.characters import Characters
from tablehand.phones.page import Asking, TurnedAway
from tablehand.phones.roster import Claim, PhoneId, Roster
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder

_MOST_REMEMBERED = 200  # phones that were turned away


class SeatRequest(NamedTuple):
    id: int
    seat: int
    code: str
    takes_over: bool  # from another phone


class AdmittedPhone(NamedTuple):
    id: PhoneId
    seats: tuple[int, ...]
    connected: bool


@dataclass(frozen=True)
class _Wish:
    id: int
    seat: int
    code: str
    claim: Claim


class Lobby:
    def __init__(
        self, roster: Roster, campaign: Campaign, folder: DataFolder, chance: Random
    ) -> None:
        self._roster, self._folder, self._chance = roster, folder, chance
        self._ids = count(1)
        self._wishes: dict[PhoneId, _Wish] = {}  # oldest first
        self._turned_away: dict[PhoneId, TurnedAway] = {}
        self.holders: Mapping[int, PhoneId] = {}  # by seat, in the table's order
        self._campaign, self._path = campaign, campaign.path
        self._characters = Characters(campaign)
        roster.open(campaign.path)
        self.settle()

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        wishes = self._wishes.values()
        return tuple(SeatRequest(w.id, w.seat, w.code, w.seat in self.holders) for w in wishes)

    def seats_of(self, phone: PhoneId) -> tuple[int, ...]:
        return tuple(seat for seat, holder in self.holders.items() if holder == phone)

    def asking(self, phone: PhoneId) -> Asking | None:
        wish = self._wishes.get(phone)
        return Asking(wish.seat, wish.code) if wish else None

    def turned_away(self, phone: PhoneId) -> TurnedAway:
        return self._turned_away.get(phone, "")

    def follow(self) -> None:
        """After each step. It is quick, and leaves the rest to `settle`."""
        self._characters.follow()

    def follow_move(self) -> None:
        """To a new file. If the history stayed behind, each character has a new arrival there."""
        claims, moved = dict(self._roster.claims), Characters(self._campaign)
        for seat, claim in claims.items():
            if self._holds_good(seat, claim) and (character := moved.of(seat)):
                claims[seat] = Claim(claim.phone, character)
        self._path, self._characters = self._campaign.path, moved
        self._roster.move(self._path, claims)

    def open(self, campaign: Campaign) -> None:
        """Another campaign, or the same one restored. A backup is on show during a restore."""
        self._campaign, self._characters = campaign, Characters(campaign)
        if campaign.path != self._path and not self._folder.is_backup(campaign.path):
            self._path = campaign.path
            self._roster.open(campaign.path)
            self._start_afresh()
        self.settle()

    def settle(self) -> None:
        """Takes seats from phones and gives them back, as their characters go and return."""
        before, claims = self.holders, self._roster.claims
        self.holders = {
            seat.id: claim.phone
            for seat in self._campaign.table.seats
            if (claim := claims.get(seat.id)) and self._holds_good(seat.id, claim)
        }
        for seat, phone in self.holders.items():
            if seat not in before and self.turned_away(phone) == "gone":
                del self._turned_away[phone]
        for seat, phone in before.items():
            if seat not in self.holders and seat in claims:
                self._turn_away(phone, "gone")
        for phone, wish in list(self._wishes.items()):
            if not self._holds_good(wish.seat, wish.claim):
                del self._wishes[phone]
                self._turn_away(phone, "gone")

    def ask(self, phone: PhoneId, seat: int, connected: Collection[PhoneId]) -> None:
        """A phone waits for one seat at a time. Raises Refusal."""
        if not (character := self._characters.of(seat)):
            raise Refusal("That character is not at the table.")
        wish = self._wishes.get(phone)
        if self.holders.get(seat) == phone or (wish and wish.seat == seat):
            return
        if not wish and len(self._wishes) >= limits.REQUESTS:
            if not (away := next((each for each in self._wishes if each not in connected), None)):
                raise Refusal("Too many phones are waiting for the GM. Try again in a moment.")
            del self._wishes[away]
        taken = {each.code for each in self._wishes.values()}
        while (code := str(self._chance.randrange(1000, 10_000))) in taken:
            pass
        self._wishes.pop(phone, None)
        self._turned_away.pop(phone, None)
        self._wishes[phone] = _Wish(next(self._ids), seat, code, Claim(phone, character))

    def leave(self, phone: PhoneId, seat: int) -> None:
        if (wish := self._wishes.get(phone)) and wish.seat == seat:
            del self._wishes[phone]
        if self.holders.get(seat) == phone:
            self._roster.release(seat)
            self.settle()

    def withdraw(self, phone: PhoneId) -> None:
        self._wishes.pop(phone, None)

    def withdraw_all(self) -> None:
        self._wishes.clear()

    def admit(self, request: int) -> None:
        self.settle()
        if wish := self._take(request):
            if other := self.holders.get(wish.seat):
                self._turn_away(other, "moved")
            self._turned_away.pop(wish.claim.phone, None)
            self._roster.give(wish.seat, wish.claim)
            self.settle()

    def refuse(self, request: int) -> None:
        if wish := self._take(request):
            self._turn_away(wish.claim.phone, "refused")

    def remove(self, phone: PhoneId) -> None:
        claims = self._roster.claims
        if seats := [seat for seat, claim in claims.items() if claim.phone == phone]:
            self._roster.release(*seats)
            self.withdraw(phone)
            self._turn_away(phone, "removed")
            self.settle()

    def renew(self) -> None:
        self._roster.renew()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.holders, self._wishes, self._turned_away = {}, {}, {}

    def _holds_good(self, seat: int, claim: Claim) -> bool:
        return claim.character == self._characters.of(seat)

    def _take(self, request: int) -> _Wish | None:
        phone = next((phone for phone, wish in self._wishes.items() if wish.id == request), None)
        return self._wishes.pop(phone) if phone else None

    def _turn_away(self, phone: PhoneId, how: TurnedAway) -> None:
        self._turned_away[phone] = how
        if len(self._turned_away) > _MOST_REMEMBERED:
            del self._turned_away[next(iter(self._turned_away))]
