import sqlite3

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QHeaderView, QLabel, QWidget

from tablehand.game.house import change_house
from tablehand.gm.ui.notices import Notice, Offer
from tablehand.gm.ui.settings import Settings, Values
from tablehand.play import queue
from tablehand.widgets.theme import DARK, LIGHT
from tests.houses import house

SIX = ("<s>Smith & Wesson", "Zoë 🤠", "שרה כהן", "W" * 60, "Two-Bit", "Rattler")
TABS = ("Ctrl+1", "Ctrl+2", "Ctrl+3")


@pytest.mark.parametrize("tab", TABS)
def test_six_seats_fit_1280_by_720_without_scrolling(make_gm, tab):
    gm = make_gm(names=SIX)
    gm.press(f"4 {tab}")
    assert gm.window.size().toTuple() == (1280, 720)
    assert gm.window.centralWidget().minimumSizeHint().width() <= 1280
    assert gm.tab.view.verticalScrollBar().maximum() == 0


def test_larger_text_and_the_light_theme_are_kept_and_still_fit(gm, tmp_path):
    gm.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+=")
    gm.menu("View", "Light theme")
    for tab in TABS:
        gm.press(tab)
        gm.settle()  # a new tab's size reaches the window's layout a turn later
        assert gm.window.width() == 1280
        assert gm.window.centralWidget().minimumSizeHint().width() <= 1280
    assert gm.tab.font().pixelSize() == 22
    assert gm.window.grab().toImage().pixelColor(3, 400) == QColor(LIGHT.window)
    kept = Settings(tmp_path / "data" / "settings.json").values
    assert (kept.text_size, kept.light) == (150, True)


@pytest.mark.parametrize("damage", [b"", b"{", b"\xff\x00", b'{"text_size": 9000}', b"[1]"])
def test_damaged_settings_fall_back_to_the_defaults(qapp, tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    assert Settings(tmp_path / "settings.json").values == Values()


@pytest.mark.parametrize("colours", [DARK, LIGHT])
def test_text_has_contrast(colours):
    def light(name):
        parts = QColor(getattr(colours, name)).getRgbF()[:3]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks, grounds = (
        ("text", "muted", "gold", "good", "bad"),
        ("window", "panel", "raised", "chosen"),
    )
    for pair in [(ink, ground) for ink in inks for ground in grounds] + [("on_accent", "accent")]:
        low, high = sorted(map(light, pair))
        assert high / low >= 4.5, pair


def test_a_held_key_acts_once(gm):
    QTest.keyPress(gm.focus(), Qt.Key.Key_S)
    for _ in range(3):
        QTest.simulateEvent(gm.focus(), True, Qt.Key.Key_S, Qt.KeyboardModifier(0), "s", True)
    QTest.keyRelease(gm.focus(), Qt.Key.Key_S)
    assert gm.bullets[0] == 2


def test_keys_do_nothing_in_a_field_but_blank_and_conceal(gm):
    gm.press("S Ctrl+F S 2 Down Del Ctrl+Z Ctrl+E Return")
    assert (gm.bullets[:2], gm.ui.selection.seat_id, gm.dialog) == ([2, 3], 1, None)
    gm.press("Ctrl+F F6 F7")
    assert gm.ui.screen.playback.blank
    assert gm.ui.secrets.shown
    gm.press("Esc S")
    assert gm.bullets[0] == 1


def test_undo_is_named_and_keeps_the_tab_and_the_selection(gm):
    gm.press("Ctrl+2 3 Return Ctrl+1 5")
    assert gm.window.toolbar.undo.label == "Undo: Sister Ada's move"
    gm.press("Ctrl+Z")
    assert gm.window.toolbar.redo.label == "Redo: Sister Ada's move"
    assert (gm.window.tabs.mechanic, gm.ui.selection.seat_id) == ("bullets", 5)
    gm.press("Ctrl+Z")
    assert gm.notice == "There is nothing to undo."


def test_a_mechanic_switched_off_has_no_tab_and_no_keys(gm):
    gm.ui.play.act(change_house, house(mechanics=("fate",)))
    gm.press("S Ctrl+1")
    assert (gm.window.tabs.mechanic, gm.bullets[0]) == ("fate", 3)
    assert "plays without Bullets" in gm.notice
    gm.press("Ctrl+Z Ctrl+1 S")
    assert gm.bullets[0] == 2


def test_a_name_is_never_markup_or_a_shortcut(make_gm):
    gm = make_gm(names=SIX)
    gm.press("S")
    assert gm.window.toolbar.undo.text() == "Undo: <s>Smith && Wesson's Bullet"
    assert gm.window.toolbar.undo.shortcut().isEmpty()
    for keys in ("Del", "Esc Ctrl+E", "Esc C", "Esc F2"):
        gm.press(keys)
        labels = [each for each in gm.window.findChildren(QLabel) if "<s>" in each.text()]
        assert labels
        assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}


@pytest.mark.parametrize("keys", [*TABS, "F2", "Del", "C", "Ins", "Ctrl+E"])
def test_tab_reaches_every_control_and_each_has_a_name(gm, keys):
    gm.press(keys)
    front = gm.dialog or gm.window
    controls = {
        each
        for each in front.findChildren(QWidget)
        if each.isVisible()
        and each.isEnabled()
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not each.focusProxy()
        and not isinstance(each, QHeaderView)
        and not isinstance(each.parent(), QAbstractSpinBox)
    }
    reached = set()
    for _ in range(len(controls) + 2):
        gm.press("Tab")
        reached.add(QApplication.focusWidget())
    assert reached == controls
    assert [each for each in controls if not each.accessibleName()] == []


@pytest.mark.parametrize("tab", TABS)
def test_no_key_is_bound_twice(gm, tab):
    gm.press(tab)
    live = [each for each in gm.window.findChildren(QShortcut) if each.parent().isVisible()]
    keys = [key for keys in map(QShortcut.keys, live) for key in keys]
    menus = (action.menu() for action in gm.window.menuBar().actions())
    keys += [k for menu in menus for action in menu.actions() for k in action.shortcuts()]
    names = [QKeySequence(key).toString() for key in keys]
    assert sorted(names) == sorted(set(names))


def test_results_and_refusals_are_announced(gm, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    gm.press("P S Ctrl+Z")
    assert said == [
        "The GM has no Bullets.",
        "Doc Mercy spends a Bullet",
        "Taken back: Doc Mercy's Bullet",
    ]


def test_f1_opens_on_the_current_tab_with_its_keys(gm):
    gm.press("Ctrl+2 F1")
    assert "Test the waters" in dict(gm.tab.keys.listing())["T"]
    assert gm.dialog.windowTitle() == "Rules and keys"


@pytest.fixture
def held(gm):
    other = sqlite3.connect(gm.ui.campaign.path, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    yield other
    other.close()


def test_actions_wait_in_order_for_a_file_that_is_held_briefly(gm, held, qtbot):
    gm.press("S 2 P")
    assert (gm.bullets[0], gm.window.status.saved.text()) == (3, "Saving 2 actions…")
    held.rollback()
    qtbot.waitUntil(lambda: gm.bullets == [2, 4, 3, 3, 3, 0])
    assert gm.window.status.saved.text() == "Saved"


def test_an_action_that_cannot_be_saved_does_not_happen(gm, held, qtbot, monkeypatch):
    monkeypatch.setattr(queue, "RETRIES", 1)
    monkeypatch.setattr(queue, "CHECK_SECONDS", 0.01)
    gm.press("S")
    qtbot.waitUntil(lambda: gm.window.status.saved.text() == "Not saving")
    held.rollback()
    qtbot.waitUntil(lambda: gm.window.status.saved.text() == "Saved")
    assert (gm.bullets[0], len(gm.log)) == (3, 1)


def test_the_chip_reminder_goes_with_the_fate_pot(gm, make_ui):
    gm.press("F8")
    assert gm.ui.screen.playback.reminder
    gm.ui.play.open(make_ui(house=house(mechanics=("decks",))).campaign)
    assert not gm.ui.screen.playback.reminder
    gm.press("F8")
    assert (gm.ui.screen.playback.reminder, gm.ui.notices.last) == ("", None)
    assert not gm.window.side.remind.isVisible()
    assert "chips" not in str(gm.window.keys.listing())
    gm.ui.play.open(make_ui().campaign)
    gm.press("F8")
    assert gm.ui.screen.playback.reminder == "fate"
    assert "chips" in str(gm.window.keys.listing())


def test_the_reminder_goes_through_chips_and_tokens(make_gm):
    gm, seen = make_gm(house=house(mechanics=("fate", "tokens"))), []
    for _ in range(3):
        gm.press("F8")
        seen.append((gm.ui.screen.playback.reminder, gm.window.side.reminder.label))
    chips, tokens = "What chips buy", "What tokens buy"
    assert seen == [("fate", chips), ("tokens", tokens), ("", chips)]


def test_an_offer_shows_its_own_key_or_none(gm):
    widths = []
    for key in ("Shift+S", ""):
        gm.ui.notices.say(Notice("Well?", offer=Offer("Yes", key, gm.ui.play.undo)))
        widths.append(gm.window.status.offer.sizeHint().width())
    assert widths[1] < widths[0]


def test_the_seats_have_the_keyboard_after_a_change_of_campaign(gm, make_ui):
    gm.window.toolbar.project.setFocus()
    gm.ui.play.open(make_ui(house=house(mechanics=("decks",))).campaign)
    assert gm.tab.view.hasFocus()


def test_a_button_that_is_disabled_by_its_own_press_hands_the_keyboard_to_the_seats(gm):
    gm.press("Ctrl+3")
    gm.tab.deal.setFocus()
    gm.press("Space")
    assert gm.tab.view.hasFocus()


def test_tab_goes_from_a_tabs_last_control_to_the_side_not_to_undo(gm):
    gm.press("Ctrl+3 Shift+N Tab Tab")
    assert gm.focus() is gm.tab.reveal
    gm.press("Tab")
    assert gm.window.side.isAncestorOf(gm.focus())
