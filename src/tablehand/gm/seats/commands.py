"""What the GM can do to the selected character or NPC. Each dialog is imported on first use."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from tablehand.core import limits
from tablehand.game import seating
from tablehand.game.npcs import hide_npc, npc_appears, remove_npc, reveal_npc
from tablehand.gm.parts import sections
from tablehand.gm.pictures.carried import NOTHING_COPIED, PictureSource, copied_pictures
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.menus import add_item, popup_menu


class SeatCommands:
    def __init__(self, ui: Ui, window: QWidget, tab: Callable[[], Tab]) -> None:
        self._ui = ui
        self._window = window
        self._tab = tab

    def add(self) -> None:
        if len(self._ui.table.seats) >= limits.SEATS:
            self._ui.notices.say(Notice(f"The table has at most {limits.SEATS} seats.", "bad"))
            return
        from tablehand.gm.seats.arrive import ArriveDialog

        ArriveDialog(self._ui, self._window).open()

    def edit(self) -> None:
        from tablehand.gm.seats.edit import EditDialog, NpcDialog

        if self._selected() < 0:
            NpcDialog(self._ui, self._window, self._selected()).open()
        elif seat_id := self._seat():
            EditDialog(self._ui, self._window, seat_id).open()

    def dress(self, holder: int = 0, pictures: Sequence[PictureSource] = ()) -> None:
        """Opens the portrait and colour of that seat or NPC, or else of the selected one."""
        if holder := holder or self._selected() or self._seat() or 0:
            from tablehand.gm.avatars.dialog import AvatarDialog

            self._ui.selection.select(holder)
            dialog = AvatarDialog(self._ui, self._window, holder)
            dialog.open()
            dialog.intake.offer([*pictures])

    def paste_portrait(self) -> None:
        if pictures := copied_pictures():
            self.dress(pictures=pictures)
        else:
            self._ui.notices.say(Notice(NOTHING_COPIED, "bad"))

    def remove(self) -> None:
        if self._selected() < 0:
            self._ui.play.act(remove_npc, self._selected())
        elif seat_id := self._seat():
            from tablehand.gm.seats.depart import DepartDialog

            DepartDialog(self._ui, self._window, seat_id).open()

    def toggle_absent(self) -> None:
        if seat_id := self._seat():
            here = self._ui.table.seat(seat_id).here
            self._ui.play.act(seating.mark_absent if here else seating.mark_here, seat_id)

    def go_home(self) -> None:
        ui = self._ui
        if not (seat_id := self._seat()):
            return
        seat = ui.table.seat(seat_id)
        if seat.here and (asked := sections(ui.table, lambda part: part.settling(ui.table, seat))):
            from tablehand.gm.seats.settling import GoHomeDialog

            GoHomeDialog(ui, self._window, seat_id, asked).open()
        else:
            ui.play.act(seating.go_home, seat_id)

    def move(self, by: int) -> None:
        if seat_id := self._seat():
            self._ui.play.act(seating.move_seat, seat_id, by)

    def offer_menu(self, where: QPoint | None = None) -> None:
        tab = self._tab()
        if tab.selected:
            menu = popup_menu(self._window)
            tab.fill_menu(menu)
            menu.addSeparator()
            self._fill_menu(menu)
            menu.popup(where or tab.view.corner_of(tab.selected))

    def _fill_menu(self, menu: QMenu) -> None:
        ui, holder = self._ui, self._selected()
        if holder < 0:
            ui.play.offer(menu, "Appears tonight", npc_appears, holder)
            ui.play.offer(menu, "Reveal to the table", reveal_npc, holder)
            ui.play.offer(menu, "Hide from the table", hide_npc, holder)
            menu.addSeparator()
            add_item(menu, "Rename…", self.edit, key="F2")
            add_item(menu, "Portrait and colour…", self.dress, key="F3")
            add_item(menu, "Remove from the list", self.remove, key="Del")
        elif holder > 0:
            add_item(menu, "Character's details…", self.edit, key="F2")
            add_item(menu, "Portrait and colour…", self.dress, key="F3")
            presence = "Absent" if ui.table.seat(holder).here else "Here again"
            add_item(menu, presence, self.toggle_absent, key="Ctrl+T")
            why = ui.play.why_not(seating.go_home, holder)
            add_item(menu, "Goes home early…", self.go_home, why=why)
            ui.play.offer(menu, "Move up", seating.move_seat, holder, -1)
            ui.play.offer(menu, "Move down", seating.move_seat, holder, 1)
            add_item(menu, "Dies or leaves for good…", self.remove, key="Del")

    def _selected(self) -> int:
        """A row that is neither a seat nor an NPC counts as the GM's."""
        holder = self._tab().selected
        return holder if holder > 0 or holder in self._ui.selection.npcs() else 0

    def _seat(self) -> int | None:
        if self._selected() > 0:
            return self._selected()
        self._ui.notices.say(Notice("Pick a seat.", "bad"))
        return None
