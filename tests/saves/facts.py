"""All that a save holds and says, in a form that is the same for every format.

format-1.facts.json.xz is what release 0.1.0's own code gave, so it can never be made again here.
"""

import json
import lzma
import os
import re
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import asdict, replace

from tablehand.core.text import listed
from tablehand.game.entries import Departed
from tablehand.game.words import line, step_name
from tablehand.mechanics.bullets.state import BulletOptions, Ledger
from tablehand.mechanics.bullets.words import BulletWording
from tablehand.mechanics.decks.state import DeckOptions, Decks
from tablehand.mechanics.fate import words as fate_words
from tablehand.mechanics.fate.state import Fate, FateOptions, chips_of
from tablehand.recap.export import export


def file_of(version):
    return Path(__file__).with_name(f"format-{version}.facts.json.xz")


def recorded(version):
    return json.loads(lzma.decompress(file_of(version).read_bytes()))


@contextmanager
def in_utc():
    try:
        with patch.dict(os.environ, TZ="UTC"):
            time.tzset()
            yield
    finally:
        time.tzset()


def _tax_as_first_worded(self, effect, entry, secrets):
    """tests/mechanics/bullets/test_tax_words.py holds that today's words say all of this."""
    shares = (f"{n} from {payer.in_passing}" for payer, n in Counter(effect.paid).items())
    return [f"the tax takes {listed(shares)}"]


def _draw_as_first_worded(draw, secrets, today=fate_words._draw):
    """Today's words with the first ones' verb, so that nothing else can have changed."""
    return re.sub(r" draws (.+) from the real pot$", r" is owed \1", today(draw, secrets))


def _as_first_named(entry):
    """A death was named as any departure."""
    return replace(entry, died=False) if isinstance(entry, Departed) else entry


def as_first_worded(function):
    function = patch.object(BulletWording, "details", _tax_as_first_worded)(function)
    return patch.object(fate_words, "_draw", _draw_as_first_worded)(function)


@as_first_worded
def written(campaign, folder):
    """Each session's recap, and the public log."""

    def text(name, session=None):
        export(campaign, folder / name, session)
        return (folder / name).read_bytes().decode()

    sessions = range(1, campaign.table.session + 1)
    return {"recaps": [text("recap.md", each) for each in sessions], "csv": text("log.csv")}


def of_every_step(campaign):
    """Redoes all that can be redone."""
    while campaign.next_redo(True):
        campaign.redo()
    sessions = range(1, campaign.table.session + 1)
    return [step_facts(*step) for each in sessions for step in campaign.session_steps(each)]


def every_field(campaign):
    """Of each step and its table, under today's names. Format 1 has no such record."""
    sessions = range(1, campaign.table.session + 1)
    steps = (step for each in sessions for step in campaign.session_steps(each))
    found = [
        {"actor": record.actor, "entry": record.entry, "table": _but(table, "catalogue")}
        for record, table in steps
    ]
    return json.loads(json.dumps(plain(found)))


def plain(thing):
    match thing:
        case Struct():
            return plain(asdict(thing))
        case dict():
            return {key: plain(value) for key, value in thing.items()}
        case tuple() | list() | bytes():
            return [plain(each) for each in thing]
    return thing


@as_first_worded
def step_facts(record, table):
    entry, catalogue = record.entry, table.catalogue
    return {
        "record": [record.number, record.at, record.session, type(entry).__name__, entry.secret],
        "lines": [line(catalogue, entry, secrets) for secrets in (True, False)],
        "name": step_name(catalogue, _as_first_named(entry)),
        "table": table_facts(table),
    }


def table_facts(table):
    """What every format has."""
    house, ledger, decks, fate = table.house, table.of(Ledger), table.of(Decks), table.of(Fate)

    def seat_facts(seat):
        held = {"deck": decks.decks, "purse": ledger.purses, "hand": fate.hands}
        return _but(seat, "letter", "avatar") | {name: each[seat.id] for name, each in held.items()}

    later = ("passing", "draws", "uses", "ending", "worth", "most_in_hand")
    options = (_but(house.of(kind), *later) for kind in (BulletOptions, DeckOptions, FateOptions))
    return plain(
        _but(table, "catalogue", "holdings", "scene")
        | {
            "house": _but(house, "options", "scenes")
            | {k: v for each in options for k, v in each.items()},
            "seats": [seat_facts(seat) for seat in table.seats],
            "npcs": [
                _but(npc, "avatar") | {"chips": chips_of(table, npc.id)} for npc in table.npcs
            ],
            "ledger": _but(ledger, "purses"),
            "move": decks.move,
            "fate": _but(fate, "hands", "npcs", "legends_unseen")
            | {"owed": list(fate.owed.items())},
        }
    )


def _but(struct, *names):
    return {name: value for name, value in asdict(struct).items() if name not in names}
