"""The frame that every dialog shares."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QWidget

from tablehand.campaign import Change
from tablehand.gm.announce import announce
from tablehand.gm.desk import Desk, P, Rule
from tablehand.gm.kit import BLANK_KEYS, SECRETS_KEYS, Button, Label, column, row
from tablehand.gm.saving import Result
from tablehand.gm.theme import theme


class Sheet(QDialog):
    """A heading, a body that scrolls if it must, a line for refusals, and two buttons.

    Fill `body`, override `confirm`, and call `open()`. With no verb there is only Close.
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
        self._page = QWidget()
        self._page.setObjectName("page")
        self._page.setLayout(self.body)
        scroll = QScrollArea()
        scroll.setWidget(self._page)
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.error = Label(look="bad", wrap=True)
        self.cancel = Button("Cancel" if verb else "Close", self.reject, "Esc")
        self.buttons = row(None, self.cancel)
        self.ok = Button(verb, lambda: self.confirm(), "Return", primary=True)
        if verb:
            self.buttons.addWidget(self.ok)
        self._frame = column(self.heading, scroll, self.error, gap=12)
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

    def sizeHint(self) -> QSize:
        width = max(theme.px(self._width), self.body.minimumSize().width() + 54)
        page = max(self.body.heightForWidth(width - 40), self.body.minimumSize().height())
        if not self.body.hasHeightForWidth():
            page = self.body.sizeHint().height()
        around = self.heading.sizeHint().height() + self.buttons.sizeHint().height() + theme.px(92)
        room = self.screen().availableGeometry().size() - QSize(20, 50)
        return QSize(width, page + around).boundedTo(room)

    def setVisible(self, visible: bool) -> None:
        if visible and self.buttons.parent() is None:
            # Added last, so that Tab reaches the buttons after the body.
            self._frame.addLayout(self.buttons)
            self.ok.setDefault(True)
            self.resize(self.sizeHint())
            if self.focusWidget() is None:
                self._first_control().setFocus()
        super().setVisible(visible)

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
        # A modal window would otherwise swallow the two keys that must always work.
        for keys, press in ((BLANK_KEYS, self._blank), (SECRETS_KEYS, self._secrets)):
            for key in keys:
                QShortcut(QKeySequence(key), self, press).setAutoRepeat(False)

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
            self.committed(result)
        else:
            self.refuse(self.desk.reason(result))

    def _blank(self) -> None:
        self.desk.show.set_blank(not self.desk.show.blank)

    def _secrets(self) -> None:
        self.desk.set_secrets(not self.desk.secrets)
