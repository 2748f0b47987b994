"""The round window through which a picture is dragged and zoomed."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from tablehand.art.avatars import colour_of, paint_avatar
from tablehand.art.pictures.intake import PORTRAIT, encoded
from tablehand.core.looks import PLAIN_AVATAR
from tablehand.gm.avatars.framing import Framing
from tablehand.widgets.buttons import paint_focus
from tablehand.widgets.theme import theme

_KEY = Qt.Key
_NUDGES = {
    _KEY.Key_Left: (1, 0),
    _KEY.Key_Right: (-1, 0),
    _KEY.Key_Up: (0, 1),
    _KEY.Key_Down: (0, -1),
}
_ZOOMS = {_KEY.Key_Plus: 1, _KEY.Key_Equal: 1, _KEY.Key_Minus: -1}
_NUDGE, _NOTCH = 0.04, 1.12


def cut_out(picture: QImage, framing: Framing) -> bytes:
    """The portrait as a campaign keeps it. It is slow, and any thread may ask."""
    # A view of the pixels, since copying those of a large photograph would be felt.
    (x, y, side, _), line = framing.square(), picture.bytesPerLine()
    pixels = memoryview(picture.constBits())[y * line + x * picture.depth() // 8 :]
    return encoded(QImage(pixels, side, side, line, picture.format()), PORTRAIT)


class Framer(QWidget):
    """With no picture, it shows the emblem."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.avatar = PLAIN_AVATAR
        self.picture: QImage | None = None
        self.framing = Framing.of(1, 1)
        self._grip: QPointF | None = None
        self._drawn = QImage()  # the picture, smoothly scaled to about the size that it is drawn at
        self.setAccessibleName("Portrait. The arrows move the picture, and plus and minus zoom.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(280, 220), theme.px(280, 190))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def set_picture(self, picture: QImage | None) -> None:
        self.picture, self._drawn = picture, QImage()
        self.setCursor(Qt.CursorShape.OpenHandCursor if picture else Qt.CursorShape.ArrowCursor)
        self.frame(Framing.of(picture.width(), picture.height()) if picture else Framing.of(1, 1))

    def frame(self, framing: Framing) -> None:
        self.framing = framing
        self.update()
        self.changed.emit()

    @property
    def _across(self) -> float:
        """The round window's diameter."""
        return 0.86 * min(self.width(), self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.picture and self._grip is not None:
            pull, self._grip = (self._grip - event.position()) / self._across, event.position()
            self.frame(self.framing.moved(pull.x(), pull.y()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(self.picture is not None)
        if self.picture:
            at = (event.position() - QRectF(self.rect()).center()) / self._across
            zoom = self.framing.zoom * _NOTCH ** (event.angleDelta().y() / 120)
            self.frame(self.framing.zoomed(zoom, at.x(), at.y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.picture and event.key() in _NUDGES:
            right, down = _NUDGES[_KEY(event.key())]
            self.frame(self.framing.moved(right * _NUDGE, down * _NUDGE))
        elif self.picture and event.key() in _ZOOMS:
            self.frame(self.framing.zoomed(self.framing.zoom * _NOTCH ** _ZOOMS[_KEY(event.key())]))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, hole, card = (
            QRectF(self.rect()),
            QRectF(0, 0, self._across, self._across),
            QPainterPath(),
        )
        hole.moveCenter(whole.center())
        card.addRoundedRect(whole, 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillPath(card, theme.colour("panel"))
            if self.picture:
                painter.setClipPath(card)
                self._paint_picture(painter, self.picture, hole)
                card.addEllipse(hole)
                painter.fillPath(card, QColor(12, 9, 7, 175))
                painter.setPen(QPen(QColor(colour_of(self.avatar)), self._across * 0.035))
                painter.drawEllipse(hole)
            else:
                paint_avatar(painter, hole, self.avatar)
            if self.hasFocus():
                paint_focus(painter, whole)

    def _paint_picture(self, painter: QPainter, picture: QImage, hole: QRectF) -> None:
        framing, scale = self.framing, self._across / self.framing.side
        wanted = max(1, round(picture.width() * min(1, scale * self.devicePixelRatioF())))
        if not wanted <= self._drawn.width() <= 2 * wanted:
            width = min(picture.width(), wanted * 3 // 2)
            self._drawn = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        corner = hole.center() - QPointF(framing.x, framing.y) * scale
        painter.drawImage(QRectF(corner, picture.size().toSizeF() * scale), self._drawn)
