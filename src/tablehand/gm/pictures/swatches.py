"""A choice among small drawings. Tab stops at it once, and the arrows choose."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from tablehand.widgets.text import tip
from tablehand.widgets.theme import theme

SwatchPainter = Callable[[QPainter, QRectF, int], None]


class _Swatch(QRadioButton):
    def __init__(self, place: int, name: str, size: QSize, paint: SwatchPainter) -> None:
        super().__init__()
        self._place, self._size, self._paint = place, size, paint
        self.setAccessibleName(name)
        self.setToolTip(tip(name))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return self._size * theme.scale

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(QPoint(), self.sizeHint())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                edge = "focus" if self.hasFocus() else "gold" if self.isChecked() else "line"
                painter.setPen(QPen(theme.colour(edge), 2 if self.isChecked() else 1))
                painter.setBrush(theme.colour("chosen" if self.isChecked() else "window"))
                painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), 8, 8)
            self._paint(painter, face.adjusted(4, 4, -4, -4), self._place)


class Swatches(QWidget):
    picked = Signal()  # by the GM, even if it is the one that was chosen already

    def __init__(
        self, names: Sequence[str], chosen: int, across: int, size: QSize, paint: SwatchPainter
    ) -> None:
        super().__init__()
        self._group, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(1)
        grid.setColumnStretch(across, 1)
        self.buttons = [_Swatch(place, name, size, paint) for place, name in enumerate(names)]
        for place, button in enumerate(self.buttons):
            self._group.addButton(button, place)
            grid.addWidget(button, *divmod(place, across))
        self.buttons[chosen].setChecked(True)
        self._group.idClicked.connect(self.picked)

    @property
    def chosen(self) -> int:
        return self._group.checkedId()
