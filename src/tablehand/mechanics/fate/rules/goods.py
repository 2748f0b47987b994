"""T5 and T10: chips as things that a correction moves, and the entries that can be put right."""

from collections.abc import Iterable
from functools import cache
from types import MappingProxyType

from tablehand.core.refusal import Refusal
from tablehand.core.text import capitalised, counted
from tablehand.game.base import GM, Entry, Person
from tablehand.game.entries import Corrected, Shift
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import ChipCashed, ChipSpent, LegendEarned, Passed, Rewarded
from tablehand.mechanics.fate.rules.bounty import fetch_back, take_points
from tablehand.mechanics.fate.rules.pot import bring_out, owe
from tablehand.mechanics.fate.rules.uses import use_in
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    NO_CHIPS,
    Chips,
    Colour,
    Fate,
    FateOptions,
    add_chips,
    chips_of,
    owed_to,
    with_fate,
)

UNENTERED = "face-down"  # as the table screen knows a back


class ChipGoods(Goods):
    mechanic, title, name = KEY, "Chips", "chip"
    piles = MappingProxyType({"pot": "the pot", "spent": "the spent pile"})
    reserve, face_down = "pot", True

    def __init__(self, colours: tuple[Colour, ...] = COLOURS) -> None:
        self.things = MappingProxyType({colour: f"{colour} chip" for colour in colours})

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*_people(table), *(["pot"] if thing == "legend" else self.piles)]

    def label(self, thing: str) -> str:
        return thing.title()

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return int(getattr(chips_of(table, holder), thing))

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        if change == -1 and isinstance(holder, int) and owed_to(table, holder):  # F16
            table = bring_out(table, holder, next(each for each in COLOURS if each == thing))
        if (has := self.count(table, holder, thing)) < -change:
            who = (
                capitalised(self.piles[holder]) if isinstance(holder, str) else table.person(holder)
            )
            reason = f"{who} has {counted(has, self.things[thing])}, not {-change}."
            raise Refusal(reason, secret=isinstance(holder, str) or holder <= 0)
        return add_chips(table, holder, Chips(**{thing: change}))

    def moved(self, entry: Entry) -> Shift | None:
        match entry:
            case ChipSpent():
                # No pile is named: which one has the chip now would tell that the pot ran dry.
                return Shift(entry.colour, 1, GM if entry.from_pool else entry.person, None)
            case ChipCashed():
                return Shift(entry.colour, 1, entry.cashed.seat, None)
            case Passed():
                return Shift(entry.colour or UNENTERED, 1, entry.giver, entry.receiver)
            case Rewarded(draw=drawn) if not drawn.short:
                return Shift((*drawn.chips.each(), UNENTERED)[0], 1, "pot", drawn.person)
            case LegendEarned():
                return Shift("legend", 1, None, "pot")
        return None

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        if isinstance(entry, LegendEarned):
            return with_fate(after, stock=after.of(Fate).stock - Chips(legend=1))
        if isinstance(entry, ChipSpent) and fix.how == "reverse":
            after = _unspent(after, entry)
        if isinstance(entry, ChipCashed):
            after = take_points(after, entry.cashed.seat.id, entry.cashed.points)
            if fix.right:
                after = take_points(after, fix.right.id, -entry.cashed.points)
            else:
                after = fetch_back(after, entry.colour)
        if isinstance(entry, ChipSpent | ChipCashed | Passed) and entry.unentered and entry.colour:
            # The colour may have been the mistake, so the chip goes back as it was: unentered.
            moved, back = self.moved(entry), fix.shifts[0].target
            if moved and isinstance(had := moved.source, Person) and _is(back, had):
                chip = Chips.of(entry.colour)
                after = add_chips(add_chips(after, had.id, NO_CHIPS - chip), "pot", chip)
                after = owe(after, had.id, 1)
        return after

    def drawn(self, entry: Entry) -> str:
        if isinstance(entry, Rewarded | Passed) and entry.cashed:
            return "the cashing of a full hand"
        drew = isinstance(entry, ChipSpent) and entry.gm_draw and not entry.gm_draw.short
        return "the GM's draw" if drew else ""

    def undraw(self, table: Table, entry: Entry) -> Table:
        if isinstance(entry, Rewarded | Passed):
            for each in entry.cashed:
                for colour in each.chips.each():
                    table = fetch_back(table, colour)
                table = add_chips(table, each.seat.id, each.chips)
                table = take_points(table, each.seat.id, each.points)
            return table
        assert isinstance(entry, ChipSpent)
        assert entry.gm_draw
        chips, owed = entry.gm_draw.chips, entry.gm_draw.owed
        if owed > owed_to(table, GM.id):
            raise Refusal("That chip has been entered or spent since: make a correction.")
        if (table.of(Fate).gm - chips).lacking:
            raise Refusal("The GM no longer holds the chip that was drawn.", secret=True)
        table = add_chips(add_chips(table, GM.id, NO_CHIPS - chips), "pot", chips)
        return owe(table, GM.id, -owed)


chip_goods = cache(ChipGoods)


class UnenteredGoods(Goods):
    """F16. The books have them in the pot already, so to move one there is to forget it."""

    mechanic, title, name = KEY, "Unentered chips", "unentered chip"
    things = MappingProxyType({UNENTERED: "unentered chip"})
    piles = MappingProxyType({"pot": "the pot"})
    reserve, endless, face_down = "pot", True, True

    def in_play(self, table: Table) -> bool:
        seen = (holder for holder in table.of(Fate).owed if not table.hides(holder))
        return table.house.of(FateOptions).real_pot or next(seen, None) is not None

    def holders(self, table: Table, thing: str) -> list[Holder]:
        return [*_people(table), "pot"]

    def label(self, thing: str) -> str:
        return "Backs"

    def count(self, table: Table, holder: Holder, thing: str) -> int:
        return 0 if isinstance(holder, str) else owed_to(table, holder)

    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        if isinstance(holder, str):
            return table
        if (has := owed_to(table, holder)) < -change:
            some = counted(has, self.things[thing])
            reason = f"{table.person(holder)} has {some}, not {-change}."
            raise Refusal(reason, secret=table.hides(holder))
        if has + change > (most := table.of(Fate).stock.total):
            raise Refusal(f"There are only {counted(most, 'chip')} in all.", secret=True)
        return owe(table, holder, change)


def _people(table: Table) -> list[int]:
    return [*(seat.id for seat in table.seats), GM.id, *(n.id for n in table.npcs if n.appeared)]


def _is(end: Person | str | None, person: Person) -> bool:
    return isinstance(end, Person) and end.id == person.id


def _unspent(table: Table, spend: ChipSpent) -> Table:
    """Takes the chip from where it went, or from where a refill has put it since."""
    chip, fate = Chips.of(spend.colour), table.of(Fate)
    gone = use_in(spend).leaves_play
    if gone and spend.colour == "legend":
        # The table's count of legends must not move on a step that it does not see (F13).
        if table.hides(spend.person.id) and not (spend.secret or spend.from_pool):
            raise Refusal(
                f"The table saw that legend go: reveal {spend.person} first.", secret=True
            )
        unseen = max(0, fate.legends_unseen - spend.secret)
        return with_fate(table, stock=fate.stock + chip, legends_unseen=unseen)
    # An ordinary chip is back in play already, if the pot has been made up since.
    if gone and fate.stock[spend.colour] < table.house.of(FateOptions).pot[spend.colour]:
        return with_fate(table, stock=fate.stock + chip)
    return fetch_back(table, spend.colour)
