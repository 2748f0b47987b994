"""Important NPCs, who stay hidden until the GM reveals them."""

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name
from tablehand.game.avatars import npc_avatar
from tablehand.game.entries import NpcChange, NpcChanged
from tablehand.game.events import NpcChanging, NpcEntering
from tablehand.game.mechanic import catalogue_of, set_off
from tablehand.game.table import Npc, Outcome, Table

# Picked by chance: a number in the name would tell the table how many others are hidden.
_LOOKS = ("Pale", "Tall", "Grey", "Quiet", "Smiling", "Scarred", "Dusty", "Masked")
_CALLINGS = ("Stranger", "Rider", "Gambler", "Drifter", "Widow", "Preacher", "Judge", "Hunter")


def has_npcs(table: Table) -> bool:
    """Whether any mechanic that is on has a use for them."""
    return any(catalogue_of(table)[key].rules.has_npcs for key in table.house.mechanics)


def summon_npc(table: Table, chance: Chance, name: str | None = None) -> Outcome:
    _require_npcs(table)
    if len(table.npcs) >= limits.NPCS:
        raise Refusal(f"The list holds at most {limits.NPCS} NPCs. Remove one first.")
    if name is None:
        taken = {npc.name for npc in table.npcs}
        names = (f"{look} {calling}" for look in _LOOKS for calling in _CALLINGS)
        free = [each for each in names if each not in taken]
        name = free[chance.randrange(len(free))]
    name = clean_name(name)
    npc = Npc(-table.npcs_made - 1, name, avatar=npc_avatar(name))
    table = replace(table, npcs=(*table.npcs, npc), npcs_made=table.npcs_made + 1)
    return npc_appears(table, chance, npc.id)


def npc_appears(table: Table, chance: Chance, npc_id: int) -> Outcome:
    """The first appearance tonight of an NPC on the list."""
    npc = _listed(table, npc_id)
    if npc.appeared:
        raise Refusal(f"{npc.person} has already appeared tonight.", secret=npc.hidden)
    return _change(table, chance, replace(npc, appeared=True), "appeared", npc.hidden)


def reveal_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    if npc.on_stage:
        raise Refusal(f"The table can already see {npc.person}.")
    return _change(table, chance, replace(npc, appeared=True, hidden=False), "revealed", False)


def hide_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    if npc.hidden:
        raise Refusal(f"{npc.person} is already hidden.", secret=True)
    return _change(table, chance, replace(npc, hidden=True), "hidden", not npc.on_stage)


def rename_npc(table: Table, chance: Chance, npc_id: int, name: str) -> Outcome:
    npc = _listed(table, npc_id)
    return _change(table, chance, replace(npc, name=clean_name(name)), "renamed", not npc.on_stage)


def remove_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    table, entry = _change(table, chance, npc, "removed", not npc.on_stage)
    return Outcome(replace(table, npcs=tuple(n for n in table.npcs if n.id != npc_id)), entry)


def _require_npcs(table: Table) -> None:
    if not has_npcs(table):
        for key, mechanic in catalogue_of(table).items():
            if mechanic.rules.has_npcs:
                table.require(key)
        raise Refusal("No mechanic has a use for NPCs.")


def _listed(table: Table, npc_id: int) -> Npc:
    _require_npcs(table)
    return table.npc(npc_id)


def _change(table: Table, chance: Chance, npc: Npc, how: NpcChange, secret: bool) -> Outcome:
    enters = npc.appeared and not table.npc(npc.id).appeared
    table = replace(table, npcs=tuple(npc if each.id == npc.id else each for each in table.npcs))
    table, effects = set_off(
        table, chance, NpcEntering(npc.id) if enters else NpcChanging(npc.id, how)
    )
    return Outcome(table, NpcChanged(npc.person, how, effects, secret=secret))
