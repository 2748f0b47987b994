"""O1 and O2: who joins the fight, waits outside it or drops out."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.game.events import Decision
from tablehand.game.npcs import reveal_npc, summon_npc
from tablehand.game.table import Npc, Outcome, Table
from tablehand.mechanics.turns.entries import (
    DroppedOut,
    FightersJoined,
    FoesPrepared,
    KnackSet,
    who_is,
)
from tablehand.mechanics.turns.rules.order import place, slip_in, take_out
from tablehand.mechanics.turns.state import (
    KEY,
    MOST_FOES,
    NAMED_FOES,
    NO_KNACK,
    Fight,
    Fighter,
    Knack,
    called,
    fight_on,
    is_hidden,
    is_ready,
    options_of,
    with_fight,
)
from tablehand.mechanics.turns.words import named


class KnackChosen(Decision, frozen=True):
    """With a character's details."""

    knack: Knack


def npc_called(table: Table, name: str) -> Npc | None:
    """Of two with one name, the one whom the players know."""
    npcs = (npc for npc in table.npcs if npc.name.casefold() == name.casefold())
    return min(npcs, key=lambda npc: npc.hidden, default=None)


def add_foes(table: Table, chance: Chance, text: str, hidden: bool = False) -> Outcome:
    """A name on the list of NPCs means that NPC, even one who is hidden or waits already."""
    from tablehand.mechanics.turns.rules.typed import typed_foes  # its patterns are slow to load

    table.require(KEY)
    foes: list[Fighter] = []
    for typed in typed_foes(text, options_of(table).method == "numbers"):
        npc = npc_called(table, typed.name)
        for _ in range(typed.copies):
            fight = table.of(Fight)
            if npc and typed.copies == 1:
                announced = npc.name if npc.hidden and not hidden else ""
                foe = Fighter(npc.id, announced, hidden=hidden, number=typed.number)
                if hidden and not is_hidden(table, foe):
                    said = f"The table can already see {table.person(foe.id)}"
                    raise Refusal(f"{said}, who cannot join hidden.")
                if any(each.id == npc.id for each in foes):
                    raise Refusal(f"{npc.person} is on the line twice.", secret=npc.hidden)
                table = without_waiting(table, npc.id)
            else:
                foe = Fighter(
                    NAMED_FOES - fight.foes_made, typed.name, 0, hidden, None, typed.number
                )
                foe = _numbered(table, foe, foes, typed.copies > 1)
                table = with_fight(table, foes_made=fight.foes_made + 1)
            if typed.bonus:
                table = with_knack(table, foe.id, replace(fight.knack(foe.id), bonus=typed.bonus))
            foes.append(foe)
    return _add(table, chance, foes)


def join(table: Table, chance: Chance, holder: int) -> Outcome:
    """A seat that sat out, or an NPC."""
    table.require(KEY)
    if holder > 0:
        fight_on(table)
        table.present(holder)
    elif holder <= NAMED_FOES:
        raise Refusal("Only a seat or an NPC can join again. Type other foes by name.")
    else:
        table.npc(holder)
    return _add(table, chance, [Fighter(holder)])


def summon_foe(table: Table, chance: Chance, name: str | None = None) -> Outcome:
    """A new NPC, who waits for the fight, hidden."""
    table, entry = summon_npc(table, chance, name)
    return Outcome(join(table, chance, table.npcs[-1].id).table, entry)


def reveal_foe(table: Table, chance: Chance, fighter_id: int) -> Outcome:
    table.require(KEY)
    fight = table.of(Fight)
    if Fighter(fighter_id).is_npc:
        if fight.round and all(each.id != fighter_id for each in (*fight.order, *fight.waiting)):
            table = _add(table, chance, [Fighter(fighter_id, hidden=True)]).table
        return reveal_npc(table, chance, fighter_id)
    foe = _waiting(table, fighter_id)
    if not foe.hidden:
        raise Refusal(f"{named(called(table, foe))} will join when the fight starts.")
    table = without_waiting(table, foe.id)
    return _add(
        table, chance, [_numbered(table, replace(foe, hidden=False), [], False)], revealed=True
    )


def drop_out(table: Table, chance: Chance, fighter_id: int) -> Outcome:
    table.require(KEY)
    fighter = table.of(Fight).find(fighter_id)
    entry = DroppedOut(who_is(table, fighter or _waiting(table, fighter_id)), secret=not fighter)
    table = without_waiting(take_out(table, fighter_id), fighter_id)
    return Outcome(
        table if fighter_id > NAMED_FOES else with_knack(table, fighter_id, NO_KNACK), entry
    )


def set_knack(table: Table, chance: Chance, fighter_id: int, knack: Knack) -> Outcome:
    table.require(KEY)
    within(knack.bonus, -99, 99, "A bonus")
    fighter = Fighter(fighter_id) if fighter_id > NAMED_FOES else table.of(Fight).find(fighter_id)
    who = who_is(table, fighter or _waiting(table, fighter_id))
    return Outcome(
        with_knack(table, fighter_id, knack), KnackSet(who, knack, secret=fighter_id < 0)
    )


def with_knack(table: Table, fighter_id: int, knack: Knack) -> Table:
    knacks = {**table.of(Fight).knacks, fighter_id: knack}
    return with_fight(table, knacks={n: each for n, each in knacks.items() if each != NO_KNACK})


def without_waiting(table: Table, fighter_id: int) -> Table:
    return with_fight(
        table, waiting=tuple(f for f in table.of(Fight).waiting if f.id != fighter_id)
    )


def _waiting(table: Table, fighter_id: int) -> Fighter:
    for each in table.of(Fight).waiting:
        if each.id == fighter_id:
            return each
    raise Refusal("Pick someone who is in the fight.")


def _add(
    table: Table, chance: Chance, fighters: Sequence[Fighter], revealed: bool = False
) -> Outcome:
    fight = table.of(Fight)
    everyone = [*fight.order, *fight.waiting]
    for each in fighters:
        if any(each.id == other.id for other in everyone):
            said = f"{named(called(table, each))} {_standing(table, each.id)}."
            raise Refusal(said, secret=is_hidden(table, each))
        everyone.append(each)
    if (foes := sum(each.is_foe for each in everyone)) > MOST_FOES:
        unseen = any(is_hidden(table, each) for each in fight.waiting)
        raise Refusal(
            f"A fight has at most {MOST_FOES} foes; that would make {foes}.", secret=unseen
        )
    joining = [each for each in fighters if fight.round and is_ready(table, each)]
    table = with_fight(table, waiting=(*fight.waiting, *(f for f in fighters if f not in joining)))
    if not joining:
        return Outcome(table, FoesPrepared(tuple(who_is(table, f) for f in fighters), secret=True))
    setting_up = fight.round == 1 and not revealed
    table, placings, effects = (place if setting_up else slip_in)(table, chance, joining)
    return Outcome(table, FightersJoined(placings, effects))


def _standing(table: Table, fighter_id: int) -> str:
    if table.of(Fight).find(fighter_id):
        return "is in the fight already"
    if is_ready(table, _waiting(table, fighter_id)):
        return "will join when the fight starts"
    return "waits, hidden, and joins when you reveal them"


def _numbered(table: Table, foe: Fighter, beside: Sequence[Fighter], one_of_many: bool) -> Fighter:
    """Hidden foes count apart, or a revealed "Bandit 3" would tell of two more."""
    fight, name = table.of(Fight), foe.name.casefold()
    others = (each for each in (*fight.order, *fight.waiting, *beside) if each.hidden == foe.hidden)
    taken = {each.copy or 1 for each in others if not each.is_npc and each.name.casefold() == name}
    free = next(number for number in count(1) if number not in taken)
    return replace(foe, copy=free if taken or one_of_many else 0)
