"""The turn order's part of a game file."""

from difflib import get_close_matches
from typing import Any

from msgspec.structs import asdict

from tablehand.core.fields import Fields, quoted
from tablehand.game.mechanic import Catalogue
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.turns.state import TurnOptions
from tablehand.mechanics.turns.words import METHODS


class TurnsGame(GamePart):
    def read(self, fields: Fields, now: House) -> TurnOptions:
        return TurnOptions(
            fields.choice("method", list(METHODS), "hand"),
            fields.text("pays_with", ""),
            fields.switch("real_cards", now.of(TurnOptions).real_cards),
        )

    def check(self, fields: Fields, house: House, catalogue: Catalogue) -> None:
        """A token that the game lacks makes the card free, so only a near miss is a mistake."""
        name, on = house.of(TurnOptions).pays_with, house.mechanics
        known = {c.casefold(): c for key in on for c in catalogue[key].rules.currencies(house)}
        for near in get_close_matches(name.casefold(), known, 1, 0.7):
            if near != name.casefold():
                fields.refuse(
                    "pays_with", f"{quoted(name)} is not known. Did you mean {known[near]}?"
                )

    def written(self, house: House) -> dict[str, Any]:
        return asdict(house.of(TurnOptions))

    def keeps(self, house: House) -> str:
        return f"turns {METHODS[house.of(TurnOptions).method].lower()}"


PART: GamePart = TurnsGame()
