"""Run by test_keyboards.py. Physical keys are pressed on the X server, under real layouts."""

import subprocess

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QSpinBox

from tablehand.gm.help.page import HelpDialog
from tablehand.gm.house_rules import HouseRulesDialog
from tablehand.widgets.dialog import Dialog
from tablehand.widgets.fields import number

# X11's key codes, named by what a US keyboard has there.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl", 52: "zxcvbnm,./"}
CODES = {name: first + at for first, row in ROWS.items() for at, name in enumerate(row)} | {
    "Esc": 9, "Ctrl": 37, "Shift": 50, "Alt": 64, "F5": 71, "F6": 72, "F7": 73, "NumLock": 77,
    "pad2": 88, "pad4": 83, "pad-": 82, "pad+": 86, "pad.": 91, "pad/": 106, "padEnter": 104,
}  # fmt: skip
# Where each layout has Z, plus, minus, the full stop and the comma.
LAYOUTS = {"us": "z=-.,", "fr": "w=-.m", "cz": "y-/.,", "ru": "z=-/,", "de": "y]/.,"}


def tool(*command):
    subprocess.run(command, check=True)


class Hands:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.until = qtbot, window, qtbot.waitUntil
        tool("xdotool", "key", str(CODES["Shift"]))  # X swaps keyboards on xdotool's first key

    def use(self, layout):
        tool("setxkbmap", layout)
        self.qtbot.wait(100)

    def press(self, keys):
        for chord in keys.split():
            # Two digits, or xdotool would take the code for a digit's name.
            codes = [f"{CODES[name]:02}" for name in chord.split("&")]
            downs = [word for code in codes for word in ("keydown", code)]
            ups = [word for code in reversed(codes) for word in ("keyup", code)]
            tool("xdotool", *downs, *ups)
            self.qtbot.wait(20)

    def opens(self, keys, kind):
        self.press(keys)
        self.until(lambda: isinstance(QApplication.activeWindow(), kind))

    def closes(self):
        self.press("Esc")
        self.until(lambda: QApplication.activeWindow() is self.window)


@pytest.fixture
def hands(qtbot, gm, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    yield Hands(qtbot, gm.window)
    tool("setxkbmap", "us")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_kind_of_key_works_with_no_shift(hands, gm, layout):
    z, plus, minus, stop, comma = LAYOUTS[layout]
    start, seats = gm.bullets, [seat.id for seat in gm.table.seats]
    hands.use(layout)
    hands.press("3 s")
    hands.until(lambda: gm.bullets[2] == start[2] - 1)
    hands.press(f"Ctrl&{z}")
    hands.until(lambda: gm.bullets == start)
    hands.press(f"Ctrl&Shift&{z}")
    hands.until(lambda: gm.bullets != start)
    for digit in "67890":
        hands.press(digit)
        hands.until(lambda d=digit: gm.notice == f"There is no seat {int(d) or 10}.")
    for keys, seat in (("1", 1), ("2", 2), ("4", 4), ("5", 5), ("pad2", 2), ("NumLock pad4", 4)):
        hands.press(keys)
        hands.until(lambda s=seat: gm.ui.selection.seat_id == seats[s - 1])
    hands.press("NumLock Ctrl&2")
    hands.until(lambda: gm.window.tabs.mechanic == "decks")
    for key, tall in ((plus, 1), (minus, 0), ("pad+", 1), ("pad-", 0)):
        hands.press(key)
        hands.until(lambda t=tall: gm.tab.tall == t)
    before = gm.table
    hands.press("padEnter")
    hands.until(lambda: gm.table != before)
    for key in (stop, "pad.", "Alt&e"):
        hands.press(key)
        hands.until(lambda: QApplication.activePopupWidget() is not None)
        hands.press("Esc Esc")
        hands.until(lambda: QApplication.activePopupWidget() is None)
    hands.opens(f"Ctrl&{comma}", HouseRulesDialog)
    hands.closes()
    for key in ("Shift&h", "pad/") if layout in ("cz", "de") else ("Shift&h", "pad/", "/"):
        hands.opens(f"Ctrl&{key}", HelpDialog)
        hands.closes()
    size = gm.ui.settings.values.text_size
    hands.press(f"Ctrl&{plus}")
    hands.until(lambda: gm.ui.settings.values.text_size > size)
    hands.press(f"Ctrl&{minus}")
    hands.until(lambda: gm.ui.settings.values.text_size == size)


@pytest.mark.parametrize(("layout", "typed"), [("fr", '"s'), ("ru", "3ы"), ("cz", "šs")])
def test_a_field_gets_the_layouts_own_text_and_a_number_box_digits(hands, gm, layout, typed):
    hands.use(layout)
    gm.window.log.search.setFocus()
    hands.press("3 s Ctrl&b")
    hands.until(lambda: gm.ui.screen.playback.blank)
    assert gm.window.log.search.text() == typed
    dialog = Dialog(gm.window, "Count")
    dialog.body.addWidget(number("Count", 0, 0, 99))
    dialog.open()
    hands.until(lambda: QApplication.activeWindow() is dialog)
    box = dialog.findChild(QSpinBox)
    box.selectAll()
    hands.press("4 2")
    hands.until(lambda: box.value() == 42)


@pytest.mark.parametrize("keys", [("F6", "F7"), ("Ctrl&b", "Ctrl&l")])
@pytest.mark.parametrize("what", ["menu", "seat's menu", "drop-down", "file dialog"])
def test_blank_and_conceal_work_whatever_is_open(hands, gm, what, keys, tmp_path):
    hands.use("ru")
    gm.ui.secrets.show(True)
    if what == "file dialog":
        dialog = QFileDialog(gm.window, "Pick", str(tmp_path))
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        dialog.open()
        hands.until(lambda: QApplication.activeWindow() is dialog)
    else:
        if what == "drop-down":
            gm.tab.secret_purpose.showPopup()
        else:
            hands.press("Alt&e" if what == "menu" else ".")
        hands.until(lambda: QApplication.activePopupWidget() is not None)
    hands.press(keys[0])
    hands.until(lambda: gm.ui.screen.playback.blank)
    hands.press(keys[1])
    hands.until(lambda: not gm.ui.secrets.shown)


@pytest.mark.parametrize("layout", ["us", "ru"])
def test_a_held_key_acts_once_and_quick_presses_each_count(hands, gm, layout):
    hands.use(layout)
    steps, key = [], str(CODES["o"])
    gm.ui.play.changed.connect(steps.append)
    hands.press("F5")
    hands.until(lambda: gm.window.projector.projecting)
    gm.settle()
    tool("xset", "r", "rate", "100", "250")
    hold = ["keydown", key, "sleep", "1.5", "keyup", key, "sleep", "0.05"]
    with subprocess.Popen(["xdotool", *hold, "key", "--delay", "40", key, key, key, "F6"]):
        hands.until(lambda: gm.ui.screen.playback.blank, timeout=20000)
    tool("xset", "r", "rate", "660", "25")
    assert len(steps) == 4


def test_a_double_click_acts_once(hands, gm):
    before = gm.bullets[0]
    spot = gm.tab.spend.mapToGlobal(gm.tab.spend.rect().center())
    move = ("mousemove", str(spot.x()), str(spot.y()))
    tool("xdotool", *move, "click", "--repeat", "2", "--delay", "60", "1", "key", "F6")
    hands.until(lambda: gm.ui.screen.playback.blank)
    assert gm.bullets[0] == before - 1
