"""What the two dialogs that put things right both need to know of the goods."""

from tablehand.core.text import capitalised
from tablehand.game.mechanic import Goods, Holder
from tablehand.game.table import Table
from tablehand.gm.parts import GmPart, mechanics_on
from tablehand.gm.ui.ui import Ui


def goods_on(table: Table) -> dict[Goods, GmPart]:
    every = {goods: each.gm for each in mechanics_on(table) for goods in each.rules.goods_at(table)}
    return {goods: part for goods, part in every.items() if goods.loose and goods.in_play(table)}


def what_is_secret(table: Table) -> str:
    return "; ".join(filter(None, (each.gm.secrets_in(table) for each in mechanics_on(table))))


def holder_name(table: Table, goods: Goods, holder: Holder) -> str:
    if isinstance(holder, str):
        return capitalised(goods.piles[holder])
    name = table.person(holder).name
    return f"{name} (hidden)" if table.hides(holder) else name


def places(ui: Ui, goods: Goods) -> list[Holder]:
    """The same for each of the things, or the list would give a masked one away."""
    every = (holder for thing in goods.things for holder in goods.holders(ui.table, thing))
    return [
        h for h in dict.fromkeys(every) if isinstance(h, str) or h >= 0 or h in ui.selection.npcs()
    ]


def is_veiled(ui: Ui, goods: Goods, holder: Holder | None) -> bool:
    """Whether even the number that this holder has must be kept from view just now."""
    hidden = holder is not None and not ui.secrets.shown and goods.conceals(ui.table, holder)
    return hidden and not goods.face_down


def is_seat(holder: Holder | None) -> bool:
    return isinstance(holder, int) and holder > 0
