"""Bounds on what a file may claim, beyond the balances: no 7 on a d6, no 53rd card."""

from msgspec import Struct
from msgspec.structs import astuple

from tablehand.rules import limits
from tablehand.rules.base import Party
from tablehand.rules.bullets.state import PER_SEAT
from tablehand.rules.entries import Arrived, Corrected, Departed, Shift
from tablehand.rules.fate.chips import Chips
from tablehand.rules.fate.entries import Draw, Earning
from tablehand.rules.refusal import Unbalanced, demand
from tablehand.rules.state import Table
from tablehand.store.record import Record

LATEST = 32_000_000_000  # about the year 2984; Windows cannot show a date much later
_MOST = 2**31 - 1  # the largest number that Qt takes
_CHIPS = range(10_000)
_COUNT = range(_MOST)
_SIGNED = range(-_MOST, _MOST)
_BULLETS = range(PER_SEAT * limits.SEATS + 1)
_DIE = range(1, 7)
_LONGEST_LIST = 1000

# By the name of a field, in any entry. A number that is not listed is a count.
_NUMBERS = {
    "id": _SIGNED,
    "change": _SIGNED,
    "tonight": _SIGNED,
    "card": range(52),
    "die": _DIE,
    "dice": _DIE,
    "danger": range(1, 4),
    "tall": range(limits.SCORE + 1),
    "perks": range(limits.SCORE + 1),
    "cards": range(limits.SCORE + 4),
    "count": _BULLETS,
    "source_has": _BULLETS,
    "target_has": _BULLETS,
    "freed": _BULLETS,
}
# These count chips or Shines, so they have one range for all their numbers.
_WHOLLY = {Chips: _CHIPS, Draw: _CHIPS, Shift: range(max(len(_CHIPS), limits.SHINES + 1))}


def check_record(record: Record) -> None:
    entry = record.entry
    demand(0 <= record.at <= LATEST, "a step's date is impossible")
    demand(1 <= record.session < _MOST, "a step's session is impossible")
    if isinstance(entry, Corrected) and entry.how in ("reverse", "reassign"):
        named = entry.how == "reverse" or (entry.wrong and entry.right)
        demand(bool(entry.fixes and entry.shifts and named), "a correction fixes nothing")
    _check_fields(entry)


def check_counters(table: Table) -> None:
    """What the balances leave unbounded."""
    fate, move = table.fate, table.move
    counts = [table.session, table.seats_made, fate.npcs_made, table.ledger.roll]
    counts += [n for seat in table.seats for n in (seat.hand.xp, abs(seat.hand.xp_tonight))]
    chips = [fate.stock.legend, *(owed.count for owed in fate.owed)]
    demand(
        all(each in _COUNT for each in counts)
        and all(each in _CHIPS for each in chips)
        and len(fate.owed) + len(fate.players) <= _LONGEST_LIST,
        "a count is out of range",
    )
    demand(not move or len(move.name) <= limits.NAME, "a move's name is too long")
    if table.ledger.spent_by:
        _check_fields(table.ledger.spent_by)


def _check_fields(thing: Struct) -> None:
    if isinstance(thing, Party):
        demand(bool(thing.name), "a name is empty")
    elif isinstance(thing, Arrived | Departed):
        demand(0 < len(thing.seats) <= limits.SEATS, "a log entry names no seat, or too many")
    elif isinstance(thing, Earning):
        demand(thing.legends in _CHIPS, "a count is out of range")
    whole = _WHOLLY.get(type(thing))
    for name, value in zip(thing.__struct_fields__, astuple(thing), strict=True):
        _check_value(name, value, whole or _NUMBERS.get(name, _COUNT))


def _check_value(name: str, value: object, allowed: range) -> None:
    if isinstance(value, Struct):
        _check_fields(value)
    elif isinstance(value, str):
        longest = limits.NOTE if name == "note" else limits.NAME
        if len(value) > longest:
            raise Unbalanced(f"a text in the log has more than {longest:,} characters")
    elif isinstance(value, tuple):
        demand(len(value) <= _LONGEST_LIST, "a log entry is too long")
        for each in value:
            _check_value(name, each, allowed)
    elif type(value) is int and value not in allowed:
        raise Unbalanced(f"a number in the log is out of range ({name})")
