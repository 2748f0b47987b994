"""Scenes, portraits, house rules, the table screen and a long recap, from the sample campaign."""

from scripts.screenshots.prints import PAIR, keep, side_by_side
from tablehand.art import samples


def sample(gm):
    gm.click("Look at a sample")
    gm.press("F5 F7 F4")
    keep(gm.front(), "scenes")
    gm.press("Esc F7")
    gm.drop_portrait(2, samples.outlaw())
    keep(gm.front(), "portrait")
    gm.press("Esc Ctrl+,")
    keep(gm.front(), "house-rules")
    gm.press("Esc Esc")
    gm.menu("Table screen", "Light theme")
    light = gm.tv()
    gm.menu("Table screen", "Light theme")
    gm.menu("Table screen", "Flat table")
    gm.press("Ctrl+2 4 L Return")
    keep(side_by_side(light, gm.tv()), "table-looks", PAIR)


def recap(gm):
    gm.click("Look at a sample")
    gm.press("Ctrl+Shift+R")
    gm.dialog.picker.setValue(1)
    gm.wait_for(lambda: gm.dialog.recap and gm.dialog.recap.session == 1)
    gm.front()
    page = gm.dialog.poster.grab().toImage()
    width, half = page.width(), page.height() // 2
    keep(side_by_side(*(page.copy(0, top, width, half) for top in (0, half))), "whole-recap", 1400)


SHOOTS = (sample, recap)
