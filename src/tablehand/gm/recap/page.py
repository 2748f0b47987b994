"""A session's recap: to look at and to copy, with buttons that export it."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QPlainTextEdit, QScrollArea, QWidget
from shiboken6 import isValid

from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.recap.export import KINDS, export_with_dialog, on_a_copy
from tablehand.gm.recap.view import RecapView
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.recap.chat import as_text
from tablehand.recap.data import Recap
from tablehand.recap.summary import latest_session, summarise
from tablehand.store.errors import StoreError
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import number, tick
from tablehand.widgets.layouts import row
from tablehand.widgets.text import CENTRE, Label
from tablehand.widgets.theme import theme
from tablehand.widgets.work import run_with_progress

# A session of more steps than this is added up behind a progress bar.
_LONG_SESSION = 1000


class RecapPage(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, session: int | None = None) -> None:
        super().__init__(ui, parent, "Recap")
        self.recap: Recap | None = None
        self.picker = number("Session", 1, 1, 1)
        self.picker.setPrefix("Session ")
        self.picker.setAlignment(CENTRE)
        self.picker.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.picker.setKeyboardTracking(False)
        self.picker.setMinimumSize(theme.px(120), theme.px(34))
        self.earlier = Button("‹", self.picker.stepDown, name="Earlier session")
        self.later = Button("›", self.picker.stepUp, name="Later session")
        self.plain = tick("Show as text")
        top = row(self.heading, None, self.plain, 12, self.earlier, self.picker, self.later)
        self._frame.insertLayout(0, top)

        self.poster = RecapView()
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The recap as text")
        self.body.addWidget(self.poster)
        self.body.addWidget(self.text)
        self.text.hide()
        (self._area,) = self.findChildren(QScrollArea)
        self.plain.toggled.connect(self._show_as_text)

        self.status = Label(look="good", shrink=True)
        self.copy = Button("Copy as text", self._copy, primary=True)
        labels = {".pdf": "PDF…", ".md": "Markdown…", ".csv": "Whole log as CSV…"}
        self.exports = {
            suffix: Button(label, partial(self._export, suffix), name=f"Export {KINDS[suffix]}")
            for suffix, label in labels.items()
        }
        for place, widget in enumerate((self.copy, *self.exports.values(), self.status)):
            self.buttons.insertWidget(place, widget)

        self.picker.setMaximum(ui.table.session)
        self.picker.setValue(latest_session(ui.campaign) if session is None else session)
        self.picker.valueChanged.connect(self._load)
        ui.play.changed.connect(self._load)
        self._load()

    def sizeHint(self) -> QSize:
        room = self.screen().availableGeometry().size() - QSize(20, 50)
        return QSize(theme.px(940), theme.px(900)).boundedTo(room)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.copy.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._area.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _load(self) -> None:
        campaign = self.ui.campaign
        self.picker.setMaximum(campaign.table.session)
        session = self.picker.value()
        self.earlier.set_why("This is the first session." if session == 1 else "")
        self.later.set_why(
            "This is the latest session." if session == self.picker.maximum() else ""
        )
        self._tell(Notice(""))
        try:
            if len(campaign.session_span(session)) <= _LONG_SESSION:
                self._present(summarise(campaign, session))
                return
        except StoreError as error:
            self._unreadable(error)
            return
        self._set_ready("The recap is still being added up.")
        job = on_a_copy(campaign, lambda copy, progress: summarise(copy, session, progress))
        run_with_progress(self, "Adding up the session…", job, self._present, self._unreadable)

    def _present(self, recap: Recap) -> None:
        if recap.session == self.picker.value():
            self.recap = recap
            self.poster.present(recap)
            self.text.setPlainText(as_text(recap))
            self._set_ready("")

    def _unreadable(self, error: StoreError) -> None:
        self._set_ready(str(error))
        self.refuse(f"Could not read session {self.picker.value()}. {error}")

    def _set_ready(self, why_not: str) -> None:
        self.copy.set_why(why_not)
        self.text.setVisible(not why_not and self.plain.isChecked())
        self.poster.setVisible(not why_not and not self.plain.isChecked())
        # A bar that came and went would change the poster's width, so its height, and so on.
        bar = Qt.ScrollBarPolicy
        self._area.setVerticalScrollBarPolicy(
            bar.ScrollBarAsNeeded if self.poster.isHidden() else bar.ScrollBarAlwaysOn
        )

    def _show_as_text(self) -> None:
        self._set_ready(self.copy.why)

    def _copy(self) -> None:
        if self.recap:
            QGuiApplication.clipboard().setText(as_text(self.recap))
            self._tell(Notice("Copied. Paste it into your chat."))

    def _export(self, suffix: str) -> None:
        session = None if suffix == ".csv" else self.picker.value()

        def tell(notice: Notice) -> None:
            (self._tell if isValid(self) else self.ui.notices.say)(notice)

        export_with_dialog(self.ui, self, suffix, session, tell)

    def _tell(self, notice: Notice) -> None:
        good = "" if notice.look == "bad" else notice.text
        self.refuse("" if good else notice.text)
        self.status.setText(good)
        announce(self, good)
