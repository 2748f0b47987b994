"""The mechanics down the side of House rules. A tick switches one on; its name turns to it."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from tablehand.art.fonts import body
from tablehand.widgets.layouts import column
from tablehand.widgets.text import RIGHT, key_name, literal
from tablehand.widgets.theme import theme

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class _Tick(QCheckBox):
    wanted = Signal()
    stepped = Signal(int)

    def __init__(self, title: str, key: str) -> None:
        super().__init__(literal(title))
        self.key, self.current = key, False
        self.setAccessibleName(title)
        self.setProperty("look", "heading")

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(theme.px(60, 50), theme.px(12, 6))

    def hitButton(self, point: QPoint) -> bool:
        """Turning to a page must not switch its mechanic off."""
        return self.rect().contains(point) and (not self.isChecked() or point.x() < theme.px(28))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.wanted.emit()
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.current or self.underMouse():
                painter.setPen(theme.colour("gold" if self.current else "hover"))
                painter.setBrush(theme.colour("chosen" if self.current else "hover"))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            painter.setPen(theme.colour("muted"))
            painter.setFont(body(theme.px(12)))
            painter.drawText(self.rect().adjusted(0, 0, -8, 0), RIGHT, key_name(self.key))
        super().paintEvent(event)


class Rail(QWidget):
    """Tab stops at it once. The arrows turn the page, and Space switches."""

    turned = Signal()

    def __init__(self, titles: Mapping[str, str], on: Collection[str]) -> None:
        super().__init__()
        self.current = ""
        self.ticks = {
            key: _Tick(title, f"Ctrl+{n}") for n, (key, title) in enumerate(titles.items(), 1)
        }
        for key, box in self.ticks.items():
            box.setChecked(key in on)
            box.wanted.connect(partial(self.turn_to, key))
            box.clicked.connect(box.wanted)
            box.stepped.connect(self._step)
        self.setLayout(column(*self.ticks.values(), gap=3))

    def turn_to(self, key: str) -> None:
        if key != self.current:
            self.current = key
            for each, box in self.ticks.items():
                box.current = each == key
                policy = Qt.FocusPolicy.StrongFocus if box.current else Qt.FocusPolicy.ClickFocus
                box.setFocusPolicy(policy)
                box.update()
            self.turned.emit()

    def visit(self, key: str) -> None:
        self.ticks[key].setFocus()
        self.turn_to(key)

    def _step(self, by: int) -> None:
        keys = list(self.ticks)
        self.visit(keys[(keys.index(self.current) + by) % len(keys)])
