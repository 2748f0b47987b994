"""The evening that docs/guide.md tells, key for key."""

from PySide6.QtCore import QPoint

from scripts.screenshots.prints import PAIR, TV, keep, lettered
from scripts.screenshots.studio import POSSE, ROAD

_PARTS_OF_THE_WINDOW = ((370, 86), (210, 237), (250, 520), (1030, 80), (1070, 540))


def evening(gm):
    gm.seed(20)
    for part in (sit_down, set_the_scene, play, keep_a_secret, slip, go_home, come_back):
        part(gm)


def sit_down(gm):
    gm.fill_first_page("Ctrl+1", "The Dry Gulch Job", POSSE)
    keep(gm.laptop(), "first-page")
    gm.press("Return Return")
    keep(lettered(gm.laptop(), [QPoint(*each) for each in _PARTS_OF_THE_WINDOW]), "window")


def set_the_scene(gm):
    gm.press("F5")
    assert gm.window.projector.projecting
    gm.write_scene(*ROAD)
    keep(gm.front(), "new-scene")
    gm.press("Return 1")
    gm.expect("The scene changes")
    gm.dress_posse()
    gm.click_tab(2)
    gm.press("D Esc")
    gm.expect("The chips are dealt")
    keep(gm.tv(), "table-rest", TV)


def play(gm):
    gm.click_tab(1)
    gm.press("3 M + Space Space Space")
    gm.expect("Sister Ada draws clean: Danger 2, a perk")
    keep(gm.both(), "move", PAIR)
    gm.press("2 H Return")
    gm.expect("Rattler busts")
    gm.click_tab(0)
    gm.press("4")
    gm.click("A reroll")
    gm.expect("Marshal Pike spends a Bullet: A reroll")
    keep(gm.tv(), "table-bullet", TV)
    gm.press("2 P")
    gm.expect("paid to Rattler")


def keep_a_secret(gm):
    gm.click_tab(2)
    gm.press("Shift+N")
    gm.write("Deacon Crowe")
    gm.press("Return")
    assert gm.notice.startswith("A hidden step is saved")
    gm.press("F7 Esc")
    keep(gm.both(), "secrets", PAIR)
    gm.press("F7 V")
    gm.expect("Deacon Crowe is revealed")
    gm.press("1 R")
    gm.expect("Doc Mercy spends a red chip")
    gm.press("E Ctrl+R")
    gm.write("Doc Mercy talked the Deacon into dropping his gun.")
    gm.press("Return")
    gm.expect("A legend is earned")


def slip(gm):
    gm.click_tab(0)
    gm.press("3 S Ctrl+Z")
    gm.expect("A legend is earned")
    gm.click_cell(2, view=gm.tab.ledger)
    gm.choose("This was meant for another seat")
    keep(gm.laptop(), "fix")
    gm.choose("Sister Ada")
    assert gm.bullets == [3, 4, 2, 3, 0]


def go_home(gm):
    gm.press("Ctrl+E")
    keep(gm.front(), "end-session")
    gm.press("Return")
    gm.wait_for(lambda: gm.dialog.recap)
    gm.fill(gm.dialog.paragraph, "The posse caught Deacon Crowe. The strongbox was empty.")
    gm.press("Return")
    keep(gm.front(), "recap")
    gm.press("Esc")


def come_back(gm):
    gm.next_week()
    gm.wait_for(lambda: gm.window.projector.projecting)
    gm.click("Previously")
    keep(gm.tv(), "previously", TV)
    gm.press("Esc")
    gm.click("Who is here?")
    gm.press("2 Return")
    assert [seat.here for seat in gm.table.seats] == [True, False, True, True]
    gm.click_tab(2)
    gm.press("D")
    gm.expect("The chips are dealt")


SHOOTS = (evening,)
