"""Joining and playing as docs/phones.md tells, with the real page in Chromium, on loopback."""

import shutil
from contextlib import closing, contextmanager
from unittest.mock import PropertyMock, patch

from PySide6.QtGui import QImage

from scripts.screenshots.prints import PAIR, keep, side_by_side
from tests.phones.browser.chromium import Chromium, expect, insecure

# What the pictures say. The range is kept for documentation, so the code leads nowhere.
_PRINTED_ADDRESS = "http://192.0.2.14:8642/KX7MPA4R"
_SCREEN = {"width": 390, "height": 760}


class Handset:
    def __init__(self, gm, chromium):
        self._gm = gm
        self.page = chromium.browser.new_page(
            viewport=_SCREEN,
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page.goto(insecure(gm.window.joining.desk.link.address))

    def shows(self, name, role="button"):
        found = self.page.get_by_role(role, name=name, exact=True).first
        expect(found).to_be_visible()
        expect(self.page.locator("#app[data-busy]")).to_have_count(0)
        return found

    def tap(self, name):
        self.shows(name).tap()

    def ask(self, name):
        self.tap(name)
        expect(self.page.locator(".code")).to_be_visible()

    def sit(self, name):
        self.ask(name)
        self._gm.press("Ctrl+G")
        self.shows(name, "heading")
        return self

    def picture(self):
        self.page.wait_for_load_state("networkidle")
        return QImage.fromData(self.page.screenshot())


@contextmanager
def phones_on(gm):
    """As F9 does, but where no other computer can reach."""
    if not (path := shutil.which("chromium")):
        raise SystemExit("The phones' pictures need chromium on PATH.")
    gm.window.joining.desk.switch_on_at("127.0.0.1", 0)
    with closing(Chromium(path)) as chromium:
        yield lambda: Handset(gm, chromium)


def with_the_printed_address(gm):
    desk = gm.window.joining.desk
    with patch.object(type(desk.link), "address", PropertyMock(return_value=_PRINTED_ADDRESS)):
        desk.show_code()
        return gm.both()


def joining_and_a_move(gm):
    gm.begin("Ctrl+1", 20)
    gm.press("Ctrl+3 D Ctrl+2 3 S Esc")
    with phones_on(gm) as scan:
        scan().sit("Doc Mercy")
        ada = scan()
        ada.shows("Sister Ada")
        seats = ada.picture()
        ada.ask("Sister Ada")
        keep(with_the_printed_address(gm), "phones-code", PAIR)
        asking = ada.picture()
        gm.press("Ctrl+G F9")
        ada.shows("Sister Ada", "heading")
        keep(side_by_side(seats, asking, ada.picture()), "phones-joining", 1000)

        gm.press("3 M Shift+Return")
        ada.tap("Ride tall: one more")
        ada.shows("Draw 3")
        called = ada.picture()
        for button in ("Draw 3", "Turn a card", "Turn a card"):
            ada.tap(button)
        ada.shows("Turn a card")
        keep(side_by_side(called, ada.picture(), gm.tv()), "phones-move", PAIR)


def chips(gm):
    gm.begin("Ctrl+4", 20)
    gm.press("D")
    with phones_on(gm) as scan:
        doc = scan().sit("Doc Mercy")
        doc.shows("A red chip")
        return doc.picture()


def bennies_in_a_fight(gm):
    with phones_on(gm) as scan:
        doc = scan().sit("Doc Mercy")
        doc.shows("Spend a Benny")
        bennies = doc.picture()
        gm.press("Ctrl+5 F")
        gm.write("Bandit x2, Ogre")
        gm.press("Return Space")
        doc.shows("Your turn", "heading")
        return bennies, doc.picture()


def other_hands(gm):
    pot = chips(gm)
    gm.press("Ctrl+N")
    gm.begin("Ctrl+7", 15)
    gm.press("D")
    keep(side_by_side(pot, *bennies_in_a_fight(gm)), "phones-hands", 1000)


SHOOTS = (joining_and_a_move, other_hands)
