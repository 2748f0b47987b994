"""The end of an evening: everyone's (T3), or that of one seat which goes home early."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.seating import go_home
from tablehand.game.sessions import end_session
from tablehand.game.table import Table
from tablehand.gm.dialogs import ActionDialog, look_again
from tablehand.gm.parts import Section, add_sections, decisions_of, mechanics_on, sections
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.fields import Field, tick
from tablehand.widgets.text import Label, short_name


class _SettlingDialog(ActionDialog):
    """Once the GM has begun on the fields, Enter goes through them, and then to the button."""

    def __init__(
        self, ui: Ui, parent: QWidget, title: str, verb: str, settling: Mapping[str, Section]
    ) -> None:
        super().__init__(ui, parent, title, verb, 760)
        self._verb, self.settling = verb, settling
        self._fields = {field: each for each in settling.values() for field in each.fields}
        self.departure: Mapping[str, Section] = {}
        self._begun = False
        self._passed: set[Field] = set()
        add_sections(self.body, settling)
        for field in self._fields:
            field.textEdited.connect(self._begin)
            field.installEventFilter(self)
        for section in settling.values():
            section.changed.connect(self._follow)
        self._word_button()

    def catch_up(self, before: Table) -> str:
        focused, typed = self.focusWidget(), [each for each in self._fields if each.text()]
        shares = (*self.settling.values(), *self.departure.values())
        if news := look_again(*(each.catch_up(self.ui.table) for each in shares)):
            self._passed -= {each for each in typed if not each.text()}
            if focused and not focused.isVisible():
                self.setFocus()  # or the rest of its dice would be typed for the next seat
            self.refit()
        return news

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._enter()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and Down change fields. Left to travel, they would only scroll the page."""
        pressed = event.type() == QEvent.Type.KeyPress
        key = event.key() if pressed and isinstance(event, QKeyEvent) else None
        by = (key == Qt.Key.Key_Down) - (key == Qt.Key.Key_Up)
        if by and isinstance(watched, Field) and watched in (fields := self._open_fields()):
            self._begin()
            self._go(fields[(fields.index(watched) + by) % len(fields)])
            return True
        return False

    def _open_fields(self) -> list[Field]:
        return [each for each in self._fields if each.isVisible() and each.isEnabled()]

    def _enter(self) -> None:
        fields = self._open_fields()
        here = next((each for each in fields if each is self.focusWidget()), None)
        # With one field there is no partway, and an untouched first one asks for the app's dice.
        if len(fields) < 2 or (not self._begun and here in (None, fields[0])):
            self.try_confirm()
            return
        self._begin()
        if here:
            try:
                self._fields[here].check(here)
            except Refusal as refusal:
                self.refuse(str(refusal))
                here.selectAll()
                return
            self._passed.add(here)
        self.refuse("")
        after = fields[fields.index(here) + 1 :] if here else []
        missed = [each for each in fields if not each.text() and each not in self._passed]
        self._go(next(iter(after + missed), self.ok))

    def _go(self, following: QWidget) -> None:
        following.setFocus()
        self._word_button()
        if isinstance(following, Field):
            following.selectAll()
            self.scroller.ensureWidgetVisible(following)

    def _begin(self) -> None:
        self._begun = True
        self._word_button()

    def _word_button(self) -> None:
        verbs = (each.verb for each in self.settling.values())
        partway = self._begun and len(self._open_fields()) > 1 and self.focusWidget() is not self.ok
        self.ok.set_label(next(filter(None, verbs), self._verb), "" if partway else "Return")
        self.ok.update()

    def _follow(self) -> None:
        self._word_button()
        if not isinstance(self.focusWidget(), Field):  # typing adds no control
            self.refit()


class EndSessionDialog(_SettlingDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        table = ui.table
        settling = sections(table, lambda part: part.settling(table, None))
        super().__init__(ui, parent, f"End session {table.session}?", "Finish", settling)
        self.guests = {
            seat.id: tick(
                f"{short_name(seat.called, self.fontMetrics(), 300)}, a guest, leaves", True
            )
            for seat in table.seats
            if seat.guest
        }
        for box in self.guests.values():
            self.body.addWidget(box)
            box.toggled.connect(self._assess)
        self.departure = sections(table, lambda part: part.departure(table, guests=True))
        add_sections(self.body, self.departure)
        said = (each.words.between_sessions(table) for each in mechanics_on(table))
        follows, session = " ".join(filter(None, said)), f"{table.session + 1} begins."
        follows = f"{follows} Then session {session}" if follows else f"Session {session}"
        self.body.addWidget(Label(follows, "muted", wrap=True))
        self.body.addStretch()
        self._assess()

    def confirm(self) -> None:
        self.commit(end_session, self._leaving(), decisions_of(self.settling, self.departure))

    def _leaving(self) -> list[int]:
        return [seat_id for seat_id, box in self.guests.items() if box.isChecked()]

    def _assess(self) -> None:
        for section in self.departure.values():
            section.follow(self._leaving())
        self.refit()


class GoHomeDialog(_SettlingDialog):
    def __init__(
        self, ui: Ui, parent: QWidget, seat_id: int, settling: Mapping[str, Section]
    ) -> None:
        super().__init__(ui, parent, "Going home early", "Goes home", settling)
        self._seat_id = seat_id
        self.refit()

    def confirm(self) -> None:
        self.commit(go_home, self._seat_id, decisions_of(self.settling))
