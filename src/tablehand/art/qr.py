"""A QR code on a pale card, which cameras read best whatever the theme."""

from math import floor, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from tablehand.art.drawing import INK, use

_QUIET = 3  # modules of bare card on each side
_PAPER = "#fffdf7"


def paint_qr(painter: QPainter, rect: QRectF, modules: tuple[bytes, ...]) -> None:
    """Each module is a whole number of pixels, so that even a tiny code is sharp."""
    to_device, count = painter.deviceTransform(), len(modules)
    side = rect.height() * hypot(to_device.m21(), to_device.m22())
    step = max(1, floor(side / (count + 2 * _QUIET) + 0.1))
    corner = to_device.map(rect.center()) - QPointF(count, count) * (step / 2)
    left, top = round(corner.x()), round(corner.y())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    use(painter, _PAPER)
    painter.drawRoundedRect(rect, rect.height() / 28, rect.height() / 28)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setTransform(QTransform(step, 0, 0, step, left, top) * to_device.inverted()[0], True)
    ink = QColor(INK)
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            if dark:
                painter.fillRect(x, y, 1, 1, ink)
    painter.restore()
