"""Who sits at the table: arrivals, departures, absences and a character's details."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from tablehand.core import limits
from tablehand.core.chance import Chance
from tablehand.core.limits import NAME
from tablehand.core.names import outline
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name, one_line
from tablehand.game.avatars import dressed
from tablehand.game.entries import Arrived, Departed, PresenceChanged, SeatEdited, SeatMoved
from tablehand.game.events import (
    Arriving,
    Decision,
    GoingHome,
    GoingMissing,
    Leaving,
    Returning,
    SeatChanging,
)
from tablehand.game.mechanic import set_off
from tablehand.game.table import Outcome, Seat, Table

_THE_GM = ("gm", "the gm")


class Newcomer(NamedTuple):
    name: str
    player: str = ""

    def cleaned(self) -> "Newcomer":
        return Newcomer(clean_name(self.name), one_line(self.player, NAME, "A player's name"))


def arrive(
    table: Table, chance: Chance, newcomers: Sequence[Newcomer], guest: bool = False
) -> Outcome:
    if not newcomers:
        raise Refusal("Type a name for the new character.")
    return Outcome(*seat_newcomers(table, chance, newcomers, len(table.seats), guest))


def seat_newcomers(
    table: Table, chance: Chance, newcomers: Sequence[Newcomer], place: int, guest: bool = False
) -> tuple[Table, Arrived]:
    if (count := len(table.seats) + len(newcomers)) > limits.SEATS:
        raise Refusal(f"The table has at most {limits.SEATS} seats; that would make {count}.")
    ids = range(table.seats_made + 1, table.seats_made + 1 + len(newcomers))
    new: list[Seat] = []
    for seat_id, each in zip(ids, newcomers, strict=True):
        new.append(dressed([*table.seats, *new], Seat(seat_id, *each.cleaned(), guest=guest)))
    seats = told_apart((*table.seats[:place], *new, *table.seats[place:]))
    table = replace(table, seats=seats, seats_made=table.seats_made + len(ids))
    table, effects = set_off(table, chance, Arriving(ids))
    return table, Arrived(tuple(map(table.person, ids)), effects, guest)


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Gives each namesake a letter, which it keeps for as long as it has a namesake."""
    typed = Counter([*_THE_GM, *(outline(seat.name) for seat in seats)])
    namesakes = [seat for seat in seats if typed[outline(seat.name)] > 1]
    taken, letters = set(typed), {}
    # Those who have a letter go first. It gives way only if someone else is now called that.
    for keeping in (True, False):
        for seat in namesakes:
            for letter in seat.letter if keeping else ascii_uppercase:
                if (
                    seat.id not in letters
                    and (shape := outline(f"{seat.name} {letter}")) not in taken
                ):
                    letters[seat.id] = letter
                    taken.add(shape)
    return tuple(replace(seat, letter=letters.get(seat.id, "")) for seat in seats)


def depart(
    table: Table,
    chance: Chance,
    leavers: Sequence[int],
    decisions: Sequence[Decision] = (),
    *,
    died: bool = False,
    replacement: Newcomer | None = None,
) -> Outcome:
    """A replacement takes the first seat that is freed (T4)."""
    if not leavers:
        raise Refusal("Pick who leaves.")
    place = min(table.seats.index(table.seat(seat_id)) for seat_id in leavers)
    staying = tuple(seat for seat in table.seats if seat.id not in leavers)
    table, entry = unseat(table, chance, leavers, decisions)
    arrived = None
    if replacement:
        table = replace(table, seats=staying)  # with their letters, in case it is a namesake
        table, arrived = seat_newcomers(table, chance, [replacement], place)
    return Outcome(table, replace(entry, died=died, replacement=arrived))


def unseat(
    table: Table, chance: Chance, leavers: Sequence[int], decisions: Sequence[Decision]
) -> tuple[Table, Departed]:
    gone = tuple(seat.person for seat in table.seats if seat.id in leavers)
    table, effects = set_off(
        table, chance, Leaving([each.id for each in gone], decisions=decisions)
    )
    seats = told_apart([seat for seat in table.seats if seat.id not in leavers])
    return replace(table, seats=seats), Departed(gone, effects)


def edit_seat(
    table: Table,
    chance: Chance,
    seat_id: int,
    details: Newcomer,
    decisions: Sequence[Decision] = (),
    guest: bool | None = None,
) -> Outcome:
    seat, (name, player) = table.seat(seat_id), details.cleaned()
    table = table.with_seat(
        seat_id,
        name=name,
        player=player,
        guest=seat.guest if guest is None else guest,
        letter=seat.letter if name == seat.name else "",
    )
    table = replace(table, seats=told_apart(table.seats))
    table, _ = set_off(table, chance, SeatChanging(seat, decisions=decisions))
    return Outcome(table, SeatEdited(table.person(seat_id), seat.called))


def move_seat(table: Table, chance: Chance, seat_id: int, by: int) -> Outcome:
    seat, seats = table.seat(seat_id), list(table.seats)
    place = seats.index(seat) + by
    if not 0 <= place < len(seats):
        raise Refusal(f"{seat.person} already has the {'first' if by < 0 else 'last'} seat.")
    seats.remove(seat)
    seats.insert(place, seat)
    return Outcome(replace(table, seats=tuple(seats)), SeatMoved(seat.person, place + 1))


def mark_absent(table: Table, chance: Chance, seat_id: int) -> Outcome:
    """T2."""
    seat = table.present(seat_id)
    table, effects = set_off(table, chance, GoingMissing(seat_id))
    entry = PresenceChanged(seat.person, "absent", effects)
    return Outcome(table.with_seat(seat_id, presence="absent"), entry)


def mark_here(table: Table, chance: Chance, seat_id: int) -> Outcome:
    seat = table.seat(seat_id)
    if seat.here:
        raise Refusal(f"{seat.person} is already here.")
    table, effects = set_off(table.with_seat(seat_id, presence="here"), chance, Returning(seat_id))
    return Outcome(table, PresenceChanged(seat.person, "here", effects))


def go_home(
    table: Table, chance: Chance, seat_id: int, decisions: Sequence[Decision] = ()
) -> Outcome:
    seat = table.present(seat_id)
    table, effects = set_off(table, chance, GoingHome(seat_id, decisions=decisions))
    entry = PresenceChanged(seat.person, "home", effects)
    return Outcome(table.with_seat(seat_id, presence="home"), entry)
