"""The menu bar, and with it the keys that work in every tab."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from tablehand.game.mechanic import catalogue_of, title_of
from tablehand.gm.pictures.carried import PASTE_KEY
from tablehand.gm.projection.projector import Projector
from tablehand.gm.seats.commands import SeatCommands
from tablehand.gm.ui.ui import Ui
from tablehand.gm.urgent_keys import UrgentKeys
from tablehand.gm.window.dialogs import Dialogs
from tablehand.gm.window.side import Side
from tablehand.gm.window.tabs import Tabs
from tablehand.play.campaign import Change
from tablehand.screen.paint.look import MARGINS
from tablehand.widgets.keys.commands import DELETE_KEYS, FILL_KEYS, PROJECT_KEYS, Keys
from tablehand.widgets.text import TWINS, literal
from tablehand.widgets.theme import TEXT_SIZES


class MenuTargets(NamedTuple):
    """The parts of the window that the commands act on."""

    ui: Ui
    keys: Keys
    dialogs: Dialogs
    seats: SeatCommands
    tabs: Tabs
    side: Side
    projector: Projector


class Menus(NamedTuple):
    """The menus that others fill or add to, and the commands that the tool bar shares."""

    campaign: QMenu
    help: QMenu
    phones: QMenu
    undo: QAction
    redo: QAction
    project: QAction
    end_session: QAction


def fill_menus(bar: QMenuBar, window: MenuTargets) -> Menus:
    campaign = bar.addMenu("&Campaign")
    undo, redo = _edit(window, bar.addMenu("&Edit"))
    _seats(window, bar.addMenu("&Seats"))
    end_session = _session(window, bar.addMenu("Sessi&on"))
    project = _screen(window, bar.addMenu("&Table screen"))
    phones = bar.addMenu("&Phones")
    _view(window, bar.addMenu("&View"))
    help_menu = bar.addMenu("&Help")
    # German and Czech keyboards have no / without Shift.
    window.keys.item(
        help_menu, "Rules and keys", window.dialogs.help, *_twins("F1"), "Ctrl+Shift+H"
    )
    return Menus(campaign, help_menu, phones, undo, redo, project, end_session)


def _twins(key: str) -> tuple[str, str]:
    return key, TWINS[key]


def _with_platform_keys(key: str, standard: QKeySequence.StandardKey) -> list[str]:
    own = (each.toString() for each in QKeySequence.keyBindings(standard))
    return list(dict.fromkeys([key, *own]))


def _edit(window: MenuTargets, menu: QMenu) -> tuple[QAction, QAction]:
    item, ui, standard = partial(window.keys.item, menu), window.ui, QKeySequence.StandardKey
    undo = item("Undo", ui.play.undo, *_with_platform_keys("Ctrl+Z", standard.Undo))
    redo = item("Redo", ui.play.redo, *_with_platform_keys("Ctrl+Shift+Z", standard.Redo))
    menu.addSeparator()
    item("Fix an old entry in the log", lambda: window.side.log.enter(), "Ctrl+J")
    item("Search the log", lambda: window.side.log.search.setFocus(), "Ctrl+F")
    item("Make a correction…", window.dialogs.correction, "Ctrl+K")
    item("Recount the table…", window.dialogs.recount, "Ctrl+Shift+K")
    menu.addSeparator()
    item("House rules…", window.dialogs.house_rules, "Ctrl+,")
    return undo, redo


def _seats(window: MenuTargets, menu: QMenu) -> None:
    item, seats = partial(window.keys.item, menu), window.seats
    item("Add characters…", seats.add, "Ctrl+Shift+A", "Ins")
    item("Character's details…", seats.edit, *_twins("F2"))
    item("Portrait and colour…", seats.dress, *_twins("F3"))
    item("Paste a portrait…", seats.paste_portrait, PASTE_KEY)
    item("Absent, or here again", seats.toggle_absent, "Ctrl+T")
    item("Goes home early…", seats.go_home)
    item("Move up", partial(seats.move, -1), "Ctrl+Up")
    item("Move down", partial(seats.move, 1), "Ctrl+Down")
    item("Everything for this seat…", seats.offer_menu, ".")
    menu.addSeparator()
    item("Dies or leaves for good…", seats.remove, *DELETE_KEYS)


def _session(window: MenuTargets, menu: QMenu) -> QAction:
    item = partial(window.keys.item, menu)
    end = item("End session…", window.dialogs.end_session, "Ctrl+E")
    item("Recap…", window.dialogs.recap, "Ctrl+Shift+R")
    menu.addSeparator()
    window.side.storyteller.add_to(menu, window.keys)
    menu.addSeparator()
    for what, suffix in (
        ("recap as a picture", ".png"),
        ("recap as PDF", ".pdf"),
        ("recap as Markdown", ".md"),
        ("log as CSV", ".csv"),
    ):
        item(f"Export the {what}…", partial(window.dialogs.export, suffix))
    return end


def _screen(window: MenuTargets, menu: QMenu) -> QAction:
    item, ui = partial(window.keys.item, menu), window.ui
    project = item("Project, or stop", window.projector.toggle, *PROJECT_KEYS)
    window.keys.add(menu, UrgentKeys.of(ui).blank)
    item("Fill the display", window.projector.toggle_fill, *FILL_KEYS)
    item("Choose display…", window.projector.choose_display)
    window.keys.add(menu, window.side.scenes.scenes)
    window.keys.add(menu, window.side.remind)
    menu.addSeparator()
    _switch(window, menu, "Light theme, for a dim projector", "table_light")
    _switch(window, menu, "Flat table, for a TV on its back", "table_flat")
    _switch(window, menu, "Motion", "table_motion")
    _margins(window, menu.addMenu("Margin, for a TV that crops"))
    return project


def _margins(window: MenuTargets, menu: QMenu) -> None:
    settings, group = window.ui.settings, QActionGroup(menu)
    for label, margin in zip(("No margin", "Usual margin", "Wide margin"), MARGINS, strict=True):
        action = window.keys.item(menu, label, partial(settings.change, table_margin=margin))
        action.setCheckable(True)
        action.setChecked(margin == settings.values.table_margin)
        group.addAction(action)


def _view(window: MenuTargets, menu: QMenu) -> None:
    item = partial(window.keys.item, menu)
    for number, (key, mechanic) in enumerate(catalogue_of(window.ui.table).items(), 1):
        _way_to(window, menu, key, mechanic.title, f"Ctrl+{number}")
    menu.addSeparator()
    window.keys.add(menu, UrgentKeys.of(window.ui).secrets)
    menu.addSeparator()
    item("Larger text", partial(_resize_text, window, 1), "Ctrl++", "Ctrl+=")
    item("Smaller text", partial(_resize_text, window, -1), "Ctrl+-")
    _switch(window, menu, "Light theme", "light")


def _way_to(window: MenuTargets, menu: QMenu, mechanic: str, title: str, key: str) -> None:
    """A mechanic that is off has no entry, but its key still says why nothing happens."""
    go = partial(window.tabs.go_to, mechanic)
    entry, refusal = window.keys.item(menu, title, go, key), window.keys.bind(key, go)

    def follow(change: Change | None = None) -> None:
        table = window.ui.table
        if change and change.before.house is table.house:
            return
        entry.setText(literal(title_of(catalogue_of(table)[mechanic], table.house)))
        entry.setVisible(table.plays(mechanic))
        refusal.setShortcuts([] if entry.isVisible() else entry.shortcuts())

    window.ui.play.changed.connect(follow)
    follow()


def _switch(window: MenuTargets, menu: QMenu, label: str, setting: str) -> None:
    settings = window.ui.settings

    def flip() -> None:
        settings.change(**{setting: action.isChecked()})

    action = window.keys.item(menu, label, flip)
    action.setCheckable(True)
    action.setChecked(getattr(settings.values, setting))


def _resize_text(window: MenuTargets, by: int) -> None:
    settings = window.ui.settings
    now = settings.values.text_size
    beyond = [size for size in TEXT_SIZES[::by] if (size - now) * by > 0]
    settings.change(text_size=beyond[0] if beyond else now)
