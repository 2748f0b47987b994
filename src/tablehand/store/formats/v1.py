"""Format 1, in which three mechanics were part of the table. Only codec.py imports this.

It turns plain lists and maps into those of format 2, and imports no state or entry, so that no
later change to those can alter what an old file says. Format 2's reader then checks the result.
"""

from typing import Any

_PER_SEAT, _LEGEND_BONUS = 3, 2
_NO_CHIPS = [0, 0, 0, 0, 0]
_OPTIONS = {
    "reset_bullets": "bullets.reset",
    "purposes": "bullets.purposes",
    **{name: f"decks.{name}" for name in ("shines_per_card", "keep_piles", "abilities", "moves")},
    **{name: f"fate.{name}" for name in ("pot", "return_spent", "real_pot")},
}


def house(old: Any) -> object:
    on, reset, shines, keep, pot, back, real_dice, real_pot, purposes, abilities, moves = old
    options = {
        "bullets": [reset, purposes],
        "decks": [shines, keep, abilities, moves],
        "fate": [pot, back, real_pot],
    }
    return [on, real_dice, options]


def body(old: Any) -> object:
    at, session, house_at, entry, table = old
    return [at, session, house_at, 0, _entry(entry), _table(table)]


def _table(old: Any) -> object:
    title, _, fate, session, seats, seats_made, ledger, move = old
    stock, pot, spent, gm, dealt, players, npcs, npcs_made, owed = fate
    decks, purses, hands = ({seat[0]: seat[part] for seat in seats} for part in (3, 4, 5))
    npc_chips = {npc[0]: npc[4] for npc in npcs if npc[4] != _NO_CHIPS}
    holdings = {
        "bullets": [purses, *ledger, _PER_SEAT],
        "decks": [decks, move],
        "fate": [stock, pot, hands, spent, gm, npc_chips, dealt, players, dict(owed)],
    }
    roster = [[*seat[:3], *seat[6:8]] for seat in seats]
    return [title, session, roster, seats_made, [npc[:4] for npc in npcs], npcs_made, holdings]


def _entry(old: Any) -> object:
    """What a mechanic added to one of the table's entries becomes an effect."""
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
    for nested in ("replacement", "guests", "spend"):
        if old.get(nested):
            new[nested] = _entry(old[nested])
    return {**new, "effects": effects} if effects else new
