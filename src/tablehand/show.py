"""A table as the JSON of `tablehand show`, the GM's secrets included."""

from msgspec.structs import asdict

from tablehand.rules.decks.cards import names
from tablehand.rules.decks.state import Move
from tablehand.rules.state import Seat, Table


def describe(table: Table) -> dict[str, object]:
    fate = table.fate
    return {
        "title": table.title,
        "session": table.session,
        "mechanics": table.house.mechanics,
        "seats": [_seat(seat) for seat in table.seats],
        "move": _move(table, table.move) if table.move else None,
        "gm": {"bullets": table.ledger.gm, "chips": asdict(fate.gm)},
        "npcs": [
            {"name": npc.name, "hidden": npc.hidden, "chips": asdict(npc.chips)}
            for npc in fate.npcs
        ],
        "pot": asdict(fate.pot),
        "spent": asdict(fate.spent),
    }


def _seat(seat: Seat) -> dict[str, object]:
    deck = seat.deck
    return {
        "name": seat.name,
        "player": seat.player,
        "presence": seat.presence,
        "bullets": seat.purse.total,
        "held": seat.purse.held,
        # The app cannot know the piles of a real deck.
        "draw": None if deck.real else len(deck.draw),
        "discard": None if deck.real else len(deck.discard),
        "sleeve": names(deck.sleeve),
        "shines": deck.shines,
        "chips": asdict(seat.hand.chips),
        "xp": seat.hand.xp,
    }


def _move(table: Table, move: Move) -> dict[str, object]:
    return {
        "seat": table.seat(move.seat).name,
        "cards": names(move.cards),
        "outcome": "clean" if move.clean else "bust",
        "perks": move.perks,
    }
