"""F14: entering the colours that came out of a real pot."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from tablehand.art.icons import Mark
from tablehand.core.chance import Chance
from tablehand.core.text import counted, listed
from tablehand.game.base import GM
from tablehand.game.table import Outcome, Table
from tablehand.gm.dialogs import SecretsDialog, look_again
from tablehand.gm.fixes.holdings import holder_name
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.fate.art import CHIP_ICON
from tablehand.mechanics.fate.rules.goods import ChipGoods
from tablehand.mechanics.fate.rules.pot import settle_owed
from tablehand.mechanics.fate.state import Chips, Colour, colours_in_play, owed_to
from tablehand.mechanics.fate.words import chips_in_words
from tablehand.play.campaign import Change
from tablehand.public.view import FACE_DOWN
from tablehand.widgets.announce import announce
from tablehand.widgets.buttons import ENTER, Button
from tablehand.widgets.keys.commands import Keys
from tablehand.widgets.layouts import column, empty, row
from tablehand.widgets.marks import MarkButton, paint_marks
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

# Per holder: the colours entered so far, or None for a draw that is dismissed.
Draft = dict[int, tuple[Colour, ...] | None]


def _steps(table: Table, draft: Draft) -> list[dict[int, Chips | None]]:
    """Hidden NPCs go apart, and first, so that one undo takes back what the table saw."""
    steps = (
        {
            holder: None if colours is None else Chips.of(*colours)
            for holder, colours in draft.items()
            if colours != () and table.hides(holder) == hidden
        }
        for hidden in (True, False)
    )
    return [step for step in steps if step]


def _rehearse(table: Table, chance: Chance, draft: Draft) -> Outcome:
    *earlier, last = _steps(table, draft)
    for step in earlier:
        table = settle_owed(table, chance, step).table
    return settle_owed(table, chance, last)


class DrawRow(Button):
    """Whose draw it is, and a place for each chip."""

    def __init__(self, name: str, owed: int, pick: Callable[[], object]) -> None:
        super().__init__(name, pick)
        self.owed = owed
        self.chips: tuple[str, ...] | None = ()
        self.current = False

    def show_chips(self, chips: tuple[str, ...] | None, words: str, current: bool) -> None:
        self.chips, self.current = chips, current
        # The list is one stop for Tab, so that leaving it keeps the row.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if current else Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(f"{self.label}, {counted(self.owed, 'chip')}: {words}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(300), theme.px(42))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.window().keyPressEvent(event)  # Enter is the dialog's, not this row's

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(theme.colour("gold" if self.current else "panel"), 2))
        painter.setBrush(theme.colour("chosen" if self.current else "panel"))
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 7, 7)
        inside = rect.adjusted(12, theme.px(5), -12, -theme.px(5))
        middle = inside.left() + inside.width() * 0.45
        name = QRectF(inside.left(), inside.top(), middle - inside.left() - 8, inside.height())
        paint_marks(painter, name, (Mark("name", self.label),))
        inside.setLeft(middle)
        if self.chips is None:
            paint_marks(painter, inside, (Mark("text", "Dismissed: draws nothing", "muted"),))
            return
        size = inside.height()
        step = min(size + 4, (inside.width() - size) / max(1, self.owed - 1))
        for place in reversed(range(self.owed)):
            slot = QRectF(middle + place * step, inside.top(), size, size)
            if place < len(self.chips):
                paint_marks(painter, slot, (Mark(CHIP_ICON, self.chips[place]),))
            else:
                painter.setPen(QPen(theme.colour("muted"), 1.5, Qt.PenStyle.DotLine))
                painter.setBrush(theme.colour("window"))
                painter.drawEllipse(slot.adjusted(1, 2, -3, -2))


class OwedDialog(SecretsDialog):
    def __init__(self, ui: Ui, parent: QWidget) -> None:
        secrets = "hidden NPCs, and the colours of the GM and NPCs"
        super().__init__(ui, parent, "Colours from the real pot", "Done", 600, secrets)
        self._draft: Draft = {}
        self._current = 0
        self.rows: dict[int, DrawRow] = {}
        self._list = column(gap=4)
        colours = colours_in_play(ui.table)
        keys = listed((colour[0].upper() for colour in colours), "or")
        how = f"Type {keys} for each chip, or click it. What you leave empty stays face down."
        self.head.addWidget(Label(how, "muted", wrap=True))
        self.body.addLayout(self._list)
        self.body.addStretch(1)
        self.chips = {
            colour: MarkButton(Mark(CHIP_ICON, colour), colour.title(), partial(self._add, colour))
            for colour in colours
        }
        for colour in colours:
            self._bind((colour[0], f"Shift+{colour[0]}"), self._add, colour)
        self._bind(("Up",), self._step, -1)
        self._bind(("Down",), self._step, 1)
        self.back = Button("Take back a chip", self._bind(("Backspace",), self._take_back))
        self.dismiss = Button("Dismiss this draw", self._bind(("X", "Del"), self._dismiss))
        self.foot.addLayout(row(*self.chips.values()))
        self.foot.addLayout(row(self.back, self.dismiss))
        self.follow_secrets()
        self.refit()

    def follow_secrets(self) -> None:
        table = self.ui.table
        order = [*(seat.id for seat in table.seats), GM.id, *self.ui.selection.npcs()]
        self.setFocus()  # off the rows, which are about to go
        empty(self._list)
        self.rows = {}
        for holder in order:
            if owed := owed_to(table, holder):
                name = holder_name(table, ChipGoods(), holder)
                self.rows[holder] = DrawRow(name, owed, partial(self._go, holder))
                self._list.addWidget(self.rows[holder])
                self.rows[holder].show()
        if not self.rows:
            self._list.addWidget(Label("Every colour is entered.", "heading"))
        for button in (*self.chips.values(), self.back, self.dismiss):
            button.set_why("" if self.rows else "Every colour is entered.")
        if not self.rows:
            self.ok.setFocus()
        else:
            started = self._current in self.rows and self.isVisible()
            self._go(self._current if started else next(iter(self.rows)))

    def catch_up(self, before: Table) -> str:
        table = self.ui.table
        holders = (*(seat.id for seat in table.seats), GM.id)
        changed = [each for each in holders if owed_to(table, each) != owed_to(before, each)]
        for holder in changed:
            if owed_to(table, holder) < owed_to(before, holder):  # nobody knows which chip went
                self._draft.pop(holder, None)
        if changed:
            self.follow_secrets()
            self.refit()
        return look_again(*(table.person(each).owning("draw") for each in changed))

    def confirm(self) -> None:
        if steps := _steps(self.ui.table, self._draft):
            self.commit(settle_owed, steps[0])
        else:
            self.accept()

    def committed(self, change: Change) -> None:
        for holder in _steps(change.before, self._draft)[0]:
            del self._draft[holder]
        self.follow_secrets()
        self.confirm()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.confirm()

    def _bind(self, keys: tuple[str, ...], run: Callable[..., object], *args: object) -> QAction:
        return Keys(self).bind(keys, lambda: run(*args) if self.rows else None)

    def _add(self, colour: Colour) -> None:
        holder = self._current
        colours = (*(self._draft.get(holder) or ()), colour)
        if len(colours) > self.rows[holder].owed:
            self.refuse("That draw is complete. Take a chip back to change it.")
        elif refusal := self.ui.campaign.why_not(_rehearse, self._draft | {holder: colours}):
            # The rules' own words would name a masked colour, and say how many the pot has.
            veiled = "That chip cannot have come from the pot: check the colour, or recount."
            who = self.ui.table.person(holder).in_passing
            self.refuse(f"Not entered for {who}. {refusal if self.ui.secrets.shown else veiled}")
        else:
            self._set(colours)

    def _take_back(self) -> None:
        self.refuse("")  # not on the next chip, or a quick typist would never see it
        if self._draft.get(self._current, ()) == ():
            self._step(-1)
        self._set((self._draft.get(self._current) or ())[:-1])

    def _dismiss(self) -> None:
        self._set(() if self._draft.get(self._current, ()) is None else None)

    def _set(self, colours: tuple[Colour, ...] | None) -> None:
        self._draft[self._current] = colours
        self._show()
        entered = self.rows[self._current]
        announce(self, entered.accessibleName())
        if colours is None or len(colours) == entered.owed:
            self._step(1)

    def _step(self, by: int) -> None:
        holders = list(self.rows)
        self._go(holders[max(0, min(holders.index(self._current) + by, len(holders) - 1))])

    def _go(self, holder: int) -> None:
        self._current = holder
        self._show()
        self.scroller.ensureWidgetVisible(self.rows[holder], 0, theme.px(46))
        if self.focusWidget() not in self.chips.values():
            self.rows[holder].setFocus()

    def _show(self) -> None:
        for holder, each in self.rows.items():
            colours = self._draft.get(holder, ())
            current = holder == self._current
            if colours is None:
                each.show_chips(None, "dismissed", current)
            elif holder > 0 or self.ui.secrets.shown:
                each.show_chips(colours, chips_in_words(Chips.of(*colours)), current)
            else:
                masked = (FACE_DOWN,) * len(colours)
                each.show_chips(masked, counted(len(colours), "face-down chip"), current)
        dismissed = self._draft.get(self._current, ()) is None
        self.dismiss.set_label("Keep this draw" if dismissed else "Dismiss this draw")
