"""Checks the tables of many steps in a row, each for no more than what it changed."""

from msgspec.structs import replace

from tablehand.core.refusal import demand
from tablehand.game.base import Entry
from tablehand.game.books import check_roster
from tablehand.game.seating import told_apart
from tablehand.game.table import House, Table
from tablehand.store.formats.codec import Body, Codec, SavedTable
from tablehand.store.packing import NO_HOLDINGS


class Vetter:
    """Refuses exactly what packing.unpack_step does, by raising DecodeError or Unbalanced.

    The same bytes among the same people and house rules get the same verdict. A mechanic is shown
    its own holdings alone, so that no check can depend on what is skipped.
    """

    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self._checks = {key: each.rules.check for key, each in codec.catalogue.items()}
        self._last: SavedTable | None = None
        self.roster = Table(codec.catalogue, "", House(()))  # the last table, less its holdings

    def vet(self, body: Body[Entry], house: House) -> None:
        codec, now = self._codec, self._codec.packed_table(body)
        last, self._last = self._last, None  # until this one has passed
        held = now.holdings
        if (
            last
            and house is self.roster.house
            and replace(now, holdings=last.holdings) == last
            and held.keys() == last.holdings.keys()
        ):
            changed = [key for key, raw in held.items() if raw != last.holdings[key]]
        else:
            changed = list(held)
            same = last and last.seats == now.seats
            seats = self.roster.seats if same else told_apart(codec.seats(now))
            self.roster = codec.roster(now, house, seats)
            check_roster(self.roster, held.keys())
        for key in changed:
            self._checks[key](replace(self.roster, holdings={key: codec.holdings(key, held[key])}))
        demand(body.entry.mechanic is None or body.entry.mechanic in held, NO_HOLDINGS)
        self._last = now
