"""The frame that every dialog shares."""

from collections.abc import Iterator
from functools import partial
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

from tablehand.campaign import Change
from tablehand.gm.announce import announce
from tablehand.gm.desk import Desk, P, Rule
from tablehand.gm.keys import bind_urgent_keys
from tablehand.gm.kit.buttons import Button
from tablehand.gm.kit.fields import SECRETS_KEYS
from tablehand.gm.kit.layouts import answers, column, room_on, row
from tablehand.gm.kit.text import Label, key_name
from tablehand.gm.theme import theme
from tablehand.play.queue import Result


class Sheet(QDialog):
    """A heading, a body that scrolls if it must, a line for refusals, and two buttons.

    Fill `body`, override `confirm`, and call `open()`. With no verb there is only Close.
    What goes in `head` and `foot` stays in view while the body scrolls.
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
        self.head, self.foot = column(), column()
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
        self.ok = Button(verb, lambda: self.confirm(), "Return", primary=True)
        self.buttons = row(None, answers(self.ok if verb else None, self.cancel))
        self._frame = column(self.heading, self.head, scroll, self.foot, self.error, gap=12)
        # The minimum is set once, on showing: not every platform can follow one that changes.
        self._frame.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._frame.setContentsMargins(20, 16, 20, 16)
        self.setLayout(self._frame)
        self.error.hide()

    def confirm(self) -> None:
        self.accept()

    def refuse(self, reason: str) -> None:
        self.error.setText(reason)
        self.error.setVisible(bool(reason))
        if reason:
            announce(self, reason)
            self._take_size(self.size().expandedTo(QSize(0, self.sizeHint().height())))

    def refit(self) -> None:
        """After controls have come or gone: Tab follows the layout, and no gap is left."""
        self._frame_buttons()
        parts = (self.head, self.body, self.foot, self.buttons)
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
        each = self.nextInFocusChain()
        while each is not None and each is not self:
            tabbable = each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isEnabled()
            if tabbable and each.isVisibleTo(self) and not isinstance(each, Button):
                return each
            each = each.nextInFocusChain()
        return self.ok if self.ok.label else self.cancel


class GameSheet(Sheet):
    """A sheet that ends in one action, and stays open with all that was typed if it is refused."""

    def __init__(
        self, desk: Desk, parent: QWidget, title: str, verb: str = "", width: int = 520
    ) -> None:
        super().__init__(parent, title, verb, width)
        self.desk = desk
        self._saving = False
        desk.secrets_changed.connect(self._forget_refusal)
        desk.saving_changed.connect(self._explain_wait)
        bind_urgent_keys(desk, self, self._secrets)

    def commit(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if not self._saving:
            self._saving = True
            self.desk.submit(partial(self.desk.campaign.perform, rule, *args, **kwargs), self._done)

    def reject(self) -> None:
        if not self._saving:
            super().reject()

    def committed(self, change: Change) -> None:
        self.accept()

    def _done(self, result: Result) -> None:
        self._saving = False
        if isinstance(result, Change):
            self.refuse("")
            self.committed(result)
        else:
            self.refuse(self.desk.reason(result))

    def _explain_wait(self) -> None:
        if self._saving and self.desk.saver.delay:
            self.refuse(f"Waiting to save. {self.desk.saver.delay}")

    def _forget_refusal(self) -> None:
        self.refuse("")  # it may have named a secret

    def _secrets(self) -> None:
        if self.desk.secrets_barred and not self.desk.secrets:
            self.refuse(self.desk.secrets_barred)
        self.desk.toggle_secrets()


class SecretSheet(GameSheet):
    """A sheet with something to conceal. It looks the same whether or not there is anything."""

    def __init__(
        self, desk: Desk, parent: QWidget, title: str, verb: str, width: int, secrets: str
    ) -> None:
        super().__init__(desk, parent, title, verb, width)
        self._what = secrets
        self.secrets_line = Label(look="small", wrap=True)
        self.secrets_button = Button("Show secrets", self._secrets, SECRETS_KEYS[0])
        self.buttons.insertWidget(0, self.secrets_button)
        self._frame.insertWidget(self._frame.indexOf(self.error), self.secrets_line)
        if "fate" not in desk.table.house.mechanics:  # then it has nothing to conceal
            self.secrets_line.hide()
            self.secrets_button.hide()
        self._word_secrets()
        desk.secrets_changed.connect(self._secrets_changed)

    def follow_secrets(self) -> None:
        """Shows what may now be shown, and removes every trace of the rest."""
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        line = QSize(0, self.secrets_line.heightForWidth(hint.width() - 40))
        return (hint + line).boundedTo(self._room())

    def _secrets_changed(self) -> None:
        self._word_secrets()
        self.follow_secrets()
        self.refit()

    def _word_secrets(self) -> None:
        verb = "conceal" if self.desk.secrets else "show"
        self.secrets_line.setText(f"{key_name(SECRETS_KEYS[0])} {verb}s {self._what}.")
        self.secrets_button.set_label(f"{verb.title()} secrets")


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
