"""What the table sees of the Bullets."""

from itertools import islice

from msgspec.structs import astuple, replace

from tablehand.core.text import counted, isolated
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
from tablehand.mechanics.bullets.shown import (
    BULLET_TOKEN,
    BulletsInPlay,
    BulletsShown,
    ContestProp,
    ThrowShown,
)
from tablehand.mechanics.bullets.state import BulletOptions, Ledger, purse_of
from tablehand.mechanics.bullets.words import (
    RUNGS,
    BulletWording,
    spend_in_words,
    tax_in_words,
)
from tablehand.public.build import PublicPart, actor, fly, lit
from tablehand.public.view import (
    GM_KEY,
    Flight,
    GravesProp,
    Held,
    Hint,
    Moment,
    Prop,
    TokensProp,
    Tone,
)


class BulletsPublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held | None:
        if holder > 0:
            return BulletsShown(*astuple(purse_of(table, holder)))
        return BulletsShown(table.of(Ledger).gm) if holder == GM.id else None

    def notice(self, table: Table) -> str:
        return "Roll open" if table.of(Ledger).roll else ""

    def common(self, table: Table) -> BulletsInPlay:
        ledger = table.of(Ledger)
        return BulletsInPlay(ledger.gm + sum(purse.total for purse in ledger.purses.values()))

    def hints(self, table: Table) -> tuple[Hint, ...]:
        purposes = table.house.of(BulletOptions).purposes
        return tuple(
            Hint(str(cost), tuple(isolated(each.name) for each in purposes if each.cost == cost))
            for cost in sorted({each.cost for each in purposes})
        )

    def moment(self, entry: Entry, after: Table) -> Moment:
        said, moved = BulletWording().line(entry, secrets=False), transfer_in(entry)
        prop: Prop = TokensProp(BULLET_TOKEN)
        tone: Tone = "gold"
        if moved:
            giver, taker = actor(moved.source, after), actor(moved.target, after)
            prop = TokensProp(BULLET_TOKEN, moved.count, giver=giver, taker=taker)
        match entry:
            case RollOpened():
                word = "OPEN ROLL" if entry.number == 1 else "NEXT ROLL"
                return Moment(said, word, "One roll takes one spend")
            case ChainEnded():
                detail = "Gifts are free to spend" if entry.freed else ""
                return Moment("The chain ends", "SETTLED", detail)
            case BulletsSpent(transfer=paid) if paid.source.is_seat:
                text = _spend(entry)
            case BulletsSpent(transfer=paid):
                # B12: the GM's purpose and note are secret.
                detail = f"{paid.target} gets {counted(paid.count, 'Bullet')}"
                text, tone = (spend_in_words(paid), "The GM steps in", detail), "bad"
            case ContestSettled(winner=won, loser=lost, throws=throws):
                why = RUNGS[entry.rung]
                detail = f"{won} spends: {why}" if moved else f"{won} may spend: {why}"
                text = f"{won} and {lost.in_passing} want the same roll", f"{won} wins", detail
                if not moved:
                    prop = TokensProp(BULLET_TOKEN, giver=actor(won, after))
                if throws:
                    mine = ThrowShown(won.name, throws[0].dice, throws[0].total, won=True)
                    theirs = ThrowShown(lost.name, throws[1].dice, throws[1].total, won=False)
                    prop = ContestProp((mine, theirs))
            case _:
                text = said, "A GIFT", "Held until this roll is over"
        flights = fly(BULLET_TOKEN, moved.source.id, moved.target.id, moved.count) if moved else ()
        return lit(Moment(*text, tone, prop, flights), after, *islice(people(entry), 2))

    def joined(self, moment: Moment, entry: Entry, after: Table) -> Moment:
        flights = moment.flights
        for tax in found_in(entry, Taxed) if isinstance(entry, Departed) else ():
            flights += fly(BULLET_TOKEN, "stage", GM_KEY, sum(each.count for each in tax.handed_in))
            flights += tuple(Flight(BULLET_TOKEN, person.id, "away") for person in tax.paid)
            detail = f"The tax takes {tax_in_words(tax.paid)}"
            moment = replace(moment, detail=detail)
            if not isinstance(moment.prop, GravesProp):
                moment = replace(moment, prop=TokensProp(BULLET_TOKEN, len(tax.paid)))
        for seat in (seat for arrived in found_in(entry, Arrived) for seat in arrived.seats):
            flights += fly(BULLET_TOKEN, "stage", seat.id, after.of(Ledger).per_seat)
        return replace(moment, flights=flights)


def _spend(spend: BulletsSpent) -> tuple[str, str, str]:
    """A seat's. The largest words are what it bought, if that was said."""
    said, paid = spend_in_words(spend.transfer), f"Paid to {spend.transfer.target.in_passing}"
    if spend.purpose:
        return said, isolated(spend.purpose), isolated(spend.note) or paid
    return "", said, isolated(spend.note) or paid


PART: PublicPart = BulletsPublic()
