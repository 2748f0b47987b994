"""The turn order in words."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from tablehand.core.cards import JOKERS, spoken
from tablehand.core.text import counted, detailed, isolated, listed
from tablehand.game.base import Effect, Entry, Person
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.turns.entries import (
    CalledIn,
    DealtIn,
    DroppedOut,
    FightEnded,
    FightersJoined,
    FoesPrepared,
    KnackSet,
    Placed,
    Placing,
    Redrew,
    Reordered,
    RoundBegun,
    TurnHeld,
    TurnPassed,
    Who,
)
from tablehand.mechanics.turns.state import KEY, Fight, Knack, Method, Pick, TurnOptions, options_of

METHODS: dict[Method, str] = {
    "cards": "By action cards",
    "numbers": "By numbers",
    "hand": "By hand",
}
PICKS: dict[Pick, str] = {
    "one": "draws one card",
    "best of 2": "draws 2 and keeps the best",
    "best of 3": "draws 3 and keeps the best",
    "worse of 2": "draws 2 and keeps the worse",
}
_STEPS = {
    TurnPassed: "the next turn",
    TurnHeld: "the hold",
    CalledIn: "acting out of turn",
    FightersJoined: "joining the fight",
    FoesPrepared: "preparing foes",
    DroppedOut: "dropping out",
    Redrew: "the extra card",
    Placed: "the change of place",
    Reordered: "the change of place",
    KnackSet: "the change of knack",
    FightEnded: "the end of the fight",
}


class TurnWording(Wording):
    gist = "Whose turn it is, and who is next"
    option_names = MappingProxyType(
        {
            "method": "the turn order",
            "pays_with": "an extra card's cost",
            "real_cards": "real cards",
        }
    )

    def line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case RoundBegun():
                said = f"Round {entry.round}" if entry.round > 1 else "A fight begins"
                said = f"{said}, after a shuffle" if entry.shuffled else said
                return ". ".join((said, *map(_with_place, jokers_in(entry.placings))))
            case TurnPassed(to=None):
                return "The turn is over"
            case TurnPassed(to=str() | Person() as who):
                return f"It is {named(who)}'s turn"
            case TurnHeld():
                return f"{named(entry.who)} holds"
            case CalledIn():
                return f"{named(entry.who)} acts now"
            case FightersJoined():
                return joined_in_words(entry.placings)
            case FoesPrepared():
                return detailed("Foes are prepared", listed(map(named, entry.foes)))
            case DroppedOut():
                return f"{named(entry.who)} is out of the fight"
            case Redrew(placing=Placing(who=who, card=int(kept))):
                if kept == entry.drawn:
                    return f"{named(who)} draws again, and takes the {spoken(kept)}"
                return f"{named(who)} draws the {spoken(entry.drawn)}, and keeps the {spoken(kept)}"
            case Placed():
                return _with_place(entry.placing)
            case Reordered():
                return f"{named(entry.who)} moves {entry.way} the order"
            case KnackSet():
                return f"{named(entry.who)} now {knack_in_words(entry.knack)}"
            case FightEnded():
                return f"The fight ends after {counted(entry.rounds, 'round')}"
        raise TypeError(entry)

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        if not isinstance(effect, DealtIn):
            return []
        first, *_ = getattr(entry, "effects", (None,))
        if effect is not first or effect.placings[1:]:
            return [joined_in_words(effect.placings)]
        # The line has just named them, and nobody else.
        jokers = (
            f"with the {spoken(card)}" for each in effect.placings if (card := each.card) in JOKERS
        )
        return ["now in the fight", *jokers]

    def step_name(self, entry: Entry) -> str:
        if isinstance(entry, RoundBegun):
            return f"the start of round {entry.round}"
        return next(name for kind, name in _STEPS.items() if isinstance(entry, kind))

    def books(self, table: Table, secrets: bool) -> str:
        return "54 action cards" if options_of(table).method == "cards" else ""

    def between_sessions(self, table: Table) -> str:
        return "The fight ends." if table.of(Fight).round else ""

    def forecast(self, before: Table, after: Table) -> Iterator[str]:
        if KEY in before.holdings and before.of(Fight).round and not after.of(Fight).round:
            yield "The fight ends."
        options = options_of(after)
        if after.plays(KEY) and options.method == "cards" and options.pays_with:
            name, on = isolated(options.pays_with), after.house.mechanics
            coins = (c for key in on for c in after.catalogue[key].rules.currencies(after.house))
            if options.pays_with.casefold() not in map(str.casefold, coins):
                yield f"This game has no {name}, so one more card will be free."
            elif options.pays_with != options_of(before).pays_with:
                yield f"One more card will cost 1 {name}."

    def setting(self, option: str, house: House) -> str:
        options = house.of(TurnOptions)
        cost = f"One more card costs 1 {isolated(options.pays_with)}."
        return {
            "method": f"The order goes {METHODS[options.method].lower()}.",
            "pays_with": cost if options.pays_with else "One more card is free.",
            "real_cards": "The table deals real cards." if options.real_cards else "The app deals.",
        }[option]


def named(who: Who) -> str:
    return isolated(who) if isinstance(who, str) else str(who)


def jokers_in(placings: Sequence[Placing]) -> list[Placing]:
    return [each for each in placings if each.card in JOKERS]


def joined_in_words(placings: Sequence[Placing]) -> str:
    names = listed(named(each.who) for each in placings)
    said = f"{names} joins the fight" if len(placings) == 1 else f"{names} join the fight"
    return ". ".join((said, *map(_with_place, jokers_in(placings))))


def knack_in_words(knack: Knack) -> str:
    parts = [PICKS[knack.pick]] if knack.pick != "one" else []
    if knack.above_five:
        parts.append("redraws until above 5")
    if knack.bonus:
        parts.append(f"rolls with {knack.bonus:+}".replace("-", "−"))
    return listed(parts) or "has no knack"


def _with_place(placing: Placing) -> str:
    what = placing.number if placing.card is None else f"the {spoken(placing.card)}"
    return f"{named(placing.who)} has {what}"
