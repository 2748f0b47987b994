"""The source of the Qt in the bundles, and the notices of the code by others inside it.

python packaging/qt_source.py urls               the archives of the pinned version
python packaging/qt_source.py notices FOLDER...  the notices, from those archives unpacked
"""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from contents import QT_MODULES
from toolbox import HERE

_SITE = "https://download.qt.io"
# Qt files the protocols of its Wayland client under the compositor.
_SHIPPED = {f"qt{name.lower()}" for name in (*QT_MODULES, "WaylandCompositor", "ForPython")}
_PLUGIN_PARTS = {"libwebp"}  # of Qt's extra image formats, no other is shipped
_ELSEWHERE = {"examples", "tests", "testinternal", "cmake", "android", "gradle", "wasm"}
_HEADING = """Code by others inside Qt

These notices come from the qt_attribution.json files in Qt's source. No one
system's build holds all of the parts. The licence texts follow the list.

Portions of this software are copyright (C) The FreeType Project
(www.freetype.org). All rights reserved. This software is based in part on the
work of the Independent JPEG Group."""


def urls() -> list[str]:
    pins = (HERE / "requirements.txt").read_text("utf-8")
    ((version, series),) = re.findall(r"^pyside6-essentials==((\d+\.\d+)\.\d+)", pins, re.MULTILINE)
    qt = f"{_SITE}/archive/qt/{series}/{version}/submodules"
    pyside = f"{_SITE}/official_releases/QtForPython/pyside6/PySide6-{version}-src"
    places = dict.fromkeys(("qtbase", "qtimageformats", "qtsvg", "qtwayland"), qt)
    places["pyside-setup"] = pyside
    return [f"{place}/{name}-everywhere-src-{version}.tar.xz" for name, place in places.items()]


def notices(sources: Sequence[Path]) -> str:
    """A part that several sources name is taken from the last. Each text appears once."""
    found = {part["Id"]: (root, file, part) for root in sources for file, part in _parts(root)}
    texts: dict[str, int] = {}
    listed = []
    for root, file, part in sorted(found.values(), key=lambda each: each[2]["Name"].lower()):
        numbers = [
            texts.setdefault(_read(path), len(texts) + 1) for path in _licences(root, file, part)
        ]
        owners = _several(part.get("Copyright", []))
        if "CopyrightFile" in part:
            owners.append(_read(file.with_name(part["CopyrightFile"])))
        licence = f"{part['License']}: see text {', '.join(map(str, numbers))}"
        listed.append("\n".join([part["Name"], *owners, licence]))
    licences = (f"======== Text {number} ========\n\n{text}" for text, number in texts.items())
    return "\n\n".join([_HEADING, *listed, *licences]) + "\n"


def _parts(root: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for file in sorted(root.rglob("qt_attribution.json")):
        if not _ELSEWHERE & set(file.relative_to(root).parts):
            parts = json.loads(file.read_text("utf-8"), strict=False)
            for part in _several(parts):
                if part["QDocModule"].lower() in _SHIPPED or part["Id"] in _PLUGIN_PARTS:
                    yield file, part


def _licences(root: Path, file: Path, part: dict[str, Any]) -> list[Path]:
    if own := _several(part.get("LicenseFiles") or part.get("LicenseFile", [])):
        return [file.parent / name for name in own]
    names = re.split(r" (?:AND|OR|WITH) ", part["LicenseId"])
    return [root / "LICENSES" / f"{name}.txt" for name in names]


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list) else [value]


def _read(path: Path) -> str:
    return "\n".join(map(str.rstrip, path.read_text("utf-8").splitlines())).strip("\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["urls"]:
            print(*urls(), sep="\n")
        case ["notices", *folders] if folders:
            sys.stdout.buffer.write(notices([Path(each) for each in folders]).encode())
        case _:
            sys.exit(__doc__)
