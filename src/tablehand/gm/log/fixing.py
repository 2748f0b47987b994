"""The menu of an old entry: reverse it, move it to another seat, or remark on it (T10)."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from tablehand.game.base import Person
from tablehand.game.corrections import agent_in, drawn_by, fixable, reassign, reverse
from tablehand.game.entries import Noted, Shift
from tablehand.game.notes import add_note, purposes_for, remarks_of, why_no_note
from tablehand.gm.fixes.correction import CorrectionDialog
from tablehand.gm.fixes.holdings import goods_on
from tablehand.gm.log.note import NoteDialog
from tablehand.gm.ui.ui import Ui
from tablehand.store.record import Record
from tablehand.widgets.menus import add_item
from tablehand.widgets.text import literal


def fill_fix_menu(menu: QMenu, ui: Ui, record: Record) -> None:
    if shift := fixable(ui.table.catalogue, record.entry):
        fix = ui.campaign.fix_of(record.number)
        if fix and (ui.secrets.shown or not fix.secret):
            add_item(menu, "Already put right", _nothing, why="An entry is put right once only.")
        else:
            _offer_fixes(menu, ui, record, shift)
        menu.addSeparator()
    _offer_remarks(menu, ui, record)
    if goods_on(ui.table):
        menu.addSeparator()
        add_item(menu, "Make another correction…", partial(_correct, ui, menu.parentWidget()))


def _offer_fixes(menu: QMenu, ui: Ui, record: Record, shift: Shift) -> None:
    old, since = (record.number, record.entry), ui.campaign.since(record.number)
    if draw := drawn_by(ui.table.catalogue, record.entry):
        ui.play.offer(menu, f"Reverse this, and let {draw} stand", reverse, *old, since)
        both = f"Reverse this, and take back {draw} too"
        ui.play.offer(menu, both, reverse, *old, since, with_draw=True)
    else:
        ui.play.offer(menu, "Reverse this", reverse, *old, since)
    named = (shift.source, shift.target, agent_in(ui.table.catalogue, record.entry))
    ends = [end for end in named if isinstance(end, Person)]
    seats = [end for end in ends if end.is_seat]
    others = [seat for seat in ui.table.seats if all(seat.id != end.id for end in ends)]
    for wrong in seats if others else ():
        title = "This was meant for another seat"
        if len(seats) > 1:
            title = f"This was meant for another seat, not {wrong}"
        meant = menu.addMenu(literal(title))
        for seat in others:
            ui.play.offer(meant, seat.called, reassign, *old, wrong.id, seat.id, since)


def _offer_remarks(menu: QMenu, ui: Ui, record: Record) -> None:
    entry, noted = record.entry, ui.campaign.noted(record.number)
    purpose, note = remarks_of(ui.table.catalogue, entry, noted)
    if purposes := purposes_for(ui.table, entry):
        choices = menu.addMenu("It was for")
        for each in (*purposes, ""):
            give = partial(ui.play.act, add_note, record.number, entry, note, each, noted)
            action = add_item(choices, each or "No purpose", give if each != purpose else _nothing)
            action.setCheckable(True)
            action.setChecked(each == purpose)
    write = partial(_write, ui, menu.parentWidget(), record, noted)
    add_item(menu, "Change the note…" if note else "Add a note…", write, why=why_no_note(entry))


def _nothing() -> None:
    """What is so already is not worth a step."""


def _write(ui: Ui, parent: QWidget | None, record: Record, noted: Noted | None) -> None:
    assert parent is not None
    NoteDialog(ui, parent.window(), record, noted).open()


def _correct(ui: Ui, parent: QWidget | None) -> None:
    assert parent is not None
    CorrectionDialog(ui, parent.window()).open()
