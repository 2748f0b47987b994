"""Who sits at the table: arrivals, departures, absences and a character's details."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.rules import limits
from tablehand.rules.bullets.tax import collect
from tablehand.rules.chance import Chance
from tablehand.rules.decks.piles import new_deck
from tablehand.rules.decks.state import Score
from tablehand.rules.entries import Arrived, Departed, PresenceChanged, SeatEdited, SeatMoved
from tablehand.rules.fate.cashing import CashIn, cash_in
from tablehand.rules.fate.pot import deal_late, return_hand
from tablehand.rules.fate.state import ALLOWANCE, Hand
from tablehand.rules.house import Ability, clean_house
from tablehand.rules.refusal import Refusal
from tablehand.rules.state import Outcome, Seat, Table
from tablehand.rules.text import clean_name, one_line


class Newcomer(NamedTuple):
    name: str
    player: str = ""
    allowance: int = ALLOWANCE

    def cleaned(self) -> "Newcomer":
        return Newcomer(
            clean_name(self.name),
            one_line(self.player, limits.NAME, "A player's name"),
            limits.within(self.allowance, 0, limits.ALLOWANCE, "A chip allowance"),
        )


def arrive(
    table: Table, chance: Chance, newcomers: Sequence[Newcomer], guest: bool = False
) -> Outcome:
    if not newcomers:
        raise Refusal("Type a name for the new character.")
    return Outcome(*seat_newcomers(table, chance, newcomers, len(table.seats), guest))


def seat_newcomers(
    table: Table, chance: Chance, newcomers: Sequence[Newcomer], place: int, guest: bool = False
) -> tuple[Table, Arrived]:
    """Each brings 3 Bullets and a deck (B2, D1), and draws if the deal is done (F2)."""
    if (count := len(table.seats) + len(newcomers)) > limits.SEATS:
        raise Refusal(f"The table has at most {limits.SEATS} seats; that would make {count}.")
    new = [
        Seat(
            seat_id,
            each.name,
            each.player,
            new_deck(chance),
            hand=Hand(allowance=each.allowance),
            guest=guest,
        )
        for seat_id, each in enumerate(map(Newcomer.cleaned, newcomers), table.seats_made + 1)
    ]
    seats = (*table.seats[:place], *new, *table.seats[place:])
    table = replace(table, seats=seats, seats_made=table.seats_made + len(new))
    table, draws = deal_late(table, chance, [seat.id for seat in new])
    return table, Arrived(tuple(seat.party for seat in new), draws, guest)


def depart(
    table: Table,
    chance: Chance,
    leavers: Sequence[int],
    *,
    died: bool = False,
    chosen: Sequence[int] = (),
    replacement: Newcomer | None = None,
) -> Outcome:
    """B10, B11 and F12. Chosen seats pay a tied tax. A replacement takes the first free seat."""
    if not leavers:
        raise Refusal("Pick who leaves.")
    place = min(table.seats.index(table.seat(seat_id)) for seat_id in leavers)
    table, entry = unseat(table, chance, leavers, chosen)
    arrived = None
    if replacement:
        table, arrived = seat_newcomers(table, chance, [replacement], place)
    return Outcome(table, replace(entry, died=died, replacement=arrived))


def unseat(
    table: Table, chance: Chance, leavers: Sequence[int], chosen: Sequence[int] = ()
) -> tuple[Table, Departed]:
    tax = collect(table, chance, leavers, chosen)
    table = tax.table
    for seat_id in leavers:
        table = return_hand(table, seat_id)
    entry = Departed(tuple(levy.party for levy in tax.handed_in))
    if "bullets" in table.house.mechanics:
        entry = replace(entry, handed_in=tax.handed_in, taxed=tax.paid)
    move = None if table.move and table.move.seat in leavers else table.move
    seats = tuple(seat for seat in table.seats if seat.id not in leavers)
    return replace(table, seats=seats, move=move), entry


def edit_seat(
    table: Table,
    chance: Chance,
    seat_id: int,
    details: Newcomer,
    scores: Mapping[str, int] | None = None,
    guest: bool | None = None,
) -> Outcome:
    """Scores go by the ability's name, and a new name joins the campaign's list (D6)."""
    seat, details = table.seat(seat_id), details.cleaned()
    deck = seat.deck
    if scores is not None:
        table, entered = _scores(table, scores)
        deck = replace(deck, scores=entered)
    table = table.with_seat(
        seat_id,
        name=details.name,
        player=details.player,
        deck=deck,
        hand=replace(seat.hand, allowance=details.allowance),
        guest=seat.guest if guest is None else guest,
    )
    # The GM has drawn for this player already, under either name.
    if seat.hand.dealt and seat.player_key in table.fate.players:
        players = (*table.fate.players, table.seat(seat_id).player_key)
        table = table.with_fate(players=tuple(dict.fromkeys(players)))
    return Outcome(table, SeatEdited(table.party(seat_id), seat.name))


def move_seat(table: Table, chance: Chance, seat_id: int, by: int) -> Outcome:
    seat, seats = table.seat(seat_id), list(table.seats)
    place = seats.index(seat) + by
    if not 0 <= place < len(seats):
        raise Refusal(f"{seat.party} already has the {'first' if by < 0 else 'last'} seat.")
    seats.remove(seat)
    seats.insert(place, seat)
    return Outcome(replace(table, seats=tuple(seats)), SeatMoved(seat.party, place + 1))


def mark_absent(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """T2."""
    seat = table.present(seat_id)
    entry = PresenceChanged(seat.party, "absent")
    return Outcome(table.with_seat(seat_id, presence="absent"), entry)


def mark_here(table: Table, chance: Chance, seat_id: int) -> Outcome:
    seat = table.seat(seat_id)
    if seat.here:
        raise Refusal(f"{seat.party} is already here.")
    table, draws = deal_late(table.with_seat(seat_id, presence="here"), chance, [seat_id])
    return Outcome(table, PresenceChanged(seat.party, "here", draws))


def go_home(table: Table, chance: Chance, seat_id: int, choice: CashIn | None) -> Outcome:
    """F12. With no choice, the chips wait for the end of the session."""
    seat, earning = table.present(seat_id), None
    if choice is not None and "fate" in table.house.mechanics:
        table, earning = cash_in(table, chance, seat_id, choice)
    entry = PresenceChanged(seat.party, "home", earning=earning)
    return Outcome(table.with_seat(seat_id, presence="home"), entry)


def _scores(table: Table, scores: Mapping[str, int]) -> tuple[Table, tuple[Score, ...]]:
    abilities = list(table.house.abilities)
    keys = {ability.name.casefold(): ability.key for ability in abilities}
    entered = {}
    for typed, value in scores.items():
        name = clean_name(typed, "An ability's name")
        if name.casefold() not in keys:
            keys[name.casefold()] = max(keys.values(), default=0) + 1
            abilities.append(Ability(keys[name.casefold()], name))
        entered[keys[name.casefold()]] = limits.within(value, 0, limits.SCORE, "A score")
    if len(abilities) > len(table.house.abilities):
        table = replace(table, house=clean_house(replace(table.house, abilities=tuple(abilities))))
    return table, tuple(Score(*each) for each in entered.items())
