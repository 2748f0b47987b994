"""A seat's portrait, beside the words about its phone."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablehand.art.avatars import paint_avatar
from tablehand.core.looks import Avatar
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.theme import theme

_SIDE = 42
_DECODED = 256  # pixels, enough for the largest text on the densest display


class Likeness(QWidget):
    def __init__(self, ui: Ui) -> None:
        super().__init__()
        self._ui = ui
        self.avatar: Avatar | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        ui.pictures.ready.connect(self.update)

    def show_seat(self, seat_id: int) -> None:
        seat = self._ui.table.find(seat_id)
        avatar = seat.avatar if seat else None
        if avatar != self.avatar:
            self.avatar = avatar
            self._ui.pictures.keep(self, [avatar.portrait] if avatar else [], _DECODED)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_SIDE), theme.px(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.avatar:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                portrait = self._ui.pictures.image(self.avatar.portrait)
                paint_avatar(painter, QRectF(self.rect()), self.avatar, portrait)
