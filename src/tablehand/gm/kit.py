"""The controls that the GM's window is made of. Here, and only here, users' text is made safe."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from tablehand.art.fonts import body
from tablehand.gm.theme import theme

Look = Literal["", "title", "heading", "caption", "muted", "small", "strong", "good", "bad", "gold"]
# A widget, a layout, a gap in pixels, or None for a stretch.
Part = QWidget | QLayout | int | None

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def literal(text: str) -> str:
    """For a button, tab, tick box or menu, where & would vanish and bind a key."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For a tooltip, which would otherwise guess at markup."""
    safe = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<qt>{safe}</qt>" if text else ""


def elided(text: str, metrics: QFontMetrics, width: float) -> str:
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def key_name(keys: str) -> str:
    if keys == "Return":
        return "Enter"
    if " " in keys:  # already in words
        return keys
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class Label(QLabel):
    """Plain text. With shrink, it ends in an ellipsis instead of widening the window."""

    def __init__(
        self, text: str = "", look: Look = "", *, wrap: bool = False, shrink: bool = False
    ) -> None:
        super().__init__()
        self._shrink = shrink
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setAlignment(LEFT | Qt.AlignmentFlag.AlignAbsolute)  # right-to-left names too
        self.setWordWrap(wrap)
        self.setText(text)

    def set_look(self, look: Look) -> None:
        if look != self.property("look"):
            self.setProperty("look", look)
            self.style().polish(self)
            self.update()

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 30), hint.height()) if self._shrink else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shrink:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.drawText(
                self.rect(), LEFT, elided(self.text(), self.fontMetrics(), self.width() + 1)
            )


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
    font, key_font, pad = _button_font(rect.height()), body(theme.px(12)), theme.px(10)
    inside = rect.adjusted(3, 0, -3, 0)
    key_width = QFontMetrics(key_font).horizontalAdvance(key) + pad // 2
    # A long label, such as Undo's, is cut short; a short one pushes its key out.
    needed = min(QFontMetrics(font).horizontalAdvance(label), theme.px(130))
    if key := key * (needed + key_width + 2 * pad <= rect.width()):
        inside = rect.adjusted(pad, 0, -pad, 0)
        painter.setFont(key_font)
        painter.setPen(theme.colour("on_accent" if lit else "muted" if enabled else "faint"))
        painter.drawText(inside, RIGHT, key)
        inside.setRight(inside.right() - key_width)
    painter.setFont(font)
    painter.setPen(theme.colour("on_accent" if lit else "text" if enabled else "faint"))
    text = elided(label, painter.fontMetrics(), inside.width() + 1)
    painter.drawText(inside, LEFT if key else CENTRE, text)


def _button_font(height: float) -> QFont:
    return body(theme.px(15 if height > theme.px(26) else 13), True)


class Button(QPushButton):
    """Shows its key and, when disabled, says why. A click never takes the keyboard focus."""

    def __init__(
        self,
        label: str,
        press: Callable[[], object],
        key: str = "",
        *,
        primary: bool = False,
        name: str = "",
        small: bool = False,
    ) -> None:
        super().__init__()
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

    def set_label(self, label: str, key: str = "") -> None:
        self._key = key_name(key) if key else self._key
        if label != self.label:
            self.label = label
            self.setText(literal(label))
            self.setAccessibleName(self._name or label)

    def set_why(self, why: str) -> None:
        """Disables the button for that reason, or enables it when there is none."""
        if why != self.why:
            self.why = why
            if why and self.hasFocus():
                self.clearFocus()  # or Qt would hand it to the next control, perhaps a field
            self.setEnabled(not why)
            self.setToolTip(tip(why))
            self.setAccessibleDescription(why)

    def set_shown(self, shown: bool) -> None:
        if not shown and self.hasFocus():
            self.clearFocus()
        self.setVisible(shown)

    def set_primary(self, primary: bool) -> None:
        if primary != self.primary:
            self.primary = primary
            self.update()

    def sizeHint(self) -> QSize:
        key = QFontMetrics(body(theme.px(12))).horizontalAdvance(self._key)
        return self.minimumSizeHint() + QSize(key + theme.px(18) * bool(key) + theme.px(8), 0)

    def minimumSizeHint(self) -> QSize:
        """Short of room, the key goes before the label does."""
        height = theme.px(24 if self._small else 34)
        width = QFontMetrics(_button_font(height)).horizontalAdvance(self.label) + theme.px(14)
        return QSize(max(theme.px(28), width), height)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress and self.why:
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)
            return True
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() in ENTER)  # presses this button, not the tab's Enter
            return True
        return super().event(event)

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


class Field(QLineEdit):
    """A line of text. While it has the focus, the game's keys do nothing."""

    # Enter or Escape, for a field in the main window to hand the keyboard back.
    left = Signal()

    def __init__(self, name: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Blanking the screen and concealing secrets must work at any moment.
            event.setAccepted(not _is_urgent(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Escape, *ENTER):
            self.left.emit()


# Each function key has a twin for laptops whose top row is not function keys.
BLANK_KEYS = ("F6", "Ctrl+B")
SECRETS_KEYS = ("F7", "Ctrl+L")


def _is_urgent(event: QKeyEvent) -> bool:
    return QKeySequence(event.keyCombination()).toString() in (*BLANK_KEYS, *SECRETS_KEYS)


class Choice(QComboBox):
    """A drop-down list of (label, value) pairs."""

    def __init__(self, name: str, options: Sequence[tuple[str, object]] = ()) -> None:
        super().__init__()
        self._options: Sequence[tuple[str, object]] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.offer(options)

    def offer(self, options: Sequence[tuple[str, object]]) -> None:
        """Keeps the current choice if it is still on offer."""
        if options != self._options:
            chosen, self._options = self.value(), options
            quiet = self.blockSignals(True)
            self.clear()
            self.addItems([label for label, _ in options])
            self.choose(chosen)
            self.blockSignals(quiet)

    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self._options else None

    def choose(self, value: object) -> None:
        values = [each for _, each in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)


def tick(label: str, ticked: bool = False) -> QCheckBox:
    box = QCheckBox(literal(label))
    box.setAccessibleName(label)
    box.setChecked(ticked)
    return box


def number(name: str, value: int, low: int, high: int) -> QSpinBox:
    box = QSpinBox()
    box.setAccessibleName(name)
    box.setRange(low, high)
    box.setValue(value)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return box


def add_item(
    menu: QMenu, label: str, run: Callable[[], object], *, key: str = "", why: str = ""
) -> QAction:
    """A menu entry that shows a key without binding it. A reason disables it."""
    action = menu.addAction(literal(label) + (f"\t{key_name(key)}" if key else ""))
    action.triggered.connect(lambda: run())
    if why:
        action.setEnabled(False)
        action.setToolTip(tip(why))
        menu.setToolTipsVisible(True)
    return action


def popup_menu(parent: QWidget) -> QMenu:
    """A menu for one showing."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def row(*parts: Part, gap: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def form(*lines: tuple[str, QWidget | QLayout]) -> QGridLayout:
    """Captions on the left, and their controls beside them."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(8)
    grid.setColumnStretch(1, 1)
    for place, (caption, part) in enumerate(lines):
        grid.addWidget(Label(caption, "caption"), place, 0)
        grid.addLayout(row(part), place, 1)
    return grid


def panel(layout: QLayout, margin: int = 12) -> QFrame:
    frame = QFrame()
    frame.setObjectName("panel")
    layout.setContentsMargins(margin, margin, margin, margin)
    frame.setLayout(layout)
    return frame


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout
