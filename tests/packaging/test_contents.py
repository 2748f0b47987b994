import subprocess
import sys
from pathlib import PurePosixPath as Place

import contents
import pytest
from toolbox import SOURCE, BuildError

MAC = "PySide6/Qt/lib/Qt{0}.framework/Versions/A/Qt{0}"


@pytest.mark.parametrize(
    ("platform", "pattern"),
    [
        ("linux", "PySide6/Qt/lib/libQt6{}.so.6"),
        ("linux", "libQt6{}.so.6"),
        ("linux", "PySide6/Qt{}.abi3.so"),
        ("win32", "PySide6/Qt6{}.dll"),
        ("win32", "PySide6/Qt{}.pyd"),
        ("darwin", MAC),
        ("darwin", "PySide6/Qt/lib/Qt{}.framework/Resources/Info.plist"),
        ("darwin", "Qt{}"),
    ],
)
def test_only_listed_qt_modules_are_kept(platform, pattern):
    offered = ("Core", "Core5Compat", "Svg", "SvgWidgets", "VirtualKeyboard", "Quick", "Network")
    kept = [name for name in offered if contents.wanted(Place(pattern.format(name)), platform)]
    assert kept == ["Core", "Svg"]


@pytest.mark.parametrize(
    ("platform", "file", "kept"),
    [
        ("linux", "PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("linux", "PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("win32", "PySide6/plugins/imageformats/qwebp.dll", True),
        ("darwin", "PySide6/Qt/plugins/imageformats/libqtiff.dylib", False),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("linux", "PySide6/Qt/translations/qt_de.qm", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("win32", "PySide6/plugins/platforms/qoffscreen.dll", True),
        ("win32", "PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),
        ("win32", "PySide6/opengl32sw.dll", False),
        ("win32", "sqlite3.dll", True),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("darwin", "tablehand/resources/licences/qt.txt", True),
    ],
)
def test_other_files(platform, file, kept):
    assert contents.wanted(Place(file), platform) == kept


def test_a_dropped_library_or_a_missing_plugin_stops_the_build():
    files = [Place(f"PySide6/plugins/{name}.dll") for name in contents.QT_PLUGINS["win32"]]
    core = Place("Qt6Core.dll")
    contents.check_qt([*files, core], [core, Place("user32.dll")], "win32")
    with pytest.raises(BuildError, match="needs QtQuick"):
        contents.check_qt([*files, core], [Place("Qt6Quick.dll")], "win32")
    with pytest.raises(BuildError, match="lacks the Qt plugins"):
        contents.check_qt([*files[1:], core], [core], "win32")


def test_the_program_may_import_only_listed_qt_modules(tmp_path):
    contents.check_source(SOURCE)
    (tmp_path / "graph.py").write_text("from PySide6.QtCharts import QChart\n")
    with pytest.raises(BuildError, match=r"graph\.py uses QtCharts"):
        contents.check_source(tmp_path)


def test_a_package_with_no_licence_stops_the_build():
    contents.check_licences(["json.decoder", "msgspec.json", "tablehand.cli"])
    with pytest.raises(BuildError, match="requests has no licence"):
        contents.check_licences(["json", "requests.api"])


def test_the_program_loads_without_the_modules_that_bundles_leave_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))
import tablehand, wakepy
for module in pkgutil.walk_packages(tablehand.__path__, "tablehand."):
    if module.name != "tablehand.__main__":
        importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
