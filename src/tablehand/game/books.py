"""Checks that a step is one that legal play can reach. Each check raises Unbalanced."""

from collections.abc import Set

from tablehand.core import limits
from tablehand.core.refusal import Refusal, Unbalanced, demand
from tablehand.game.base import Entry
from tablehand.game.entries import Corrected
from tablehand.game.house import clean_house
from tablehand.game.mechanic import Catalogue, catalogue_of, find_goods
from tablehand.game.table import House, Table


def check_books(table: Table) -> None:
    check_roster(table, table.holdings.keys())
    for key in table.holdings:
        catalogue_of(table)[key].rules.check(table)


def check_roster(table: Table, with_holdings: Set[str]) -> None:
    ids = {seat.id for seat in table.seats}
    demand(len(table.seats) <= limits.SEATS, f"there are more than {limits.SEATS} seats")
    demand(
        len(ids) == len(table.seats) and all(0 < each <= table.seats_made for each in ids),
        "the seats are mixed up",
    )
    npcs = {npc.id for npc in table.npcs}
    demand(len(table.npcs) <= limits.NPCS, f"there are more than {limits.NPCS} NPCs")
    demand(
        len(npcs) == len(table.npcs) and all(-table.npcs_made <= each < 0 for each in npcs),
        "the NPCs are mixed up",
    )
    shown = (scene.id == table.scene for scene in table.house.scenes)
    demand(not table.scene or any(shown), "the scene on show is not on the list")
    demand(with_holdings >= set(table.house.mechanics), "a mechanic has no holdings")


def check_house(catalogue: Catalogue, house: House) -> None:
    """Apart from check_books, since long lists take a while and rarely change."""
    ids = {scene.id for scene in house.scenes} - {0}
    demand(len(ids) == len(house.scenes) <= limits.SCENES, "the scenes are mixed up")
    try:
        demand(clean_house(catalogue, house) == house, "the house rules are garbled")
    except Refusal as refusal:
        raise Unbalanced(f"its house rules are past a limit ({refusal})") from None


def check_entry(catalogue: Catalogue, entry: Entry) -> None:
    """What the bounds of its fields cannot say."""
    if isinstance(entry, Corrected):
        if entry.how in ("reverse", "reassign"):
            whole = entry.shifts if entry.how == "reverse" else entry.wrong and entry.right
            demand(bool(entry.fixes and whole), "a correction fixes nothing")
        for shift in entry.shifts:
            goods = find_goods(catalogue, shift.thing)
            ends = (end for end in (shift.source, shift.target) if isinstance(end, str))
            known = goods is not None and all(end in goods.piles for end in ends)
            demand(known, "a correction moves something unknown")
