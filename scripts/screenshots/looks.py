"""Scenes, portraits, house rules and the table screen's looks, from the sample campaign."""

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


SHOOTS = (sample,)
