"""The app in play: keys, frames, idleness and a long sitting."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.campaigns import SHORT
from benchmarks.desktop import FULL_HD, ULTRA_HD, Desktop, python, wakings
from benchmarks.figures import Figure, compared, p95
from benchmarks.game import Game, time_key
from tablehand.mechanics.bullets.rules.actions import gm_spend, spend
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.state import chips_of

BULLETS, DECKS, FATE = "Control_L+1", "Control_L+2", "Control_L+3"
_PRESSES = 150
_ANIMATIONS = 30
_IDLE = 15  # seconds
_AT_REST = 10  # seconds after a key


def keys() -> Iterator[Figure]:
    ours, plain = [], []
    with Game(SHORT) as game, Desktop() as bare:
        command = python(Path(__file__).with_name("bare_pair.py"), game.folder.path / "bare.db")
        windows = bare.onlooker.wait_for_new(lambda: bare.start(*command), 2)
        for key in islice(evening(game), _PRESSES):
            ours.append(game.time_step(key))
            plain.append(time_key(bare, "s", windows))
    name, against = "Key to saved and painted", "commit and repaint"
    yield compared(f"{name}, median", ours, plain, against, 3)
    yield Figure(f"{name}, p95", p95(ours), "ms", 2.5, p95(plain), against)


def evening(game: Game) -> Iterator[str]:
    """Goes round the seats and the tabs, and yields each routine key that the rules allow."""
    for place in cycle(range(6)):
        with game.saved() as campaign:
            seat = campaign.table.seats[place]
        chips = chips_of(campaign.table, seat.id).each()[:1]
        for tab, key, rule, *args in (
            (BULLETS, "s", spend),
            (BULLETS, "p", gm_spend),
            (DECKS, "Return", make_move, 2),
            (DECKS, "s", change_shines, 1),
            *((FATE, colour[0], spend_chip, colour) for colour in chips),
        ):
            with game.saved() as campaign:
                refused = campaign.why_not(rule, seat.id, *args)
            if not refused:
                game.press("Escape", tab, str(place + 1), *["m"] * (rule is make_move))
                yield key


def frames() -> Iterator[Figure]:
    for name, size in (("1080p", FULL_HD), ("4K", ULTRA_HD)):
        with Game(SHORT, size) as game:
            ours, rests, copies, measured = game.ask("frames", _ANIMATIONS)
        if tuple(measured) != size:
            raise RuntimeError(f"The table screen was {measured}, not {size}.")
        name, against = f"Animation frame at {name}", "pixmap copy"
        yield compared(f"{name}, median", ours, copies, against, 4)
        yield Figure(f"{name}, p95", p95(ours), "ms", None, median(copies), against)
        name = f"{name}, coming to rest, median"
        yield Figure(name, median(rests), "ms", None, median(copies), against)


def idle() -> Iterator[Figure]:
    with Game(SHORT) as game:
        game.onlooker.press(next(evening(game)))
        game.onlooker.listen(_AT_REST)
        game.onlooker.forget()
        before = wakings(game.app.pid)
        game.onlooker.listen(_IDLE)
        woke, paints = wakings(game.app.pid) - before, len(game.onlooker.painted)
        timers = game.ask("running_timers")
    name = f"Idle for {_IDLE} s while projecting"
    yield Figure(name, timers, "timers", 0)
    yield Figure(name, woke, "wakings", 0)
    yield Figure(name, paints, "paints", 0)


def sitting() -> Iterator[Figure]:
    with Game(SHORT) as game:
        early, late = game.ask("play", 500), game.ask("play", 4500)
    yield Figure("Memory after 5,000 actions", late, "MB", 1.05, early, "after 500")
