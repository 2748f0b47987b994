"""The fate pot in words."""

from collections.abc import Iterable
from types import MappingProxyType

from msgspec.structs import astuple

from tablehand.core.text import counted, detailed, listed
from tablehand.game.base import Effect, Entry
from tablehand.game.entries import SessionEnded
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.fate.entries import (
    CashedIn,
    ChipSpent,
    Dealt,
    DieRead,
    Draw,
    Drew,
    ExperienceAdjusted,
    LegendEarned,
    OwedSettled,
    Passed,
    Rewarded,
)
from tablehand.mechanics.fate.rules.uses import use_of
from tablehand.mechanics.fate.state import COLOURS, ORDINARY, Chips, Colour, Fate, FateOptions

POT_WAITS = "The pot's new counts apply from the next session"
_STEPS: dict[type[Entry], str] = {
    Dealt: "the deal",
    LegendEarned: "the legend",
    OwedSettled: "the owed draw",
    DieRead: "the die",
    ExperienceAdjusted: "the experience correction",
}


class FateWording(Wording):
    gist = "Chips drawn blind"
    reminder = ("What chips buy", "Remind the table what chips buy")
    option_names = MappingProxyType(
        {
            "pot": "the pot's counts",
            "return_spent": "spent chips",
            "real_pot": "the real pot",
            "passing": "passing chips",
        }
    )

    def line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case Dealt():
                # The plaques show each hand, so the line keeps to what they cannot.
                worth_saying = (d for d in entry.draws if d.short or not d.person.is_seat)
                return detailed("The chips are dealt", _draws(worth_saying, secrets))
            case ChipSpent():
                said = spend_in_words(entry)
                use = use_of(entry.colour, entry.use).name
                use = use if entry.die is None else f"+{entry.die + entry.bonus}"
                said = f"{said} from the GM's pool" if entry.from_pool else said
                return detailed(said, use, _draws([entry.gm_draw], secrets))
            case DieRead(spend=spend):
                return f"{spend.person}'s d6 shows {spend.die}: +{(spend.die or 0) + spend.bonus}"
            case Rewarded(draw=drawn) if drawn.short:
                return f"{drawn.person} is rewarded, but the pot is dry"
            case Rewarded(draw=drawn):
                return f"{drawn.person} is rewarded with {a_chip(*drawn.chips.each())}"
            case Passed():
                return f"{entry.giver} passes {a_chip(entry.colour)} to {entry.receiver}"
            case LegendEarned():
                return "A legend is earned, and goes into the pot"
            case OwedSettled():
                return detailed("From the real pot", _draws(entry.draws, secrets))
            case ExperienceAdjusted():
                return (
                    f"Correction: {entry.seat}'s experience {entry.change:+,}, now {entry.total:,}"
                )
        raise TypeError(entry)

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        match effect:
            case Drew():
                return [_draws(effect.draws, secrets)]
            case CashedIn() if isinstance(entry, SessionEnded):
                return [f"{each.seat} +{each.gained:,}" for each in effect.earnings if each.gained]
            case CashedIn():
                return [f"{each.gained:,} experience" for each in effect.earnings]
        return [POT_WAITS]

    def step_name(self, entry: Entry) -> str:
        if isinstance(entry, ChipSpent):
            return entry.person.owning(f"{entry.colour} chip")
        if isinstance(entry, Rewarded):
            return entry.draw.person.owning("reward")
        if isinstance(entry, Passed):
            return entry.giver.owning("passed chip")
        return _STEPS[type(entry)]

    def books(self, table: Table, secrets: bool) -> str:
        # The total would drop when a hidden NPC spends a legend.
        return f"{table.of(Fate).stock.total} chips" if secrets else "all chips"

    def between_sessions(self, table: Table) -> str:
        return "Chips become experience and go back to the pot."

    def setting(self, option: str, house: House) -> str:
        pot, back, real, passing = astuple(house.of(FateOptions))
        return {
            "pot": f"The pot has {listed(f'{pot[each]} {each}' for each in ORDINARY)}.",
            "return_spent": "Spent chips go straight back in."
            if back
            else "Spent chips are set aside.",
            "real_pot": "The table draws from a real pot." if real else "The app draws the chips.",
            "passing": "Seats may pass chips." if passing else "Seats may not pass chips.",
        }[option]


def a_chip(colour: Colour | None = None) -> str:
    return f"a {colour} chip" if colour else "a chip"


def spend_in_words(spend: ChipSpent) -> str:
    return f"{spend.person} spends a {spend.colour} chip"


def chip_result(spend: ChipSpent) -> tuple[str, str]:
    """What a spent chip bought, and how it works."""
    if spend.die:
        return f"+{spend.die + spend.bonus} to the total", "A 1 is no critical failure"
    use = use_of(spend.colour, spend.use)
    return f"{use.bought} + {spend.bonus}" if spend.bonus else use.bought, use.how


def chips_in_words(chips: Chips) -> str:
    colours = [f"{chips[colour]} {colour}" for colour in COLOURS if chips[colour]]
    return listed(colours) or counted(0, "chip")


def hand_in_words(chips: Chips, backs: int) -> str:
    """With some chips that show no colour."""
    parts = [f"{chips[colour]} {colour}" for colour in COLOURS if chips[colour]]
    return listed([*parts, f"{backs} face down"]) if backs else chips_in_words(chips)


def _draws(draws: Iterable[Draw | None], secrets: bool) -> str:
    return "; ".join(_draw(draw, secrets) for draw in draws if draw)


def _draw(draw: Draw, secrets: bool) -> str:
    who = draw.person.in_passing
    shown = not draw.owed and (secrets or draw.person.is_seat)
    drawn = chips_in_words(draw.chips) if shown else counted(draw.chips.total + draw.owed, "chip")
    drawn = f"{drawn} from the real pot" if draw.owed else drawn
    return f"{who} draws {drawn} ({draw.short} not drawn)" if draw.short else f"{who} draws {drawn}"
