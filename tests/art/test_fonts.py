import shutil
import sys
from itertools import groupby
from struct import unpack

import pytest
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QFontInfo, QRawFont
from PySide6.QtWidgets import QLabel

from tablehand.art import fonts
from tablehand.art.images import drawn
from tablehand.core import typefaces
from tablehand.core.typefaces import TYPEFACES

pytestmark = pytest.mark.usefixtures("qapp")

FILES = [typefaces._folder(package) / "files" / name for package, name in TYPEFACES.values()]


def strokes(image):
    """How many times ink is crossed on the way down the middle of a lone, light figure."""
    across, down = range(image.width()), range(image.height())
    ink = {(x, y) for x in across for y in down if image.pixelColor(x, y).lightness() > 110}
    middle = (min(ink)[0] + max(ink)[0]) // 2
    return sum(inked for inked, _ in groupby((middle, y) in ink for y in down))


def written(text, font):
    def write(painter):
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(10, 70, text)

    return drawn(90, 90, write)


def test_both_typefaces_are_found():
    assert QFontInfo(fonts.slab(20)).family() == fonts.SLAB
    assert QFontInfo(fonts.body(20)).family() == fonts.BODY
    assert QFontInfo(fonts.body(20, bold=True)).bold()


def test_a_bundle_keeps_its_typefaces_beside_the_program(monkeypatch, tmp_path):
    for package in {file.parent.parent for file in FILES}:
        shutil.copytree(package / "files", tmp_path / package.name / "files")
    (tmp_path / "fontpkg_alfa_slab_one/files/AlfaSlabOne-Regular.ttf").write_bytes(b"bundled")
    given = []
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    monkeypatch.setattr(fonts.QFontDatabase, "addApplicationFontFromData", given.append)
    fonts.load_fonts.__wrapped__()
    assert b"bundled" in given


@pytest.mark.parametrize("px", [15, 24, 70])
def test_a_painted_zero_is_open(px):
    for font in (fonts.body(px), fonts.body(px, bold=True), fonts.slab(px)):
        assert strokes(written("0", font)) == 2


@pytest.mark.parametrize("weight", ["normal", "bold"])
def test_a_zero_from_a_style_sheet_is_open(qtbot, weight):
    fonts.load_fonts()
    qtbot.addWidget(label := QLabel("0"))
    label.setStyleSheet(f'font: {weight} 40px "{fonts.BODY}"; color: white; background: black')
    label.ensurePolished()
    assert label.fontInfo().family() == fonts.BODY
    assert strokes(label.grab().toImage()) == 2


@pytest.mark.parametrize("file", FILES[1:], ids=lambda file: file.stem)
def test_only_the_slash_is_lost(file):
    before, after = data = file.read_bytes(), typefaces._unslashed(file.read_bytes())
    old, new = (QRawFont(QByteArray(each), 70) for each in data)
    (zero,) = old.glyphIndexesForString("0")

    def shown(font):
        path = font.pathForGlyph(zero).translated(10, 70)
        return drawn(90, 90, lambda painter: painter.fillPath(path, Qt.GlobalColor.white))

    assert (strokes(shown(old)), strokes(shown(new))) == (3, 2)
    assert new.advancesForGlyphIndexes([zero]) == old.advancesForGlyphIndexes([zero])
    others = old.glyphIndexesForString("123456789OoØø%")
    assert [*map(new.pathForGlyph, others)] == [*map(old.pathForGlyph, others)]
    words = f">{len(before) // 4}I"
    assert sum(unpack(words, after)) % 2**32 == sum(unpack(words, before)) % 2**32
