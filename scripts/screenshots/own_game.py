"""Luck and Doom, built as docs/own-game.md tells."""

from PySide6.QtWidgets import QScrollArea

from scripts.screenshots.prints import PAIR, keep
from tablehand.mechanics.tokens.gm.builder.kinds import TokenBuilder


def luck_and_doom(gm):
    party = ("Wren", "Fable", "Old Tom", "Ysolde")
    gm.begin("Ctrl+J", 1, "The Last Lantern", party, ("The Whispering Wood", "Forest"))
    gm.give_emblems({1: "Elf", 3: "Wanderer"})
    gm.press("Ctrl+,")
    builder = gm.dialog.findChild(TokenBuilder)
    luck(gm, builder.page)
    keep(gm.front(), "build-luck")
    name_uses(gm, builder.page.uses)
    gm.click("Add a token")
    doom(gm, builder.page)
    keep(gm.front(), "build-doom")
    gm.click("Save")
    gm.press("D")
    gm.click("Nightfall")
    gm.press("2")
    gm.click("Reroll")
    gm.expect("Fable spends")
    gm.press("Esc")
    keep(gm.both(), "own-game", PAIR)


def luck(gm, page):
    gm.fill(page.name, "Luck")
    gm.fill(page.plural, "Luck")
    gm.pick(page.tints, "Colour: green")
    gm.fill(page.caps["seats"], "5")
    gm.click(page.deal.add)
    gm.press("Tab Down Tab")
    gm.write("3")
    gm.press("Tab")
    assert page.deal.sentence.text() == "Each seat tops up to 3 Luck."


def name_uses(gm, uses):
    gm.fill(uses.name, "Reroll")
    gm.click(uses.add_button)
    gm.write("Cheat death")
    gm.fill(uses.cost, "3")
    gm.press("Tab")


def doom(gm, page):
    gm.write("Doom")
    gm.fill(page.plural, "Doom")
    gm.pick(page.shapes, "Shape: skull")
    gm.pick(page.tints, "Colour: violet")
    gm.click(page.held["gm"])
    gm.click(page.held["seats"])
    gm.click("Add an event")
    gm.write("Nightfall")
    event = page.named[0]
    gm.fill(event.lines[0].per_seat, "2")
    gm.press("Tab")
    gm.focus().clearFocus()
    for area in gm.dialog.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(0)
    assert event.sentence.text() == "With tonight's 4 seats, the GM gains 9 Doom."


SHOOTS = (luck_and_doom,)
