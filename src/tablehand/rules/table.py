"""The campaign as a whole: its founding, its house rules, and its sessions."""

from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from tablehand.rules.bullets import actions as bullets
from tablehand.rules.chance import Chance
from tablehand.rules.decks import piles
from tablehand.rules.entries import Founded, HouseChanged, Retitled, SessionEnded
from tablehand.rules.fate import cashing
from tablehand.rules.fate.cashing import CashIn
from tablehand.rules.fate.state import Fate
from tablehand.rules.house import House, clean_house
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer, seat_newcomers, unseat
from tablehand.rules.state import Outcome, Table
from tablehand.rules.text import clean_name


def found(
    chance: Chance, title: str, newcomers: Sequence[Newcomer], house: House | None = None
) -> Outcome:
    """A campaign's first step, which cannot be undone (T6)."""
    house = clean_house(house or House())
    table = Table(clean_name(title, "A title"), house, Fate(house.pot, house.pot))
    table, arrived = seat_newcomers(table, chance, newcomers, 0)
    return Outcome(table, Founded(table.title, arrived.seats))


def retitle(table: Table, chance: Chance, title: str) -> Outcome:
    title = clean_name(title, "A title")
    return Outcome(replace(table, title=title), Retitled(title))


def change_house(table: Table, chance: Chance, house: House) -> Outcome:
    house = clean_house(house)
    if house == table.house:
        raise Refusal("The house rules are already set that way.")
    keys = {ability.key for ability in house.abilities}
    for seat in table.seats:
        scores = tuple(score for score in seat.deck.scores if score.ability in keys)
        table = table.with_seat(seat.id, deck=replace(seat.deck, scores=scores))
    if table.move and table.move.ability not in keys:
        table = replace(table, move=replace(table.move, ability=0))
    old = asdict(table.house)
    parts = tuple(part for part, value in asdict(house).items() if value != old[part])
    table = cashing.restock(replace(table, house=house))
    waits = "pot" in parts and replace(table.fate.stock, legend=0) != house.pot
    return Outcome(table, HouseChanged(parts, waits))


def end_session(
    table: Table,
    chance: Chance,
    choices: Mapping[int, CashIn] | None = None,
    leaving: Sequence[int] = (),
    chosen: Sequence[int] = (),
) -> Outcome:
    """T3. Guests who are leaving cash in first, and the chosen seats pay a tie in their tax."""
    earnings = []
    if "fate" in table.house.mechanics:
        for seat in table.seats:
            choice = (choices or {}).get(seat.id, CashIn())
            table, earning = cashing.cash_in(table, chance, seat.id, choice)
            earnings.append(earning)
    guests = None
    if leaving:
        table, guests = unseat(table, chance, [table.seat(each).id for each in leaving], chosen)
    table = cashing.next_session(piles.next_session(bullets.next_session(table), chance))
    seats = (replace(s, presence="here") if s.presence == "home" else s for s in table.seats)
    return Outcome(
        replace(table, seats=tuple(seats), session=table.session + 1),
        SessionEnded(table.session, tuple(earnings), guests),
    )
