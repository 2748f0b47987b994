"""Puts grabbed images together, and writes them to docs/images."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPen

from tablehand.art.fonts import body

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TV, PAIR = 1024, 1900  # widths
_GAP = 12


def keep(image, name, width=None):
    if width:
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    writer = QImageWriter(str(IMAGES / f"{name}.jpg"))
    writer.setQuality(84)
    writer.setOptimizedWrite(True)
    writer.setProgressiveScanWrite(True)
    if not writer.write(image.convertToFormat(QImage.Format.Format_RGB32)):
        raise OSError(f"{name}: {writer.errorString()}")


def side_by_side(*images):
    """All as tall as the first."""
    smooth, height = Qt.TransformationMode.SmoothTransformation, images[0].height()
    images = [each.scaledToHeight(height, smooth) for each in images]
    width = sum(each.width() + _GAP for each in images) - _GAP
    strip, left = QImage(width, height, QImage.Format.Format_RGB32), 0
    strip.fill(Qt.GlobalColor.black)
    with QPainter(strip) as painter:
        for each in images:
            painter.drawImage(left, 0, each)
            left += each.width() + _GAP
    return strip


def lettered(image, spots):
    """With a badge at each spot, from A. Digits would be taken for seats."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(body(22, True))
        for letter, spot in zip("ABCDEFGH", spots, strict=False):
            badge = QRect(spot - QPoint(19, 19), spot + QPoint(18, 18))
            painter.setPen(QPen(QColor("white"), 3))
            painter.setBrush(QColor("#1668d8"))
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, letter)
    return image
