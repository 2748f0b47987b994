"""What the GM is told after a change, beyond what the lists show."""

from functools import partial

from tablehand.campaign import Change
from tablehand.gm.desk import Desk, Notice, Offer
from tablehand.narration.lines import line
from tablehand.narration.names import step_name
from tablehand.rules.decks.piles import remix
from tablehand.rules.entries import HouseChanged
from tablehand.rules.fate.entries import Draw, OwedSettled
from tablehand.rules.log import found_in, seen_drawing
from tablehand.rules.text import counted, listed

REMIX_KEY = "Ctrl+R"


def spoken(desk: Desk, change: Change) -> str:
    """The change for a screen reader."""
    entry = change.record.entry
    if change.how != "undid" or (entry.secret and not desk.secrets):
        return line(entry, desk.secrets)
    return f"Taken back: {step_name(entry)}"


def notice_after(desk: Desk, change: Change) -> Notice | None:
    entry = change.record.entry
    if entry.secret and not desk.secrets:
        return Notice("Done.", brief=True)
    if change.how == "undid":
        seat = seen_drawing(entry)
        if seat is None or desk.why_not(remix, seat.id):
            return None
        offer = Offer("Remix the draw pile", REMIX_KEY, partial(desk.act, remix, seat.id))
        return Notice(f"The table has seen the top of {seat}'s draw pile.", "gold", offer)
    if isinstance(entry, HouseChanged) and entry.pot_waits:
        return Notice("The pot's new counts apply from the next session.", "gold")
    short = [draw for draw in found_in(entry, Draw) if draw.short]
    if short and not isinstance(entry, OwedSettled):
        missed = listed(f"{counted(d.short, 'chip')} for {d.party.in_passing}" for d in short)
        return Notice(f"The pot ran dry. Not drawn: {missed}.", "gold")
    return None
