import json

import qt_source
from toolbox import HERE, RESOURCES


def test_the_source_is_that_of_the_pinned_qt():
    pins = (HERE / "requirements.txt").read_text("utf-8")
    for url in qt_source.urls():
        version = url.rpartition("-src-")[2].removesuffix(".tar.xz")
        assert f"pyside6-essentials=={version} " in pins


def test_notices_cover_the_shipped_modules_and_give_each_text_once(tmp_path):
    (tmp_path / "LICENSES").mkdir()
    (tmp_path / "LICENSES/MIT.txt").write_text("The common text")
    (tmp_path / "COPYING").write_text("A text of its own")
    modules = {"Ash": "qtcore", "Birch": "qtgui", "Cedar": "qtsvg", "Dogwood": "qtnetwork"}
    common = {"License": "MIT License", "LicenseId": "MIT"}
    parts = [
        {"Id": name, "Name": name, "QDocModule": module, "Copyright": f"By {name}", **common}
        for name, module in modules.items()
    ]
    parts[2]["LicenseFile"] = "COPYING"
    (tmp_path / "qt_attribution.json").write_text(json.dumps(parts))
    text = qt_source.notices([tmp_path])
    assert "Birch\nBy Birch\nMIT License: see text 1\n" in text
    assert text.endswith("Text 2 ========\n\nA text of its own\n")
    assert text.count("The common text") == 1
    assert "Dogwood" not in text


def test_the_notices_ship():
    text = (RESOURCES / "licences/qt-third-party.txt").read_text("utf-8")
    for part in ("HarfBuzz", "PCRE2", "LibPNG", "Freetype", "XSVG", "Wayland", "Wintab", "Emoji"):
        assert part in text
    assert "LibJPEG-turbo" in text
    assert "WebP (libwebp)" in text
