"""A campaign shows only its own game: every word on show is walked, with each mechanic alone."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from tablehand.catalogue import CATALOGUE
from tablehand.game.house import change_house
from tests.houses import house

WORDS = {
    "bullets": r"(?<!Sweatin' )bullets?|tax|ledger|purposes?|contests?",  # the decks' own game
    "decks": r"decks?|cards?|shines?|sleeves?|danger|abilit(y|ies)|remix|perks?",
    "fate": r"fate|pot|chips?|legends?|cash\w*|experience",
    "tokens": r"tokens?(?! called Shines| that change hands)",  # not as a common noun
    "turns": r"(?-i:Turns)|whose turn|fights?|fighters?|(?<!great )foes?|jokers?|knacks?",
}
# The action deck is its own, and its rules say what a token buys.
SHARED = {"turns": ("deck", "card", "cards", "token", "tokens")}
PLAY = {"bullets": "S 2 P", "decks": "S Return Return", "fate": "D E", "tokens": "A A S"}
PLAY["turns"] = "Space Space H"
DIALOGS = ("F1", "Ctrl+,", "Ctrl+K", "Ctrl+Shift+K", "F2", "Del", "Ins", "Ctrl+E", "Ctrl+Shift+R")
TEXTS = ("text", "toolTip", "accessibleName", "accessibleDescription", "placeholderText")


def in_menu(menu):
    for action in (each for each in menu.actions() if each.isVisible()):
        yield from (action.text(), action.toolTip())
        yield from in_menu(action.menu()) if action.menu() else ()


def in_widget(widget):
    yield from (str(widget.property(name) or "") for name in TEXTS)
    if isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QAbstractItemView) and not widget.inherits("QHeaderView"):
        model = widget.model()
        rows = (model.index(place, 0) for place in range(model.rowCount()))
        cells = (first.siblingAtColumn(across) for first in rows for across in range(10))
        yield from (str(cell.data(Qt.ItemDataRole.DisplayRole) or "") for cell in cells)


def on_show(window, but=()):
    """With every page of a dialog's tabs."""
    widgets = [each for each in window.findChildren(QWidget) if each not in but]
    yield from (text for each in widgets if each.isVisible() for text in in_widget(each))
    for bar in (each for each in widgets if isinstance(each, QTabBar) and each.isVisible()):
        for place in filter(bar.isTabVisible, range(bar.count())):
            bar.setCurrentIndex(place)
            yield bar.tabText(place)
            yield from (text for each in widgets if each.isVisible() for text in in_widget(each))


def walk(gm):
    """Each place, and its words."""
    yield "the window", list(on_show(gm.window))
    yield "the menus", list(in_menu(gm.window.menuBar()))
    for keys in (".", "Ctrl+J Return", "Filter"):
        gm.click(keys) if keys == "Filter" else gm.press(keys)
        yield keys, list(in_menu(QApplication.activePopupWidget()))
        gm.press("Esc Esc")
    for key in DIALOGS:
        gm.press(key)
        if not gm.dialog:  # a game with nothing to correct says so
            yield key, [gm.notice]
            continue
        # House rules must name a mechanic that is off, for the GM to switch it on.
        ticks = getattr(gm.dialog, "mechanics", {}).values()
        yield key, list(on_show(gm.dialog, but=list(ticks)))
        gm.dialog.close()
        gm.settle()


@pytest.mark.parametrize("key", CATALOGUE)
def test_no_word_is_for_a_mechanic_that_is_off(make_gm, key):
    gm = make_gm(house=house(mechanics=(key,)))
    gm.press(f"{PLAY[key]} Esc F7")
    foreign = "|".join(words for other, words in WORDS.items() if other != key)
    foreign += "" if CATALOGUE[key].rules.has_dice else "|dice"
    seen = dict(walk(gm))
    found = {
        (place, text[max(0, match.start() - 30) : match.end() + 30])
        for place, texts in seen.items()
        for text in texts
        for match in re.finditer(rf"\b({foreign})\b", text, re.I)
        if match[0] not in SHARED.get(key, ())
    }
    assert not found, "\n".join(map(str, sorted(found)))
    for place in ("the window", "the menus", "F1", "Ctrl+,", "Ctrl+K", "Ctrl+E"):
        if place == "Ctrl+K" and not CATALOGUE[key].rules.goods_in(gm.table.house):
            continue
        assert re.search(rf"\b({WORDS[key]})\b", " ".join(seen[place]), re.I), place


def test_a_mechanics_settings_and_menu_entry_come_with_its_tick(make_gm):
    gm = make_gm(house=house(mechanics=("decks",)))
    gm.press("Ctrl+,")
    gm.click(gm.dialog.mechanics["bullets"])
    assert {"Purposes", "We roll real dice, and type the results"} <= set(on_show(gm.dialog))
    gm.click(gm.dialog.ok)
    assert "Bullets" in in_menu(gm.window.menuBar())
    gm.ui.play.act(change_house, house(mechanics=("decks",)))
    assert "Bullets" not in in_menu(gm.window.menuBar())
