"""F4 to F8: what each chip buys, with all that the rules, the log and the windows need of it.

The table screen reads it too, so it imports nothing of the game.
"""

from typing import Literal, NamedTuple

from tablehand.core.refusal import Refusal

UseKey = Literal["save", "attack", "boost", "reroll", "halve", "shake"]


class Use(NamedTuple):
    key: UseKey  # what a spend saves
    name: str  # in the log and in menus
    bought: str  # the news once it is spent, and then how it works
    how: str
    asks: tuple[str, str] = ("", "")  # the table's own numbers that it can work with
    # Only for a colour's main use: its button, wide and narrow, and its lines on the reminder.
    button: tuple[str, str] = ("", "")
    reminder: tuple[str, str] = ("", "")
    stands_in: str = ""  # said before its name, if it is another colour's
    die: bool = False
    bonus: int = 0  # added to the die
    gm_draws: bool = False  # when a seat spends it
    leaves_play: bool = False


_SAVE = Use(
    "save",
    "reroll a save",
    "Reroll the save",
    "Keep the better",
    ("First roll", "Reroll"),
    ("Reroll save", "save"),
    ("Reroll an attribute save", "The better roll counts"),
)
_ATTACK = Use(
    "attack",
    "reroll an attack",
    "Reroll the attack",
    "Keep the better",
    ("First roll", "Reroll"),
    ("Reroll attack", "attack"),
    ("Reroll an attack", "The better roll counts"),
)
_BOOST = Use(
    "boost",
    "add a d6",
    "Add a d6",
    "Roll it for the total",
    ("Total so far", ""),
    ("Add a d6", "+d6"),
    ("Add a d6, and the GM draws nothing", "Cancels a critical failure. Or play it as a white"),
    die=True,
)
_RED_BOOST = _BOOST._replace(
    reminder=("Add a d6, and the GM draws a chip", _BOOST.reminder[1]), gm_draws=True
)
_LEGEND_BOOST = _BOOST._replace(
    button=("d6 + 2", "d6 + 2"),
    reminder=("Add a d6 + 2, or reroll any roll", "The new roll stands, better or worse"),
    bonus=2,
)
_AS_WHITE = _SAVE._replace(stands_in="As a white")
_REROLL = Use(
    "reroll", "reroll any roll", "Reroll any roll", "The new roll stands", ("", "New roll")
)
_ANY_CHIP = (
    Use(
        "halve",
        "P.E. roll to halve damage",
        "Roll P.E.",
        "Success halves the damage",
        ("Damage", ""),
    ),
    Use("shake", "P.E. roll to shake it off", "Roll P.E.", "Success shakes it off"),
)
# The reminder's line for those, in full and in brief.
ANY_CHIP = (
    "Any chip: a P.E. roll to halve damage or shake off an effect",
    "Any chip: a P.E. roll to resist harm",
)

# Each colour's main use comes first.
USES: dict[str, tuple[Use, ...]] = {
    "white": (_SAVE, *_ANY_CHIP),
    "green": (_ATTACK, *_ANY_CHIP),
    "red": (_RED_BOOST, _AS_WHITE, *(use._replace(gm_draws=True) for use in _ANY_CHIP)),
    "blue": (_BOOST, _AS_WHITE, *_ANY_CHIP),
    "legend": tuple(use._replace(leaves_play=True) for use in (_LEGEND_BOOST, _REROLL, *_ANY_CHIP)),
}


def use_of(colour: str, key: UseKey | None = None) -> Use:
    """With no key, the colour's main use."""
    for use in USES[colour]:
        if key in (None, use.key):
            return use
    raise Refusal(f"A {colour} chip does not buy that.")
