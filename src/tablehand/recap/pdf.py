"""The recap on paper."""

import sys
from functools import cache

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from tablehand.core.slices import Slices
from tablehand.recap import words
from tablehand.recap.data import Recap
from tablehand.recap.poster.page import made, wide
from tablehand.recap.poster.strip import RIGHT, Images, Inks, Strip
from tablehand.store.errors import SaveFailed

_INKS = Inks("#f8f2e4", "#d5c6a6", "#241a12", "#5e4f3c", "#7d5200", "#186232", "#a82a14")
_WIDTH = 860
_MARGIN = 48
_FOOT = 16
_DPI = 300
_LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def as_pdf(recap: Recap, images: Images = lambda _: None) -> Slices[bytes]:
    """On the main thread only: the drawings share their caches with the windows."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"{recap.title}, session {recap.session}")
    writer.setCreator("Tablehand")
    writer.setResolution(_DPI)
    letter = QLocale.system().territory() in _LETTER_LANDS
    sizes = QPageSize.PageSizeId
    writer.setPageSize(QPageSize(sizes.Letter if letter else sizes.A4))
    writer.setPageMargins(QMarginsF())
    scale = writer.width() / (_WIDTH + 2 * _MARGIN)
    room = writer.height() / scale - 2 * _MARGIN - _FOOT
    pages = _paged((yield from made(wide(recap, _WIDTH, _INKS))), room)
    painter = QPainter()
    if not painter.begin(writer):
        raise SaveFailed("Qt could not start a PDF.")
    with painter:
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        for number, strips in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            top = 0.0
            for strip in strips:
                strip.paint(painter, top, images)
                top += strip.height
                yield None
            _foot(f"Session {recap.session} · {number} of {len(pages)}").paint(
                painter, room + _FOOT
            )
    return bytes(buffer.data().data())


def need_application() -> None:
    if QApplication.instance() is None:
        _unseen_application()


@cache
def _unseen_application() -> QApplication:
    """Fonts need an application. Only on Linux may there be no display to start one on."""
    no_display = ["-platform", "offscreen", "-platformtheme", ""]
    return QApplication(["tablehand", *no_display * (sys.platform not in ("win32", "darwin"))])


def _paged(sections: list[list[Strip]], room: float) -> list[list[Strip]]:
    """A section is split only if it is longer than half a page, and then repeats its heading."""
    pages: list[list[Strip]] = [[]]

    def fits(*strips: Strip) -> bool:
        return sum(strip.height for strip in (*pages[-1], *strips)) <= room

    for heading, *rows in sections:
        short = heading.height + sum(row.height for row in rows) <= room / 2
        if pages[-1] and not fits(heading, *(rows if short else rows[:2])):
            pages.append([])
        pages[-1].append(heading)
        for place, row in enumerate(rows):
            if not fits(*rows[place : place + 1 + row.leads]) and pages[-1] != [heading]:
                pages.append([heading])
            pages[-1].append(row)
    return pages


def _foot(place: str) -> Strip:
    strip = Strip(_WIDTH, _INKS)
    strip.small(words.CREDIT, 0, _WIDTH / 2)
    strip.small(place, _WIDTH / 2, _WIDTH / 2, align=RIGHT)
    return strip
