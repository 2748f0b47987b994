"""What the table sees of the fate pot: only a seat's chips are face up (F13)."""

from collections.abc import Iterable
from itertools import islice, zip_longest

from msgspec.structs import replace

from tablehand.core.text import counted
from tablehand.game.base import Entry
from tablehand.game.entries import NpcChanged, SessionEnded
from tablehand.game.log import found_in, people
from tablehand.game.table import Table
from tablehand.mechanics.fate.entries import (
    Cashed,
    ChipCashed,
    ChipSpent,
    Dealt,
    DieRead,
    Draw,
    Earning,
    LegendEarned,
    OwedSettled,
    Passed,
    Rewarded,
)
from tablehand.mechanics.fate.rules.cashing import XP_PER_LEGEND, XP_PER_PIP
from tablehand.mechanics.fate.shown import (
    CHIP_BACK,
    BacksShown,
    ChipsShown,
    Earned,
    EarningsProp,
    LegendProp,
    LegendsShown,
)
from tablehand.mechanics.fate.state import COLOURS, KEY, Fate, FateOptions, chips_of, owed_to
from tablehand.mechanics.fate.words import (
    FateWording,
    a_chip,
    chip_result,
    faces,
    overflow_in_words,
    spend_in_words,
)
from tablehand.mechanics.fate.words.hints import hint
from tablehand.public.build import PublicPart, actor, fly, lit, place_of_person
from tablehand.public.view import (
    FACE_DOWN,
    GM_KEY,
    Flight,
    Held,
    Hint,
    Moment,
    Prop,
    ReserveProp,
    Token,
    TokensProp,
)

_MOST_SIXES = 4  # that fit on the stage


class FatePublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held:
        chips = chips_of(table, holder).each() + (FACE_DOWN,) * owed_to(table, holder)
        return ChipsShown(chips) if holder > 0 else BacksShown(len(chips))

    def common(self, table: Table) -> LegendsShown | None:
        fate = table.of(Fate)
        count = fate.stock.legend + fate.legends_unseen
        return LegendsShown(count) if count else None

    def hints(self, table: Table) -> tuple[Hint, ...]:
        options = table.house.of(FateOptions)
        seen = {colour for hand in table.of(Fate).hands.values() for colour in hand.chips.each()}
        return tuple(hint(options, c) for c in COLOURS if c in options.colours or c in seen)

    def moment(self, entry: Entry, after: Table) -> Moment:
        moment = self._moment(entry, after)
        return moment if isinstance(entry, ChipCashed) else _overflowing(moment, entry)

    def _moment(self, entry: Entry, after: Table) -> Moment:
        match entry:
            case ChipCashed(cashed=cashed):
                chip, seat = Token(KEY, entry.colour), place_of_person(cashed.seat, after)
                moment = Moment(
                    f"{cashed.seat} cashes {a_chip(entry.colour)}",
                    f"+{cashed.points} BOUNTY POINTS" if cashed.points > 1 else "+1 BOUNTY POINT",
                    f"{cashed.total:,} in all",
                    "gold",
                    TokensProp(chip, giver=actor(cashed.seat, after)),
                    fly(chip, seat, "stage"),
                )
            case Dealt() | OwedSettled():
                word = "THE DEAL" if isinstance(entry, Dealt) else "DRAWN"
                detail = "Draw your chips" if any(draw.owed for draw in entry.draws) else ""
                # Chips whose colours are entered later were on the plaques already.
                flights = _drawn(entry.draws, after) if isinstance(entry, Dealt) else ()
                moment = Moment(
                    "From the fate pot", word, detail, "gold", ReserveProp(KEY), flights
                )
                if isinstance(entry, Dealt):
                    return replace(moment, line=detail or "The chips are dealt")
            case ChipSpent():
                moment = _chip(entry, after, leaves_hand=True)
            case DieRead():
                moment = _chip(entry.spend, after, leaves_hand=False)
            case Rewarded(draw=drawn):
                flights = _drawn([drawn], after)
                prop: Prop = ReserveProp(KEY)
                if flights:
                    taker = actor(drawn.person, after)
                    prop = TokensProp(flights[0].token, taker=taker, prize=True)
                said = FateWording().line(replace(entry, cashed=()), secrets=False)
                detail = "Draw it from the pot" if drawn.owed else ""
                moment = Moment(said, "A REWARD", detail, "gold", prop, flights)
            case Passed():
                chip, ends = Token(KEY, entry.colour or FACE_DOWN), (entry.giver, entry.receiver)
                giver, receiver = (place_of_person(each, after) for each in ends)
                moment = Moment(
                    f"{entry.giver} passes {a_chip(entry.colour)}",
                    "A HELPING HAND",
                    f"To {entry.receiver}",
                    "good",
                    TokensProp(chip, giver=actor(ends[0], after), taker=actor(ends[1], after)),
                    fly(chip, giver, receiver),
                )
                return lit(moment, after, *ends)
            case LegendEarned():
                detail = "A legend chip goes into the pot"
                moment = Moment("A deed worth telling", "LEGEND", detail, "gold", LegendProp())
            case _:
                moment = Moment(FateWording().line(entry, secrets=False), "PUT RIGHT")
        return lit(moment, after, *islice(people(entry), 1))

    def joined(self, moment: Moment, entry: Entry, after: Table) -> Moment:
        moment = replace(moment, flights=moment.flights + _drawn(found_in(entry, Draw), after))
        moment = _overflowing(moment, entry)
        if isinstance(entry, NpcChanged) and entry.how in ("appeared", "revealed"):
            chips = chips_of(after, entry.npc.id).total + owed_to(after, entry.npc.id)
            if chips:
                hand = TokensProp(CHIP_BACK, chips, giver=actor(entry.npc, after))
                moment = replace(moment, prop=hand)
            elif not after.house.of(FateOptions).draws.npc:
                return moment
            return replace(moment, detail=f"Holding {counted(chips, 'chip')}")
        earnings = found_in(entry, Earning)
        if rows := tuple(
            Earned(e.seat.name, e.dice, e.legends, e.tonight, e.total, _typed_total(e))
            for e in earnings
        ):
            word = "EXPERIENCE" if isinstance(entry, SessionEnded) else moment.verdict
            return replace(moment, verdict=word, prop=EarningsProp(rows))
        return moment


def _typed_total(earning: Earning) -> int:
    pips = (earning.gained - earning.legends * XP_PER_LEGEND) // XP_PER_PIP
    return 0 if earning.dice else max(0, pips)


def _overflowing(moment: Moment, entry: Entry) -> Moment:
    """F18."""
    full = list(found_in(entry, Cashed))
    if len(full) > 1:
        return replace(moment, detail=f"{len(full)} hands are full: the cheapest chips are cashed")
    return replace(moment, detail=overflow_in_words(full[0])) if full else moment


def _drawn(draws: Iterable[Draw], after: Table) -> tuple[Flight, ...]:
    """A chip each in turn."""
    hands = [
        [
            Flight(
                Token(KEY, colour) if draw.person.is_seat else CHIP_BACK,
                "reserve",
                place_of_person(draw.person, after),
            )
            for colour in draw.chips.each() + (FACE_DOWN,) * draw.owed
        ]
        for draw in draws
    ]
    return tuple(flight for turn in zip_longest(*hands) for flight in turn if flight)


def _chip(spend: ChipSpent, after: Table, *, leaves_hand: bool) -> Moment:
    (bought, detail), chip = chip_result(spend), Token(KEY, spend.colour)
    if spend.gm_draw and not spend.gm_draw.short:
        detail = "The GM draws from the pot"
    payer = GM_KEY if spend.from_pool else place_of_person(spend.person, after)
    dice = faces(spend) if len(faces(spend)) <= _MOST_SIXES + 1 else ()
    prop = TokensProp(chip, bonus=spend.roll + spend.bonus, giver=actor(spend.person, after))
    if dice:
        prop = replace(prop, die=dice[-1], sixes=len(dice) - 1, bonus=spend.bonus)
    return Moment(
        spend_in_words(spend),
        bought.upper(),
        detail,
        "gold" if spend.colour == "legend" else "good" if spend.person.is_seat else "bad",
        prop,
        fly(chip, payer, "stage", leaves_hand) + _drawn(found_in(spend, Draw), after),
    )


PART: PublicPart = FatePublic()
