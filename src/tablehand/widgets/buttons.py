"""Buttons that show their keys, and say why they are disabled."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolTip

from tablehand.art.fonts import body
from tablehand.widgets.text import CENTRE, LEFT, RIGHT, elided, key_name, literal, tip
from tablehand.widgets.theme import theme

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def paint_button(
    painter: QPainter,
    rect: QRectF,
    label: str,
    key: str,
    *,
    lit: bool,
    enabled: bool,
    hover: bool = False,
) -> None:
    """The face of a button, on its own or inside a row."""
    lit = lit and enabled
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.colour("gold" if lit else "line" if enabled else "raised"))
    fill = theme.colour("accent" if lit else "hover" if hover and enabled else "raised")
    painter.setBrush(
        (fill.lighter(110) if lit and hover else fill) if enabled else Qt.BrushStyle.NoBrush
    )
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
    text, inside, key_room = _fitted(label, key, rect.width(), rect.height(), theme.scale)
    if key_room:
        painter.setFont(body(theme.px(12)))
        painter.setPen(theme.colour("on_accent" if lit else "muted" if enabled else "faint"))
        painter.drawText(rect.adjusted(inside, 0, -inside, 0), RIGHT, key)
    painter.setFont(_button_font(rect.height()))
    painter.setPen(theme.colour("on_accent" if lit else "text" if enabled else "faint"))
    room = rect.adjusted(inside, 0, -inside - key_room, 0)
    painter.drawText(room, LEFT if key_room else CENTRE, text)


@lru_cache(maxsize=256)
def _fitted(
    label: str, key: str, width: float, height: float, _text_size: float
) -> tuple[str, int, int]:
    """The label as it fits, the margin at each side, and the key's room, or 0 if it has none."""
    metrics, pad = QFontMetrics(_button_font(height)), theme.px(10)
    key_room = QFontMetrics(body(theme.px(12))).horizontalAdvance(key) + pad // 2
    # A long label, such as Undo's, is cut short; a short one pushes its key out.
    needed = min(metrics.horizontalAdvance(label), theme.px(130))
    if needed + key_room + 2 * pad > width:  # the margins go before the key does
        pad = theme.px(4)
    if not key or needed + key_room + 2 * pad > width:
        pad, key_room = 3, 0
    return elided(label, metrics, width - 2 * pad - key_room + 1), pad, key_room


def _button_font(height: float) -> QFont:
    return body(theme.px(15 if height > theme.px(26) else 13), True)


class Button(QPushButton):
    """Shows its key and, when disabled, says why. A click never takes the keyboard focus.

    Given a command, it takes its key from that. A double click acts once, unless on a stepper.
    """

    def __init__(
        self,
        label: str,
        press: QAction | Callable[[], object],
        key: str = "",
        *,
        primary: bool = False,
        name: str = "",
        small: bool = False,
        stepper: bool = False,
    ) -> None:
        super().__init__()
        if isinstance(press, QAction):
            key = press.shortcut().toString()
            press = press.trigger
        self._stepper = stepper
        self._small = small
        self.label = ""
        self.why = ""
        self.primary = primary
        self._key = ""
        self._name = name
        self.set_label(label, key)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: press())

    def set_label(self, label: str, key: str | None = None) -> None:
        if key is not None and key_name(key) != self._key:
            self._key = key_name(key)
            self.updateGeometry()
        if label != self.label:
            self.label = label
            self.setText(literal(label))
            self.setAccessibleName(self._name or label)

    def set_why(self, why: str) -> None:
        """Disables the button for that reason, or enables it when there is none."""
        if why != self.why:
            self.why = why
            if why and self.hasFocus():
                self._hand_back_focus()
            self.setEnabled(not why)
            self.setToolTip(tip(why))
            self.setAccessibleDescription(why)

    def set_shown(self, shown: bool) -> None:
        if not shown and self.hasFocus():
            self._hand_back_focus()
        self.setVisible(shown)

    def _hand_back_focus(self) -> None:
        """Or Qt would give it to the next control, perhaps a field or Undo."""
        self.window().setFocus()

    def set_primary(self, primary: bool) -> None:
        if primary != self.primary:
            self.primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        key = QFontMetrics(body(theme.px(12))).horizontalAdvance(self._key)
        return self.minimumSizeHint() + QSize(
            key + theme.px(18, 10) * bool(key) + theme.px(8, 4), 0
        )

    def minimumSizeHint(self) -> QSize:
        """Short of room, the key goes before the label does."""
        height = theme.px(24) if self._small else theme.px(34, 28)
        width = QFontMetrics(_button_font(height)).horizontalAdvance(self.label) + theme.px(14)
        return QSize(max(theme.px(28), width), height)

    def event(self, event: QEvent) -> bool:
        if self.why and event.type() == QEvent.Type.MouseButtonPress:
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)
            return True
        if self._key and isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            # A narrow button has no room for its key.
            QToolTip.showText(event.globalPos(), self.toolTip() + tip(f"Key: {self._key}"), self)
            return True
        return super().event(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._stepper:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_face(painter, QRectF(self.rect()))
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint_button(
            painter,
            rect,
            self.label,
            self._key,
            lit=self.primary or self.isChecked(),
            enabled=self.isEnabled(),
            hover=self.underMouse() and not self.isDown(),
        )


def paint_focus(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(theme.colour("focus"), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
