"""Adds up one session from its public steps. It reads no other session."""

from dataclasses import dataclass

from tablehand.campaign import Campaign
from tablehand.recap.data import Character, Holding, Moment, Recap
from tablehand.recap.moments import moments
from tablehand.rules import entries, log
from tablehand.rules.base import GM, MECHANICS, Entry, Mechanic, Party
from tablehand.rules.bullets.entries import BulletsGiven, BulletsSpent, ContestSettled
from tablehand.rules.decks.cards import clean_odds
from tablehand.rules.decks.entries import MoveMade, ShinesChanged, WatersTested
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.entries import ChipSpent, Earning
from tablehand.rules.state import Table
from tablehand.store.copying import Progress
from tablehand.store.errors import StoreError
from tablehand.store.record import Record

_STEPS_PER_REPORT = 500


def latest_session(campaign: Campaign) -> int:
    """The current one, unless the table has seen nothing happen since the last one ended."""
    seen = campaign.next_undo(secrets=False)
    return seen.session if seen else campaign.table.session


def span_of(campaign: Campaign, session: int) -> range:
    if not 1 <= session <= campaign.table.session:
        raise StoreError(f"This campaign has no session {session}.")
    return campaign.session_span(session)


def summarise(
    campaign: Campaign, session: int | None = None, progress: Progress | None = None
) -> Recap:
    session = latest_session(campaign) if session is None else session
    span = span_of(campaign, session)
    tally = _Tally(campaign.table_at(max(span.start - 1, 1)))
    for done, (record, table) in enumerate(campaign.session_steps(session)):
        if not record.entry.secret:
            tally.add(record, table)
        if progress and done % _STEPS_PER_REPORT == 0:
            progress(done, len(span))
    return tally.recap(session, finished=session < campaign.table.session)


@dataclass(slots=True)
class _Payment:
    """Kept apart until the end, since a correction may yet change who paid."""

    payer: Party
    bullets: int = 0
    gift: int = 0
    shines: int = 0
    purpose: str = ""


class _Tally:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._cast = {GM.id: Character(GM.name, is_seat=False)}
        self._payments: dict[int, _Payment] = {}
        self._used: set[Mechanic] = set()
        self._played: tuple[int, int] | None = None
        self._attended: set[int] = set()
        self._moments: list[Moment] = []
        self._holdings: dict[int, int] = {}
        self._changes = -1
        self._look_at(table)

    def add(self, record: Record, table: Table) -> None:
        entry = record.entry
        # Setting up and End session may be days from the game, so only play sets the clock.
        if entry.mechanic:
            self._played = (self._played[0] if self._played else record.at, record.at)
            self._attended.update(seat.id for seat in table.seats if seat.here)
        self._used |= log.mechanics(entry)
        self._moments += moments(record)
        # The table after End session is already set for the next one.
        if not isinstance(entry, entries.SessionEnded):
            self._look_at(table)
        if payment := _payment(entry):
            self._payments[record.number] = payment
        self._count(entry)

    def recap(self, session: int, finished: bool) -> Recap:
        for payment in self._payments.values():
            payer = self._character(payment.payer)
            payer.bullets_spent += payment.bullets
            payer.bullets_given += payment.gift
            payer.shines_spent += payment.shines
            if payment.purpose:
                payer.purposes[payment.purpose] += 1
        for each in self._cast.values():
            each.expected = max(each.expected, 0)
        table = self._table
        places = {seat.id: place for place, seat in enumerate(table.seats)}
        order = sorted(self._cast, key=lambda n: (n <= 0, places.get(n, len(places))))
        return Recap(
            table.title,
            session,
            finished,
            self._played,
            tuple(each for each in MECHANICS if each in {*self._used, *table.house.mechanics}),
            [self._cast[each] for each in order],
            max(self._changes, 0),
            [moment for moment in self._moments if moment.kind != "legend"],
            [moment for moment in self._moments if moment.kind == "legend"],
        )

    def _character(self, party: Party) -> Character:
        if party.id not in self._cast:
            self._cast[party.id] = Character(party.name, party.is_seat)
        return self._cast[party.id]

    def _look_at(self, table: Table) -> None:
        self._table = table
        for seat in table.seats:
            character = self._character(seat.party)
            character.name, character.player = seat.name, seat.player
            character.xp_tonight, character.xp = seat.hand.xp_tonight, seat.hand.xp
            missed = seat.presence == "absent" and seat.id not in self._attended
            character.status = "absent" if missed else ""
        holdings = {seat.id: seat.purse.total for seat in table.seats} | {GM.id: table.ledger.gm}
        if "bullets" in table.house.mechanics and holdings != self._holdings:
            self._holdings = holdings
            self._changes += 1
            for holder, count in holdings.items():
                character = self._cast[holder]
                character.held_until = self._changes
                if not character.held or character.held[-1].bullets != count:
                    character.held.append(Holding(self._changes, count))

    def _count(self, entry: Entry) -> None:
        match entry:
            case MoveMade():
                mover = self._character(entry.seat)
                mover.moves += 1
                mover.clean += entry.clean
                mover.perks += entry.tall * entry.clean
                mover.expected += clean_odds(entry.danger + entry.tall)
            case WatersTested():
                mover = self._character(entry.seat)
                mover.shines_spent += entry.shines
                mover.clean -= not entry.clean
                mover.perks += 1 if entry.clean else -self._extras_before()
                # Only a clean move is tested, so the odds of the longer draw would mislead.
                mover.expected -= 1 - clean_odds(entry.cards) / clean_odds(entry.cards - 1)
            case ChipSpent():
                self._character(entry.party).chips_spent += Chips.of(entry.colour)
            case entries.Departed():
                for seat in entry.seats:
                    self._character(seat).status = "died" if entry.died else "left"
            case entries.PresenceChanged(earning=Earning() as earning):
                self._earn(earning)
            case entries.SessionEnded():
                for earning in entry.earnings:
                    self._earn(earning)
            case entries.Corrected(fixes=int(step)) if step in self._payments:
                payment = self._payments[step]
                if entry.how == "reverse":
                    del self._payments[step]
                elif entry.wrong and entry.right and entry.wrong.id == payment.payer.id:
                    payment.payer = entry.right

    def _extras_before(self) -> int:
        """The perks that the latest move had before the card that busted it."""
        move = self._table.move
        return move.tall + move.tested - 1 if move else 0

    def _earn(self, earning: Earning) -> None:
        character = self._character(earning.seat)
        character.dice += earning.dice
        character.legends_traded += earning.legends
        character.xp_tonight, character.xp = earning.tonight, earning.total


def _payment(entry: Entry) -> _Payment | None:
    match entry:
        case BulletsSpent(transfer=moved):
            purpose = entry.purpose if moved.source.is_seat else ""  # the GM's are secret (B12)
            return _Payment(moved.source, bullets=moved.count, purpose=purpose)
        case ContestSettled(transfer=paid) if paid:
            return _Payment(paid.source, bullets=paid.count)
        case BulletsGiven(transfer=moved):
            return _Payment(moved.source, gift=moved.count)
        case ShinesChanged() if entry.change < 0:
            return _Payment(entry.seat, shines=-entry.change)
    return None
