"""Format 1, in which three mechanics were part of the table. Only codec.py imports this.

It turns plain lists and maps into those of format 2, and imports no state or entry, so that no
later change to those can alter what an old file says. Format 2's reader then checks the result.
"""

import zlib
from functools import lru_cache
from typing import Any

from msgspec import Raw, msgpack

_PER_SEAT, _LEGEND_BONUS, _LOOKS = 3, 2, 12
_NO_CHIPS = [0, 0, 0, 0, 0]
_NESTED = ("replacement", "guests", "spend")
# An entry that has none of these is the same in format 2.
_REWRITTEN = {
    *_NESTED,
    "draws",
    "earning",
    "earnings",
    "taxed",
    "pot_waits",
    "party",
    "parts",
    "use",
}
_OPTIONS = {
    "reset_bullets": "bullets.reset",
    "purposes": "bullets.purposes",
    **{name: f"decks.{name}" for name in ("shines_per_card", "keep_piles", "abilities", "moves")},
    **{name: f"fate.{name}" for name in ("pot", "return_spent", "real_pot")},
}


# What is Raw moves to its new place as it is, unread.
_Seat = tuple[Any, Any, Any, Raw, Raw, Raw, Any, Any]
_Fate = tuple[Raw, Raw, Raw, Raw, Any, Raw, Raw, Any, Any]
_Table = tuple[Any, Any, _Fate, Any, list[_Seat], Any, list[Any], Raw]
_BODY = msgpack.Decoder(tuple[Any, Any, Any, Any, _Table])


def house(plain: bytes) -> object:
    old = msgpack.decode(plain)
    on, reset, shines, keep, pot, back, real_dice, real_pot, purposes, abilities, moves = old
    options = {
        "bullets": [reset, purposes],
        "decks": [shines, keep, abilities, moves],
        "fate": [pot, back, real_pot],
    }
    return [on, real_dice, options]


def body(plain: bytes) -> object:
    at, session, house_at, entry, table = _BODY.decode(plain)
    return [at, session, house_at, 0, _entry(entry), _table(table)]


def _table(old: _Table) -> object:
    title, _, fate, session, seats, seats_made, ledger, move = old
    stock, pot, spent, gm, dealt, players, npcs, npcs_made, owed = fate
    people, decks, purses, hands = [], {}, {}, {}
    for key, name, player, deck, purse, hand, presence, guest in seats:
        people.append((key, name, player, presence, guest))
        decks[key], purses[key], hands[key] = deck, purse, hand
    roster = _roster(msgpack.encode(people))
    cast, npc_chips = _cast(bytes(npcs))
    holdings = {
        "bullets": [purses, *ledger, _PER_SEAT],
        "decks": [decks, move],
        "fate": [stock, pot, hands, spent, gm, npc_chips, dealt, players, dict(owed)],
    }
    return [title, session, roster, seats_made, cast, npcs_made, holdings]


@lru_cache(maxsize=1)  # the next step has the same, as a rule
def _cast(packed: bytes) -> tuple[Raw, Raw]:
    """The NPCs, and their chips."""
    npcs = msgpack.decode(packed)
    cast = [[*npc[:4], _npc_avatar(npc[1])] for npc in npcs]
    chips = {npc[0]: npc[4] for npc in npcs if npc[4] != _NO_CHIPS}
    return Raw(msgpack.encode(cast)), Raw(msgpack.encode(chips))


@lru_cache(maxsize=1)
def _roster(packed: bytes) -> Raw:
    seats = msgpack.decode(packed)
    avatars = _avatars([seat[0] for seat in seats])
    return Raw(msgpack.encode([[*seat, "", avatars[seat[0]]] for seat in seats]))


def _avatars(seat_ids: list[int]) -> dict[int, list[int]]:
    """A colour and an emblem for each, unlike the others'. Those who came first choose first."""
    chosen: dict[int, int] = {}
    for seat_id in sorted(seat_ids[:_LOOKS]):
        turn = ((seat_id - 1 + each) % _LOOKS for each in range(_LOOKS))
        chosen[seat_id] = next(each for each in turn if each not in chosen.values())
    return {seat_id: [chosen.get(seat_id, 0)] * 2 for seat_id in seat_ids}


def _npc_avatar(name: str) -> list[int]:
    return [zlib.crc32(name.encode()) % _LOOKS] * 2


def _entry(old: Any) -> object:
    """What a mechanic added to one of the table's entries becomes an effect."""
    if _REWRITTEN.isdisjoint(old.keys()) and old["type"] != "NpcChanged":
        return old
    new, effects = {**old}, []
    if draws := new.pop("draws", None) if old["type"] in ("Arrived", "PresenceChanged") else None:
        effects.append({"type": "Drew", "draws": draws})
    if old["type"] == "NpcChanged":
        effects.append({"type": "Drew", "draws": [new.pop("draw")] if old.get("draw") else []})
    if earnings := [new.pop("earning")] if old.get("earning") else new.pop("earnings", None):
        effects.append({"type": "CashedIn", "earnings": earnings})
    if paid := new.pop("taxed", None):
        effects.append({"type": "Taxed", "handed_in": new.pop("handed_in", []), "paid": paid})
    if new.pop("pot_waits", False):
        effects.append({"type": "PotWaits"})
    if "party" in old:
        new["person"] = new.pop("party")
    if "parts" in old:
        new["parts"] = [_OPTIONS.get(part, part) for part in old["parts"]]
    if (old.get("colour"), old.get("use")) == ("legend", "boost"):
        new["bonus"] = _LEGEND_BONUS
    for nested in _NESTED:
        if old.get(nested):
            new[nested] = _entry(old[nested])
    return {**new, "effects": effects} if effects else new
