"""The pot's part of a game file."""

from typing import Any

from msgspec.structs import asdict

from tablehand.core.fields import Fields
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.fate.state import MOST_OF_A_COLOUR, ORDINARY, Chips, FateOptions


class FateGame(GamePart):
    def read(self, fields: Fields, now: House) -> FateOptions:
        usual, pot = FateOptions(), fields.group("pot")
        counts = (pot.number(each, usual.pot[each], 0, MOST_OF_A_COLOUR) for each in ORDINARY)
        return FateOptions(
            Chips(*counts),
            fields.switch("return_spent", usual.return_spent),
            fields.switch("real_pot", now.of(FateOptions).real_pot),
            fields.switch("passing", usual.passing),
        )

    def written(self, house: House) -> dict[str, Any]:
        options = house.of(FateOptions)
        return asdict(options) | {"pot": {each: options.pot[each] for each in ORDINARY}}

    def keeps(self, house: House) -> str:
        return f"a pot of {house.of(FateOptions).pot.total} chips"
