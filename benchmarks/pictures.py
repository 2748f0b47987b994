"""A campaign with 12 portraits and 50 scenes, beside the same one with no picture."""

import random
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from benchmarks.campaigns import SHORT, campaign_file, data_folder
from benchmarks.desktop import KEPT, Desktop, megabytes
from benchmarks.figures import Figure, compared
from benchmarks.game import Game, timed
from benchmarks.launch import Contender, run
from benchmarks.play import DECKS
from tablehand.art.pictures.intake import PORTRAIT, SCENE, encoded
from tablehand.catalogue import CATALOGUE
from tablehand.core import limits
from tablehand.core.looks import Scenery
from tablehand.game.avatars import change_avatar
from tablehand.game.house import retitle
from tablehand.game.scenes import add_scene, show_scene
from tablehand.game.seating import Newcomer, arrive
from tablehand.play.campaign import Campaign
from tablehand.store.backups import NEWEST
from tablehand.store.formats.schema import FORMAT, SUFFIX

SCENES, _NONE = 50, "no pictures"
_LAUNCHES, _ACTIONS = 25, 60


def pictures() -> Iterator[Figure]:
    files = [partial(pictured_file, scenes) for scenes in (SCENES, 0)]
    program = Path(sys.executable).with_name("tablehand")
    samples = defaultdict(lambda: ([], []))
    with Desktop() as desktop:
        both = [
            Contender((program, "--data-dir", data_folder(SHORT, desktop, f).path)) for f in files
        ]
        for each in both:
            run(desktop, each, 3)  # which makes its first backup
        for _ in range(_LAUNCHES):
            for place, each in enumerate(both):
                samples["Launch"][place].append(run(desktop, each)[0])
    with ExitStack() as stack:
        games = [stack.enter_context(Game(SHORT, file=file)) for file in files]
        for game in games:
            game.press(DECKS, "Return")
        for _ in range(_ACTIONS):
            for place, game in enumerate(games):
                samples["An action"][place].append(game.time_step("Return"))
                samples["An undo"][place].append(game.time_step("Control_L+z", -1))
        sizes = [megabytes(game.app.pid) for game in games]
    what = f"with {limits.SEATS} portraits and {SCENES} scenes"
    for name, (ours, theirs) in samples.items():
        # The fastest of each, which other work on the machine disturbs least.
        yield Figure(f"{name} {what}, fastest", min(ours), "ms", 1.2, min(theirs), _NONE)
    yield Figure(f"Memory {what}", sizes[0], "MB", None, sizes[1], _NONE)


def albums() -> Iterator[Figure]:
    """What the most scenes that a campaign can have do to its backups."""
    with ExitStack() as stack:
        folder = data_folder(SHORT, stack, partial(pictured_file, limits.SCENES))
        path, times, copies = folder.last(), [], []
        with folder.open(path) as campaign:
            for number in range(NEWEST):
                campaign.perform(retitle, f"Evening {number}")
                times.append(timed(folder.backups(path).back_up))
                copies.append(timed(partial(shutil.copy, path, folder.path / "copy")))
        size = sum(each.path.stat().st_size for each in folder.backups(path).listed())
        what = f"{limits.SCENES} scenes"
        yield compared(f"A backup of {what}", times, copies, "file copy", None)
        whole = path.stat().st_size / 2**20
        yield Figure(f"{NEWEST} backups of {what}", size / 2**20, "MB", 2.2, whole, "the campaign")


def pictured_file(scenes: int, steps: int) -> Path:
    """With twelve seats either way. With scenes, the first is on show."""
    path = KEPT / f"format-{FORMAT}-steps-{steps}-scenes-{scenes}{SUFFIX}"
    if not path.exists():
        draft = Path(shutil.copy(campaign_file(steps), path.with_suffix(".draft")))
        chance = random.Random(1873)
        with Campaign.open(CATALOGUE, draft, chance=chance) as campaign, campaign.batch():
            more = range(len(campaign.table.seats), limits.SEATS)
            campaign.perform(arrive, [Newcomer(f"Drifter {each}") for each in more])
            for number in range(scenes):
                picture = campaign.attach(_photograph(chance, SCENE, SCENE * 9 // 16))
                campaign.perform(add_scene, Scenery(f"Scene {number}", picture=picture))
            if scenes:
                campaign.perform(show_scene, 1)
            # Last and in both, so that the two logs open on the same lines.
            for seat in campaign.table.seats:
                face = campaign.attach(_photograph(chance, PORTRAIT, PORTRAIT)) if scenes else ""
                campaign.perform(change_avatar, seat.id, replace(seat.avatar, portrait=face))
        draft.rename(path)
    return path


def _photograph(chance: random.Random, width: int, height: int) -> bytes:
    return encoded(grain(chance, width, height), max(width, height))


def grain(chance: random.Random, width: int, height: int) -> QImage:
    """Blurred noise, which weighs about what a photograph does."""
    w, h = width // 8, height // 8
    noise = chance.randbytes(4 * w * h)
    image = QImage(noise, w, h, QImage.Format.Format_RGBX8888)
    return image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
