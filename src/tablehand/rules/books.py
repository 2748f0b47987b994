"""Checks that a state is one that legal play can reach."""

from tablehand.rules import limits
from tablehand.rules.bullets import balance as bullets
from tablehand.rules.decks import balance as decks
from tablehand.rules.fate import balance as fate
from tablehand.rules.house import House, clean_house
from tablehand.rules.refusal import Refusal, Unbalanced, demand
from tablehand.rules.state import Table


def check_books(table: Table) -> None:
    """The three balances and the limits. Raises Unbalanced with the cause."""
    ids = {seat.id for seat in table.seats}
    demand(len(table.seats) <= limits.SEATS, f"there are more than {limits.SEATS} seats")
    demand(
        len(ids) == len(table.seats) and all(0 < each <= table.seats_made for each in ids),
        "the seats are mixed up",
    )
    demand(table.session >= 1, "the session has no number")
    names = [table.title, *(s.name for s in table.seats), *(n.name for n in table.fate.npcs)]
    demand(all(names), "a name is empty")
    longest = max(map(len, names + [seat.player for seat in table.seats]))
    demand(longest <= limits.NAME, f"a name has more than {limits.NAME} characters")
    bullets.check(table)
    decks.check(table)
    fate.check(table)


def check_house(house: House) -> None:
    """Apart from check_books, since long lists take a while and rarely change."""
    try:
        demand(clean_house(house) == house, "the house rules are garbled")
    except Refusal as refusal:
        raise Unbalanced(f"its house rules are past a limit ({refusal})") from None
