"""Builds the public view. This and moments.py are the only doors from the table to the screen."""

from tablehand.public.view import (
    GM_KEY,
    BulletsShown,
    DeckShown,
    GmPlaque,
    Moment,
    PilesShown,
    PublicView,
    SeatPlaque,
)
from tablehand.rules.decks.cards import NAMES, names
from tablehand.rules.decks.state import Deck
from tablehand.rules.state import Seat, Table

AWAY = {"here": "", "absent": "Absent", "home": "Gone home"}


def public_view(table: Table, moment: Moment | None = None) -> PublicView:
    bullets, fate = "bullets" in table.house.mechanics, "fate" in table.house.mechanics
    gm = GmPlaque(
        GM_KEY, "GM", table.ledger.gm if bullets else None, table.fate.gm.total if fate else None
    )
    return PublicView(
        title=table.title,
        session=table.session,
        seats=tuple(_plaque(table, seat) for seat in table.seats),
        gm=gm if bullets or fate else None,
        npcs=tuple(
            GmPlaque(key, table.fate.npc(npc_id).name, None, table.fate.npc(npc_id).chips.total)
            for npc_id, key in npc_keys(table).items()
        ),
        roll_open=bullets and table.ledger.roll > 0,
        moment=moment,
    )


def npc_keys(table: Table) -> dict[int, int]:
    """Plaque keys by NPC id. The ids themselves would count the hidden NPCs."""
    if "fate" not in table.house.mechanics:
        return {}
    shown = (npc for npc in table.fate.npcs if npc.on_stage)
    return {npc.id: -place for place, npc in enumerate(shown, 1)}


def deck_shown(deck: Deck) -> DeckShown:
    top = NAMES[deck.discard[-1]] if deck.discard else None
    piles = None if deck.real else PilesShown(len(deck.draw), len(deck.discard), top)
    return DeckShown(piles, names(deck.sleeve), deck.shines)


def _plaque(table: Table, seat: Seat) -> SeatPlaque:
    on = table.house.mechanics
    return SeatPlaque(
        key=seat.id,
        name=seat.name,
        away=AWAY[seat.presence],
        bullets=BulletsShown(seat.purse.free, seat.purse.held) if "bullets" in on else None,
        deck=deck_shown(seat.deck) if "decks" in on else None,
        chips=seat.hand.chips.each() if "fate" in on else None,
    )
