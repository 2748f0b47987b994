"""The fate pot in words."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

from tablehand.core.text import counted, detailed, listed
from tablehand.game.base import Effect, Entry
from tablehand.game.entries import SessionEnded
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.fate.entries import (
    Cashed,
    CashedIn,
    ChipCashed,
    ChipSpent,
    Dealt,
    DieRead,
    Draw,
    Drew,
    ExperienceAdjusted,
    LegendEarned,
    Overflowed,
    OwedSettled,
    Passed,
    Rewarded,
)
from tablehand.mechanics.fate.rules.uses import use_in
from tablehand.mechanics.fate.state import COLOURS, Chips, Colour, Fate, FateOptions
from tablehand.mechanics.fate.words import told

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
            "draws": "the draws from the pot",
            "uses": "what chips buy",
            "ending": "the chips at End session",
            "worth": "what chips are worth",
            "most_in_hand": "the most in a hand",
        }
    )

    def line(self, entry: Entry, secrets: bool) -> str:
        said = self._line(entry, secrets)
        full = entry.cashed if isinstance(entry, Dealt | Rewarded | Passed | OwedSettled) else ()
        return ". ".join((said, *map(overflow_in_words, full)))

    def _line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case Dealt():
                # The plaques show each hand, so the line keeps to what they cannot.
                worth_saying = (d for d in entry.draws if d.short or not d.person.is_seat)
                return detailed("The chips are dealt", _draws(worth_saying, secrets))
            case ChipSpent():
                said = spend_in_words(entry)
                use, added = use_in(entry).name, f"+{entry.roll + entry.bonus}"
                if entry.own and (entry.roll or (entry.bonus and not use_in(entry).die)):
                    use = f"{use} ({added})"
                elif entry.roll:
                    use = added
                said = f"{said} from the GM's pool" if entry.from_pool else said
                return detailed(said, use, _draws([entry.gm_draw], secrets))
            case DieRead(spend=spend):
                die = "die" if use_in(spend).adds == "own die" else "d6"
                return f"{spend.person}'s {die} shows {_rolls(spend)}: +{spend.roll + spend.bonus}"
            case ChipCashed(cashed=cashed):
                said = f"{cashed.seat} cashes {a_chip(entry.colour)}"
                return f"{said} for {points(cashed.points)}, now {cashed.total:,}"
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
                what = told.score_name(entry.bounty)
                return f"Correction: {entry.seat}'s {what} {entry.change:+,}, now {entry.total:,}"
        raise TypeError(entry)

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        match effect:
            case Drew():
                return [_draws(effect.draws, secrets)]
            case CashedIn() if isinstance(entry, SessionEnded):
                return [f"{each.seat} +{each.gained:,}" for each in effect.earnings if each.gained]
            case CashedIn():
                return [f"{each.gained:,} experience" for each in effect.earnings]
            case Overflowed():
                return [overflow_in_words(each) for each in effect.cashed]
        return [POT_WAITS]

    def step_name(self, entry: Entry) -> str:
        if isinstance(entry, ChipSpent):
            return entry.person.owning(f"{entry.colour} chip")
        if isinstance(entry, Rewarded):
            return entry.draw.person.owning("reward")
        if isinstance(entry, Passed):
            return entry.giver.owning("passed chip")
        if isinstance(entry, ChipCashed):
            return entry.cashed.seat.owning("cashed chip")
        if isinstance(entry, ExperienceAdjusted) and entry.bounty:
            return "the bounty correction"
        return _STEPS[type(entry)]

    def books(self, table: Table, secrets: bool) -> str:
        # The total would drop when a hidden NPC spends a legend.
        return f"{table.of(Fate).stock.total} chips" if secrets else "all chips"

    def between_sessions(self, table: Table) -> str:
        return told.ENDINGS[table.house.of(FateOptions).ending]

    def forecast(self, before: Table, after: Table) -> Iterable[str]:
        return told.forecast(before, after)

    def rulebook(self, book: dict[str, Any], house: House) -> dict[str, Any]:
        return told.rulebook(book, house.of(FateOptions))

    def setting(self, option: str, house: House) -> str:
        return told.setting(option, house.of(FateOptions))


def points(count: int) -> str:
    return "1 bounty point" if count == 1 else counted(count, "bounty point")


def overflow_in_words(cashed: Cashed) -> str:
    chips = chips_in_words(cashed.chips)
    return f"{cashed.seat}'s hand is full: {chips} cashed for {points(cashed.points)}"


def faces(spend: ChipSpent) -> tuple[int, ...]:
    """What a d6 showed each time. The table's own die has none to draw."""
    if not spend.roll or use_in(spend).adds == "own die":
        return ()
    sixes, last = divmod(spend.roll - 1, 6)
    return (6,) * sixes + (last + 1,)


def _rolls(spend: ChipSpent) -> str:
    return " + ".join(map(str, faces(spend))) if 1 < len(faces(spend)) < 7 else str(spend.roll)


def a_chip(colour: Colour | None = None) -> str:
    return f"a {colour} chip" if colour else "a chip"


def spend_in_words(spend: ChipSpent) -> str:
    return f"{spend.person} spends a {spend.colour} chip"


def chip_result(spend: ChipSpent) -> tuple[str, str]:
    """What a spent chip bought, and how it works."""
    use = use_in(spend)
    if spend.own and spend.roll:
        how = f"A 6 rolls again: {_rolls(spend)}" if len(faces(spend)) > 1 else use.name
        return f"+{spend.roll + spend.bonus} to the total", how
    if spend.roll:
        return f"+{spend.roll + spend.bonus} to the total", "A 1 is no critical failure"
    return f"{use.bought} + {spend.bonus}" if spend.bonus and not spend.own else use.bought, use.how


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
