"""The longest pause in the window during each kind of long work."""

import random
from collections.abc import Iterator
from functools import partial

from benchmarks.campaigns import LONG, SHORT
from benchmarks.desktop import KEPT
from benchmarks.figures import Figure
from benchmarks.game import Game
from benchmarks.pictures import SCENES, grain, pictured_file
from tablehand.core import limits

_FROZEN = 100  # milliseconds; a longer pause is felt
_SHOWN, _ADDED = 20, 10  # scenes
_PHOTOGRAPH, _SCREENSHOT = (4000, 3000), (3840, 2160)


def chores() -> Iterator[Figure]:
    with Game(LONG[-1]) as game:
        what = f"{LONG[-1]:,} steps"
        yield _pause(game, f"the CSV of {what}", "recap", _beside(game, "log.csv"))
        yield from _copies(game, what)
    with Game(SHORT, file=partial(pictured_file, limits.SCENES)) as game:
        yield from _copies(game, f"{limits.SCENES} scenes")
    with Game(SHORT, file=partial(pictured_file, SCENES)) as game:
        game.ask("show_scenes", _SHOWN)
        for kind, suffix in (("Markdown", "md"), ("PDF", "pdf"), ("picture", "png")):
            yield _pause(game, f"the recap's {kind}", "recap", _beside(game, f"recap.{suffix}"))
        yield _pause(game, "copying the recap's text", "copy_recap_text")
        yield _pause(game, "copying the recap's picture", "copy_recap")
        yield _pause(game, "exporting a game file", "game_file", _beside(game, "game.toml"))
        photographs = [_picture(f"photograph-{n}.jpg", _PHOTOGRAPH) for n in range(_ADDED)]
        yield _pause(game, f"adding {_ADDED} photographs as scenes", "add_scenes", photographs)
        screenshot = _picture("screenshot.png", _SCREENSHOT)
        yield _pause(game, "pasting a 4K screenshot as a scene", "paste_scene", screenshot)
        yield _pause(game, "making a photograph a portrait", "portrait", photographs[0])
        yield _pause(game, "taking a photograph from a phone", "phone_portrait", photographs[1])


def _copies(game: Game, what: str) -> Iterator[Figure]:
    exported = _beside(game, "exported.tablehand")
    yield _pause(game, f"a backup of {what}", "back_up")
    yield _pause(game, f"an export of {what}", "export", exported)
    yield _pause(game, f"saving a copy of {what}", "save_a_copy", _beside(game, "copy.tablehand"))
    yield _pause(game, f"an import of {what}", "bring_in", exported)


def _pause(game: Game, what: str, *chore: object) -> Figure:
    took, gap = game.ask("chore", *chore)
    return Figure(f"Longest pause in {what} ({took / 1000:.1f} s)", gap, "ms", _FROZEN)


def _beside(game: Game, name: str) -> str:
    return str(game.folder.path / name)


def _picture(name: str, size: tuple[int, int]) -> str:
    path = KEPT / name
    if not path.exists():
        grain(random.Random(name), *size).save(str(path), quality=90)
    return str(path)
