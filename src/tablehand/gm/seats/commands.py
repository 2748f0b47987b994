"""What the GM can do to the selected character or NPC. Each sheet is imported on first use."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.gm.desk import Desk, Notice
from tablehand.gm.kit.menus import add_item
from tablehand.rules import limits, seating
from tablehand.rules.fate.npcs import remove_npc


class SeatCommands:
    def __init__(self, desk: Desk, window: QWidget, selected: Callable[[], int]) -> None:
        self._desk = desk
        self._window = window
        self._selected = selected

    def add(self) -> None:
        if len(self._desk.table.seats) >= limits.SEATS:
            self._desk.say(Notice(f"The table has at most {limits.SEATS} seats.", "bad"))
            return
        from tablehand.gm.seats.arrive import ArriveSheet

        ArriveSheet(self._desk, self._window).open()

    def edit(self) -> None:
        from tablehand.gm.seats.edit import EditSheet, NpcSheet

        if self._selected() < 0:
            NpcSheet(self._desk, self._window, self._selected()).open()
        elif seat_id := self._seat():
            EditSheet(self._desk, self._window, seat_id).open()

    def remove(self) -> None:
        if self._selected() < 0:
            self._desk.act(remove_npc, self._selected())
        elif seat_id := self._seat():
            from tablehand.gm.seats.depart import DepartSheet

            DepartSheet(self._desk, self._window, seat_id).open()

    def toggle_absent(self) -> None:
        if seat_id := self._seat():
            here = self._desk.table.seat(seat_id).here
            self._desk.act(seating.mark_absent if here else seating.mark_here, seat_id)

    def go_home(self) -> None:
        desk = self._desk
        if not (seat_id := self._seat()):
            return
        seat = desk.table.seat(seat_id)
        holding = seat.hand.chips.total or desk.table.fate.owed_to(seat_id)
        if seat.here and holding and "fate" in desk.table.house.mechanics:
            from tablehand.gm.seats.cash_in import GoHomeSheet

            GoHomeSheet(desk, self._window, seat_id).open()
        else:
            desk.act(seating.go_home, seat_id, None)

    def move(self, by: int) -> None:
        if seat_id := self._seat():
            self._desk.act(seating.move_seat, seat_id, by)

    def fill_menu(self, menu: QMenu) -> None:
        desk, holder = self._desk, self._selected()
        if holder < 0:
            add_item(menu, "Rename…", self.edit, key="F2")
            add_item(menu, "Remove from the list", self.remove, key="Del")
        elif holder > 0:
            add_item(menu, "Name, player and scores…", self.edit, key="F2")
            presence = "Absent" if desk.table.seat(holder).here else "Here again"
            add_item(menu, presence, self.toggle_absent, key="Ctrl+T")
            why = desk.why_not(seating.go_home, holder, None)
            add_item(menu, "Goes home early…", self.go_home, why=why)
            desk.offer(menu, "Move up", seating.move_seat, holder, -1)
            desk.offer(menu, "Move down", seating.move_seat, holder, 1)
            add_item(menu, "Dies or leaves for good…", self.remove, key="Del")

    def _seat(self) -> int | None:
        if self._selected() > 0:
            return self._selected()
        self._desk.say(Notice("Pick a seat.", "bad"))
        return None
