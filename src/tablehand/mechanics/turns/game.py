"""The turn order's part of a game file."""

from typing import Any

from msgspec.structs import asdict

from tablehand.core.fields import Fields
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

    def written(self, house: House) -> dict[str, Any]:
        return asdict(house.of(TurnOptions))

    def keeps(self, house: House) -> str:
        return f"turns {METHODS[house.of(TurnOptions).method].lower()}"
