"""Each entry's line in the log, and its name for Undo. A mechanic words its own."""

from tablehand.core.looks import BARE_FELT
from tablehand.core.text import counted, detailed, isolated, listed
from tablehand.game.base import Entry, Person
from tablehand.game.corrections import is_face_up
from tablehand.game.entries import (
    Arrived,
    AvatarChanged,
    Corrected,
    Departed,
    Founded,
    HandoutShown,
    HouseChanged,
    Noted,
    NpcChanged,
    PresenceChanged,
    Retitled,
    Retold,
    ScenesChanged,
    SceneShown,
    SeatEdited,
    SeatMoved,
    SessionEnded,
)
from tablehand.game.mechanic import Catalogue, goods_of

AWAY = {"here": "", "absent": "Absent", "home": "Gone home"}
_HOUSE_PARTS = {"mechanics": "the mechanics in play", "real_dice": "real dice"}
# A sentence about someone, and what to call the step.
_PRESENCE = {
    "here": ("{} is here", "arrival"),
    "absent": ("{} is absent", "absence"),
    "home": ("{} goes home", "going home"),
}
_NPC = {
    "appeared": ("{} appears", "appearance"),
    "revealed": ("{} is revealed", "reveal"),
    "hidden": ("{} slips out of sight", "exit"),
    "renamed": ("An NPC is now called {}", "new name"),
    "removed": ("{} is out of the story", "removal"),
}
_CORRECTIONS = {
    "move": "Correction",
    "reverse": "Correction, reversing an entry",
    "reassign": "Correction, meant for {}",
    "recount": "Correction by recount",
}


def line(catalogue: Catalogue, entry: Entry, secrets: bool) -> str:
    """Without secrets, the line is fit for the table, and a secret entry has none."""
    if entry.secret and not secrets:
        return ""
    details = [
        detail
        for effect in getattr(entry, "effects", ())
        for detail in catalogue[effect.mechanic].words.details(effect, entry, secrets)
    ]
    match entry:
        case Entry(mechanic=str(key)):
            return detailed(catalogue[key].words.line(entry, secrets), *details)
        case HouseChanged():
            parts = listed(filter(None, (_option_name(catalogue, part) for part in entry.parts)))
            return ". ".join((detailed(headline(entry), parts), *details))
        case Corrected():
            undrawn = [f"{entry.undrawn} is taken back too"] if entry.undrawn else []
            return detailed(headline(entry), shifts_in_words(catalogue, entry, secrets), *undrawn)
        case Departed(replacement=Entry() as then) | SessionEnded(guests=Entry() as then):
            return f"{detailed(headline(entry), *details)}. {line(catalogue, then, secrets)}"
    return detailed(headline(entry), *details)


def noted_line(catalogue: Catalogue, entry: Entry, noted: Noted | None, secrets: bool) -> str:
    """The line with the purpose and note that it was given afterwards, in place of its own."""
    if noted is None:
        return line(catalogue, entry, secrets)
    bare = catalogue[entry.mechanic].words.remarks(entry)[0] if entry.mechanic else entry
    said, added = line(catalogue, bare, secrets), remarks_in_words(noted.purpose, noted.note)
    return f"{said} — {added}" if said and added else said


def remarks_in_words(purpose: str, note: str) -> str:
    return " · ".join(isolated(text) for text in (purpose, note) if text)


def headline(entry: Entry) -> str:
    """One of the table's own entries, without what it set off."""
    match entry:
        case Founded():
            return f"{isolated(entry.title)} begins"
        case Retitled():
            return f"The campaign is now called {isolated(entry.title)}"
        case Arrived(guest=True):
            return _agreed(entry, "{} joins the table for tonight", "{} join the table for tonight")
        case Arrived():
            return _agreed(entry, "{} joins the table", "{} join the table")
        case Departed(died=True):
            return _agreed(entry, "{} dies", "{} die")
        case Departed():
            return _agreed(entry, "{} leaves", "{} leave")
        case SeatEdited() if entry.was != entry.seat.name:
            return f"{isolated(entry.was)} is now called {entry.seat}"
        case SeatEdited():
            return f"{entry.seat}'s details change"
        case SeatMoved():
            return f"{entry.seat} moves to seat {entry.number}"
        case PresenceChanged():
            return _PRESENCE[entry.presence][0].format(entry.seat)
        case NpcChanged(how="appeared", secret=True):
            return f"{entry.npc} appears unseen"
        case NpcChanged():
            return _NPC[entry.how][0].format(entry.npc)
        case SessionEnded():
            return f"Session {entry.number} ends"
        case HouseChanged():
            return "The house rules change"
        case Corrected():
            return _CORRECTIONS[entry.how].format(entry.right)
        case AvatarChanged():
            return f"{entry.who} has a new look"
        case SceneShown() if entry.scenery == BARE_FELT:
            return "The scene is taken down"
        case SceneShown():
            return detailed("The scene changes", *_quoted(entry.scenery.caption))
        case HandoutShown():
            return detailed("A handout is held up", *_quoted(entry.caption))
        case ScenesChanged() if entry.scenes > 1:
            return f"{entry.scenes} scenes are {entry.how}"
        case ScenesChanged():
            return detailed(f"A scene is {entry.how}", *_quoted(entry.caption))
        case Noted() if entry.note or entry.purpose:
            return f"A note on {entry.about}: {remarks_in_words(entry.purpose, entry.note)}"
        case Noted():
            return f"The note on {entry.about} is taken away"
        case Retold():
            return f"The GM writes up session {entry.session}"
    raise TypeError(entry)


def step_name(catalogue: Catalogue, entry: Entry) -> str:
    match entry:
        case Entry(mechanic=str(key)):
            return catalogue[key].words.step_name(entry)
        case Founded():
            return "the campaign's start"
        case Retitled():
            return "the new title"
        case HouseChanged():
            return "the change of house rules"
        case Arrived() | Departed():
            what = (
                "arrival" if isinstance(entry, Arrived) else "death" if entry.died else "departure"
            )
            if len(entry.seats) == 1:
                return entry.seats[0].owning(what)
            many = len(entry.seats) > 2
            return counted(len(entry.seats), what) if many else f"{listed(entry.seats)}'s {what}"
        case SeatEdited():
            return entry.seat.owning("details")
        case SeatMoved():
            return entry.seat.owning("change of seat")
        case PresenceChanged():
            return entry.seat.owning(_PRESENCE[entry.presence][1])
        case NpcChanged():
            return entry.npc.owning(_NPC[entry.how][1])
        case SessionEnded():
            return f"the end of session {entry.number}"
        case Corrected():
            return "the recount" if entry.how == "recount" else "the correction"
        case AvatarChanged():
            return entry.who.owning("new look")
        case SceneShown():
            return "the change of scene"
        case HandoutShown():
            return "the handout"
        case ScenesChanged():
            return "the change to the list of scenes"
        case Noted():
            return "the note"
        case Retold():
            return f"the story of session {entry.session}"
    raise TypeError(entry)


def shifts_in_words(catalogue: Catalogue, entry: Corrected, secrets: bool) -> str:
    said = []
    for shift in entry.shifts:
        goods, known = goods_of(catalogue, shift.thing), secrets or is_face_up(catalogue, shift)
        # A recount shifts thing by thing, which would spell out a face-down hand.
        if known or entry.how != "recount":
            what = goods.counted(shift.count, shift.thing if known else None)
            places = (
                f"{way} {end.in_passing if isinstance(end, Person) else goods.piles[end]}"
                for way, end in (("from", shift.source), ("to", shift.target))
                if end is not None
            )
            said.append(" ".join((what, *places)))
    return ", ".join(said)


def _quoted(caption: str) -> list[str]:
    return [isolated(caption)] if caption else []


def _agreed(entry: Arrived | Departed, of_one: str, of_several: str) -> str:
    return (of_one if len(entry.seats) == 1 else of_several).format(listed(entry.seats))


def _option_name(catalogue: Catalogue, part: str) -> str | None:
    key, _, name = part.partition(".")
    return (
        catalogue[key].words.option_names.get(name) if key in catalogue else _HOUSE_PARTS.get(key)
    )
