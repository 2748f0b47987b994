"""A session's recap: to look at, to write up, and to share."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QPlainTextEdit, QScrollArea, QWidget
from shiboken6 import isValid

from tablehand.core.slices import Slices
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.recap.export import KINDS, add_up, export_with_dialog, on_a_copy
from tablehand.gm.recap.paragraph import ParagraphField
from tablehand.gm.recap.view import RecapView
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.recap.chat import as_text
from tablehand.recap.data import Recap
from tablehand.recap.pages import story_of
from tablehand.recap.picture import as_picture, as_png, pictures_of
from tablehand.recap.summary import latest_session, summarise
from tablehand.store.errors import StoreError
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import Button
from tablehand.widgets.fields import number, tick
from tablehand.widgets.layouts import row
from tablehand.widgets.text import CENTRE, Label
from tablehand.widgets.theme import theme
from tablehand.widgets.work import Work, run_with_progress

T = TypeVar("T")

_EXPORTS = {".png": "Picture…", ".pdf": "PDF…", ".md": "Markdown…", ".csv": "Whole log as CSV…"}


class RecapPage(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget, session: int | None = None) -> None:
        super().__init__(ui, parent, "Recap")
        self.recap: Recap | None = None
        self._waiting = False
        self._latest: object = None  # the one catching up that is not out of date
        self._next: Callable[[], object] | None = None  # to do once it is added up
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

        self.poster = RecapView(ui.pictures)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The recap as text")
        self.body.addWidget(self.poster)
        self.body.addWidget(self.text)
        self.text.hide()
        (self._area,) = self.findChildren(QScrollArea)
        self._scrolled = False  # by the GM
        bar = self._area.verticalScrollBar()
        bar.actionTriggered.connect(lambda: setattr(self, "_scrolled", True))
        bar.rangeChanged.connect(self._bring_story_into_view)
        self.plain.toggled.connect(self._show_as_text)

        self.paragraph = ParagraphField(ui)
        self.keep = Button("Add to the story", self._keep_paragraph, "Return")
        self.head.addLayout(row(self.paragraph, self.keep))
        self.paragraph.entered.connect(self._keep_paragraph)
        self.paragraph.refused.connect(self._refuse_paragraph)
        self.paragraph.textChanged.connect(self._word_keep)
        self._warned: str | None = (
            None  # a paragraph that was refused, which closing again gives up
        )

        self.status = Label(look="good", shrink=True)
        self.copy = self._sharing("Copy as text", self._copy)
        self.copy.set_primary(True)
        self.copy_picture = self._sharing("Copy as a picture", self._copy_picture)
        self.tell_table = self._sharing("On the table screen", self._tell_table)
        self.exports = {
            suffix: self._sharing(label, partial(self._export, suffix), f"Export {KINDS[suffix]}")
            for suffix, label in _EXPORTS.items()
        }
        self.foot.addLayout(row(self.copy, self.copy_picture, self.tell_table, self.status, None))
        for place, widget in enumerate(self.exports.values()):
            self.buttons.insertWidget(place, widget)

        self.picker.setMaximum(ui.table.session)
        self.picker.setValue(latest_session(ui.campaign) if session is None else session)
        self.picker.valueChanged.connect(self._pick)
        ui.play.changed.connect(self._follow)
        self._load()
        self.refit()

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

    def reject(self) -> None:
        """What was typed is kept, since Undo can take it back."""
        if self.paragraph.toPlainText() == self._warned and not self.paragraph.saving:
            super().reject()
        else:
            self.paragraph.save(super().reject)

    def _sharing(self, label: str, share: Callable[[], object], name: str = "") -> Button:
        """What is shared has in it all that was typed."""

        def when_added_up() -> None:
            self._next = share if self._waiting else None
            if not self._waiting:
                share()

        return Button(label, lambda: self.paragraph.save(when_added_up), name=name)

    def _keep_paragraph(self) -> None:
        def kept() -> None:
            self._word_keep()
            self.copy.setFocus()
            self._scrolled = False
            self._bring_story_into_view()

        self.paragraph.save(kept)

    def _bring_story_into_view(self) -> None:
        """On a small display the banner would fill the page."""
        if not self._scrolled:
            top = 0 if self.poster.isHidden() else self.poster.story_top
            crowded = top > self._area.viewport().height() - theme.px(160)
            self._area.verticalScrollBar().setValue(top if crowded else 0)

    def _refuse_paragraph(self, why: str) -> None:
        self._warned = self.paragraph.toPlainText()
        self.refuse(f"{why} Closing the recap now gives up what you typed.")

    def _word_keep(self) -> None:
        self.keep.set_label(
            "Keep the change" if self.recap and self.recap.paragraph else "Add to the story"
        )
        self.keep.set_why("" if self.paragraph.edited else "Type in the box first.")

    def _pick(self, session: int) -> None:
        self.paragraph.save(self._load)
        if (
            self.paragraph.edited
            and not self.paragraph.saving
            and session != self.paragraph.session
        ):
            with QSignalBlocker(self.picker):  # it was refused, and belongs to that session
                self.picker.setValue(self.paragraph.session)

    def _follow(self, change: Change | None) -> None:
        if change is None or change.by_gm:
            self._load()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        """The GM may be typing, so the old recap stays until a worker has made the new one."""
        session, ticket = self.picker.value(), object()

        def heeded(then: Callable[[T], object]) -> Callable[[T], object]:
            return lambda outcome: self._latest is ticket and then(outcome)

        self._latest = ticket
        job = on_a_copy(self.ui.campaign, lambda copy, _: summarise(copy, session))
        done, failed = heeded(self._present), heeded(self._unreadable)
        Work(self, "Adding up the session…", job, done, failed).start()

    def _load(self) -> None:
        campaign, self._latest = self.ui.campaign, None
        self.picker.setMaximum(campaign.table.session)
        session = self.picker.value()
        self.earlier.set_why("This is the first session." if session == 1 else "")
        self.later.set_why(
            "This is the latest session." if session == self.picker.maximum() else ""
        )
        self._tell(Notice(""))
        self._waiting = True
        add_up(campaign, session, self, self._present, self._unreadable)
        if self._waiting:
            self._set_ready("The recap is still being added up.")

    def _present(self, recap: Recap) -> None:
        if recap.session == self.picker.value():
            same_session = self.recap and self.recap.session == recap.session
            self.recap, self._waiting = recap, False
            self.paragraph.present(recap.session, recap.paragraph)
            self._word_keep()
            self.poster.present(recap)
            read = self.text.verticalScrollBar().value() if same_session else 0
            self.text.setPlainText(as_text(recap))
            self.text.verticalScrollBar().setValue(read)
            self._set_ready("")
            share, self._next = self._next, None
            if share:
                share()

    def _unreadable(self, error: StoreError) -> None:
        self._waiting, self._next = False, None
        self._set_ready(str(error))
        self.refuse(f"Could not read session {self.picker.value()}. {error}")

    def _set_ready(self, why_not: str) -> None:
        for button in (self.copy, self.copy_picture, self.tell_table):
            button.set_why(why_not)
        self.paragraph.setReadOnly(bool(why_not))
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

    def _copy_picture(self) -> None:
        def copying(recap: Recap) -> Slices[None]:
            images = yield on_a_copy(
                self.ui.campaign, lambda own, _: pictures_of(recap, own.picture)
            )
            image = yield from as_picture(recap, images.get)
            # Or Qt would make the PNG on the window's thread, each time that it is pasted.
            png = yield lambda _: as_png(image)
            data = QMimeData()
            data.setData("image/png", png)
            data.setImageData(image)
            QGuiApplication.clipboard().setMimeData(data)

        def copied(_: None) -> None:
            self._tell(Notice("Copied the picture. Paste it into your chat."))

        def failed(error: StoreError) -> None:
            self._tell(Notice(f"Could not make the picture. {error}", "bad"))

        if self.recap:
            run_with_progress(self, "Making the picture…", copying(self.recap), copied, failed)

    def _tell_table(self) -> None:
        """The page closes, so that the GM sees the preview and can turn the story's pages."""
        if self.recap:
            self.ui.screen.hold_up(story_of(self.recap))
            self.accept()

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
