"""Finds what a GM could not see or reach in a window. A label's ellipsis counts."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from tablehand.widgets.marks import Picture

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
)


def faults(window):
    if not window.screen().availableGeometry().contains(window.geometry()):
        yield f"the window leaves the display: {window.geometry().getRect()}"
    for area in window.findChildren(QScrollArea):
        if area.isVisible() and area.horizontalScrollBar().maximum():
            yield f"it scrolls sideways by {area.horizontalScrollBar().maximum()}"
    controls = [
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and each.window() is window
    ]
    for control in controls:
        if _cut_off(control):
            yield f"{_name(control)} is cut off"
        if (short := _shortfall(control)) > 0:
            yield f"{_name(control)} lacks {short} pixels"
    for one, other in combinations(controls, 2):
        if one.parent() is other.parent() and one.geometry().intersects(other.geometry()):
            yield f"{_name(one)} overlaps {_name(other)}"


def _name(control):
    text = control.text() if hasattr(control, "text") else ""
    return f"{type(control).__name__} {control.accessibleName() or text!r}"


def _cut_off(control):
    """A page that scrolls may be taller than its window."""
    outer = control
    while not outer.isWindow() and outer.objectName() != "page":
        outer = outer.parentWidget()
        if not outer.rect().contains(QRect(control.mapTo(outer, QPoint()), control.size())):
            return True
    return False


def _shortfall(control):
    measure = control.fontMetrics().horizontalAdvance
    if isinstance(control, QComboBox):
        option = QStyleOptionComboBox()
        control.initStyleOption(option)
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        field = control.style().subControlRect(*parts, control)
        widest = max((measure(control.itemText(n)) for n in range(control.count())), default=0)
        control.showPopup()
        listed = control.view().viewport().width()
        control.hidePopup()
        return max(measure(control.currentText()) - field.width(), widest + 16 - listed)
    if isinstance(control, QLineEdit):
        if isinstance(control.parent(), QAbstractSpinBox):
            return measure(control.text()) - control.width()
        across = measure(control.placeholderText()) + 20 - control.width()
        return max(across, control.minimumSizeHint().height() - control.height())
    if isinstance(control, QLabel) and control.wordWrap():
        return control.heightForWidth(control.width()) - control.height()
    if isinstance(control, Picture) and any(mark.kind == "note" for mark in control.marks):
        return control.sizeHint().width() - control.width()
    if (isinstance(control, QLabel) and control.text()) or isinstance(control, QTabBar):
        lacking = control.sizeHint() - control.size()
    elif isinstance(control, QAbstractButton | QLabel):
        lacking = control.minimumSizeHint() - control.size()
    else:
        return 2 * control.fontMetrics().height() - control.height() if _is_list(control) else 0
    return max(lacking.width(), lacking.height())


def _is_list(control):
    return isinstance(control, QAbstractItemView) and not control.inherits("QHeaderView")
