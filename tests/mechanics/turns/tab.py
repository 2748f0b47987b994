"""Reading and driving the Turns tab."""

from pathlib import Path

from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import RED_JOKER, card_named
from tablehand.game.table import Outcome
from tablehand.games.game import named_game
from tablehand.mechanics.turns.entries import TurnPassed
from tablehand.mechanics.turns.state import Fight, called, with_fight

NAMES = ("Ada", "Bo", "Cy")


def game(key):
    return named_game(CATALOGUE, Path(key)).house


def fight(gm):
    return gm.table.of(Fight)


def order(gm):
    return [called(gm.table, each) for each in fight(gm).order]


def up(gm):
    return fight(gm).turn and called(gm.table, fight(gm).find(fight(gm).turn))


def column(gm, place):
    return [row.cells[place].text for row in gm.tab.model.rows]


def enter(gm, *lines):
    for line in lines:
        gm.write(line)
        gm.press("Return")


def add(gm, line, key="F"):
    gm.press(key)
    enter(gm, line)


def stack(gm, *cards):
    """The cards that come next, the first first."""
    top = bytes(RED_JOKER if each == "RJ" else card_named(each) for each in reversed(cards))

    def rule(table, chance):
        deck = table.of(Fight).deck.translate(None, top) + top
        return Outcome(with_fight(table, deck=deck), TurnPassed(None))

    gm.ui.play.act(rule)
