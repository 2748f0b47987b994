"""The pot's part of a game file."""

from typing import Any, get_args

from msgspec.structs import asdict

from tablehand.core.fields import Fields
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.fate.state import (
    COLOURS,
    MOST_ALLOWED,
    MOST_BONUS,
    MOST_IN_HAND,
    MOST_OF_A_COLOUR,
    MOST_WORTH,
    ORDINARY,
    USUAL_USES,
    Adds,
    Chips,
    ChipUse,
    Colour,
    Draws,
    Ending,
    FateOptions,
)


class FateGame(GamePart):
    def read(self, fields: Fields, now: House) -> FateOptions:
        usual = FateOptions()
        pot, draws, uses, worth = map(fields.group, ("pot", "draws", "uses", "worth"))
        counts = (pot.number(each, usual.pot[each], 0, MOST_OF_A_COLOUR) for each in ORDINARY)
        own = tuple(_use(colour, each) for colour in COLOURS for each in uses.groups(colour))
        return FateOptions(
            Chips(*counts),
            fields.switch("return_spent", usual.return_spent),
            fields.switch("real_pot", now.of(FateOptions).real_pot),
            fields.switch("passing", usual.passing),
            Draws(*(draws.number(key, n, 0, MOST_ALLOWED) for key, n in asdict(Draws()).items())),
            own if fields.has("uses") else USUAL_USES,
            fields.choice("end_session", get_args(Ending), usual.ending),
            Chips(*(worth.number(each, 0, 0, MOST_WORTH) for each in COLOURS)),
            fields.number("most_in_hand", 0, 0, MOST_IN_HAND),
        )

    def written(self, house: House) -> dict[str, Any]:
        options = house.of(FateOptions)
        uses = {c: [_written(use) for use in options.uses if use.colour == c] for c in COLOURS}
        return {
            "return_spent": options.return_spent,
            "real_pot": options.real_pot,
            "passing": options.passing,
            "end_session": options.ending,
            "most_in_hand": options.most_in_hand,
            "pot": {each: options.pot[each] for each in ORDINARY},
            "draws": asdict(options.draws),
            "worth": {each: options.worth[each] for each in COLOURS if options.worth[each]},
            "uses": {colour: each for colour, each in uses.items() if each},
        }

    def keeps(self, house: House) -> str:
        return f"a pot of {house.of(FateOptions).pot.total} chips"


def _use(colour: Colour, fields: Fields) -> ChipUse:
    return ChipUse(
        colour,
        fields.text("name"),
        fields.choice("adds", get_args(Adds), "nothing"),
        fields.number("bonus", 0, 0, MOST_BONUS),
        fields.switch("gm_draws", False),
        fields.switch("leaves_play", False),
    )


def _written(use: ChipUse) -> dict[str, Any]:
    plain = asdict(ChipUse(use.colour, ""))
    return {key: value for key, value in asdict(use).items() if value != plain[key]}


PART: GamePart = FateGame()
