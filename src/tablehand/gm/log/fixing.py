"""The menu of an old entry: reverse it, or say that it was meant for another seat (T5)."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.core.refusal import Refusal
from tablehand.game.base import Person
from tablehand.game.corrections import reassign, reverse, to_fix
from tablehand.gm.fixes.correction import CorrectionDialog
from tablehand.gm.fixes.holdings import goods_on
from tablehand.gm.ui.ui import Ui
from tablehand.store.record import Record
from tablehand.widgets.menus import add_item
from tablehand.widgets.text import literal


def fill_fix_menu(menu: QMenu, ui: Ui, record: Record) -> None:
    try:
        shift = to_fix(ui.table.catalogue, record.entry)
        if ui.campaign.is_fixed(record.number):
            raise Refusal("Already put right")
    except Refusal as refusal:
        add_item(menu, str(refusal), lambda: None, why=str(refusal))
    else:
        old, since = (record.number, record.entry), ui.campaign.since(record.number)
        why = ui.play.why_not(reverse, *old, since)
        add_item(menu, "Reverse this", partial(ui.play.act, reverse, *old, since), why=why)
        ends = [end for end in (shift.source, shift.target) if isinstance(end, Person)]
        seats = [end for end in ends if end.is_seat]
        for wrong in seats:
            title = "This was meant for another seat"
            title = f"{title}, not {wrong}" if len(seats) > 1 else title
            others = menu.addMenu(literal(title))
            for seat in ui.table.seats:
                if all(seat.id != end.id for end in ends):
                    fix = (*old, wrong.id, seat.id, since)
                    why = ui.play.why_not(reassign, *fix)
                    add_item(others, seat.called, partial(ui.play.act, reassign, *fix), why=why)
    if goods_on(ui.table):
        menu.addSeparator()
        add_item(menu, "Make another correction…", partial(_correct, ui, menu.parentWidget()))


def _correct(ui: Ui, parent: QWidget | None) -> None:
    assert parent is not None
    CorrectionDialog(ui, parent.window()).open()
