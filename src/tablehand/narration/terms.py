"""The phrases for outcomes and chips that every window shares."""

from tablehand.rules.bullets.entries import Rung
from tablehand.rules.fate.chips import COLOURS, Chips, Use
from tablehand.rules.fate.entries import ChipSpent
from tablehand.rules.house import CustomMove
from tablehand.rules.text import counted, listed

USE_NAMES: dict[Use, str] = {
    "save": "reroll a save",
    "attack": "reroll an attack",
    "boost": "add a d6",
    "reroll": "reroll any roll",
    "halve": "P.E. roll to halve damage",
    "shake": "P.E. roll to shake it off",
}
RUNGS: dict[Rung, str] = {
    "first": "declared first",
    "player": "a player goes before the GM",
    "passive": "the target goes first",
    "dice": "the higher 2d6",
}


def verdict(clean: bool, perks: int) -> tuple[str, str]:
    """D4 and D5: the word, and how the story goes on."""
    if not clean:
        return "BUST", "No, and…"
    if not perks:
        return "CLEAN", "Yes, but…"
    return "CLEAN", f"Yes, and… {perks} perk{'s' * (perks > 1)}"


def move_text(move: CustomMove | None, clean: bool, perks: int) -> str:
    """D12: what a named move says about its result."""
    if move is None:
        return ""
    if not clean:
        return move.bust
    return f"{move.clean} {move.perks}".strip() if perks else move.clean


def chip_result(spend: ChipSpent) -> tuple[str, str]:
    """What a spent chip bought, and how it works."""
    match spend.use:
        case "boost" if spend.die is None:
            return f"ADD A D6{f' + {spend.bonus}' * bool(spend.bonus)}", "Roll it for the total"
        case "boost":
            return f"+{(spend.die or 0) + spend.bonus} TO THE TOTAL", "A 1 is no critical failure"
        case "save":
            return "REROLL THE SAVE", "Keep the better"
        case "attack":
            return "REROLL THE ATTACK", "Keep the better"
        case "reroll":
            return "REROLL ANY ROLL", "The new roll stands"
        case "halve":
            return "ROLL P.E.", "Success halves the damage"
        case "shake":
            return "ROLL P.E.", "Success shakes it off"


def chips_in_words(chips: Chips) -> str:
    colours = [f"{chips[colour]} {colour}" for colour in COLOURS if chips[colour]]
    return listed(colours) or counted(0, "chip")
