"""What the table sees of the Bullets."""

from itertools import islice

from msgspec.structs import astuple, replace

from tablehand.game.base import GM, Entry
from tablehand.game.entries import Arrived, Departed
from tablehand.game.log import found_in, people
from tablehand.game.table import Table
from tablehand.mechanics.bullets.entries import (
    BulletsSpent,
    ChainEnded,
    ContestSettled,
    RollOpened,
    Taxed,
    transfer_in,
)
from tablehand.mechanics.bullets.shown import BULLET_TOKEN, BulletsShown, ContestProp, ThrowShown
from tablehand.mechanics.bullets.state import Ledger, purse_of
from tablehand.mechanics.bullets.words import (
    RUNGS,
    BulletWording,
    remarks,
    spend_in_words,
    tax_in_words,
)
from tablehand.public.build import PublicPart, fly, lit
from tablehand.public.view import GM_KEY, Flight, Held, Moment, Prop, TokensProp


class BulletsPublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held | None:
        if holder > 0:
            return BulletsShown(*astuple(purse_of(table, holder)))
        return BulletsShown(table.of(Ledger).gm) if holder == GM.id else None

    def notice(self, table: Table) -> str:
        return "Roll open" if table.of(Ledger).roll else ""

    def moment(self, entry: Entry, after: Table) -> Moment:
        said, moved = BulletWording().line(entry, secrets=False), transfer_in(entry)
        prop: Prop = TokensProp(BULLET_TOKEN, moved.count if moved else 1)
        match entry:
            case RollOpened():
                word = "OPEN ROLL" if entry.number == 1 else "NEXT ROLL"
                return Moment(said, word, "One roll takes one spend")
            case ChainEnded():
                detail = "Gifts are free to spend" if entry.freed else ""
                return Moment("The chain ends", "SETTLED", detail)
            case BulletsSpent(transfer=paid):
                detail = remarks(entry, secrets=False) or f"Paid to {paid.target.in_passing}"
                text = spend_in_words(paid), "SPENT", detail
            case ContestSettled(winner=won, loser=lost, throws=throws):
                why = RUNGS[entry.rung]
                detail = f"{won} spends: {why}" if moved else f"{won} may spend: {why}"
                text = f"{won} and {lost.in_passing} want the same roll", "CONTEST", detail
                if throws:
                    mine = ThrowShown(won.name, throws[0].dice, throws[0].total, won=True)
                    theirs = ThrowShown(lost.name, throws[1].dice, throws[1].total, won=False)
                    prop = ContestProp((mine, theirs))
            case _:
                text = said, "A GIFT", "Held until this roll is over"
        flights = fly(BULLET_TOKEN, moved.source.id, moved.target.id, moved.count) if moved else ()
        return lit(Moment(*text, "gold", prop, flights), after, *islice(people(entry), 2))

    def joined(self, moment: Moment, entry: Entry, after: Table) -> Moment:
        flights = moment.flights
        for tax in found_in(entry, Taxed) if isinstance(entry, Departed) else ():
            flights += fly(BULLET_TOKEN, "stage", GM_KEY, sum(each.count for each in tax.handed_in))
            flights += tuple(Flight(BULLET_TOKEN, person.id, "away") for person in tax.paid)
            detail = f"The tax takes {tax_in_words(tax.paid)}"
            moment = replace(moment, detail=detail, prop=TokensProp(BULLET_TOKEN, len(tax.paid)))
        for seat in (seat for arrived in found_in(entry, Arrived) for seat in arrived.seats):
            flights += fly(BULLET_TOKEN, "stage", seat.id, after.of(Ledger).per_seat)
        return replace(moment, flights=flights)
