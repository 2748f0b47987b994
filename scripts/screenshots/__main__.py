import argparse
import json
import tempfile
from contextlib import chdir, closing
from importlib import import_module
from os import environ
from pathlib import Path

from scripts.screenshots.studio import Studio
from tablehand.shell.system.start import start_qt

PARTS = ("evening", "mechanics", "looks", "own_game", "phones")
SCREENS = [
    {"name": name, "x": 1920 * place, "y": 0, "width": 1920, "height": 1080}
    | {"logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    for place, name in enumerate(("Laptop", "TV"))
]


def main():
    parser = argparse.ArgumentParser(description="Remakes the manual's pictures.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as path:
        # A laptop and a TV that need no display. Qt would split a Windows path at its colon.
        (Path(path) / "screens.json").write_text(json.dumps({"screens": SCREENS}))
        environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screens.json"
        environ["QT_LOGGING_RULES"] = "default.warning=false"  # all that this platform lacks
        with chdir(path):
            start_qt()
        for part in parts:
            module = import_module(f"scripts.screenshots.{part}")
            for shoot in module.SHOOTS:
                with closing(Studio(Path(path) / shoot.__name__)) as studio:
                    shoot(studio)


main()
