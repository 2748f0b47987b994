"""What each chip buys, with all that the rules, the log and the windows need of it.

The house rules save a ChipUse. One of F4 to F8, unchanged, has fuller words than a house's own.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from tablehand.core.refusal import Refusal
from tablehand.core.text import isolated
from tablehand.mechanics.fate.entries import ChipSpent
from tablehand.mechanics.fate.state import USUAL_USES, Adds, ChipUse, Colour, FateOptions

UseKey = Literal["save", "attack", "boost", "reroll", "halve", "shake", "own"]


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
    adds: Adds = "nothing"
    bonus: int = 0  # added to the die
    gm_draws: bool = False  # when a seat spends it
    leaves_play: bool = False
    own: ChipUse | None = None

    @property
    def die(self) -> bool:
        return self.adds != "nothing"

    @property
    def handle(self) -> str:
        """What `use_of` finds it by."""
        return self.own.name if self.own else self.key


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
    adds="d6",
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
_USUAL: dict[str, tuple[Use, ...]] = {
    "white": (_SAVE, *_ANY_CHIP),
    "green": (_ATTACK, *_ANY_CHIP),
    "red": (_RED_BOOST, _AS_WHITE, *(use._replace(gm_draws=True) for use in _ANY_CHIP)),
    "blue": (_BOOST, _AS_WHITE, *_ANY_CHIP),
    "legend": tuple(use._replace(leaves_play=True) for use in (_LEGEND_BOOST, _REROLL, *_ANY_CHIP)),
}


_WORDED = dict(zip(USUAL_USES, (use for uses in _USUAL.values() for use in uses), strict=True))
# For a button, and in full.
_DICE: dict[Adds, tuple[str, str]] = {
    "nothing": ("", ""),
    "d6": ("+d6", "a d6"),
    "exploding d6": ("+d6", "a d6 that rolls again on a 6"),
    "own die": ("+die", "the table's own die"),
}


def added(use: ChipUse) -> str:
    """Such as "a d6 and 2", or nothing."""
    return " and ".join(filter(None, (_DICE[use.adds][1], str(use.bonus or ""))))


def _own(use: ChipUse) -> Use:
    name, adds = isolated(use.name), added(use)
    brief = _DICE[use.adds][0] + (f"+{use.bonus}" if use.bonus else "")
    how = f"Adds {adds}" if adds else "The chip leaves play" if use.leaves_play else ""
    return Use(
        "own",
        name,
        name,
        how,
        ("Total so far" if adds else "", ""),
        (use.name, brief or use.name),
        adds=use.adds,
        bonus=use.bonus,
        gm_draws=use.gm_draws,
        leaves_play=use.leaves_play,
        own=use,
    )


def saved_uses(options: FateOptions, colour: Colour) -> tuple[ChipUse, ...]:
    """A chip left over from another pot can still be spent."""
    plain = ChipUse(colour, "Spend it", leaves_play=colour == "legend")
    return tuple(use for use in options.uses if use.colour == colour) or (plain,)


@lru_cache(20)
def uses_of(options: FateOptions, colour: Colour) -> tuple[Use, ...]:
    """The main use comes first."""
    saved = saved_uses(options, colour)
    if saved == saved_uses(FateOptions(), colour):
        return _USUAL[colour]
    # Only a whole colour is sure to be as its words say, so no other stands in for a white.
    worded = (_WORDED.get(use) or _own(use) for use in saved)
    return tuple(
        use._replace(stands_in="", button=use.button if use.button[0] else (each.name,) * 2)
        for use, each in zip(worded, saved, strict=True)
    )


def use_of(options: FateOptions, colour: Colour, handle: str | None = None) -> Use:
    """With no handle, the colour's main use."""
    for use in uses_of(options, colour):
        if handle in (None, use.handle):
            return use
    raise Refusal(f"A {colour} chip does not buy that.")


def use_in(spend: ChipSpent) -> Use:
    """As it was when the chip was spent, whatever the house rules say now."""
    if spend.own:
        return _own(spend.own)
    return next((use for use in _USUAL[spend.colour] if use.key == spend.use), _REROLL)
