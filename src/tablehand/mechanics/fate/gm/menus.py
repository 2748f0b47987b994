"""The menus of what a chip can do, and what the tab says of the pot."""

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.art.icons import Mark
from tablehand.core.text import capitalised
from tablehand.game.table import P, Rule
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.gm.chip_button import key_of
from tablehand.mechanics.fate.rules.cashing import cash_chip
from tablehand.mechanics.fate.rules.pot import PotLacks
from tablehand.mechanics.fate.rules.spending import spend_chip
from tablehand.mechanics.fate.rules.uses import Use, uses_of
from tablehand.mechanics.fate.state import Colour, Fate, FateOptions, colours_in_play
from tablehand.mechanics.fate.words import chips_in_words, points
from tablehand.widgets.menus import add_item
from tablehand.widgets.text import key_name


def why_not(ui: Ui, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> str:
    """A control must not show what the pot lacks, so only an attempt finds that out."""
    lacks = isinstance(ui.campaign.why_not(rule, *args, **kwargs), PotLacks)
    return "" if lacks and not ui.secrets.shown else ui.play.why_not(rule, *args, **kwargs)


def offer(
    ui: Ui, menu: QMenu, label: str, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs
) -> None:
    why = why_not(ui, rule, *args, **kwargs)
    add_item(menu, label, lambda: ui.play.act(rule, *args, **kwargs), why=why)


def use_label(use: Use) -> str:
    name = f"{use.name} + {use.bonus}" if use.bonus and not use.own else use.name
    return f"{use.stands_in}: {name}" if use.stands_in else capitalised(name)


def add_uses(ui: Ui, menu: QMenu, holder: int, colour: Colour, first: int = 0) -> None:
    for use in uses_of(ui.table.house.of(FateOptions), colour)[first:]:
        offer(ui, menu, use_label(use), spend_chip, holder, colour, use.handle)


def add_cashing(ui: Ui, menu: QMenu, seat_id: int, colour: Colour) -> None:
    if seat_id > 0 and (worth := ui.table.house.of(FateOptions).worth[colour]):
        offer(ui, menu, f"Cash for {points(worth)}", cash_chip, seat_id, colour)


def fill_cashing(ui: Ui, menu: QMenu, seat_id: int) -> None:
    """Each colour answers to its own key."""
    worth = ui.table.house.of(FateOptions).worth
    for colour in filter(worth.__getitem__, colours_in_play(ui.table)):
        offer(ui, menu, "", cash_chip, seat_id, colour)
        menu.actions()[-1].setText(f"&{colour.title()}: {points(worth[colour])}\t{key_of(colour)}")


def drop(menu: QMenu, under: QWidget) -> None:
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))
    if able := [each for each in menu.actions() if each.isEnabled()]:
        menu.setActiveAction(able[0])


def pot_marks(ui: Ui) -> tuple[tuple[Mark, ...], str]:
    fate = ui.table.of(Fate)
    if not ui.secrets.shown:
        said = f"{key_name('F7')} shows the pot and the GM's colours"
        return (Mark("note", said),), said
    # The books have the unentered chips in the pot, since nobody has said which they are.
    where = "In the pot or unentered" if fate.owed else "In the pot"
    counts = (
        (Mark(CHIP_ICON, c), Mark("text", f"{fate.pot[c]} ")) for c in colours_in_play(ui.table)
    )
    marks = (
        Mark("note", f"{where}: {fate.pot.total} "),
        *(mark for pair in counts for mark in pair),
        Mark("note", f" Spent: {fate.spent.total}"),
    )
    return marks, f"{where}: {chips_in_words(fate.pot)}. Spent: {chips_in_words(fate.spent)}"
