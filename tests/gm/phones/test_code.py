"""F9, and the code on the table screen."""

import subprocess
import sys
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize

from tablehand.public.view import Handout
from tablehand.screen.layout import safe_area
from tablehand.screen.paint.figures import Words
from tests.phones.room import wait_until

DISPLAYS = ((1920, 1080), (640, 360), (1080, 1920), (1024, 768))


def words_on(playback):
    return [each.figure.text for each in playback.frame if isinstance(each.figure, Words)]


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize("flat", [False, True])
def test_a_camera_reads_it_from_any_display(gm, scan, light, flat):
    gm.ui.settings.change(table_light=light, table_flat=flat)
    gm.press("F9")
    address = gm.window.joining.desk.link.address
    assert address.startswith("http://127.0.0.1:")
    for size in DISPLAYS:
        assert scan(gm.ui.screen.playback.render(QSize(*size))) == [address], size


@pytest.mark.parametrize("size", [(1280, 720), (900, 480)])
def test_a_camera_reads_it_from_the_gms_window(gm, scan, size):
    gm.window.resize(*size)
    gm.press("Ctrl+Shift+P")
    assert scan(gm.window.grab()) == [gm.window.joining.desk.link.address]


@pytest.mark.parametrize("seats", [1, 5, 12])
@pytest.mark.parametrize("flat", [False, True])
def test_its_words_keep_inside_the_margin_and_apart(make_gm, seats, flat):
    gm = make_gm(names=[f"Deputy Marshal Number {n}" for n in range(seats)])
    gm.ui.settings.change(table_flat=flat)
    gm.press("F9")
    playback = gm.ui.screen.playback
    for size in DISPLAYS:
        playback.set_screen_size(QSize(*size))
        safe = safe_area(*size, playback.look)
        inside = _box(safe.x, safe.y, safe.w + 2, safe.h + 2, safe.turn)
        words = [each for each in playback.frame if isinstance(each.figure, Words)]
        boxes = [_box(s.x, s.y, s.figure.w - 1, s.figure.h - 1, s.turn) for s in words]
        assert len(boxes) > 4
        assert all(map(inside.contains, boxes)), size
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2)), size


def _box(x, y, w, h, turn):
    w, h = (h, w) if turn % 180 else (w, h)
    return QRectF(x - w / 2, y - h / 2, w, h)


def test_f9_shows_it_and_puts_it_away_without_taking_the_focus(gm):
    playback, focus = gm.ui.screen.playback, gm.focus()
    before = playback.render()
    gm.press("F9")
    link = gm.window.joining.desk.link
    assert link.address.removeprefix("http://") in "".join(words_on(playback))
    assert (gm.focus(), gm.dialog) == (focus, None)
    for away in ("F9", "Esc"):
        gm.press(away)
        assert (playback.render() == before, link.on) == (True, True)
        gm.press("F9")
        assert playback.inviting


def test_it_makes_way_for_play_and_comes_back(gm):
    playback = gm.ui.screen.playback
    gm.press("S F9")
    assert playback.inviting
    gm.press("S")
    assert (gm.bullets[0], playback.inviting) == (1, False)
    gm.press("Esc")
    assert playback.inviting
    gm.ui.screen.hold_up(Handout("", "Wanted"))
    assert words_on(playback) == ["Wanted"]
    gm.press("Esc F8")
    assert not playback.inviting
    playback.set_reminder("")
    assert playback.inviting


def test_a_blanked_screen_stays_blank_and_the_gm_is_told(gm):
    gm.press("F6")
    black = gm.ui.screen.playback.render()
    gm.press("F9")
    assert gm.ui.screen.playback.render() == black
    assert gm.notice == "The table screen is blanked. F6 shows the code there."


def test_both_windows_mark_who_has_joined(gm, join):
    playback = gm.ui.screen.playback
    bare = playback.render()
    gm.press("F9")
    phone = join(gm, 2)
    assert "1 of 5 joined" in words_on(playback)
    gm.press("F9")
    marked, rows = playback.render(), gm.tab.view.grab().toImage()
    assert marked != bare
    assert [row.cells[1].text for row in gm.tab.model.rows[:2]] == [
        "Doc Mercy",
        "Rattler, has a phone",
    ]
    phone.close()
    wait_until(lambda: gm.tab.model.rows[1].cells[1].text == "Rattler, phone asleep")
    assert (playback.render() == marked, gm.tab.view.grab().toImage() == rows) == (True, False)
    gm.menu("Phones", "Switch phones off")
    assert (playback.render() == bare, gm.tab.model.rows[1].phone) == (True, None)


def test_a_phone_from_last_time_has_not_joined_until_it_is_back(gm, join):
    playback = gm.ui.screen.playback
    gm.press("F9")
    phone = join(gm, 2)
    gm.menu("Phones", "Switch phones off")
    gm.press("F9")
    assert "0 of 5 joined" in words_on(playback)
    assert gm.tab.model.rows[1].cells[1].text == "Rattler, phone asleep"
    phone.connect()
    wait_until(lambda: "1 of 5 joined" in words_on(playback))


def test_nothing_of_phones_is_loaded_until_f9(tmp_path):
    script = """
import pathlib, sys
from tablehand.shell.system.start import start_qt
app = start_qt()
from tablehand.catalogue import CATALOGUE
from tablehand.play.folder import DataFolder
from tablehand.shell.shell import Shell
from tablehand.shell.system.instance import Instance, Request
folder = pathlib.Path(sys.argv[1])
(folder / "settings.json").write_text('{"phones": true}')
shell = Shell(DataFolder(CATALOGUE, folder), Instance(folder))
shell.start(Request(demo=True))
window = shell.window
print(window.status.line.text())
def press(text):
    titles = window.menuBar().actions()
    menus = [each.menu() for each in titles]
    next(a for menu in menus for a in menu.actions() if text in a.text()).trigger()
    app.processEvents()
    heavy = ("tablehand.phones", "tablehand.gm.phones", "aiohttp", "asyncio", "segno", "ifaddr")
    print(sum(name in sys.modules for name in heavy))
press("Let a phone in")
press("Switch phones on")
shell.close()
"""
    done = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    reminder = "Phones were on last time. F9 brings them back."
    assert done.stdout.splitlines() == [reminder, "0", "6"], done.stderr
