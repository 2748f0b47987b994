"""Run by test_small_displays.py: every tab and dialog, at each text size, on one display."""

import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFrame

from tablehand.catalogue import CATALOGUE
from tablehand.game.corrections import move_things
from tablehand.game.house import change_house
from tablehand.game.npcs import summon_npc
from tablehand.gm.avatars.dialog import AvatarDialog
from tablehand.gm.help.about import AboutDialog
from tablehand.gm.log.note import NoteDialog
from tablehand.gm.parts import sections
from tablehand.gm.phones.serving import NO_NETWORK
from tablehand.gm.recap.opening import RollCall
from tablehand.gm.scenes.edit import SceneDialog
from tablehand.gm.scenes.gallery import Gallery
from tablehand.gm.seats.arrive import ArriveDialog
from tablehand.gm.seats.depart import DepartDialog
from tablehand.gm.seats.edit import EditDialog, NpcDialog
from tablehand.gm.seats.settling import GoHomeDialog
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.settings import Settings
from tablehand.mechanics.bullets.gm.contest import ContestDialog
from tablehand.mechanics.bullets.gm.payee import PayeeDialog
from tablehand.mechanics.decks.rules.moves import make_move
from tablehand.mechanics.decks.state import DeckOptions
from tablehand.mechanics.fate.gm.owed import OwedDialog
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.turns.gm.dialogs import KnackDialog
from tablehand.play.campaign import Campaign
from tablehand.public.view import Handout
from tablehand.shell.demo import make_demo
from tablehand.shell.library.campaigns import Campaigns, Delete, Rename
from tablehand.shell.library.recovery import BackupList, CannotOpen
from tablehand.shell.messages import BugMessage
from tablehand.shell.unsaved import Unsaved
from tablehand.shell.welcome.page import Welcome
from tablehand.store.errors import StoreError
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.theme import TEXT_SIZES
from tests.gm.small.faults import faults
from tests.houses import house
from tests.phones.client import Phone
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


def openers(shell):
    ui, window = shell.workspace.ui, shell.window
    seat, dialogs = ui.table.seats[0].id, window.dialogs
    settling = sections(ui.table, lambda part: part.settling(ui.table, ui.table.seat(seat)))
    yield from (dialogs.end_session, dialogs.recap, dialogs.house_rules, dialogs.help)
    yield from (dialogs.correction, dialogs.recount, window.projector.choose_display)
    desk = window.joining.desk
    yield from (desk.list_phones, desk.choose_network, desk.ask_to_renew, desk.help)
    for kind, *arguments in (
        (AboutDialog, window, CATALOGUE),
        (NoteDialog, ui, window, ui.campaign.records()[-1], None),
        (PayeeDialog, ui, window, "random", "", ""),
        *((each, ui, window) for each in (RollCall, ArriveDialog, ContestDialog, OwedDialog)),
        *((each, ui, window, seat) for each in (DepartDialog, EditDialog)),
        (AvatarDialog, ui, window, seat),
        *((each, ui, window) for each in (Gallery, SceneDialog)),
        (GoHomeDialog, ui, window, seat, settling),
        (NpcDialog, ui, window, ui.table.npcs[0].id),
        (Campaigns, shell),
        (Rename, shell, shell.path, ui.table.title),
        (Delete, shell, shell.folder.campaigns()[0], None),
        (BackupList, shell, shell.path),
        (CannotOpen, shell, shell.path, StoreError("Another program has the file open.")),
        (BugMessage, shell),
        (Unsaved, ui, window, lambda: "The last 3 steps are in this window only.", lambda: None),
        (Welcome, shell, window),
    ):
        yield kind(*arguments).open
    ui.play.act(change_house, house(ui.table.house, mechanics=tuple(CATALOGUE), method="cards"))
    yield KnackDialog(ui, window, seat, ui.table.seat(seat).called).open


def look_at_phones(tour, window):
    desk = window.joining.desk
    desk.switch_on_at("127.0.0.1", 0)
    tour.look(window, "the code")
    desk.serving.tell(NO_NETWORK)
    tour.look(window, "no network")
    desk.serving.tell(None)
    phones = [Phone(desk.link.address, QApplication.processEvents).connect() for _ in range(3)]
    for phone in phones:
        phone.ask(window.ui.table.seats[0].id)
    desk.door.admit()
    tour.look(window, "a phone asks")
    for phone in phones:
        desk.door.refuse()
        phone.close()
    desk.show_code(False)


def last_kinds(kind):
    kinds = [each for each in kind.__subclasses__() if each.__module__.startswith("tablehand")]
    return set().union(*map(last_kinds, kinds)) or {kind}


@pytest.mark.parametrize("size", TEXT_SIZES)
def test_everything_is_in_view(user, size, monkeypatch):  # noqa: F811
    tour = Tour(size)
    user.folder.path.mkdir()
    Settings(user.folder.path / "settings.json").change(text_size=size, table_motion=False)
    user.launch()
    tour.look(user.front, "first page")
    user.shell.play(make_demo(user.folder))
    ui, window = user.ui, user.shell.window
    window.showNormal()
    room = window.screen().size()
    window.setGeometry(4, 28, room.width() - 10, room.height() - 32)
    seat = ui.table.seats[0].id
    for mechanic in CATALOGUE:
        window.tabs.go_to(mechanic)
    ui.play.act(change_house, replace(ui.table.house, real_dice=True))
    ui.play.act(summon_npc)
    ui.play.act(move_things, "red", 1, "pot", seat)
    ui.play.act(move_things, "blue", 2, "pot", seat)
    ui.play.act(make_move, seat, 2, 0, name=ui.table.house.of(DeckOptions).moves[0].name)
    ui.play.act(spend_chip, seat, "red")
    for secrets in (False, True):
        ui.secrets.show(secrets)
        for mechanic in CATALOGUE:
            window.tabs.go_to(mechanic)
            tour.look(window, f"{mechanic} {secrets}")
    ui.notices.say(
        Notice("Secrets stay concealed while this window is on the table's display.", "bad")
    )
    tour.look(window, "notice")
    ui.screen.hold_up(Handout(max(each.scenery.picture for each in ui.table.house.scenes)))
    tour.look(window, "handout")
    ui.screen.hold_up(None)
    look_at_phones(tour, window)
    monkeypatch.setattr(Campaign, "notice", "The latest step could not be read. " * 4)
    user.shell.workspace.banners.refresh()
    assert window.findChild(QFrame, "banner")
    for mechanic in CATALOGUE:
        window.tabs.go_to(mechanic)
        tour.look(window, f"{mechanic} under a banner")
    seen = set()
    for open_it in openers(user.shell):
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
    assert last_kinds(Dialog) - seen == set(), "Add each new dialog to the tour."
