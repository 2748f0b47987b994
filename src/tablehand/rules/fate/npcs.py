"""F3: important NPCs."""

from typing import Any

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.chance import Chance
from tablehand.rules.fate.entries import Draw, NpcChanged
from tablehand.rules.fate.pot import draw, return_hand
from tablehand.rules.fate.state import Npc
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Table
from tablehand.rules.text import clean_name

CHIPS_PER_NPC = 2
# Picked by chance: a number in the name would tell the table how many others are hidden.
_LOOKS = ("Pale", "Tall", "Grey", "Quiet", "Smiling", "Scarred", "Dusty", "Masked")
_CALLINGS = ("Stranger", "Rider", "Gambler", "Drifter", "Widow", "Preacher", "Judge", "Hunter")


def summon_npc(table: Table, chance: Chance, name: str | None = None) -> Outcome:
    table.house.require("fate")
    fate = table.fate
    if len(fate.npcs) >= limits.NPCS:
        raise Refusal(f"The list holds at most {limits.NPCS} NPCs. Remove one first.")
    if name is None:
        taken = {npc.name for npc in fate.npcs}
        names = (f"{look} {calling}" for look in _LOOKS for calling in _CALLINGS)
        free = [each for each in names if each not in taken]
        name = free[chance.randrange(len(free))]
    npc = Npc(-fate.npcs_made - 1, clean_name(name))
    table = table.with_fate(npcs=(*fate.npcs, npc), npcs_made=fate.npcs_made + 1)
    return npc_appears(table, chance, npc.id)


def npc_appears(table: Table, chance: Chance, npc_id: int) -> Outcome:
    """The first appearance tonight of an NPC on the list."""
    npc = _listed(table, npc_id)
    if npc.appeared:
        raise Refusal(f"{npc.party} has already appeared tonight.", secret=npc.hidden)
    table, drawn = _enter(table, chance, npc)
    return Outcome(table, NpcChanged(npc.party, "appeared", drawn, secret=npc.hidden))


def reveal_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    if npc.on_stage:
        raise Refusal(f"The table can already see {npc.party}.")
    table, drawn = (table, None) if npc.appeared else _enter(table, chance, npc)
    return Outcome(_changed(table, npc_id, hidden=False), NpcChanged(npc.party, "revealed", drawn))


def hide_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    if npc.hidden:
        raise Refusal(f"{npc.party} is already hidden.", secret=True)
    entry = NpcChanged(npc.party, "hidden", secret=not npc.on_stage)
    return Outcome(_changed(table, npc_id, hidden=True), entry)


def rename_npc(table: Table, chance: Chance, npc_id: int, name: str) -> Outcome:
    npc = _listed(table, npc_id)
    table = _changed(table, npc_id, name=clean_name(name))
    return Outcome(table, NpcChanged(table.party(npc_id), "renamed", secret=not npc.on_stage))


def remove_npc(table: Table, chance: Chance, npc_id: int) -> Outcome:
    npc = _listed(table, npc_id)
    table = return_hand(table, npc_id)
    table = table.with_fate(npcs=tuple(each for each in table.fate.npcs if each.id != npc_id))
    return Outcome(table, NpcChanged(npc.party, "removed", secret=not npc.on_stage))


def _listed(table: Table, npc_id: int) -> Npc:
    table.house.require("fate")
    return table.fate.npc(npc_id)


def _enter(table: Table, chance: Chance, npc: Npc) -> tuple[Table, Draw]:
    table, (drawn,) = draw(_changed(table, npc.id, appeared=True), chance, {npc.id: CHIPS_PER_NPC})
    return table, drawn


def _changed(table: Table, npc_id: int, **changes: Any) -> Table:
    npcs = (replace(npc, **changes) if npc.id == npc_id else npc for npc in table.fate.npcs)
    return table.with_fate(npcs=tuple(npcs))
