"""How the Bullets follow the table, add up (B1), and are corrected."""

from collections.abc import Iterable
from types import MappingProxyType

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import demand
from tablehand.core.text import check_list, clean_name
from tablehand.game.base import GM, Entry
from tablehand.game.entries import Corrected, Shift
from tablehand.game.events import Arriving, Event, Leaving, SessionStarting
from tablehand.game.mechanic import Goods, Holder, Reaction, Rules
from tablehand.game.table import House, Table
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ChainEnded,
    ContestSettled,
    RollOpened,
    Taxed,
    transfer_in,
)
from tablehand.mechanics.bullets.rules.actions import add_bullets, require_bullets, without_chain
from tablehand.mechanics.bullets.rules.tax import TiePayers, collect
from tablehand.mechanics.bullets.state import (
    BULLET,
    HIGHEST_COST,
    KEY,
    BulletOptions,
    Ledger,
    Purpose,
    Purse,
    bullets_of,
    purse_of,
    with_ledger,
    with_purse,
)


class BulletGoods(Goods):
    mechanic, title, name = KEY, "Bullets", "Bullet"
    things = MappingProxyType({BULLET: name})

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*(seat.id for seat in table.seats), GM.id]

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return bullets_of(table, int(holder))

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        require_bullets(table, int(holder), -change)
        return add_bullets(table, int(holder), change)

    def moved(self, entry: Entry) -> Shift | None:
        moved = transfer_in(entry)
        return Shift(BULLET, moved.count, moved.source, moved.target) if moved else None

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        moved = transfer_in(entry)
        assert moved
        meant_payer = fix.wrong and fix.wrong.id == moved.source.id
        if not isinstance(entry, BulletsGiven):
            # B6: the open roll is free again, or was used by the seat that was meant.
            spent = before.of(Ledger).spent_by and (meant_payer or not fix.wrong)
            if spent and not any(isinstance(later, RollOpened) for later in since):
                return with_ledger(after, spent_by=fix.right)
        elif not meant_payer:
            # It is the gift itself that goes back or moves on, with its mark if it still has one.
            had = purse_of(before, moved.target.id)
            after = with_purse(after, moved.target.id, had.passing_on(moved.count))
            if fix.right:
                held, theirs = min(had.held, moved.count), purse_of(after, fix.right.id)
                return with_purse(
                    after, fix.right.id, Purse(theirs.free - held, theirs.held + held)
                )
        return after


class BulletRules(Rules):
    standard = has_dice = True
    holdings, options = Ledger, BulletOptions
    entries = (BulletsSpent, BulletsGiven, RollOpened, ChainEnded, ContestSettled)
    effects = (Taxed,)
    goods = (BulletGoods(),)

    def start(self, table: Table, chance: Chance) -> Ledger:
        return Ledger({seat.id: Purse() for seat in table.seats})

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        match event:
            case Arriving():  # B2
                for seat_id in event.seats:
                    table = with_purse(table, seat_id, Purse(table.of(Ledger).per_seat))
            case Leaving():  # B10
                payers = event.decided(TiePayers) or TiePayers(())
                tax = collect(table, chance, event.seats, payers.seats)
                kept = {
                    n: p for n, p in tax.table.of(Ledger).purses.items() if n not in event.seats
                }
                taxed = Taxed(tax.handed_in, tax.paid, tax.tied, tax.undecided)
                return with_ledger(tax.table, purses=kept), taxed if table.plays(KEY) else None
            case SessionStarting() if table.plays(KEY) and table.house.of(BulletOptions).reset:
                table = table.having(self.start(table, chance))  # B13
            case SessionStarting():
                table = without_chain(table)
        return table, None

    def check(self, table: Table) -> None:
        ledger = table.of(Ledger)
        demand(ledger.purses.keys() == {s.id for s in table.seats}, "a seat has no purse")
        held = [purse.held for purse in ledger.purses.values()]
        counts = [ledger.gm, *held, *[purse.free for purse in ledger.purses.values()]]
        demand(min(counts) >= 0, "someone holds fewer than no Bullets")
        due = ledger.per_seat * len(table.seats)
        demand(sum(counts) == due, f"there are {sum(counts)} Bullets where there should be {due}")
        waiting = ledger.roll or any(held)
        demand(ledger.chain or not waiting, "a roll or a held Bullet has no chain")
        demand(ledger.roll > 0 or not ledger.spent_by, "a spend is on a roll that is not open")

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        if holder is None or holder < 0:
            return {}
        held = {"held": purse_of(table, holder).held} if holder else {}
        return {"bullets": bullets_of(table, holder), **held}

    def clean(self, house: House) -> BulletOptions:
        options = house.of(BulletOptions)
        purposes = tuple(
            Purpose(
                clean_name(each.name, "A purpose"),
                within(each.cost, 1, HIGHEST_COST, "A purpose's cost"),
            )
            for each in options.purposes
        )
        check_list([each.name for each in purposes], "purposes")
        return replace(options, purposes=purposes)
