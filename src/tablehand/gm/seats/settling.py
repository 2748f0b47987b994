"""The end of an evening: everyone's (T3), or that of one seat which goes home early."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from tablehand.game.seating import go_home
from tablehand.game.sessions import end_session
from tablehand.gm.dialogs import ActionDialog
from tablehand.gm.parts import Section, add_sections, decisions_of, mechanics_on, sections
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.fields import tick
from tablehand.widgets.text import Label, short_name


class EndSessionDialog(ActionDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        table = ui.table
        self.settling = sections(table, lambda part: part.settling(table, None))
        verb = next((each.verb for each in self.settling.values() if each.verb), "Finish")
        super().__init__(ui, parent, f"End session {table.session}?", verb, 640)
        add_sections(self.body, self.settling)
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
        follows = " ".join(each.words.between_sessions(table) for each in mechanics_on(table))
        self.body.addWidget(
            Label(f"{follows} Then session {table.session + 1} begins.", "muted", wrap=True)
        )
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


class GoHomeDialog(ActionDialog):
    def __init__(
        self, ui: Ui, parent: QWidget, seat_id: int, settling: Mapping[str, Section]
    ) -> None:
        super().__init__(ui, parent, "Going home early", "Goes home", 640)
        self._seat_id, self.settling = seat_id, settling
        add_sections(self.body, settling)

    def confirm(self) -> None:
        self.commit(go_home, self._seat_id, decisions_of(self.settling))
