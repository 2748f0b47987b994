import pytest
from msgspec.structs import replace

from scripts import rules_page
from tablehand.rulebook import rules_for, sections
from tablehand.rules.fate.chips import Chips
from tablehand.rules.house import Ability, CustomMove, House, Purpose

CHANGES = {
    "mechanics": (("bullets", "fate"), "T7", "Switched on: Bullets and Fate pot."),
    "real_dice": (True, "T9", "The table rolls real dice."),
    "purposes": (tuple(Purpose(f"P{n}") for n in range(200)), "B12", "“P9” and 190 more."),
    "reset_bullets": (True, "B13", "back to 3"),
    "abilities": ((Ability(1, "<s>Grit"),), "D6", "“<s>Grit”"),
    "shines_per_card": (2, "D7", "2 Shines"),
    "moves": ((CustomMove("Parley"),), "D12", "“Parley”"),
    "keep_piles": (True, "D13", "kept"),
    "pot": (Chips(1, 2, 3, 4), "F1", "1 white, 2 green, 3 red and 4 blue"),
    "return_spent": (True, "F10", "straight back"),
    "real_pot": (True, "F14", "real pot"),
}


def every_rule(house):
    return [rule for section in sections() for rule in rules_for(section, house)]


def test_the_page_in_docs_is_current():
    written = rules_page.PAGE.read_text(encoding="utf-8")
    assert written == rules_page.page(), "run scripts/rules_page.py"


@pytest.mark.parametrize("section", sections())
def test_rules_are_numbered_in_order_and_say_something(section):
    rules = rules_for(section, House())
    letter = section[0].upper()
    assert [rule.number for rule in rules] == [f"{letter}{n + 1}" for n in range(len(rules))]
    assert len(rules) >= 7
    assert all(rule.title and (rule.book or rule.ruling) for rule in rules)


@pytest.mark.parametrize("switch", House.__struct_fields__)
def test_each_house_rule_shows_under_its_own_rule(switch):
    value, number, words = CHANGES[switch]
    (changed,) = set(every_rule(replace(House(), **{switch: value}))) - set(every_rule(House()))
    assert changed.number == number
    assert words in changed.setting
