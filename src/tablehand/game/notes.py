"""Words that the GM adds afterwards, for the table to read."""

from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_note
from tablehand.game.base import Entry
from tablehand.game.entries import Noted, Retold
from tablehand.game.table import Outcome, Table
from tablehand.game.words import step_name


def add_note(table: Table, chance: Chance, step: int, entry: Entry, note: str) -> Outcome:
    """T10. An empty note takes an earlier one away."""
    if entry.secret:
        raise Refusal("The table knows nothing of that step, so it takes no note.", secret=True)
    return Outcome(table, Noted(step, step_name(table.catalogue, entry), clean_note(note)))


def retell(table: Table, chance: Chance, session: int, story: str) -> Outcome:
    within(session, 1, table.session, "The session")
    return Outcome(table, Retold(session, clean_note(story, "The story")))
