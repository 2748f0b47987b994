"""Twelve seats and every mechanic, with a phone at each seat, beside the same table with none."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.desktop import KEPT
from benchmarks.figures import Figure, compared, p95
from benchmarks.game import Game, timed
from benchmarks.play import BULLETS
from tablehand.catalogue import CATALOGUE
from tablehand.core.limits import SEATS
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.phones.files import page_files
from tablehand.play.campaign import Campaign
from tablehand.store.formats.schema import FORMAT, SUFFIX
from tests.phones.client import Phone

_ROUNDS = 60
_UNDO, _SPEND = "Control_L+z", "Spend a Bullet"


def phones() -> Iterator[Figure]:
    times = defaultdict(list)
    with Game(0, file=_file) as plain, Game(0, file=_file) as crowded:
        everyone = _seated(crowded)
        for number in range(_ROUNDS):
            place = number % 9  # the seats that have a key
            for name, game, audience in (("none", plain, ()), ("key", crowded, everyone)):
                game.press("Escape", BULLETS, str(place + 1))
                times[name].append(game.time_step("s"))
                _hear(audience)
                _take_back(game, audience)
            times["tap"].append(_time_tap(crowded, everyone[place], everyone))
            _take_back(crowded, everyone)
            times["key to all"].append(_time_key_to_all(crowded, everyone))
            _take_back(crowded, everyone)
            time.sleep(0.25)  # or the pings would go over a phone's ten messages a second
        weight = sum(len(_fetched(everyone[0], path)) for path in page_files())
        for phone in everyone:
            phone.close()
    key, name = times["none"], f"Tap to saved, painted and on {SEATS} phones"
    yield compared(f"{name}, median", times["tap"], key, "key, no phones", 2)
    yield Figure(f"{name}, p95", p95(times["tap"]), "ms", None, p95(key), "key, no phones")
    name = f"Key to saved and painted with {SEATS} phones"
    yield compared(name, times["key"], key, "no phones", 1.2)
    name = f"Key to saved, painted and on {SEATS} phones"
    yield compared(name, times["key to all"], key, "no phones", None)
    yield Figure("The phones' page, with its typefaces", weight / 1000, "KB", 300)


def _seated(game: Game) -> list[Phone]:
    address = game.ask("switch_phones_on")
    everyone = [Phone(address).connect() for _ in range(SEATS)]
    for seat, phone in enumerate(everyone, 1):
        phone.ask(seat)
        game.ask("let_in")
    for phone in everyone:
        phone.until(lambda page: all(face.get("on_phone") for face in page["faces"][:SEATS]))
    return everyone


def _hear(audience: Sequence[Phone]) -> None:
    """A step sends each phone one page."""
    for phone in audience:
        phone.next("page")
        phone.heard.clear()


def _take_back(game: Game, audience: Sequence[Phone]) -> None:
    game.press(_UNDO)
    _hear(audience)
    for phone in audience:
        phone.say("ping")
    for phone in audience:
        if (heard := phone.hear())["type"] != "pong":  # it would pass for the next step's page
            raise RuntimeError(f"A phone had an unread message: {str(heard)[:200]}")


def _time_tap(game: Game, tapping: Phone, everyone: Sequence[Phone]) -> float:
    offer = tapping.offer(_SPEND)["id"]

    def tap() -> None:
        game.onlooker.forget()
        tapping.say("take", offer=offer)
        game.onlooker.wait_for_paint(game.both)
        _hear(everyone)
        if why := tapping.next("answer").get("why"):
            raise RuntimeError(f"The tap was refused: {why}")

    with game.saved() as before:
        took = timed(tap)
    game.press()
    with game.saved() as after:
        if after.head != before.head + 1:
            raise RuntimeError("The tap did not save a step.")
    return took


def _time_key_to_all(game: Game, everyone: Sequence[Phone]) -> float:
    def press() -> None:
        game.onlooker.press("s")
        game.onlooker.wait_for_paint(game.both)
        _hear(everyone)

    took = timed(press)
    game.press()
    return took


def _fetched(phone: Phone, path: str) -> bytes:
    if (response := phone.fetch(path)).status != 200:
        raise RuntimeError(f"{path} was not served.")
    return response.body


def _file(_: int) -> Path:
    """With chips dealt and a fight on, so that each hand is as large as it gets."""
    path, chance = KEPT / f"format-{FORMAT}-phones{SUFFIX}", random.Random(1873)
    path.unlink(missing_ok=True)
    cast = [Newcomer(f"Player {number}") for number in range(1, SEATS + 1)]
    founding = start_campaign(CATALOGUE, chance, "A crowded table", cast, House(tuple(CATALOGUE)))
    with Campaign.create(path, founding, chance=chance) as campaign:
        campaign.perform(deal)
        campaign.perform(advance)
    return path
