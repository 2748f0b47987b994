"""The frame that every dialog shares."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLayout,
    QScrollArea,
    QWidget,
)

from tablehand.core.refusal import Refusal
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.keys.tab_order import tab_stops
from tablehand.widgets.layouts import answers, column, room_on, row
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme


class Dialog(QDialog):
    """A heading, a body that scrolls if it must, a line for refusals, and two buttons.

    Fill `body`, override `confirm`, and call `open()`. With no verb there is only Close.
    What goes in `head`, `side` and `foot` stays in view while the body scrolls.
    """

    def __init__(
        self, parent: QWidget | None, title: str, verb: str = "", width: int = 520
    ) -> None:
        super().__init__(parent)
        self._width = width
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.heading = Label(title, "title", shrink=True)
        self.body = column(gap=10)
        self.head, self.side, self.foot = column(), column(), column()
        self._page = QWidget()
        self._page.setObjectName("page")
        self._page.setLayout(self.body)
        self.scroller = scroll = QScrollArea()
        scroll.setWidget(self._page)
        scroll.setWidgetResizable(True)
        scroll.setMinimumHeight(theme.px(40))  # it gives way, so that the buttons never do
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.error = Label(look="bad", wrap=True)
        self.cancel = Button("Cancel" if verb else "Close", self.reject, "Esc")
        self.ok = Button(verb, self.try_confirm, "Return", primary=True)
        self.buttons = row(None, answers(self.ok if verb else None, self.cancel))
        middle = row(self.side, scroll, gap=10)
        self._frame = column(self.heading, self.head, middle, self.foot, self.error, gap=12)
        # The minimum is set once, on showing: not every platform can follow one that changes.
        self._frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._frame.setContentsMargins(20, 16, 20, 16)
        self.setLayout(self._frame)
        self.error.hide()

    def confirm(self) -> None:
        self.accept()

    def try_confirm(self) -> None:
        """What was typed may be refused before any rule sees it."""
        try:
            self.confirm()
        except Refusal as refusal:
            self.refuse(str(refusal))

    def refuse(self, reason: str) -> None:
        self.error.setText(reason)
        self.error.setVisible(bool(reason))
        if reason:
            announce(self, reason)
            self._take_size(self.size().expandedTo(QSize(0, self.sizeHint().height())))

    def refit(self) -> None:
        """After controls have come or gone: Tab follows the layout, and no gap is left."""
        self._frame_buttons()
        parts = (self.head, self.side, self.body, self.foot, self.buttons)
        for before, after in pairwise(each for part in parts for each in _controls(part)):
            self.setTabOrder(before, after)
        if self.isVisible():
            for widget in reversed(self.findChildren(QWidget)):
                if layout := widget.layout():
                    layout.activate()
            self._take_size(self.sizeHint())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        moved = super().focusNextPrevChild(forwards)
        self._scroll_to_focus()
        return moved

    def sizeHint(self) -> QSize:
        needed = max(self.body.minimumSize().width() + 14, self.buttons.minimumSize().width())
        room = self._room()
        width = min(max(theme.px(self._width), needed + 40), room.width())
        head, body, foot = (_height(each, width - 40) for each in (self.head, self.body, self.foot))
        page = head + max(body, self.scroller.minimumHeight()) + foot
        if self.error.text():
            page += self.error.heightForWidth(width - 40) + self._frame.spacing()
        around = self.heading.sizeHint().height() + self.buttons.sizeHint().height() + theme.px(92)
        return QSize(width, page + around).boundedTo(room)

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self._frame_buttons()
            self.ensurePolished()
            self.setMinimumSize(self._frame.totalMinimumSize().boundedTo(self.sizeHint()))
            self._take_size(self.sizeHint())
            if self.focusWidget() is None:
                self._first_control().setFocus()
        super().setVisible(visible)

    def _frame_buttons(self) -> None:
        """Done last, so that Tab reaches the buttons after the body."""
        if self.buttons.parent() is None:
            self._frame.addLayout(self.buttons)
            self.ok.setDefault(True)

    def _scroll_to_focus(self) -> None:
        if focused := self.focusWidget():
            self.scroller.ensureWidgetVisible(focused)

    def _room(self) -> QSize:
        return room_on(self.screen())

    def _take_size(self, size: QSize) -> None:
        self.resize(size)
        below = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if self.isVisible() and below > 0:
            self.move(self.x(), self.y() - below)
        QTimer.singleShot(0, self, self._scroll_to_focus)  # once the page has its new size

    def _first_control(self) -> QWidget:
        """The first field, or else the button that Enter should press."""
        for each in tab_stops(self):
            if each.isEnabled() and each.isVisibleTo(self) and not isinstance(each, Button):
                return each
        return self.ok if self.ok.label else self.cancel


def _height(layout: QLayout, width: int) -> int:
    if layout.hasHeightForWidth():
        return max(layout.heightForWidth(width), layout.minimumSize().height())
    return layout.sizeHint().height()


def _controls(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if isinstance(widget, QDialogButtonBox):
            # Not by its layout's items: Qt replaces them at a change of style, unknown to PySide.
            if inner := widget.layout():
                inner.activate()
            yield from sorted(widget.buttons(), key=QWidget.x)
        elif widget and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            yield widget
        elif inner := (widget.layout() if widget else item.layout()):
            yield from _controls(inner)
