"""What the table sees of a fight. Nothing here reads the deck, the knacks or those who wait."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablehand.core.cards import JOKERS, name_of, spoken
from tablehand.core.looks import Avatar
from tablehand.core.text import counted, listed
from tablehand.game.avatars import npc_avatar
from tablehand.game.base import Entry, Person
from tablehand.game.table import Table
from tablehand.mechanics.turns.entries import (
    FightEnded,
    FightersJoined,
    Placed,
    Placing,
    Redrew,
    RoundBegun,
    Who,
    who_is,
)
from tablehand.mechanics.turns.shown import (
    DealProp,
    DrawProp,
    FighterShown,
    OrderShown,
    Standing,
    SwordsProp,
)
from tablehand.mechanics.turns.state import Fight, options_of
from tablehand.mechanics.turns.words import TurnWording, jokers_in, named
from tablehand.public.build import PublicPart, lit, place_of_person
from tablehand.public.view import Moment


class TurnsPublic(PublicPart):
    def held(self, table: Table, holder: int) -> None:
        return None

    def centrepiece(self, table: Table) -> OrderShown | None:
        fight, by_hand = table.of(Fight), options_of(table).method == "hand"
        if not fight.round:
            return None
        standings: dict[int | None, Standing] = {f.id: "holding" for f in fight.order if f.holding}
        standings |= dict.fromkeys(fight.acted, "acted")
        standings |= {each.id: "next" for each in fight.to_come[: not by_hand]}
        standings[fight.turn] = "up"
        fighters = (
            replace(
                _shown(Placing(who_is(table, each), each.card, each.number), table),
                standing=standings.get(each.id, "to come"),
            )
            for each in fight.order
        )
        return OrderShown(fight.round, tuple(fighters), by_hand)

    def is_quiet(self, entry: Entry) -> bool:
        if isinstance(entry, Placed):
            return entry.placing.card not in JOKERS
        if isinstance(entry, RoundBegun):  # with nothing dealt, the round's number says it all
            return entry.round > 1 and all(each.card is None for each in entry.placings)
        return not isinstance(entry, FightersJoined | Redrew | FightEnded)

    def moment(self, entry: Entry, after: Table) -> Moment:
        said = TurnWording().line(entry, secrets=False)
        match entry:
            case RoundBegun():
                said = f"Round {entry.round}" if entry.round > 1 else "A fight begins"
                above = "The deck is shuffled" if entry.shuffled else ""
                deal = DealProp(_all_shown(entry.placings, after))
                return _joker(said, entry.placings, after) or Moment(
                    above or said * (entry.round == 1), f"ROUND {entry.round}", "", "gold", deal
                )
            case FightersJoined():
                deal = DealProp(_all_shown(entry.placings, after))
                return _joker("Into the fight", entry.placings, after) or Moment(
                    said, "INTO THE FIGHT", prop=deal
                )
            case Redrew(placing=placing):
                said = f"{named(placing.who)} draws again"
                drew = DrawProp(_all_shown([placing], after), name_of(placing.passed_over[0]))
                if placing.card != entry.drawn:
                    kept = f"The {spoken(placing.card or 0)} stays"
                    return _lit(Moment(said, "NO BETTER", kept, prop=drew), [placing], after)
                better = _lit(Moment(said, "BETTER", tone="good"), [placing], after)
                return replace(_joker(said, [placing], after) or better, prop=drew)
            case Placed() if joker := _joker("", [entry.placing], after):
                return joker
            case FightEnded():
                rounds = f"After {counted(entry.rounds, 'round')}"
                return Moment("", "THE FIGHT IS OVER", rounds, "gold", SwordsProp())
        return Moment(said)


def _joker(headline: str, placings: Sequence[Placing], after: Table) -> Moment | None:
    if not (lucky := jokers_in(placings)):
        return None
    names, one = listed(named(each.who) for each in lucky), len(lucky) == 1
    detail = f"{names} acts at any time, with +2" if one else f"{names} act at any time, with +2"
    prop = DrawProp(_all_shown(lucky, after))
    return _lit(
        Moment(headline, "JOKER!" if one else "BOTH JOKERS!", detail, "gold", prop), lucky, after
    )


def _lit(moment: Moment, placings: Sequence[Placing], after: Table) -> Moment:
    return lit(moment, after, *(each.who for each in placings if isinstance(each.who, Person)))


def _all_shown(placings: Sequence[Placing], table: Table) -> tuple[FighterShown, ...]:
    return tuple(_shown(each, table) for each in placings)


def crest_of(foe: str) -> tuple[Avatar, str]:
    """Bandit 1 and Bandit 2 have one shield, lettered B1 and B2."""
    kind, _, copy = foe.rpartition(" ")
    kind, copy = (kind, copy) if kind and copy.isdecimal() and len(copy) < 3 else (foe, "")
    initial = next((letter.upper() for letter in kind if letter.isalnum()), "")
    return npc_avatar(kind), initial + copy


def _shown(placing: Placing, table: Table) -> FighterShown:
    who: Who = placing.who
    card = "" if placing.card is None else name_of(placing.card)
    if isinstance(who, str):
        avatar, letters = crest_of(who)
        return FighterShown(who, avatar, card, placing.number, crest=letters)
    place = place_of_person(who, table)
    plaque = place if isinstance(place, int) else None
    return FighterShown(who.name, table.avatar(who.id), card, placing.number, plaque=plaque)


PART: PublicPart = TurnsPublic()
