"""What the GM is told after a change, beyond what the lists show."""

from tablehand.core.text import listed
from tablehand.game.base import Effect, Entry
from tablehand.game.entries import Noted, SeatMoved
from tablehand.game.log import found_in
from tablehand.game.words import line, step_name
from tablehand.gm.parts import mechanics_on
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.text import key_name

_HIDDEN = {
    "did": "A hidden step is saved. Show secrets ({}) to see it.",
    "undid": "A hidden step is taken back.",
    "redid": "A hidden step is done again.",
}
_UNTOLD = {
    "did": "Saved. The table is not told.",
    "undid": "Taken back. The table is not told.",
    "redid": "Done again. The table is not told.",
}


def name_on_show(ui: Ui, entry: Entry) -> str:
    """For Undo and Redo."""
    concealed = entry.secret and not ui.secrets.shown
    return "a hidden step" if concealed else step_name(ui.table.catalogue, entry)


def in_speech(ui: Ui, change: Change) -> str:
    """The change for a screen reader."""
    entry, catalogue = change.record.entry, ui.table.catalogue
    if change.record.number == ui.screen.withheld:
        return ""
    if change.how != "undid" or (entry.secret and not ui.secrets.shown):
        said = line(catalogue, entry, ui.secrets.shown)
        return said if change.by_gm else f"By phone: {said}"
    return f"Taken back: {step_name(catalogue, entry)}"


def notice_after(ui: Ui, change: Change) -> Notice | None:
    entry = change.record.entry
    if entry.secret and not ui.secrets.shown:
        if any(each.gm.in_sight(ui, change) for each in mechanics_on(ui.table)):
            return Notice(_UNTOLD[change.how], brief=True)
        return Notice(_HIDDEN[change.how].format(key_name("F7")), brief=True)
    if isinstance(entry, Noted):  # it has no line of its own, and the old one may be out of view
        return Notice(f"{in_speech(ui, change)}.", brief=True)
    concerned = {entry.mechanic, *(effect.mechanic for effect in found_in(entry, Effect))}
    parts = (mechanic.gm for mechanic in mechanics_on(ui.table) if mechanic.key in concerned)
    notice = next(filter(None, (part.notice_after(ui, change) for part in parts)), None)
    if shifted := _renumbering(ui, change):
        notice = notice or Notice("", "gold")
        return notice._replace(text=f"{notice.text} {shifted}".strip(), brief=False)
    return notice


def _renumbering(ui: Ui, change: Change) -> str:
    """The GM's fingers know the seats by number."""
    if isinstance(change.record.entry, SeatMoved):  # that was the point of it
        return ""
    was = {seat.id: number for number, seat in enumerate(change.before.seats, 1)}
    seats = enumerate(ui.table.seats, 1)
    moved = [f"{seat.person} is {n}" for n, seat in seats if was.get(seat.id, n) != n]
    return f"Seat numbers have changed: {listed(moved)}." if moved else ""
