"""A scene in small."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QRadialGradient, QTransform

from tablehand.art.backdrops import paint_backdrop
from tablehand.art.fonts import slab
from tablehand.core.looks import Backdrop, Scenery
from tablehand.widgets.text import CENTRE
from tablehand.widgets.theme import theme

_ROUND = 6


def paint_thumbnail(
    painter: QPainter, rect: QRectF, scenery: Scenery, picture: QImage | None = None
) -> None:
    """Cropped to fill, as on the table screen. Blank while its picture is on the way."""
    if not scenery.picture:
        size = (rect.size() * painter.device().devicePixelRatioF()).toSize()
        picture = _backdrop(scenery.backdrop, size.width(), size.height())
    brush = QBrush(theme.colour("raised"))
    if picture:
        scale = max(rect.width() / picture.width(), rect.height() / picture.height())
        corner = rect.center() - QPointF(picture.width(), picture.height()) * scale / 2
        brush = QBrush(picture)
        brush.setTransform(QTransform(scale, 0, 0, scale, corner.x(), corner.y()))
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, _ROUND, _ROUND)


def paint_face_down(painter: QPainter, rect: QRectF, number: int) -> None:
    """The same for every scene, but for its place in the list."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("raised"))
    painter.drawRoundedRect(rect, _ROUND, _ROUND)
    painter.setPen(QPen(theme.colour("line"), 1.5))
    painter.setBrush(QBrush(theme.colour("line"), Qt.BrushStyle.DiagCrossPattern))
    painter.drawRoundedRect(rect.adjusted(6, 6, -6, -6), 3, 3)
    painter.setBrush(theme.colour("panel"))
    painter.drawEllipse(rect.center(), rect.height() * 0.27, rect.height() * 0.27)
    painter.setPen(theme.colour("muted"))
    painter.setFont(slab(round(rect.height() * 0.24)))
    painter.drawText(rect, CENTRE, str(number))


def forget_backdrops() -> None:
    _backdrop.cache_clear()


@lru_cache(maxsize=24)
def _backdrop(backdrop: Backdrop, width: int, height: int) -> QImage:
    image = QImage(max(width, 1), max(height, 1), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        if backdrop == "felt":
            felt = QRadialGradient(width / 2, height / 2, width * 0.6)
            felt.setStops([(0, QColor("#1f6045")), (1, QColor("#0c2e21"))])
            painter.fillRect(image.rect(), felt)
        else:
            paint_backdrop(painter, QRectF(image.rect()), backdrop)
    return image
