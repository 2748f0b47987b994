import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.gm.help.page import HelpDialog
from tablehand.gm.help.rulebook import rulebook
from tablehand.mechanics.bullets.state import Purpose
from tests.gm.dialog_keys import opened, press
from tests.houses import house

CHAPTERS = rulebook(CATALOGUE, house())
KEYS = [("Bullets", [("S", "The seat spends one")]), ("Anywhere", [("<", "Back & forth")])]


@pytest.mark.parametrize("section", CHAPTERS)
def test_it_opens_at_the_section_with_its_credit_and_each_part_named(make_ui, section):
    ui = make_ui(house=house())
    text = opened(HelpDialog, ui, section, KEYS).rules.toPlainText()
    assert CHAPTERS[section].credit in text
    for rule in rulebook(CATALOGUE, ui.table.house)[section].rules:
        parts = {"Book": rule.book, "Ruling": rule.ruling, "This table": rule.setting}
        assert "".join(f"\n{label}\n{words}" for label, words in parts.items() if words) in text


def test_names_and_keys_stay_text(make_ui):
    ui = make_ui(house=house(purposes=(Purpose("<s>Smith & Wesson"),)))
    dialog = opened(HelpDialog, ui, "bullets", KEYS)
    assert "“<s>Smith & Wesson”" in dialog.rules.toPlainText()
    assert "Anywhere\n<\nBack & forth" in dialog.keys.toPlainText()


def test_the_keyboard_scrolls_changes_section_and_closes(ui):
    dialog = opened(HelpDialog, ui, "decks", KEYS)
    press("PgDown")
    assert dialog.rules.verticalScrollBar().value() > 0
    press("Right")
    assert CHAPTERS["fate"].credit in dialog.rules.toPlainText()
    assert dialog.rules.verticalScrollBar().value() == 0
    press("Esc")
    assert not dialog.isVisible()
