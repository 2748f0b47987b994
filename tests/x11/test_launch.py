"""The real program on an X server, with keys that arrive while it is still starting."""

import os
import subprocess
import sys

from tablehand.catalogue import CATALOGUE
from tablehand.mechanics.bullets.state import bullets_of
from tablehand.play.campaign import Campaign
from tablehand.play.folder import DataFolder
from tests.shell.user import make_campaign
from tests.x11.test_plugging import display, running  # noqa: F401

# Nothing follows the first paint, so the keys cannot be late enough to find the window whole.
PROGRAM = """
from tablehand.shell.system.start import start_qt
start_qt().focusWindowChanged.connect(lambda _: print(flush=True))
from tablehand.widgets import later
later._BREATH_MS = 3_600_000
from tablehand.cli import main
main()
"""


def test_keys_are_saved_from_the_moment_the_window_has_the_keyboard(qtbot, display, tmp_path):  # noqa: F811
    folder = DataFolder(CATALOGUE, tmp_path / "data")
    path = make_campaign(folder)

    def held():
        with Campaign.open(CATALOGUE, path, read_only=True) as campaign:
            return [bullets_of(campaign.table, seat.id) for seat in campaign.table.seats]

    doc, ada = held()
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    command = (sys.executable, "-c", PROGRAM, "--data-dir", folder.path)
    with running(*command, env=environment, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline()
        subprocess.run(["xdotool", "key", "s", "2", "p"], env=environment, check=True)
        qtbot.waitUntil(lambda: held() == [doc - 1, ada + 1], timeout=30_000)
