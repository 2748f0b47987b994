"""The decks' part of a game file."""

from typing import Any

from msgspec.structs import asdict

from tablehand.core.fields import Fields, quoted
from tablehand.game.table import House
from tablehand.games.parts import GamePart
from tablehand.mechanics.decks.state import MOST_PER_CARD, Ability, CustomMove, DeckOptions

_TEXTS = ("trigger", "clean", "perks", "bust")


class DecksGame(GamePart):
    def read(self, fields: Fields, now: House) -> DeckOptions:
        """Abilities that the campaign has already stay, and so do the seats' scores in them."""
        abilities = {each.name.casefold(): each for each in now.of(DeckOptions).abilities}
        for name in fields.texts("abilities"):
            key = max((each.key for each in abilities.values()), default=0) + 1
            abilities.setdefault(name.strip().casefold(), Ability(key, name))
        moves = []
        for called, move in fields.named("moves"):
            name = move.text("ability", "").strip()
            if name and name.casefold() not in abilities:
                move.refuse("ability", f"{quoted(name)} is not known. Add it to abilities.")
            texts = {each: move.text(each, "") for each in _TEXTS}
            key = abilities[name.casefold()].key if name else 0
            moves.append(CustomMove(called, ability=key, **texts))
        return DeckOptions(
            fields.number("shines_per_card", 1, 0, MOST_PER_CARD),
            fields.switch("keep_piles", False),
            tuple(abilities.values()),
            tuple(moves),
        )

    def written(self, house: House) -> dict[str, Any]:
        options = house.of(DeckOptions)
        moves = (asdict(m) | {"ability": options.ability_name(m.ability)} for m in options.moves)
        return asdict(options) | {
            "abilities": [each.name for each in options.abilities],
            "moves": [{key: text for key, text in move.items() if text} for move in moves],
        }

    def keeps(self, house: House) -> str:
        return "a deck for each seat"


PART: GamePart = DecksGame()
