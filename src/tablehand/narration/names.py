"""What to call a step when it is undone or redone. A name holds no colour, purpose or note."""

from tablehand.rules import entries as table
from tablehand.rules.base import Entry, Party
from tablehand.rules.bullets import entries as bullets
from tablehand.rules.decks import entries as decks
from tablehand.rules.fate import entries as fate
from tablehand.rules.text import listed

_PLAIN: dict[type[Entry], str] = {
    table.Founded: "the campaign's start",
    table.Retitled: "the new title",
    table.HouseChanged: "the change of house rules",
    table.ExperienceAdjusted: "the experience correction",
    bullets.RollOpened: "opening the roll",
    bullets.ChainEnded: "ending the chain",
    bullets.ContestSettled: "the contest",
    fate.Dealt: "the deal",
    fate.LegendEarned: "the legend",
    fate.OwedSettled: "the owed draw",
    fate.DieRead: "the die",
}
_OF_A_SEAT: dict[type[Entry], str] = {
    table.SeatEdited: "details",
    table.SeatMoved: "change of seat",
    decks.MoveMade: "move",
    decks.WatersTested: "test of the waters",
    decks.Shuffled: "shuffle",
    decks.ShinesChanged: "Shine",
    decks.CardSleeved: "sleeve card",
    decks.SleevePlayed: "sleeve card",
    decks.DeckSwapped: "change of deck",
}
_PRESENCE = {"here": "arrival", "absent": "absence", "home": "going home"}
_NPC = {
    "appeared": "appearance",
    "revealed": "reveal",
    "hidden": "exit",
    "renamed": "new name",
    "removed": "removal",
}


def step_name(entry: Entry) -> str:
    match entry:
        case bullets.BulletsSpent(transfer=transfer):
            return _whose(transfer.source, "Bullet" if transfer.count == 1 else "Bullets")
        case bullets.BulletsGiven(transfer=transfer):
            return _whose(transfer.source, "gift")
        case fate.ChipSpent():
            return _whose(entry.party, f"{entry.colour} chip")
        case fate.NpcChanged():
            return _whose(entry.npc, _NPC[entry.how])
        case table.Arrived() | table.Departed():
            what = "arrival" if isinstance(entry, table.Arrived) else "departure"
            many = len(entry.seats) > 2
            return f"{len(entry.seats)} {what}s" if many else f"{listed(entry.seats)}'s {what}"
        case table.PresenceChanged():
            return _whose(entry.seat, _PRESENCE[entry.presence])
        case table.SessionEnded():
            return f"the end of session {entry.number}"
        case table.Corrected():
            return "the recount" if entry.how == "recount" else "the correction"
        case decks.DeckEntry() | table.SeatEdited() | table.SeatMoved():
            return _whose(entry.seat, _OF_A_SEAT[type(entry)])
    return _PLAIN[type(entry)]


def _whose(party: Party, what: str) -> str:
    return f"{party.in_passing}'s {what}"
