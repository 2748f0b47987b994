"""T5 and T10: putting things right without undoing what came after."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.base import Entry, Person
from tablehand.game.entries import Corrected, Shift
from tablehand.game.mechanic import Catalogue, Goods, Holder, all_goods, goods_of
from tablehand.game.table import Outcome, Table

# What is really on the table, by holder and thing. What is left out is as the app has it, but for
# a reserve, which then holds the rest.
Counted = Mapping[tuple[Holder, str], int]


def move_things(
    table: Table, chance: Chance, thing: str, count: int, source: Holder, target: Holder
) -> Outcome:
    goods = goods_of(table.catalogue, thing)
    if not goods.loose:
        raise Refusal(f"{goods.title} are put right from their lines in the log.")
    table, shift = _shift(table, thing, count, source, target)
    secret = goods.conceals(table, source) and goods.conceals(table, target)
    if goods.endless and goods.reserve in (source, target):  # nobody sees that end change
        secret = goods.conceals(table, target if source == goods.reserve else source)
    if not secret:  # in an entry that the table sees, a secret holder passes for the reserve
        ends = (shift.source, shift.target)
        veiled = (
            goods.reserve if isinstance(e, Person) and goods.conceals(table, e.id) else e
            for e in ends
        )
        shift = Shift(thing, count, *veiled)
    return Outcome(table, Corrected("move", (shift,), secret=secret))


def fixable(catalogue: Catalogue, entry: Entry) -> Shift | None:
    """What the entry moved, if it is one that can be reversed or reassigned."""
    return next(filter(None, (each.rules.moved(entry) for each in catalogue.values())), None)


def to_fix(catalogue: Catalogue, entry: Entry) -> Shift:
    if not (shift := fixable(catalogue, entry)):
        raise Refusal("Only a spend, a gift or an award can be put right this way.")
    return shift


def drawn_by(catalogue: Catalogue, entry: Entry) -> str:
    """The name of a draw that a fixable entry set off, if there was one."""
    return goods_of(catalogue, to_fix(catalogue, entry).thing).drawn(entry)


def agent_in(catalogue: Catalogue, entry: Entry) -> Person | None:
    """The seat that a fixable entry names, though nothing of its own moved."""
    return goods_of(catalogue, to_fix(catalogue, entry).thing).on_behalf(entry)


def reverse(
    table: Table,
    chance: Chance,
    step: int,
    entry: Entry,
    since: Iterable[Entry] = (),
    *,
    with_draw: bool = False,
) -> Outcome:
    """T10. Since holds the later entries, newest first. A draw stands unless it is asked for."""
    old = to_fix(table.catalogue, entry)
    goods, source = goods_of(table.catalogue, old.thing), _holder(old.target)
    if with_draw and not goods.drawn(entry):
        raise Refusal("That entry set off no draw.")
    if isinstance(source, str):
        source = goods.lies_in(table, entry, source)
    after, shift = _shift(table, old.thing, old.count, source, _holder(old.source))
    undrawn = goods.drawn(entry) if with_draw else ""
    ends = [end for end in (shift.source, shift.target) if isinstance(end, Person)]
    secret = any(table.hides(end.id) for end in ends) and not any(end.is_seat for end in ends)
    secret |= entry.secret and all(goods.conceals(table, end.id) for end in ends)
    fix = Corrected("reverse", (shift,), step, undrawn=undrawn, secret=secret)
    after = goods.fixed(table, after, entry, fix, since)
    return Outcome(goods.undraw(after, entry) if with_draw else after, fix)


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
    old = to_fix(table.catalogue, entry)
    ends = (_holder(old.source), _holder(old.target))
    if (agent := agent_in(table.catalogue, entry)) and agent.id == wrong != right:
        return Outcome(table, Corrected("reassign", (), step, agent, table.seat(right).person))
    if wrong not in ends:
        raise Refusal("That seat had no part in this entry.")
    if right in ends:
        raise Refusal(f"{table.person(right)} is already part of this entry.")
    named, meant = table.seat(wrong).person, table.seat(right).person
    source, target = (right, wrong) if wrong == ends[0] else (wrong, right)
    after, shift = _shift(table, old.thing, old.count, source, target)
    fix = Corrected("reassign", (shift,), step, named, meant)
    return Outcome(goods_of(table.catalogue, old.thing).fixed(table, after, entry, fix, since), fix)


def gaps(table: Table, count: Counted) -> dict[str, int]:
    """How many too many (or, below zero, too few) the count has of each thing."""
    found = {}
    for goods in all_goods(table):
        for thing in goods.things:
            gap = sum(_changes(table, goods, count, thing).values())
            if gap and goods.reserve and (goods.reserve, thing) not in count:
                gap = 0 if goods.endless else max(0, gap - goods.count(table, goods.reserve, thing))
            found[thing] = gap
    return {thing: gap for thing, gap in found.items() if gap}


def gaps_in_words(catalogue: Catalogue, found: Mapping[str, int]) -> str:
    named = ((goods_of(catalogue, t).counted(abs(n), t), n) for t, n in found.items())
    return ", ".join(f"{some} too many" if n > 0 else f"{some} too few" for some, n in named)


def recount(table: Table, chance: Chance, count: Counted) -> Outcome:
    """Accepts a count that balances, as one correction."""
    if min(count.values(), default=0) < 0:
        raise Refusal("A count cannot be below 0.")
    if found := gaps(table, count):
        raise Refusal(f"That does not balance: {gaps_in_words(table.catalogue, found)}.")
    shifts: list[tuple[Shift, bool]] = []
    for goods in all_goods(table):
        hands: dict[Holder, dict[str, int]] = defaultdict(dict)
        for thing in goods.things:
            changes = _changes(table, goods, count, thing)
            if goods.reserve and not goods.endless:
                changes.setdefault(goods.reserve, -sum(changes.values()))
            for holder, change in changes.items():
                hands[holder][thing] = change
        for holder, hand in hands.items():
            # The table does not see a face-down hand change, as long as it keeps its size.
            seated = isinstance(holder, int) and holder > 0
            face_up = seated or not (goods.face_down or goods.conceals(table, holder))
            seen = face_up or (not goods.conceals(table, holder) and sum(hand.values()) != 0)
            for thing, change in hand.items():
                if change:
                    _require_place(table, goods, thing, holder)
                    table, end = goods.add(table, holder, thing, change), _end(table, holder)
                    ends = (None, end) if change > 0 else (end, None)
                    shifts.append((Shift(thing, abs(change), *ends), seen))
    if not shifts:
        raise Refusal("That is what the app has already.")
    public = tuple(shift for shift, seen in shifts if seen)
    told = public or tuple(shift for shift, _ in shifts)
    return Outcome(table, Corrected("recount", told, secret=not public))


def is_face_up(catalogue: Catalogue, shift: Shift) -> bool:
    """Whether the table may see which thing it is."""
    seated = any(isinstance(end, Person) and end.is_seat for end in (shift.source, shift.target))
    return seated or not goods_of(catalogue, shift.thing).face_down


def _changes(table: Table, goods: Goods, count: Counted, thing: str) -> dict[Holder, int]:
    return {h: n - goods.count(table, h, thing) for (h, each), n in count.items() if each == thing}


def _holder(end: Person | str | None) -> Holder | None:
    return end.id if isinstance(end, Person) else end


def _end(table: Table, holder: Holder | None) -> Person | str | None:
    return table.person(holder) if isinstance(holder, int) else holder


def _require_place(table: Table, goods: Goods, thing: str, holder: Holder) -> None:
    table.require(goods.mechanic)
    if holder not in goods.holders(table, thing):
        if isinstance(holder, int) and holder > 0:
            raise Refusal("That character has left the table.")
        raise Refusal(f"A {goods.things[thing]} cannot lie there.")


def _shift(
    table: Table, thing: str, count: int, source: Holder | None, target: Holder | None
) -> tuple[Table, Shift]:
    goods = goods_of(table.catalogue, thing)
    changes = [(end, n) for end, n in ((source, -count), (target, count)) if end is not None]
    for holder, _ in changes:
        _require_place(table, goods, thing, holder)
    if source == target:
        raise Refusal("Pick two different places.")
    limits.within(count, 1, limits.MOVED, "The number moved")
    for holder, change in changes:
        table = goods.add(table, holder, thing, change)
    return table, Shift(thing, count, _end(table, source), _end(table, target))
