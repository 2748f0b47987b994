"""T5: putting things right without undoing what came after."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tablehand.rules import limits
from tablehand.rules.base import GM, Entry, Party
from tablehand.rules.bullets.actions import add_bullets, bullets_of, require_bullets
from tablehand.rules.bullets.entries import BulletsGiven, BulletsSpent, ContestSettled, RollOpened
from tablehand.rules.bullets.state import PER_SEAT, Purse
from tablehand.rules.chance import Chance
from tablehand.rules.decks.entries import ShinesChanged
from tablehand.rules.decks.piles import add_shines
from tablehand.rules.entries import (
    PILES,
    Corrected,
    ExperienceAdjusted,
    Pile,
    Shift,
    Thing,
    mechanic_of,
    thing_name,
)
from tablehand.rules.fate.cashing import add_experience
from tablehand.rules.fate.chips import COLOURS, NO_CHIPS, Chips
from tablehand.rules.fate.pot import chips_of, with_chips
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Table
from tablehand.rules.text import counted

Holder = int | Pile


def holders(table: Table, thing: Thing) -> list[Holder]:
    """Everywhere that the thing can lie."""
    seats: list[Holder] = [seat.id for seat in table.seats]
    if thing == "bullet":
        return [*seats, GM.id]
    if thing == "shine":
        return [*seats, "pile"]
    piles: list[Holder] = ["pot"] if thing == "legend" else ["pot", "spent"]
    return [*seats, GM.id, *(npc.id for npc in table.fate.npcs if npc.appeared), *piles]


def move_things(
    table: Table, chance: Chance, thing: Thing, count: int, source: Holder, target: Holder
) -> Outcome:
    table, shift = _shift(table, thing, count, source, target)
    secret = _unseen(table, source) and _unseen(table, target)
    return Outcome(table, Corrected("move", (_veiled(table, shift, secret),), secret=secret))


def fixable(entry: Entry) -> Shift | None:
    """What the entry moved, if it is one that can be reversed or reassigned."""
    if isinstance(entry, BulletsSpent | BulletsGiven | ContestSettled) and entry.transfer:
        return Shift("bullet", entry.transfer.count, entry.transfer.source, entry.transfer.target)
    if isinstance(entry, ShinesChanged):
        if entry.change > 0:
            return Shift("shine", entry.change, "pile", entry.seat)
        return Shift("shine", -entry.change, entry.seat, "pile")
    return None


def reverse(
    table: Table, chance: Chance, step: int, entry: Entry, since: Iterable[Entry] = ()
) -> Outcome:
    """Since holds the later entries, newest first."""
    old = _to_fix(entry)
    fixed, shift = _shift(table, old.thing, old.count, _holder(old.target), _holder(old.source))
    if isinstance(entry, BulletsGiven):
        receiver = table.seat(entry.transfer.target.id)
        fixed = fixed.with_seat(receiver.id, purse=receiver.purse.passing_on(old.count))
    if _took_open_roll(table, entry, since):
        fixed = fixed.with_ledger(spent_by=None)
    return Outcome(fixed, Corrected("reverse", (shift,), step))


def reassign(
    table: Table,
    chance: Chance,
    step: int,
    entry: Entry,
    wrong: int,
    right: int,
    since: Iterable[Entry] = (),
) -> Outcome:
    """The entry named the wrong seat: it and the right one settle up."""
    old = _to_fix(entry)
    ends = (_holder(old.source), _holder(old.target))
    if wrong not in ends:
        raise Refusal("That seat had no part in this entry.")
    if right in ends:
        raise Refusal(f"{table.party(right)} is already part of this entry.")
    named, meant = table.seat(wrong).party, table.seat(right).party
    source, target = (right, wrong) if wrong == ends[0] else (wrong, right)
    fixed, shift = _shift(table, old.thing, old.count, source, target)
    if isinstance(entry, BulletsGiven) and wrong == source:
        # It is the gift that moves on, with its mark if it still has one.
        had, theirs = table.seat(wrong).purse, table.seat(right).purse
        held = min(had.held, old.count)
        fixed = fixed.with_seat(wrong, purse=had.passing_on(old.count)).with_seat(
            right, purse=Purse(theirs.free + old.count - held, theirs.held + held)
        )
    if wrong == ends[0] and _took_open_roll(table, entry, since):
        fixed = fixed.with_ledger(spent_by=meant)
    return Outcome(fixed, Corrected("reassign", (shift,), step, named, meant))


def adjust_experience(table: Table, chance: Chance, seat_id: int, change: int) -> Outcome:
    table.house.require("fate")
    seat = table.seat(seat_id)
    if not change:
        raise Refusal("Enter the experience to add, or with a minus sign to take away.")
    total = limits.within(seat.hand.xp + change, 0, limits.EXPERIENCE, "Total experience")
    entry = ExperienceAdjusted(seat.party, change, total)
    return Outcome(add_experience(table, seat_id, change), entry)


class Count(NamedTuple):
    """What is really on the table. Whoever is left out holds what the app says.

    A pot that is left out holds the rest of the chips.
    """

    bullets: Mapping[int, int]
    shines: Mapping[int, int]
    chips: Mapping[Holder, Chips]


def gaps(table: Table, count: Count) -> dict[Thing, int]:
    """How many too many (or, below zero, too few) the count has of each thing."""
    found: dict[Thing, int] = {}
    bullets = (count.bullets.get(h, bullets_of(table, h)) for h in (0, *_seat_ids(table)))
    found["bullet"] = sum(bullets) - PER_SEAT * len(table.seats)
    over = _chips_over(table, count)
    for colour in COLOURS:
        beyond_the_pot = max(0, over[colour] - table.fate.pot[colour])
        found[colour] = over[colour] if "pot" in count.chips else beyond_the_pot
    return {thing: gap for thing, gap in found.items() if gap}


def gaps_in_words(found: Mapping[Thing, int]) -> str:
    return ", ".join(
        f"{counted(abs(gap), thing_name(thing))} too {'many' if gap > 0 else 'few'}"
        for thing, gap in found.items()
    )


def recount(table: Table, chance: Chance, count: Count) -> Outcome:
    """Accepts a count that balances, as one correction."""
    if min((*count.bullets.values(), *count.shines.values(), 0)) < 0 or any(
        chips.lacking for chips in count.chips.values()
    ):
        raise Refusal("A count cannot be below 0.")
    if found := gaps(table, count):
        raise Refusal(f"That does not balance: {gaps_in_words(found)}.")
    changes: list[tuple[Thing, Holder, int]] = [
        *(("bullet", h, n - bullets_of(table, h)) for h, n in count.bullets.items()),
        *(("shine", h, n - table.seat(h).deck.shines) for h, n in count.shines.items()),
    ]
    for holder, chips in count.chips.items():
        changes += [(c, holder, chips[c] - _chips(table, holder)[c]) for c in COLOURS]
    if "pot" not in count.chips:
        changes += [(c, "pot", -_chips_over(table, count)[c]) for c in COLOURS]
    changes = [each for each in changes if each[2]]
    if not changes:
        raise Refusal("That is what the app has already.")
    seen = [not _unseen_in(table, count, thing, holder) for thing, holder, _ in changes]
    secret = not any(seen)
    shifts = []
    for (thing, holder, change), shows in zip(changes, seen, strict=True):
        _require_place(table, thing, holder)
        table, end = _add(table, thing, holder, change), _end(table, holder)
        shift = Shift(thing, abs(change), *((None, end) if change > 0 else (end, None)))
        if secret or shows:
            shifts.append(shift)
    return Outcome(table, Corrected("recount", tuple(shifts), secret=secret))


def _took_open_roll(table: Table, entry: Entry, since: Iterable[Entry]) -> bool:
    spend = isinstance(entry, BulletsSpent | ContestSettled) and table.ledger.spent_by
    return bool(spend) and not any(isinstance(later, RollOpened) for later in since)


def _seat_ids(table: Table) -> list[int]:
    return [seat.id for seat in table.seats]


def _chips_over(table: Table, count: Count) -> Chips:
    return sum((chips - _chips(table, h) for h, chips in count.chips.items()), NO_CHIPS)


def _to_fix(entry: Entry) -> Shift:
    shift = fixable(entry)
    if shift is None:
        raise Refusal("Only an entry that moved a Bullet or a Shine can be fixed this way.")
    return shift


def _holder(end: Party | Pile | None) -> Holder:
    return end.id if isinstance(end, Party) else end or "pile"


def _end(table: Table, holder: Holder) -> Party | Pile:
    return holder if isinstance(holder, str) else table.party(holder)


def _unseen(table: Table, holder: Holder) -> bool:
    """Whether the table sees nothing change when this holder's chips do."""
    return holder in ("pot", "spent") or (isinstance(holder, int) and table.fate.hides(holder))


def _unseen_in(table: Table, count: Count, thing: Thing, holder: Holder) -> bool:
    """Nor does the table see a face-down hand change colour, as long as it keeps its size."""
    if mechanic_of(thing) != "fate" or (isinstance(holder, int) and holder > 0):
        return False
    return _unseen(table, holder) or count.chips[holder].total == _chips(table, holder).total


def _veiled(table: Table, shift: Shift, secret: bool) -> Shift:
    """In an entry that the table sees, a hidden NPC passes for the pot."""
    if secret:
        return shift
    source, target = (
        "pot" if isinstance(end, Party) and table.fate.hides(end.id) else end
        for end in (shift.source, shift.target)
    )
    return Shift(shift.thing, shift.count, source, target)


def _require_place(table: Table, thing: Thing, holder: Holder) -> None:
    table.house.require(mechanic_of(thing))
    if holder not in holders(table, thing):
        if isinstance(holder, int) and holder > 0:
            raise Refusal("That character has left the table.")
        raise Refusal(f"A {thing_name(thing)} cannot lie there.")


def _shift(
    table: Table, thing: Thing, count: int, source: Holder, target: Holder
) -> tuple[Table, Shift]:
    _require_place(table, thing, source)
    _require_place(table, thing, target)
    if source == target:
        raise Refusal("Pick two different places.")
    limits.within(count, 1, limits.SHINES, "The number moved")
    table = _add(_add(table, thing, source, -count), thing, target, count)
    return table, Shift(thing, count, _end(table, source), _end(table, target))


def _chips(table: Table, holder: Holder) -> Chips:
    if isinstance(holder, int):
        return chips_of(table, holder)
    return table.fate.pot if holder == "pot" else table.fate.spent


def _add(table: Table, thing: Thing, holder: Holder, change: int) -> Table:
    if thing == "shine" or thing == "bullet":
        if isinstance(holder, str):
            return table  # the common pile of Shines has no end (D10)
        if thing == "shine":
            return add_shines(table, holder, change)
        require_bullets(table, holder, -change)
        return add_bullets(table, holder, change)
    chips = _chips(table, holder) + Chips(**{thing: change})
    if chips.lacking:
        who = PILES[holder].capitalize() if isinstance(holder, str) else table.party(holder)
        has = counted(chips[thing] - change, thing_name(thing))
        reason = f"{who} has {has}, not {-change}."
        raise Refusal(reason, secret=isinstance(holder, str) or holder <= 0)
    if isinstance(holder, str):
        return table.with_fate(**{holder: chips})
    return with_chips(table, holder, chips)
