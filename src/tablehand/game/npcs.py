"""Important NPCs, who stay hidden until the GM reveals them."""

import re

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

# Picked by chance: a number in the name would tell the table how many others are hidden. So would
# a word that came round again, so each list is longer than the list of NPCs can be.
_LOOKS = """
Pale Tall Grey Quiet Smiling Scarred Dusty Masked Gaunt Limping Hooded Velvet Iron Crooked Weary
Golden Barefoot Humming Bitter Gloved Stout Ragged Silver Restless Frosty Young Ancient Tattooed
Whistling Proud Nervous Bald Muddy Crimson Lucky Sleepy Jovial Burnt Elegant Hungry Wiry Solemn
Copper Freckled Veiled Coughing Brash Lonely Amber Midnight Polite Squinting Hulking Dapper
Feral Honest
""".split()  # noqa: SIM905
_CALLINGS = """
Stranger Rider Gambler Drifter Widow Preacher Judge Hunter Doctor Smuggler Captain Tinker Banker
Scout Butcher Clerk Ferryman Heiress Outlaw Peddler Miner Singer Warden Courier Duelist Barber
Pilgrim Cook Envoy Forger Gardener Hermit Innkeeper Jailer Lookout Mayor Nurse Oracle Poacher
Quack Rancher Sailor Tailor Undertaker Veteran Weaver Acrobat Brewer Colonel Deserter Engineer
Fiddler Scholar Thief Locksmith Matron
""".split()  # noqa: SIM905


def has_npcs(table: Table) -> bool:
    """Whether any mechanic that is on has a use for them."""
    return any(
        catalogue_of(table)[key].rules.uses_npcs(table.house) for key in table.house.mechanics
    )


def summon_npc(table: Table, chance: Chance, name: str | None = None) -> Outcome:
    _require_npcs(table)
    if len(table.npcs) >= limits.NPCS:
        raise Refusal(f"The list holds at most {limits.NPCS} NPCs. Remove one first.")
    name = clean_name(_made_up(table, chance) if name is None else name)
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


def _made_up(table: Table, chance: Chance) -> str:
    """It shares no word with a seat or an NPC, unless names that were typed have used them up."""
    people = (*(seat.name for seat in table.seats), *(npc.name for npc in table.npcs))
    taken = {word for name in people for word in re.findall(r"\w+", name.casefold())}
    looks, callings = (
        [word for word in words if word.casefold() not in taken] or words
        for words in (_LOOKS, _CALLINGS)
    )
    return " ".join(words[chance.randrange(len(words))] for words in (looks, callings))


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
