"""The .app in a .dmg, for the processor of the Mac that builds it."""

import os
import platform
import shutil
import sys
from pathlib import Path

from toolbox import RESOURCES, UV, VERSION, BuildError, freeze, native_python, need, run

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def check_tools() -> None:
    if sys.platform != "darwin":
        raise BuildError("The macOS disk image can only be built on a Mac.")
    need(UV | dict.fromkeys(("codesign", "lipo", "xcrun"), "xcode-select --install"))


def build(work: Path) -> list[Path]:
    app = freeze(native_python(work), work) / "Tablehand.app"
    run("codesign", "--verify", "--deep", "--strict", app)
    volume = work / "volume"
    volume.mkdir()
    run("ditto", app, volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    shutil.copytree(RESOURCES / "licences", volume / "Licences")
    image = work / f"Tablehand-{VERSION}-macos-{platform.machine()}.dmg"
    layout = ("-volname", "Tablehand", "-fs", "HFS+", "-format", "ULMO")
    run("hdiutil", "create", "-srcfolder", volume, *layout, image)
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        run("codesign", "--sign", identity, "--timestamp", image)
        if all(os.environ.get(name) for name in _NOTARY.values()):
            _notarise(image)
    return [image]


def _notarise(image: Path) -> None:
    account = (word for flag, name in _NOTARY.items() for word in (flag, os.environ[name]))
    run("xcrun", "notarytool", "submit", image, "--wait", *account)
    # This also fails the build if Apple turned the image down.
    run("xcrun", "stapler", "staple", image)
