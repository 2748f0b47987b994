"""What a bundle may hold. The Qt wheel has modules that are GPL only, so Qt goes by allow-list."""

import re
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePath

from toolbox import HERE, RESOURCES, BuildError, rows

# All are offered under the LGPL. Check that before adding one.
QT_MODULES = {"Core", "Gui", "Widgets", "Svg", "DBus"}
_LINUX_QT_MODULES = {"XcbQpa", "WaylandClient", "WaylandEglClientHwIntegration", "OpenGL"}

# The style sheet's tick is SVG, and a PDF is exported with no display. PNG needs no plugin.
_EVERYWHERE = {
    *("imageformats/qjpeg", "imageformats/qwebp", "imageformats/qsvg"),
    *("iconengines/qsvgicon", "platforms/qoffscreen"),
}
QT_PLUGINS = {
    "win32": {*_EVERYWHERE, "platforms/qwindows"},
    "darwin": {*_EVERYWHERE, "platforms/qcocoa"},
    "linux": {
        *_EVERYWHERE,
        "platforms/qxcb",
        "platforms/qwayland-generic",
        "platforminputcontexts/composeplatforminputcontextplugin",
        "platforminputcontexts/ibusplatforminputcontextplugin",
        "platformthemes/qxdgdesktopportal",
        "wayland-shell-integration/xdg-shell",
        # Without these two, a window on GNOME has no title bar to drag it by.
        "wayland-decoration-client/bradient",
        "wayland-graphics-integration-client/qt-plugin-wayland-egl",
    },
}

_LIBRARIES = rows(HERE / "linux/libraries.txt")
BORROWED = {name: package for package, name, origin in _LIBRARIES if origin == "bundled"}
SYSTEM = {name: package for package, name, origin in _LIBRARIES if origin == "system"}
_LINUX_LIBRARIES = re.compile(r"lib(python3|ffi\.|sqlite3\.|icu|pyside6\.|shiboken6\.|Qt6)")
# Windows 10 has its own C runtime, and nothing here draws with OpenGL.
_WINDOWS_SPARES = re.compile(r"api-ms-win-|ucrtbase\.|opengl32sw\.", re.IGNORECASE)

# Parts of Python that only its optional imports reach.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "multiprocessing"),
    *("setuptools", "PySide6.QtNetwork"),
]


def qt_module(path: PurePath) -> str | None:
    """The module that a library or binding belongs to, such as Core, on any system."""
    matches = (re.match(r"(?:lib)?Qt6?([A-Z]\w*)", part) for part in path.parts)
    return next((match[1] for match in matches if match), None)


def qt_plugin(path: PurePath) -> str | None:
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return f"{path.parent.name}/{path.stem.removeprefix('lib')}"
    return None


def wanted(path: PurePath, platform: str) -> bool:
    """Takes a file's place inside the bundle."""
    if plugin := qt_plugin(path):
        return plugin in QT_PLUGINS[platform]
    if module := qt_module(path):
        return module in QT_MODULES or (platform == "linux" and module in _LINUX_QT_MODULES)
    if path.parts[0] == "PySide6" and {"translations", "qml"} & set(path.parts):
        return False
    if platform == "linux" and re.match(r"lib.*\.so", path.name):
        return path.name in BORROWED or bool(_LINUX_LIBRARIES.match(path.name))
    return not _WINDOWS_SPARES.match(path.name)


def check_source(source: Path) -> None:
    """A module that the program imports must not be dropped quietly."""
    for file in sorted(source.rglob("*.py")):
        for module in re.findall(r"PySide6(?:\.| import )Qt(\w+)", file.read_text("utf-8")):
            if module not in QT_MODULES:
                raise BuildError(f"{file.name} uses Qt{module}, which is not on the allow-list.")


def check_qt(files: Iterable[PurePath], linked: Iterable[PurePath], platform: str) -> None:
    """Takes the files that were kept, and the libraries that those link to."""
    files = list(files)
    if missing := QT_PLUGINS[platform] - {qt_plugin(file) for file in files}:
        raise BuildError(f"The bundle lacks the Qt plugins {', '.join(sorted(missing))}.")
    kept = {qt_module(file) for file in files}
    for library in linked:
        if (module := qt_module(library)) and module not in kept:
            raise BuildError(f"The bundle needs Qt{module}, which is not on the allow-list.")


def check_licences(modules: Iterable[str]) -> None:
    parts = tomllib.loads((RESOURCES / "licences/index.toml").read_text("utf-8"))["part"]
    known = {name for part in parts for name in part.get("packages", ())}
    packages = {module.partition(".")[0] for module in modules}
    for package in sorted(packages - known - sys.stdlib_module_names):
        if not package.startswith("_sysconfigdata"):
            raise BuildError(f"{package} has no licence in resources/licences/index.toml.")
