# PyInstaller's recipe, for all three systems. build.py runs it.

import os
import plistlib
import sys
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

import contents
import icons
from toolbox import APP_ID, HERE, RESOURCES, SOURCE, VERSION, BuildError, fill

work = Path(DISTPATH).resolve().parent


def analyse():
    contents.check_source(SOURCE)
    modules = [
        ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
        for file in SOURCE.rglob("*.py")
        if file.stem != "__main__"
    ]
    datas = [(str(RESOURCES), "tablehand/resources")]
    datas += [(str(f), str(f.parent.relative_to(SOURCE.parent))) for f in SOURCE.rglob("*.toml")]
    for font in ("fontpkg_alfa_slab_one", "fontpkg_atkinson_hyperlegible"):
        datas += collect_data_files(font, includes=["files/*.ttf"], excludes=["**/*Italic*"])
    found = Analysis(
        [str(HERE / "launch.py")],
        pathex=[str(SOURCE.parent)],
        hiddenimports=modules,
        datas=datas,
        excludes=contents.UNUSED_MODULES,
    )
    for files in (found.binaries, found.datas):
        files[:] = [file for file in files if contents.wanted(PurePath(file[0]), sys.platform)]
    binaries = [source for _, source, kind in found.binaries if kind != "SYMLINK"]
    contents.check_qt(
        (PurePath(place) for place, _, _ in found.binaries),
        (PurePath(name) for binary in binaries for name, _ in get_imports(binary)),
        sys.platform,
    )
    contents.check_licences(name for name, _, _ in found.pure)
    return found


try:
    analysis = analyse()
except BuildError as error:
    sys.exit(f"build: {error}")
archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def folder(*programs):
    return COLLECT(*programs, analysis.binaries, analysis.datas, name="tablehand", upx=False)


if sys.platform == "win32":
    (work / "icon.ico").write_bytes(icons.ico())
    (work / "banner.bmp").write_bytes(icons.banner())
    numbers = (*(int(number) for number in VERSION.split(".")), 0)
    fill(HERE / "windows/version.txt", work / "version.txt", numbers=numbers)
    details = {"icon": str(work / "icon.ico"), "version": str(work / "version.txt")}
    # A terminal neither waits for a windowed program nor shows its output, hence the twin.
    folder(program("Tablehand", console=False, **details), program("tablehand-cli", **details))
elif sys.platform == "darwin":
    (work / "icon.icns").write_bytes(icons.icns())
    fill(HERE / "macos/Info.plist", work / "Info.plist")
    signing = {
        "codesign_identity": os.environ.get("MACOS_SIGNING_IDENTITY") or None,
        "entitlements_file": str(HERE / "macos/entitlements.plist"),
    }
    BUNDLE(
        folder(program("Tablehand", console=False, **signing)),
        name="Tablehand.app",
        icon=str(work / "icon.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=plistlib.loads((work / "Info.plist").read_bytes()),
    )
else:
    folder(program("tablehand"))
