"""The menu bar, and with it the keys that work in every tab."""

import sys
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from tablehand.gm.keys import FILL_KEYS, PROJECT_KEYS, UrgentKeys, bind_urgent_keys
from tablehand.gm.kit.text import TWINS
from tablehand.gm.settings import TEXT_SIZES
from tablehand.rules.base import MECHANICS

if TYPE_CHECKING:
    from tablehand.gm.window import MainWindow

# A Mac laptop's "delete" key is Backspace.
_DELETE_KEYS = ("Del", "Backspace") if sys.platform == "darwin" else ("Del",)


class Menus(NamedTuple):
    """The two menus that the application adds to, and the commands that the tool bar shares."""

    campaign: QMenu
    help: QMenu
    undo: QAction
    redo: QAction
    project: QAction
    end_session: QAction


def fill_menus(window: "MainWindow") -> Menus:
    bind_urgent_keys(window.desk, window)
    bar = window.menuBar()
    campaign = bar.addMenu("&Campaign")
    undo, redo = _edit(window, bar.addMenu("&Edit"))
    _seats(window, bar.addMenu("&Seats"))
    end_session = _session(window, bar.addMenu("Sessi&on"))
    project = _screen(window, bar.addMenu("&Table screen"))
    _view(window, bar.addMenu("&View"))
    help_menu = bar.addMenu("&Help")
    # German and Czech keyboards have no / without Shift.
    window.keys.item(help_menu, "Rules and keys", window.sheets.help, *_twins("F1"), "Ctrl+G")
    return Menus(campaign, help_menu, undo, redo, project, end_session)


def _twins(key: str) -> tuple[str, str]:
    return key, TWINS[key]


def _with_platform_keys(key: str, standard: QKeySequence.StandardKey) -> list[str]:
    own = (each.toString() for each in QKeySequence.keyBindings(standard))
    return list(dict.fromkeys([key, *own]))


def _edit(window: "MainWindow", menu: QMenu) -> tuple[QAction, QAction]:
    item, desk, standard = partial(window.keys.item, menu), window.desk, QKeySequence.StandardKey
    undo = item("Undo", desk.undo, *_with_platform_keys("Ctrl+Z", standard.Undo))
    redo = item("Redo", desk.redo, *_with_platform_keys("Ctrl+Shift+Z", standard.Redo))
    menu.addSeparator()
    item("Fix an old entry in the log", window.enter_log, "Ctrl+J")
    item("Search the log", window.log.search.setFocus, "Ctrl+F")
    item("Make a correction…", window.sheets.correction, "Ctrl+K")
    item("Recount the table…", window.sheets.recount, "Ctrl+Shift+K")
    menu.addSeparator()
    item("House rules…", window.sheets.house_rules, "Ctrl+,")
    return undo, redo


def _seats(window: "MainWindow", menu: QMenu) -> None:
    item, seats = partial(window.keys.item, menu), window.seats
    item("Add characters…", seats.add, "Ctrl+Shift+A", "Ins")
    item("Name, player and scores…", seats.edit, *_twins("F2"))
    item("Absent, or here again", seats.toggle_absent, "Ctrl+T")
    item("Goes home early…", seats.go_home)
    item("Move up", partial(seats.move, -1), "Ctrl+Up")
    item("Move down", partial(seats.move, 1), "Ctrl+Down")
    item("Everything for this seat…", window.offer_seat_menu, ".")
    menu.addSeparator()
    item("Dies or leaves for good…", seats.remove, *_DELETE_KEYS)


def _session(window: "MainWindow", menu: QMenu) -> QAction:
    item = partial(window.keys.item, menu)
    end = item("End session…", window.sheets.end_session, "Ctrl+E")
    item("Recap…", window.sheets.recap, "Ctrl+Shift+R")
    menu.addSeparator()
    for what, suffix in (
        ("recap as PDF", ".pdf"),
        ("recap as Markdown", ".md"),
        ("log as CSV", ".csv"),
    ):
        item(f"Export the {what}…", partial(window.sheets.export, suffix))
    return end


def _screen(window: "MainWindow", menu: QMenu) -> QAction:
    item, desk = partial(window.keys.item, menu), window.desk
    project = item("Project, or stop", window.toggle_projecting, *PROJECT_KEYS)
    window.keys.add(menu, UrgentKeys.of(desk).blank)
    item("Fill the display", lambda: window.ensure_projector().toggle_fill(), *FILL_KEYS)
    item("Choose display…", lambda: window.ensure_projector().choose_display())
    window.keys.add(menu, window.side.remind)
    menu.addSeparator()
    _switch(window, menu, "Light theme, for a dim projector", "table_light")
    _switch(window, menu, "Flat table, for a TV on its back", "table_flat")
    _switch(window, menu, "Motion", "table_motion")
    return project


def _view(window: "MainWindow", menu: QMenu) -> None:
    item = partial(window.keys.item, menu)
    for number, (mechanic, name) in enumerate(MECHANICS.items(), 1):
        item(name, partial(window.tabs.go_to, mechanic), f"Ctrl+{number}")
    menu.addSeparator()
    window.keys.add(menu, UrgentKeys.of(window.desk).secrets)
    menu.addSeparator()
    item("Larger text", partial(_resize_text, window, 1), "Ctrl++", "Ctrl+=")
    item("Smaller text", partial(_resize_text, window, -1), "Ctrl+-")
    _switch(window, menu, "Light theme", "light")


def _switch(window: "MainWindow", menu: QMenu, label: str, setting: str) -> None:
    settings = window.desk.settings

    def flip() -> None:
        settings.change(**{setting: action.isChecked()})

    action = window.keys.item(menu, label, flip)
    action.setCheckable(True)
    action.setChecked(getattr(settings.values, setting))


def _resize_text(window: "MainWindow", by: int) -> None:
    settings = window.desk.settings
    now = settings.values.text_size
    beyond = [size for size in TEXT_SIZES[::by] if (size - now) * by > 0]
    settings.change(text_size=beyond[0] if beyond else now)
