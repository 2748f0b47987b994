"""The Bullets' part of a game file."""

from typing import Any

from msgspec.structs import asdict

from tablehand.core.fields import Fields
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.bullets.state import HIGHEST_COST, PER_SEAT, BulletOptions, Purpose


class BulletsGame(GamePart):
    def read(self, fields: Fields, now: House) -> BulletOptions:
        purposes = tuple(
            Purpose(name, each.number("cost", 1, 1, HIGHEST_COST))
            for name, each in fields.named("purposes")
        )
        listed_here = fields.has("purposes")
        return BulletOptions(
            fields.switch("reset", False), purposes if listed_here else BulletOptions().purposes
        )

    def written(self, house: House) -> dict[str, Any]:
        options = house.of(BulletOptions)
        return {"reset": options.reset, "purposes": [asdict(each) for each in options.purposes]}

    def keeps(self, house: House) -> str:
        return f"{PER_SEAT} Bullets each"


PART: GamePart = BulletsGame()
