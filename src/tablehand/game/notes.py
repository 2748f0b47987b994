"""Words that the GM adds afterwards, for the table to read."""

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_note, isolated
from tablehand.game.base import Entry
from tablehand.game.entries import Noted, Retold
from tablehand.game.mechanic import Catalogue, catalogue_of
from tablehand.game.table import Outcome, Table
from tablehand.game.words import step_name


def why_no_note(entry: Entry) -> str:
    if entry.secret:
        return "The table knows nothing of that step, so it takes no note."
    return "A note takes no note of its own." if isinstance(entry, Noted) else ""


def purposes_for(table: Table, entry: Entry) -> list[str]:
    if entry.secret or not entry.mechanic or not table.plays(entry.mechanic):
        return []
    return catalogue_of(table)[entry.mechanic].words.purposes(entry, table.house)


def remarks_of(catalogue: Catalogue, entry: Entry, noted: Noted | None) -> tuple[str, str]:
    """The public purpose and note that a step has now."""
    if noted:
        return noted.purpose, noted.note
    return catalogue[entry.mechanic].words.remarks(entry)[1:] if entry.mechanic else ("", "")


def add_note(
    table: Table,
    chance: Chance,
    step: int,
    entry: Entry,
    note: str,
    purpose: str = "",
    earlier: Noted | None = None,
) -> Outcome:
    """T10. What is left empty is taken away. A purpose that it has may have left the list."""
    if why := why_no_note(entry):
        raise Refusal(why, secret=entry.secret)
    has = remarks_of(table.catalogue, entry, earlier)[0]
    if purpose not in ("", has, *purposes_for(table, entry)):
        raise Refusal(f"“{isolated(purpose)}” is no purpose for that entry.")
    return Outcome(table, Noted(step, step_name(table.catalogue, entry), clean_note(note), purpose))


def retell(table: Table, chance: Chance, session: int, story: str) -> Outcome:
    within(session, 1, table.session, "The session")
    return Outcome(table, Retold(session, clean_note(story, "The story")))
