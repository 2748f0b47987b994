"""The drawings and files that a phone fetches."""

import pytest
from PySide6.QtGui import QColor, QImage

from tablehand.art.pictures.intake import PORTRAIT, encoded
from tablehand.gm.phones.art import drawing
from tablehand.phones.files import page_files


def picture(ui, name, height=96):
    data, kind = drawing(ui, name, height)
    return QImage.fromData(data, kind.removeprefix("image/"))


def test_each_name_has_a_drawing_of_its_own(ui):
    names = (
        *("card/back", "card/10D", "card/KS", "card/RJ", "card/BJ", "seal"),
        *("token/bullets/bullet", "token/fate/red", "token/fate/face-down", "token/decks/shine"),
        *("avatar/0/0/", "avatar/1/0/", "avatar/0/15/", "scene/desert/", "scene/felt/"),
    )
    assert {picture(ui, name, 192).height() for name in names} == {192}
    assert len({drawing(ui, name, 192) for name in names}) == len(names)


@pytest.mark.parametrize(
    "name",
    ["", "card/11D", "card/AS/", "token/none/x", "avatar/12/0/", "avatar/0/0/x", "scene/moon/"],
)
def test_a_name_that_means_nothing_has_none(ui, name):
    assert drawing(ui, name, 96) is None


def test_a_picture_is_shown_and_a_lost_one_falls_back(ui, monkeypatch):
    image = QImage(300, 200, QImage.Format.Format_RGB32)
    image.fill(QColor("#ff00ff"))
    kept, lost = "a" * 32, "b" * 32
    monkeypatch.setattr(ui.play, "picture", {kept: encoded(image, PORTRAIT)}.get)
    for name in (f"avatar/0/0/{kept}", f"scene/sea/{kept}"):
        middle = picture(ui, name).pixelColor(48, 48)
        assert middle.red() > 240 > 15 > middle.green()
    assert drawing(ui, f"avatar/0/0/{lost}", 96) == drawing(ui, "avatar/0/0/", 96)
    assert drawing(ui, f"scene/sea/{lost}", 96) == drawing(ui, "scene/sea/", 96)


def test_the_page_with_its_typefaces_is_under_300_kb():
    files = page_files()
    assert {"index.html", "fonts/display", "fonts/reading", "fonts/reading-bold"} <= files.keys()
    assert sum(len(file.data) for file in files.values()) < 300_000
