"""The menu of an old entry: reverse it, or say that it was meant for another seat (T5)."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.gm.desk import Desk
from tablehand.gm.kit.menus import add_item
from tablehand.gm.kit.text import literal
from tablehand.rules.base import Party
from tablehand.rules.corrections import fixable, reassign, reverse
from tablehand.store.record import Record


def fill_fix_menu(menu: QMenu, desk: Desk, record: Record) -> None:
    shift = fixable(record.entry)
    if shift is None or desk.campaign.is_fixed(record.number):
        why = (
            "Already put right"
            if shift
            else "Only a spend, a gift or a Shine can be fixed from here"
        )
        add_item(menu, why, lambda: None, why=why)
    else:
        old, since = (record.number, record.entry), desk.campaign.since(record.number)
        why = desk.why_not(reverse, *old, since)
        add_item(menu, "Reverse this", partial(desk.act, reverse, *old, since), why=why)
        ends = [end for end in (shift.source, shift.target) if isinstance(end, Party)]
        seats = [end for end in ends if end.is_seat]
        for wrong in seats:
            title = "This was meant for another seat" + f", not {wrong}" * (len(seats) > 1)
            others = menu.addMenu(literal(title))
            for seat in desk.table.seats:
                if all(seat.id != end.id for end in ends):
                    fix = (*old, wrong.id, seat.id, since)
                    why = desk.why_not(reassign, *fix)
                    add_item(others, seat.name, partial(desk.act, reassign, *fix), why=why)
    menu.addSeparator()
    add_item(menu, "Make another correction…", partial(_correct, desk, menu.parentWidget()))


def _correct(desk: Desk, parent: QWidget | None) -> None:
    from tablehand.gm.fixes.correction import CorrectionSheet

    assert parent is not None
    CorrectionSheet(desk, parent.window()).open()
