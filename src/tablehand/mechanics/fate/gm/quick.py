"""A hand of chips, and its spends, as another tab offers them."""

from functools import partial

from tablehand.art.icons import Mark
from tablehand.game.base import GM
from tablehand.gm.tabs.quick import AWARD_KEY, GM_SPEND_KEY, SPEND_KEY, QuickAction, one_of, quick
from tablehand.gm.tabs.rows import Cell
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON, chip_marks
from tablehand.mechanics.fate.gm.chip_button import key_of
from tablehand.mechanics.fate.gm.menus import use_label, why_not
from tablehand.mechanics.fate.rules.giving import reward
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.rules.uses import uses_of
from tablehand.mechanics.fate.state import NO_CHIPS, FateOptions, chips_of, colours_in_play, owed_to
from tablehand.mechanics.fate.words import hand_in_words
from tablehand.public.view import FACE_DOWN


def hand_cell(ui: Ui, holder: int) -> Cell:
    chips, backs = chips_of(ui.table, holder), owed_to(ui.table, holder)
    if holder <= 0 and not ui.secrets.shown:
        chips, backs = NO_CHIPS, backs + chips.total
    return Cell(hand_in_words(chips, backs), chip_marks((*chips.each(), *[FACE_DOWN] * backs)))


def chip_actions(ui: Ui, holder: int) -> list[QuickAction]:
    return [
        *one_of("Spend", SPEND_KEY, _spends(ui, holder)),
        *([quick(ui, "Reward", AWARD_KEY, reward, holder)] if holder > 0 else ()),
        *one_of("GM spends", GM_SPEND_KEY, _spends(ui, GM.id)),
    ]


def chip_uses(ui: Ui, holder: int, mark: Mark | None) -> list[QuickAction]:
    """Only what the row draws decides which are offered, and a back may be of any colour."""
    drawn = {
        each.value
        for each in hand_cell(ui, holder).marks
        if mark in (None, each) and each.kind is CHIP_ICON
    }
    blind = not ui.secrets.shown and (holder <= 0 or owed_to(ui.table, holder))
    return [
        QuickAction(
            f"{colour.title()} · {use_label(use)}",
            "",
            partial(ui.play.act, spend_chip, holder, colour, use.handle),
            "" if blind else why_not(ui, spend_chip, holder, colour, use.handle),
        )
        for colour in colours_in_play(ui.table)
        if drawn & {colour, FACE_DOWN}
        for use in uses_of(ui.table.house.of(FateOptions), colour)
    ]


def _spends(ui: Ui, holder: int) -> list[QuickAction]:
    """A chip that lies face down may be of any colour, so only an attempt finds out."""
    colours = colours_in_play(ui.table)
    each = [quick(ui, f"Spend {c}", key_of(c), spend_chip, holder, c) for c in colours]
    if not ui.secrets.shown and (holder <= 0 or owed_to(ui.table, holder)):
        return [action._replace(why="") for action in each]
    refused = [action._replace(label="Spend") for action in each[:1]]
    return [action for action in each if not action.why] or refused
