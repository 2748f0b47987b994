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
from tablehand.mechanics.fate.shown import (
    CHIP_BACK,
    BacksShown,
    ChipsShown,
    Earned,
    EarningsProp,
    LegendProp,
    LegendsShown,
)
from tablehand.mechanics.fate.state import KEY, Fate, chips_of, owed_to
from tablehand.mechanics.fate.words import FateWording, a_chip, chip_result, spend_in_words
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

_BUYS = {
    "white": "Reroll a save",
    "green": "Reroll an attack",
    "red": "+d6, and the GM draws",
    "blue": "+d6",
    "legend": "+d6 + 2, or any reroll",
}


class FatePublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held:
        chips = chips_of(table, holder).each() + (FACE_DOWN,) * owed_to(table, holder)
        return ChipsShown(chips) if holder > 0 else BacksShown(len(chips))

    def common(self, table: Table) -> LegendsShown | None:
        fate = table.of(Fate)
        count = fate.stock.legend + fate.legends_unseen
        return LegendsShown(count) if count else None

    def hints(self, table: Table) -> tuple[Hint, ...]:
        return tuple(Hint(Token(KEY, colour), (buys,)) for colour, buys in _BUYS.items())

    def moment(self, entry: Entry, after: Table) -> Moment:
        match entry:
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
                said = FateWording().line(entry, secrets=False)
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
        if isinstance(entry, NpcChanged) and entry.how in ("appeared", "revealed"):
            chips = chips_of(after, entry.npc.id).total + owed_to(after, entry.npc.id)
            if chips:
                hand = TokensProp(CHIP_BACK, chips, giver=actor(entry.npc, after))
                moment = replace(moment, prop=hand)
            return replace(moment, detail=f"Holding {counted(chips, 'chip')}")
        earnings = found_in(entry, Earning)
        if rows := tuple(
            Earned(e.seat.name, e.dice, e.legends, e.tonight, e.total) for e in earnings
        ):
            word = "EXPERIENCE" if isinstance(entry, SessionEnded) else moment.verdict
            return replace(moment, verdict=word, prop=EarningsProp(rows))
        return moment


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
    return Moment(
        spend_in_words(spend),
        bought.upper(),
        detail,
        "gold" if spend.colour == "legend" else "good" if spend.person.is_seat else "bad",
        TokensProp(chip, die=spend.die, bonus=spend.bonus, giver=actor(spend.person, after)),
        fly(chip, payer, "stage", leaves_hand) + _drawn(found_in(spend, Draw), after),
    )
