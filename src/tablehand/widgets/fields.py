"""Controls that take a value."""

from collections.abc import Sequence
from typing import Any, Self

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox

from tablehand.widgets.buttons import ENTER
from tablehand.widgets.keys.commands import ADMIT_KEY, CODE_KEYS, REFUSE_KEY
from tablehand.widgets.text import TWINS, literal, short_name
from tablehand.widgets.theme import theme

BLANK_KEYS = ("F6", TWINS["F6"])
SECRETS_KEYS = ("F7", TWINS["F7"])


class Field(QLineEdit):
    """A line of text. While it has the focus, the game's keys do nothing."""

    # Enter or Escape, for a field in the main window to hand the keyboard back.
    left = Signal()

    def __init__(self, name: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)

    def for_numbers(self) -> Self:
        """The top row then types digits with no Shift, on any layout."""
        self.setProperty("takes numbers", True)
        return self

    def minimumSizeHint(self) -> QSize:
        """The placeholder is often its only caption."""
        words = self.fontMetrics().horizontalAdvance(self.placeholderText())
        return super().minimumSizeHint().expandedTo(QSize(words + 22, 0))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Blanking the screen, concealing secrets and answering a phone must work at any moment.
            event.setAccepted(not _is_urgent(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Escape, *ENTER):
            self.left.emit()


def _is_urgent(event: QKeyEvent) -> bool:
    keys = (*BLANK_KEYS, *SECRETS_KEYS, *CODE_KEYS, ADMIT_KEY, REFUSE_KEY)
    return QKeySequence(event.keyCombination()).toString() in keys


class Choice(QComboBox):
    """A drop-down list of (label, value) pairs."""

    def __init__(self, name: str, options: Sequence[tuple[str, object]] = ()) -> None:
        super().__init__()
        self._options: Sequence[tuple[str, object]] = ()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # AdjustToContents would resize it from a timer, whatever its layout says.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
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
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._size_for(self._options)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(self._options[:1])  # the entry that shows most of the time

    def _size_for(self, options: Sequence[tuple[str, object]]) -> QSize:
        """Wide enough for them, unless one is so long that it would crowd out other controls."""
        widths = (self.fontMetrics().horizontalAdvance(label) for label, _ in options)
        words = min(max([theme.px(60), *widths]), theme.px(240))
        return QSize(words + self._around_words(), super().sizeHint().height())

    def _around_words(self) -> int:
        return theme.px(22) + 20

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long entry in mid-letter."""
        needed = self.fontMetrics().horizontalAdvance(self.currentText()) + self._around_words()
        if needed <= self.width():
            super().paintEvent(event)
            return
        # PySide is slow to build QStyle, which most launches do without.
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = self.style().subControlRect(
            box, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = short_name(self.currentText(), self.fontMetrics(), field.width())
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        view = self.view()
        widest = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width() + 20
        view.setMinimumWidth(min(widest, self.window().width()))
        super().showPopup()

    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self._options else None

    def choose(self, value: object) -> None:
        values = [each for _, each in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()  # the pointer is only passing, and the page behind may scroll


class _Number(QSpinBox):
    def sizeHint(self) -> QSize:
        """Qt 6.9 leaves too little room for a word in place of the lowest number."""
        return super().sizeHint() + QSize(theme.px(8) if self.specialValueText() else 0, 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def tick(label: str, ticked: bool = False) -> QCheckBox:
    box = QCheckBox(literal(label))
    box.setAccessibleName(label)
    box.setChecked(ticked)
    return box


def number(name: str, value: int, low: int, high: int) -> QSpinBox:
    box = _Number()
    box.setProperty("takes numbers", True)
    box.setAccessibleName(name)
    box.setRange(low, high)
    box.setValue(value)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    return box
