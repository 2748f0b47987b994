"""Run by test_small_displays.py: every tab and dialog, at each text size, on one display."""

import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tablehand.demo import make_demo
from tablehand.gm.about import AboutSheet
from tablehand.gm.bullets.contest import ContestSheet
from tablehand.gm.bullets.payee import PayeeSheet
from tablehand.gm.desk import Notice
from tablehand.gm.fate.owed import OwedSheet
from tablehand.gm.seats.arrive import ArriveSheet
from tablehand.gm.seats.cash_in import GoHomeSheet
from tablehand.gm.seats.depart import DepartSheet
from tablehand.gm.seats.edit import EditSheet, NpcSheet
from tablehand.gm.settings import TEXT_SIZES, Settings
from tablehand.gm.sheet import Sheet
from tablehand.rules.base import MECHANICS
from tablehand.rules.corrections import move_things
from tablehand.rules.decks.moves import make_move
from tablehand.rules.fate.npcs import summon_npc
from tablehand.rules.fate.spending import spend_chip
from tablehand.rules.table import change_house
from tablehand.shell.banners import lost_step
from tablehand.shell.campaigns import Campaigns, Delete, Rename
from tablehand.shell.messages import BugMessage
from tablehand.shell.recovery import BackupList, CannotOpen
from tablehand.shell.welcome import Welcome
from tablehand.store.errors import StoreError
from tests.gm.small.faults import faults
from tests.shell.conftest import user  # noqa: F401


class Tour:
    def __init__(self, size):
        self.found, self.size = [], size

    def look(self, window, stop):
        for _ in range(4):  # each layout asks the one around it
            QApplication.processEvents()
        self.found += [f"{stop}: {fault}" for fault in faults(window)]
        if folder := os.environ.get("TABLEHAND_TEST_PICTURES"):
            width = window.screen().size().width()
            window.grab().save(f"{folder}/{width}-{self.size}-{stop}.png")


def dialogs(shell):
    desk, window = shell.sitting.desk, shell.window
    seat, sheets = desk.table.seats[0].id, window.sheets
    yield from (sheets.end_session, sheets.recap, sheets.house_rules, sheets.help)
    yield from (sheets.correction, sheets.recount, window.ensure_projector().choose_display)
    for kind, *arguments in (
        (AboutSheet, window),
        (PayeeSheet, desk, window, "random", "", ""),
        *((each, desk, window) for each in (ArriveSheet, ContestSheet, OwedSheet)),
        *((each, desk, window, seat) for each in (GoHomeSheet, DepartSheet, EditSheet)),
        (NpcSheet, desk, window, desk.table.fate.npcs[0].id),
        (Campaigns, shell),
        (Rename, shell, shell.path, desk.table.title),
        (Delete, shell, shell.folder.campaigns()[0], None),
        (BackupList, shell, shell.path),
        (CannotOpen, shell, shell.path, StoreError("Another program has the file open.")),
        (BugMessage, shell),
        (Welcome, shell, window),
    ):
        yield kind(*arguments).open


def last_kinds(kind):
    kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("tablehand")]
    return set().union(*map(last_kinds, kinds)) or {kind}


@pytest.mark.parametrize("size", TEXT_SIZES)
def test_everything_is_in_view(user, size):  # noqa: F811
    tour = Tour(size)
    user.folder.path.mkdir()
    Settings(user.folder.path / "settings.json").change(text_size=size, table_motion=False)
    user.launch()
    tour.look(user.front, "first page")
    user.shell.play(make_demo(user.folder))
    desk, window = user.desk, user.shell.window
    window.showNormal()
    room = window.screen().size()
    window.setGeometry(4, 28, room.width() - 10, room.height() - 32)
    seat = desk.table.seats[0].id
    for mechanic in MECHANICS:
        window.tabs.go_to(mechanic)
    desk.act(change_house, replace(desk.table.house, real_dice=True))
    desk.act(summon_npc)
    desk.act(move_things, "red", 1, "pot", seat)
    desk.act(move_things, "blue", 2, "pot", seat)
    desk.act(make_move, seat, 2, 0, name=desk.table.house.moves[0].name)
    desk.act(spend_chip, seat, "red")
    for secrets in (False, True):
        desk.set_secrets(secrets)
        for mechanic in MECHANICS:
            window.tabs.go_to(mechanic)
            tour.look(window, f"{mechanic} {secrets}")
    desk.say(Notice("Secrets stay concealed while this window is on the table's display.", "bad"))
    tour.look(window, "notice")
    banner = lost_step(user.shell, "The latest step could not be read. " * 4, lambda: None)
    window.set_banner(banner)
    for mechanic in MECHANICS:
        window.tabs.go_to(mechanic)
        tour.look(window, f"{mechanic} under a banner")
    seen = set()
    for open_it in dialogs(user.shell):
        open_it()
        dialog = user.front
        seen.add(type(dialog))
        tour.look(dialog, type(dialog).__name__)
        for choice, button in getattr(dialog, "kinds", {}).items():
            button.click()
            tour.look(dialog, f"correction of {choice}")
        if lists := getattr(dialog, "lists", None):
            for place in range(1, lists.count()):
                lists.setCurrentIndex(place)
                tour.look(dialog, lists.tabText(place))
        dialog.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not tour.found, "\n".join(tour.found)
    assert last_kinds(Sheet) - seen == set(), "Add each new dialog to the tour."
