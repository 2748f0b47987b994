"""What a mechanic lets the GM do from another one's tab."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QMenu

from tablehand.game.table import P, Rule
from tablehand.gm.ui.ui import Ui
from tablehand.widgets.menus import add_item, popup_menu

SPEND_KEY, AWARD_KEY, GM_SPEND_KEY, GM_AWARD_KEY = "S", "A", "Shift+S", "Shift+A"


class QuickAction(NamedTuple):
    label: str
    key: str
    run: Callable[[], object]  # also when it cannot be done, to say why
    why: str = ""


def quick(
    ui: Ui, label: str, key: str, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs
) -> QuickAction:
    why = ui.play.why_not(rule, *args, **kwargs)
    return QuickAction(label, key, lambda: ui.play.act(rule, *args, **kwargs), why)


def one_of(label: str, key: str, choices: Sequence[QuickAction]) -> list[QuickAction]:
    """The only choice itself, or else an action that asks which."""
    if len(choices) < 2:
        return [each._replace(key=key) for each in choices]
    return [QuickAction(f"{label}…", key, partial(_ask, choices))]


def add_actions(menu: QMenu, actions: Sequence[QuickAction]) -> None:
    for each in actions:
        add_item(menu, each.label, each.run, key=each.key, why=each.why)


def add_choices(menu: QMenu, choices: Sequence[QuickAction]) -> None:
    """Each answers to its letter while the menu is open."""
    for each in choices:
        entry = add_item(menu, each.label, each.run, key=each.key, why=each.why)
        if each.key:
            entry.setText(entry.text().replace("\t", "\t&"))


def _ask(choices: Sequence[QuickAction]) -> None:
    if over := QApplication.focusWidget() or QApplication.activeWindow():
        menu = popup_menu(over)
        add_choices(menu, choices)
        menu.popup(over.mapToGlobal(over.rect().center()))
        if able := [each for each in menu.actions() if each.isEnabled()]:
            menu.setActiveAction(able[0])
