"""The rules in words, with a campaign's own settings: the table's, and each mechanic's."""

import tomllib
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any, NamedTuple

from tablehand.core.assets import resource
from tablehand.core.text import listed
from tablehand.game.mechanic import Catalogue, Mechanic, title_of
from tablehand.game.table import House

TABLE = "table"


class RuleText(NamedTuple):
    """Plain text. Book, ruling and setting are empty where the rule has none."""

    number: str
    title: str
    book: str
    ruling: str
    setting: str


class Chapter(NamedTuple):
    title: str
    credit: str
    rules: list[RuleText]


def rulebook(catalogue: Catalogue, house: House) -> dict[str, Chapter]:
    """The table's chapter, and one for each mechanic that is on."""
    on = {key: mechanic for key, mechanic in catalogue.items() if key in house.mechanics}
    books = {key: each.words.rulebook(_book_of(each), house) for key, each in on.items()}
    table = tomllib.loads(resource("rules.toml").read_text("utf-8"))
    for rule in table["rules"]:
        added = (book.get(TABLE, {}).get(rule["number"]) for book in books.values())
        rule["ruling"] = " ".join((rule["ruling"], *filter(None, added)))
    if not any(mechanic.rules.uses_dice(house) for mechanic in on.values()):
        table["rules"] = [rule for rule in table["rules"] if rule.get("switch") != "real_dice"]
    settings = {
        "mechanics": f"Switched on: {listed(mechanic.title for mechanic in on.values())}.",
        "real_dice": "The table rolls real dice." if house.real_dice else "The app rolls the dice.",
    }
    return {TABLE: _chapter("The table", table, settings.__getitem__)} | {
        key: _chapter(
            title_of(mechanic, house), books[key], partial(mechanic.words.setting, house=house)
        )
        for key, mechanic in on.items()
    }


def _book_of(mechanic: Mechanic) -> dict[str, Any]:
    folder = files(type(mechanic.words).__module__.rpartition(".")[0])
    return tomllib.loads(folder.joinpath("rulebook.toml").read_text("utf-8"))


def _chapter(title: str, book: dict[str, Any], setting: Callable[[str], str]) -> Chapter:
    rules = [
        RuleText(
            r["number"],
            r["title"],
            r.get("book", ""),
            r.get("ruling", ""),
            setting(r["switch"]) if "switch" in r else "",
        )
        for r in book["rules"]
    ]
    return Chapter(title, book["credit"], rules)
