"""The rules in words, from resources/rules.toml, with a campaign's own settings."""

import tomllib
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from tablehand.assets import resource
from tablehand.rules.base import MECHANICS, Mechanic
from tablehand.rules.fate.chips import ORDINARY
from tablehand.rules.house import Ability, CustomMove, House, Purpose
from tablehand.rules.text import counted, isolated, listed

Section = Literal["table"] | Mechanic
_NAMES_SHOWN = 10


class Heading(NamedTuple):
    title: str
    credit: str


class Rule(NamedTuple):
    """Plain text. Book, ruling and setting are empty where the rule has none."""

    number: str
    title: str
    book: str
    ruling: str
    setting: str


def sections() -> dict[Section, Heading]:
    return {name: Heading(**fields) for name, fields in _source()["sections"].items()}


def rules_for(section: Section, house: House) -> list[Rule]:
    return [
        Rule(
            rule["number"],
            rule["title"],
            rule.get("book", ""),
            rule.get("ruling", ""),
            _SETTINGS[rule["switch"]](getattr(house, rule["switch"])) if "switch" in rule else "",
        )
        for rule in _source()["rules"]
        if rule["section"] == section
    ]


@cache
def _source() -> dict[str, Any]:
    return tomllib.loads(resource("rules.toml").read_text(encoding="utf-8"))


def _either(off: str, on: str) -> Callable[[bool], str]:
    return lambda switched_on: on if switched_on else off


def _list_of(what: str) -> Callable[[Sequence[Purpose | Ability | CustomMove]], str]:
    def in_words(things: Sequence[Purpose | Ability | CustomMove]) -> str:
        names = [f"“{isolated(thing.name)}”" for thing in things[:_NAMES_SHOWN]]
        if len(things) > _NAMES_SHOWN:
            names.append(f"{len(things) - _NAMES_SHOWN} more")
        return f"The list of {what} has {listed(names) or 'nothing in it'}."

    return in_words


_SETTINGS: dict[str, Callable[[Any], str]] = {
    "mechanics": lambda on: f"Switched on: {listed(MECHANICS[each] for each in on)}.",
    "real_dice": _either("The app rolls the dice.", "The table rolls real dice."),
    "purposes": _list_of("purposes"),
    "reset_bullets": _either("Bullets carry over.", "Each seat goes back to 3 Bullets."),
    "abilities": _list_of("abilities"),
    "shines_per_card": lambda shines: f"Each card costs {counted(shines, 'Shine')}.",
    "moves": _list_of("moves"),
    "keep_piles": _either("The decks are shuffled.", "The piles are kept."),
    "pot": lambda pot: f"The pot has {listed(f'{pot[each]} {each}' for each in ORDINARY)}.",
    "return_spent": _either("Spent chips are set aside.", "Spent chips go straight back in."),
    "real_pot": _either("The app draws the chips.", "The table draws from a real pot."),
}
