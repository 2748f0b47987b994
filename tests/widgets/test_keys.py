"""Keys, double clicks and the wheel. tests/x11/ presses real keys under real layouts."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QHelpEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QToolTip

from tablehand.gm.urgent_keys import UrgentKeys
from tablehand.widgets import text
from tablehand.widgets.buttons import Button
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import Field, number
from tablehand.widgets.keys import mac_menus
from tablehand.widgets.keys.commands import command
from tablehand.widgets.keys.keyboard import Keyboard, keyboard
from tablehand.widgets.keys.places import stand_in
from tests.gm.driver import LEFT

WITH = Qt.KeyboardModifier
PLAIN, CTRL, PAD = WITH.NoModifier, WITH.ControlModifier, WITH.KeypadModifier
PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
PLATFORMS = ("win32", "darwin", "linux")
# A key's code on each of those, by what a US keyboard has there.
CODES = {
    "3": (0x04, 0x14, 12), "5": (0x06, 0x17, 14), "6": (0x07, 0x16, 15), "0": (0x0B, 0x1D, 19),
    "-": (0x0C, 0x1B, 20), "=": (0x0D, 0x18, 21), "S": (0x1F, 0x01, 39), "A": (0x1E, 0x00, 38),
    "W": (0x11, 0x0D, 25), "Z": (0x2C, 0x06, 52), "M": (0x32, 0x2E, 58), "P": (0x19, 0x23, 33),
    ",": (0x33, 0x2B, 59), ".": (0x34, 0x2F, 60), "/": (0x35, 0x2C, 61), "pad.": (0x53, 0x41, 91),
}  # fmt: skip


def event_of(platform, place, key, held=PLAIN, kind=PRESS):
    code = CODES[place][PLATFORMS.index(platform)]
    scan, virtual = (0, code) if platform == "darwin" else (code, 0)
    return QKeyEvent(kind, ord(key) if isinstance(key, str) else key, held, scan, virtual, 0)


def deliver(gm, event):
    """As Qt hands a real key to a window: it asks first, then sends the press."""
    handle = gm.window.windowHandle()
    if event.type() == PRESS:
        native = (event.nativeScanCode(), event.nativeVirtualKey(), 0)
        asked = QKeyEvent(QEvent.Type.ShortcutOverride, event.key(), event.modifiers(), *native)
        asked.ignore()
        QApplication.sendEvent(handle, asked)
    QApplication.sendEvent(handle, event)


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize(
    ("place", "key", "held", "meant"),
    [
        *((place, key, PLAIN, place) for place, key in ('3"', "5(", "6-", "0À", "3Š", "SЫ", "AФ")),
        *((place, key, PLAIN, place) for place, key in ("-)", "-ß", ".Ю", ".:", "W'", "PЗ")),
        *((place, key, CTRL, place) for place, key in ("ZЯ", ",Б", "/.", "/!")),
        ("S", "Ы", WITH.ShiftModifier, "S"),
        ("=", Qt.Key.Key_Dead_Acute, PLAIN, "="),
        ("pad.", ",", PAD, "."),
        # These mean what they say: French, German, Russian and Dvorak.
        *((place, key, PLAIN, "") for place, key in ("ZW", "M,", "/-", "/.", ",W", "W,", "SS")),
        ("6", "-", CTRL, ""),
        ("3", "#", WITH.ShiftModifier, ""),
        ("3", "#", CTRL | WITH.AltModifier, ""),
    ],
)
def test_a_key_that_the_layout_lacks_is_found_by_its_place(platform, place, key, held, meant):
    assert stand_in(event_of(platform, place, key, held), platform) == meant


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_right_seat_is_charged_on_each_system(gm, monkeypatch, platform):
    monkeypatch.setattr(keyboard(), "platform", platform)
    expected = gm.bullets
    expected[2] -= 1
    deliver(gm, event_of(platform, "3", '"'))
    deliver(gm, event_of(platform, "S", "Ы"))
    assert gm.bullets[:5] == expected[:5]


def test_a_repeat_that_qt_did_not_mark_does_nothing(gm, monkeypatch):
    monkeypatch.setattr(keyboard(), "platform", "linux")
    before = gm.bullets[0]
    for kind, when, spent in (
        (PRESS, 100, 1),
        (RELEASE, 700, 1),
        (PRESS, 700, 1),
        (RELEASE, 720, 1),
        (PRESS, 735, 2),
    ):
        event = event_of("linux", "S", "Ы", kind=kind)
        event.setTimestamp(when)
        deliver(gm, event)
        assert gm.bullets[0] == before - spent


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
def test_a_held_key_does_not_answer_the_dialog_that_has_just_opened(gm, key):
    gm.press("F2")
    dialog = gm.dialog
    QApplication.sendEvent(dialog.windowHandle(), QKeyEvent(PRESS, key, PLAIN, "", True))
    assert gm.dialog is dialog
    QApplication.sendEvent(dialog.windowHandle(), QKeyEvent(PRESS, key, PLAIN, "", False))
    assert gm.dialog is None


@pytest.mark.parametrize(("kind", "repeat", "acts"), [(10, 1, 0), (10, 0x100, 1), (2, None, 1)])
def test_a_key_held_in_a_macs_menu_acts_once(qapp, monkeypatch, kind, repeat, acts):
    answers = {(1, b"currentEvent"): 2, (2, b"type"): kind, (2, b"isARepeat"): repeat}
    monkeypatch.setattr(mac_menus, "cocoa", lambda: (1, lambda *asked: answers[asked] + 0))
    monkeypatch.setattr(QApplication, "platformName", lambda: "cocoa")
    done = []
    command(qapp, "Undo", lambda: done.append(1), ()).trigger()
    assert len(done) == acts


def test_over_the_table_window_the_menus_own_entry_only_conceals(gm, qtbot, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    gm.press("F5")
    gm.window.projector.window.activateWindow()
    qtbot.waitUntil(gm.window.projector.window.isActiveWindow)
    gm.ui.secrets.barred = ""
    gm.ui.secrets.show(True)
    for _ in range(2):
        UrgentKeys.of(gm.ui).secrets.trigger()
        assert not gm.ui.secrets.shown


def test_tab_reaches_every_control_where_the_system_would_skip_them(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    made = Keyboard(qapp)
    made.deleteLater()
    QApplication.sendPostedEvents(made, QEvent.Type.DeferredDelete)
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


def test_a_mac_is_shown_the_twins_and_both_keys_work(make_gm, monkeypatch):
    monkeypatch.setattr(text, "SHOW_TWINS", True)
    gm = make_gm()
    shown = [
        *(button._key for button in gm.window.findChildren(Button)),
        *(action.shortcut().toString() for action in gm.window.findChildren(QAction)),
        *(names for names, _ in gm.window.keys.listing()),
    ]
    assert not {word for each in shown for word in each.split()} & set(text.TWINS)
    assert (text.key_name("Ctrl+B"), "Blank the table screen") in gm.window.keys.listing()
    gm.press("F6 Ctrl+L")
    assert gm.ui.screen.playback.blank
    assert gm.ui.secrets.shown


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_no_two_commands_share_a_key(gm, tab):
    gm.press(tab)
    titles = gm.window.menuBar().actions()  # PySide 6.9 drops a menu with its title's wrapper
    menus = [each for title in titles for each in title.menu().actions()]
    actions = {*menus, *gm.window.actions(), *gm.tab.actions()}
    live = (action for action in actions if action.isVisible())  # a hidden one takes no key
    bound = [key.toString() for action in live for key in action.shortcuts()]
    assert len(bound) == len(set(bound)) > 40


@pytest.mark.parametrize("what", ["menu", "seat's menu", "drop-down", "files", "progress"])
def test_blank_and_conceal_work_whatever_is_open(gm, qtbot, what, tmp_path):
    gm.press("F7")
    if what in ("files", "progress"):
        dialog = QFileDialog(gm.window, "", str(tmp_path)) if what == "files" else QDialog()
        dialog.open() if what == "files" else dialog.show()
        dialog.activateWindow()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog)
    elif what == "drop-down":
        gm.tab.secret_purpose.showPopup()
    elif what == "menu":
        gm.window.help_menu.popup(QPoint(50, 50))
    else:
        gm.press(".")
    for key, blank in (("F6", True), ("Ctrl+B", False), ("F7", False)):
        front = QApplication.activePopupWidget() or QApplication.activeWindow()
        assert front is not gm.window
        chord = QKeySequence(key)[0]
        QTest.keyClick(front.focusWidget() or front, chord.key(), chord.keyboardModifiers())
        assert gm.ui.screen.playback.blank == blank
    assert not gm.ui.secrets.shown


def test_under_a_menu_the_secrets_key_never_shows_them(gm):
    gm.press(". F7")
    assert not gm.ui.secrets.shown


def double_click(gm, widget, spot=None):
    spot = widget.mapTo(gm.window, spot or widget.rect().center())
    QTest.mouseDClick(gm.window.windowHandle(), LEFT, pos=spot)
    gm.settle()


def test_a_double_click_acts_once_except_on_a_stepper(gm):
    steps = []
    gm.ui.play.changed.connect(steps.append)
    double_click(gm, gm.tab.spend)
    assert len(steps) == 1
    gm.press("Ctrl+2")
    double_click(gm, gm.tab.draw)
    assert len(steps) == 2
    double_click(gm, gm.window.toolbar.undo)
    assert len(steps) == 3
    double_click(gm, gm.tab.more)
    assert gm.tab.tall == 2


@pytest.mark.parametrize(("name", "count"), [("shuffle", 1), ("gain", 2)])
def test_a_double_click_on_a_rows_button(gm, name, count):
    gm.press("Ctrl+2 L")
    while not gm.tab.view.source.rows[0].cells[-2].command:
        gm.press("Return")
    view, asked = gm.tab.view, []
    view.commanded.disconnect()  # so that the button stays
    view.commanded.connect(lambda _, command: asked.append(command))
    column = [cell.command for cell in view.source.rows[0].cells].index(name)
    double_click(gm, view.viewport(), view.visualRect(view.source.index(0, column)).center())
    assert asked == [name] * count


def test_the_wheel_changes_a_box_only_while_it_has_the_focus(gm):
    count = number("Count", 5, 0, 9)
    gm.window.set_banner(count)
    for box in (gm.tab.secret_purpose, count):
        before, spot, phase = box.value(), QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
        turn = (spot, spot, QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, PLAIN, phase, False)
        QApplication.sendEvent(box, QWheelEvent(*turn))
        assert box.value() == before
        box.setFocus()
        QApplication.sendEvent(box, QWheelEvent(*turn))
        assert box.value() != before


@pytest.mark.parametrize(
    ("make", "presses", "typed"),
    [
        (
            lambda: Field("Dice").for_numbers(),
            ('3"', "M,", "6-", "-)", "5Ř", "/-", "=´"),
            "3,6-5-+",
        ),
        (lambda: number("Count", 1, 0, 999), ('3"', "6-", "0À"), "360"),
        (lambda: Field("Name"), ('3"', "6-"), '"-'),
    ],
)
def test_the_top_row_types_digits_where_only_numbers_go(gm, monkeypatch, make, presses, typed):
    monkeypatch.setattr(keyboard(), "platform", "linux")
    dialog, field = Dialog(gm.window, "Anything"), make()
    dialog.body.addWidget(field)
    dialog.open()
    gm.settle()
    field.selectAll()
    for place, key in presses:
        event = QKeyEvent(PRESS, ord(key), PLAIN, CODES[place][2], 0, 0, key)
        QApplication.sendEvent(dialog.windowHandle(), event)
    assert field.text() == typed


def test_a_button_keeps_its_key_in_its_tip_and_makes_room_for_a_new_one(gm):
    dialog = Dialog(gm.window, "Anything", "Do it")
    dialog.open()
    dialog.ok.set_label("Roll the rest and finish", "")
    gm.settle()
    dialog.ok.set_label("Roll the rest and finish", "Return")
    for _ in range(3):
        gm.settle()
    assert dialog.ok.width() >= dialog.ok.sizeHint().width()
    QApplication.sendEvent(dialog.cancel, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert "Key: Esc" in QToolTip.text()
    QToolTip.hideText()
