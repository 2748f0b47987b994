"""House rules: the mechanics in use, the switches, and the editable lists."""

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.base import MECHANICS, Mechanic, State
from tablehand.rules.fate.chips import ORDINARY, Chips
from tablehand.rules.refusal import Refusal
from tablehand.rules.text import clean_name, clean_note, isolated


class Purpose(State, frozen=True):
    name: str
    cost: int = 1


class Ability(State, frozen=True):
    key: int  # above 0; scores and moves refer to it, so a rename keeps them
    name: str


class CustomMove(State, frozen=True):
    name: str
    trigger: str = ""
    ability: int = 0
    clean: str = ""
    perks: str = ""
    bust: str = ""


PURPOSES = (
    Purpose("An extra die"),
    Purpose("A reroll"),
    Purpose("An NPC's reroll"),
    Purpose("Less damage"),
    Purpose("A scene detail"),
    Purpose("A round of ammunition"),
    Purpose("Act first", 3),
    Purpose("Cheat death", 3),
)
HIGHEST_COST = 9


class House(State, frozen=True):
    mechanics: tuple[Mechanic, ...] = ("bullets", "decks", "fate")
    reset_bullets: bool = False  # B13
    shines_per_card: int = 1  # D7
    keep_piles: bool = False  # D13
    pot: Chips = Chips(20, 20, 20, 20)  # F1
    return_spent: bool = False  # F10
    real_dice: bool = False
    real_pot: bool = False
    purposes: tuple[Purpose, ...] = PURPOSES
    abilities: tuple[Ability, ...] = ()
    moves: tuple[CustomMove, ...] = ()

    def require(self, mechanic: Mechanic) -> None:
        if mechanic not in self.mechanics:
            raise Refusal(f"This campaign plays without {MECHANICS[mechanic]}: see House rules.")

    def ability_name(self, key: int) -> str:
        return next((ability.name for ability in self.abilities if ability.key == key), "")

    def move(self, name: str) -> CustomMove | None:
        return next((move for move in self.moves if move.name == name), None)


def clean_house(house: House) -> House:
    """The house rules with their text tidied, or a refusal that names what is wrong."""
    if not house.mechanics:
        raise Refusal("Keep at least one mechanic switched on.")
    limits.within(house.shines_per_card, 0, limits.SHINES_PER_CARD, "Shines per card")
    for colour in ORDINARY:
        limits.within(house.pot[colour], 0, limits.CHIPS_OF_A_COLOUR, f"The pot's {colour} chips")
    for what, things in _lists(house):
        if len(things) > limits.LIST_ENTRIES:
            raise Refusal(f"The list of {what} can hold at most {limits.LIST_ENTRIES} entries.")
    keys = {ability.key for ability in house.abilities}
    if len(keys) != len(house.abilities) or any(key <= 0 for key in keys):
        raise Refusal("Each ability needs a key of its own.")
    house = replace(
        house,
        mechanics=tuple(each for each in MECHANICS if each in house.mechanics),
        pot=replace(house.pot, legend=0),
        purposes=tuple(_clean_purpose(purpose) for purpose in house.purposes),
        abilities=tuple(
            Ability(each.key, clean_name(each.name, "An ability's name"))
            for each in house.abilities
        ),
        moves=tuple(_clean_move(move, keys) for move in house.moves),
    )
    for what, things in _lists(house):
        seen = set()
        for thing in things:
            if thing.name.casefold() in seen:
                raise Refusal(f"“{isolated(thing.name)}” is in the list of {what} twice.")
            seen.add(thing.name.casefold())
    return house


def _lists(house: House) -> list[tuple[str, tuple[Purpose | Ability | CustomMove, ...]]]:
    return [("purposes", house.purposes), ("abilities", house.abilities), ("moves", house.moves)]


def _clean_purpose(purpose: Purpose) -> Purpose:
    return Purpose(
        clean_name(purpose.name, "A purpose"),
        limits.within(purpose.cost, 1, HIGHEST_COST, "A purpose's cost"),
    )


def _clean_move(move: CustomMove, abilities: set[int]) -> CustomMove:
    what = "A move's text"
    return CustomMove(
        clean_name(move.name, "A move's name"),
        clean_note(move.trigger, what),
        move.ability if move.ability in abilities else 0,
        clean_note(move.clean, what),
        clean_note(move.perks, what),
        clean_note(move.bust, what),
    )
