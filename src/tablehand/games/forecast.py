"""What a change of house rules will do, said before it is made."""

from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.core.text import listed
from tablehand.game.house import change_house
from tablehand.game.mechanic import catalogue_of
from tablehand.game.table import House, Table


def forecast(table: Table, house: House) -> list[str]:
    """Sentences that hold no secret. There are none for a change that would be refused."""
    try:
        after = change_house(table, DryRun(), house).table
    except Refusal:
        return []
    said: list[str] = []
    off, back = [], []
    for key, mechanic in catalogue_of(table).items():
        if key in after.holdings:
            said += mechanic.words.forecast(table, after)
        if table.plays(key) and not after.plays(key):
            off.append(mechanic.title)
        elif key in table.holdings and after.plays(key) and not table.plays(key):
            back.append(mechanic.title)
    if off:
        said.append(f"{listed(off)} will be off, and the books are kept.")
    if back:
        said.append(f"{listed(back)} will go on from the books as they stand.")
    return said
