"""The rules in words, with a campaign's own settings: the table's, and each mechanic's."""

import tomllib
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from tablehand.core.assets import resource
from tablehand.core.text import listed
from tablehand.game.mechanic import Catalogue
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
    on = f"Switched on: {listed(catalogue[key].title for key in house.mechanics)}."
    dice = "The table rolls real dice." if house.real_dice else "The app rolls the dice."
    settings = {"mechanics": on, "real_dice": dice}
    chapters = {
        TABLE: _chapter(
            "The table", resource("rules.toml").read_text("utf-8"), settings.__getitem__
        )
    }
    for key, mechanic in catalogue.items():
        folder = files(type(mechanic.words).__module__.rpartition(".")[0])
        source = folder.joinpath("rulebook.toml").read_text("utf-8")
        chapters[key] = _chapter(
            mechanic.title, source, partial(mechanic.words.setting, house=house)
        )
    return chapters


def _chapter(title: str, source: str, setting: Callable[[str], str]) -> Chapter:
    read = tomllib.loads(source)
    rules = [
        RuleText(
            r["number"],
            r["title"],
            r.get("book", ""),
            r.get("ruling", ""),
            setting(r["switch"]) if "switch" in r else "",
        )
        for r in read["rules"]
    ]
    return Chapter(title, read["credit"], rules)
