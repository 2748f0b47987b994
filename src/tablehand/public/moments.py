"""Turns a public log entry into its moment on the stage."""

from collections.abc import Iterable
from itertools import islice, zip_longest

from msgspec.structs import replace

from tablehand.narration.lines import line, remarks, tax_in_words
from tablehand.narration.terms import RUNGS, chip_result, move_text, verdict
from tablehand.public.build import AWAY, npc_keys
from tablehand.public.view import (
    GM_KEY,
    CardsProp,
    ContestProp,
    Earned,
    EarningsProp,
    Flight,
    LegendProp,
    Moment,
    Place,
    PotProp,
    ShuffleProp,
    Throw,
    Token,
    TokensProp,
)
from tablehand.rules import entries as whole
from tablehand.rules.base import Entry, Party
from tablehand.rules.bullets import entries as bullets
from tablehand.rules.bullets.state import PER_SEAT
from tablehand.rules.decks import entries as decks
from tablehand.rules.decks.cards import NAMES, names
from tablehand.rules.decks.state import Move
from tablehand.rules.fate import entries as fate
from tablehand.rules.log import parties
from tablehand.rules.state import Table
from tablehand.rules.text import counted, isolated, listed

# A correction may move hundreds of things; a handful in the air says enough.
_MOST_IN_THE_AIR = 12


def moment_of(entry: Entry, after: Table) -> Moment:
    if isinstance(entry, bullets.BulletEntry):
        moment = _bullets(entry)
    elif isinstance(entry, decks.DeckEntry):
        moment = _decks(entry, after)
    elif isinstance(entry, fate.FateEntry):
        moment = _fate(entry, after)
    else:
        moment = _whole(entry, after)
    if isinstance(entry, fate.Dealt | whole.SessionEnded | whole.Corrected):
        return moment
    # Both sides of a transfer or a contest; otherwise the one who acts.
    lit = islice(parties(entry), 2 if isinstance(entry, bullets.BulletEntry) else 1)
    places = (_place(party, after) for party in lit)
    return replace(moment, spotlight=tuple(place for place in places if isinstance(place, int)))


def _place(end: Party | whole.Pile | None, after: Table) -> Place:
    if not isinstance(end, Party):
        return "pot" if end == "pot" else "away"
    if end.id < 0:
        return npc_keys(after).get(end.id, "stage")
    return end.id if end.id == GM_KEY or after.find(end.id) else "stage"


def _fly(token: Token, source: Place, target: Place, count: int = 1) -> tuple[Flight, ...]:
    return (Flight(token, source, target),) * count


def _handed(moved: bullets.Transfer | None) -> tuple[Flight, ...]:
    return _fly("bullet", moved.source.id, moved.target.id, moved.count) if moved else ()


def _drawn(draws: Iterable[fate.Draw | None], after: Table) -> tuple[Flight, ...]:
    """A chip each in turn. Only a seat's are face up (F13)."""
    hands = [
        [
            Flight(colour if draw.party.is_seat else "face-down", "pot", _place(draw.party, after))
            for colour in draw.chips.each()
        ]
        for draw in draws
        if draw
    ]
    return tuple(flight for turn in zip_longest(*hands) for flight in turn if flight)


def _bullets(entry: bullets.BulletEntry) -> Moment:
    match entry:
        case bullets.BulletsSpent(transfer=moved) | bullets.BulletsGiven(transfer=moved):
            some = counted(moved.count, "Bullet")
            if isinstance(entry, bullets.BulletsGiven):
                text = (f"{moved.source} gives {moved.target} {some}", "A GIFT")
                detail = "Held until this roll is over"
            else:
                text = (f"{moved.source} spends {some}", "SPENT")
                detail = remarks(entry, secrets=False) or f"Paid to {moved.target.in_passing}"
            prop = TokensProp("bullet", moved.count)
            return Moment(*text, detail, "gold", prop, _handed(moved))
        case bullets.ContestSettled():
            won, lost = entry.winner, entry.loser
            throws = entry.throws and ContestProp(
                (
                    Throw(won.name, entry.throws[0].dice, entry.throws[0].total, won=True),
                    Throw(lost.name, entry.throws[1].dice, entry.throws[1].total, won=False),
                )
            )
            return Moment(
                f"{won} and {lost.in_passing} want the same roll",
                "CONTEST",
                f"{won} {'spends' if entry.transfer else 'may spend'}: {RUNGS[entry.rung]}",
                "gold",
                throws or TokensProp("bullet"),
                _handed(entry.transfer),
            )
        case bullets.RollOpened():
            word = "OPEN ROLL" if entry.number == 1 else "NEXT ROLL"
            return Moment(line(entry, False), word, "One roll takes one spend")
        case bullets.ChainEnded(freed=freed):
            return Moment("The chain ends", "SETTLED", "Gifts are free to spend" * bool(freed))
    raise TypeError(entry)


def _move(entry: decks.MoveMade | decks.WatersTested, move: Move, after: Table) -> Moment:
    testing = isinstance(entry, decks.WatersTested)
    parts = (
        str(entry.seat),
        isolated(move.name),
        f"Danger {move.danger}",
        f"riding tall +{move.tall}" if move.tall else "",
        "testing the waters" if testing else "",
        "shuffled first" if entry.shuffled else "",
    )
    word, story = verdict(move.clean, move.perks)
    text = isolated(move_text(after.house.move(move.name), move.clean, move.perks))
    return Moment(
        "  ·  ".join(filter(None, parts)),
        word,
        f"{story}{':' * bool(move.perks and text)} {text}".strip(),
        "good" if move.clean else "bad",
        CardsProp(names(move.cards) or (None,) * move.size, (move.size - 1) * testing, move.perks),
    )


def _decks(entry: decks.DeckEntry, after: Table) -> Moment:
    said = line(entry, secrets=False)
    match entry:
        case decks.MoveMade() | decks.WatersTested() if after.move:
            return _move(entry, after.move, after)
        case decks.Shuffled(how="penalty"):
            detail = "Its face cards are shuffled back in"
            return Moment(f"{entry.seat}'s discards", "MESSY PILE", detail, "bad", ShuffleProp())
        case decks.Shuffled():
            return Moment(said, "SHUFFLED", prop=ShuffleProp())
        case decks.ShinesChanged():
            ends: tuple[Place, Place] = ("stage", entry.seat.id)
            source, target = ends if entry.change > 0 else ends[::-1]
            word = f"{entry.change:+} SHINE".replace("-", "−")
            return Moment(
                said, word, "", "gold", TokensProp("shine"), _fly("shine", source, target)
            )
        case decks.CardSleeved() | decks.SleevePlayed():
            word = "UP THE SLEEVE" if isinstance(entry, decks.CardSleeved) else "PLAYED"
            return Moment(said, word, tone="gold", prop=CardsProp((NAMES[entry.card],)))
    return Moment(said, "NEW DECK", prop=ShuffleProp())


def _chip(spend: fate.ChipSpent, after: Table, *, leaves_hand: bool) -> Moment:
    word, detail = chip_result(spend)
    if spend.gm_draw and not spend.gm_draw.short:
        detail = "The GM draws from the pot"
    payer = GM_KEY if spend.from_pool else _place(spend.party, after)
    return Moment(
        f"{spend.party} spends a {spend.colour} chip",
        word,
        detail,
        "gold" if spend.colour == "legend" else "good",
        TokensProp(spend.colour, die=spend.die, bonus=spend.bonus),
        _fly(spend.colour, payer, "stage", leaves_hand) + _drawn([spend.gm_draw], after),
    )


def _fate(entry: fate.FateEntry, after: Table) -> Moment:
    match entry:
        case fate.Dealt() | fate.OwedSettled():
            word = "THE DEAL" if isinstance(entry, fate.Dealt) else "DRAWN"
            detail = "Draw your chips" * any(draw.owed for draw in entry.draws)
            flights = _drawn(entry.draws, after)
            return Moment("From the fate pot", word, detail, "gold", PotProp(), flights)
        case fate.ChipSpent():
            return _chip(entry, after, leaves_hand=True)
        case fate.DieRead():
            return _chip(entry.spend, after, leaves_hand=False)
        case fate.LegendEarned():
            detail = "A legend chip goes into the pot"
            return Moment("A deed worth telling", "LEGEND", detail, "gold", LegendProp())
        case fate.NpcChanged(how="appeared" | "revealed"):
            chips = after.fate.npc(entry.npc.id).chips.total
            return Moment(
                "Someone important steps in",
                entry.npc.name,
                f"Holding {counted(chips, 'chip')}",
                "bad",
                TokensProp("face-down", chips) if chips else None,
                _drawn([entry.draw], after),
            )
        case fate.NpcChanged():
            return Moment(line(entry, False), entry.npc.name if entry.how == "renamed" else "GONE")
    raise TypeError(entry)


def _earnings(earnings: Iterable[fate.Earning | None]) -> EarningsProp | None:
    rows = tuple(Earned(e.seat.name, e.dice, e.legends, e.tonight, e.total) for e in earnings if e)
    return EarningsProp(rows) if rows else None


def _welcome(entry: whole.Arrived | None, after: Table) -> tuple[Flight, ...]:
    if entry is None:
        return ()
    each = PER_SEAT * ("bullets" in after.house.mechanics)
    brought = (f for seat in entry.seats for f in _fly("bullet", "stage", seat.id, each))
    return (*brought, *_drawn(entry.draws, after))


def _departure(entry: whole.Departed, after: Table) -> Moment:
    one = len(entry.seats) == 1
    headline = f"{listed(entry.seats)} {'die' if entry.died else 'leave'}{'s' * one}"
    if entry.replacement:
        headline += f", and {listed(entry.replacement.seats)} joins"
    handed_in = _fly("bullet", "stage", GM_KEY, sum(levy.count for levy in entry.handed_in))
    taxed = tuple(Flight("bullet", party.id, "away") for party in entry.taxed)
    return Moment(
        headline,
        "REST IN PEACE" if entry.died else "FAREWELL",
        f"The tax takes {tax_in_words(entry.taxed)}" if taxed else "",
        "bad" if entry.died else "plain",
        TokensProp("bullet", len(taxed)) if taxed else None,
        handed_in + taxed + _welcome(entry.replacement, after),
    )


def _correction(entry: whole.Corrected, after: Table) -> Moment:
    flights = tuple(
        flight
        for shift in entry.shifts
        if entry.how != "recount"
        for flight in _fly(
            shift.thing if shift.public else "face-down",
            _place(shift.source, after),
            _place(shift.target, after),
            min(shift.count, _MOST_IN_THE_AIR),
        )
    )
    headline, _, detail = line(entry, False).partition(": ")
    if entry.how == "reassign":  # its headline holds a name, which may hold anything
        headline, detail = "Correction", f"That was meant for {entry.right}"
    return Moment(headline, "PUT RIGHT", detail[:1].upper() + detail[1:], flights=flights)


def _whole(entry: Entry, after: Table) -> Moment:
    match entry:
        case whole.Arrived():
            headline = line(replace(entry, draws=()), False)
            return Moment(headline, "WELCOME", tone="good", flights=_welcome(entry, after))
        case whole.Departed():
            return _departure(entry, after)
        case whole.PresenceChanged():
            return Moment(
                line(replace(entry, draws=(), earning=None), False),
                AWAY[entry.presence].upper() or "WELCOME",
                prop=_earnings([entry.earning]),
                flights=_drawn(entry.draws, after),
            )
        case whole.SessionEnded():
            prop = _earnings(entry.earnings)
            word = "EXPERIENCE" if prop else "UNTIL NEXT TIME"
            return Moment(f"Session {entry.number} is over", word, tone="gold", prop=prop)
        case whole.Corrected():
            return _correction(entry, after)
        case whole.ExperienceAdjusted():
            return Moment(line(entry, False), "PUT RIGHT")
    # Housekeeping gets a quiet line above the title.
    return Moment(line(entry, False), after.title)
