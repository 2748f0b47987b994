import pytest
from msgspec.structs import replace

from scripts import rules_page
from tablehand.catalogue import CATALOGUE
from tablehand.gm.help.rulebook import rulebook
from tablehand.mechanics.bullets.state import Purpose
from tablehand.mechanics.decks.state import Ability, CustomMove
from tablehand.mechanics.fate.state import Chips
from tablehand.mechanics.tokens.state import TokenOptions
from tests.houses import SWITCHES, house

CHANGES = {
    "real_dice": (True, "T9", "The table rolls real dice."),
    "purposes": (tuple(Purpose(f"P{n}") for n in range(200)), "B12", "“P9” and 190 more."),
    "reset": (True, "B13", "back to 3"),
    "abilities": ((Ability(1, "<s>Grit"),), "D6", "“<s>Grit”"),
    "shines_per_card": (2, "D7", "2 Shines"),
    "moves": ((CustomMove("Parley"),), "D12", "“Parley”"),
    "keep_piles": (True, "D13", "kept"),
    "pot": (Chips(1, 2, 3, 4), "F1", "1 white, 2 green, 3 red and 4 blue"),
    "return_spent": (True, "F10", "straight back"),
    "real_pot": (True, "F14", "real pot"),
    "passing": (False, "F15", "may not pass"),
    "kinds": ((replace(TokenOptions().kinds[0], giving=True),), "K7", "may give each other"),
    "method": ("cards", "O1", "cards"),
    "pays_with": ("Token", "O7", "costs 1"),
    "real_cards": (True, "O11", "real cards"),
}
# These change the whole chapter, as tests/mechanics/fate/test_other_pots.py holds.
ANOTHER_POT = [f"fate.{name}" for name in ("draws", "uses", "ending", "worth", "most_in_hand")]


def every_rule(house):
    return [rule for chapter in rulebook(CATALOGUE, house).values() for rule in chapter.rules]


def test_the_page_in_docs_is_current():
    written = rules_page.PAGE.read_text(encoding="utf-8")
    assert written == rules_page.page(), "run scripts/rules_page.py"


@pytest.mark.parametrize("section", ["table", *CATALOGUE])
def test_rules_are_numbered_in_order_and_say_something(section):
    rules = rulebook(CATALOGUE, house())[section].rules
    letter = {"tokens": "K", "turns": "O"}.get(section, section[0].upper())
    assert [rule.number for rule in rules] == [f"{letter}{n + 1}" for n in range(len(rules))]
    assert len(rules) >= 7
    assert all(rule.title and (rule.book or rule.ruling) for rule in rules)


def test_a_mechanic_that_is_off_has_no_chapter_and_adds_to_no_rule():
    some, every = (
        rulebook(CATALOGUE, house(mechanics=on)) for on in (("bullets", "fate"), tuple(CATALOGUE))
    )
    assert list(some) == ["table", "bullets", "fate"]
    assert some["table"].rules[6].setting == "Switched on: Bullets and Fate pot."
    assert ["remix" in book["table"].rules[5].ruling for book in (some, every)] == [False, True]


@pytest.mark.parametrize(
    "switch", [each for each in SWITCHES if each != "mechanics" and each not in ANOTHER_POT]
)
def test_each_house_rule_shows_under_its_own_rule(switch):
    switch = switch.rpartition(".")[2]
    value, number, words = CHANGES[switch]
    (changed,) = set(every_rule(house(**{switch: value}))) - set(every_rule(house()))
    assert changed.number == number
    assert words in changed.setting
