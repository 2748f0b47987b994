import pytest

from tablehand.gm.help import HelpSheet
from tablehand.rulebook import rules_for, sections
from tablehand.rules.house import House, Purpose
from tests.gm.sheet_keys import opened, press

KEYS = [("Bullets", [("S", "The seat spends one")]), ("Anywhere", [("<", "Back & forth")])]


@pytest.mark.parametrize("section", sections())
def test_it_opens_at_the_section_with_its_credit_and_each_part_named(desk, section):
    text = opened(HelpSheet, desk, section, KEYS).rules.toPlainText()
    assert sections()[section].credit in text
    for rule in rules_for(section, desk.table.house):
        parts = {"Book": rule.book, "Ruling": rule.ruling, "This table": rule.setting}
        assert "".join(f"\n{label}\n{words}" for label, words in parts.items() if words) in text


def test_names_and_keys_stay_text(make_desk):
    desk = make_desk(house=House(purposes=(Purpose("<s>Smith & Wesson"),)))
    sheet = opened(HelpSheet, desk, "bullets", KEYS)
    assert "“<s>Smith & Wesson”" in sheet.rules.toPlainText()
    assert "Anywhere\n<\nBack & forth" in sheet.keys.toPlainText()


def test_the_keyboard_scrolls_changes_section_and_closes(desk):
    sheet = opened(HelpSheet, desk, "decks", KEYS)
    press("PgDown")
    assert sheet.rules.verticalScrollBar().value() > 0
    press("Right")
    assert sections()["fate"].credit in sheet.rules.toPlainText()
    assert sheet.rules.verticalScrollBar().value() == 0
    press("Esc")
    assert not sheet.isVisible()
