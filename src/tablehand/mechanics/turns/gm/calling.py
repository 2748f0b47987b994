"""The roll call: each fighter's number or real card, typed down the list."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from tablehand.core.refusal import Refusal
from tablehand.core.typed import typed_number
from tablehand.game.table import P, Rule
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.gm.captions import in_short
from tablehand.mechanics.turns.rules.placing import draw_again, enter_card, enter_number
from tablehand.mechanics.turns.state import Fight, lacks_place, options_of
from tablehand.widgets.buttons import ENTER
from tablehand.widgets.fields import Field
from tablehand.widgets.text import Label
from tablehand.widgets.theme import theme

_ARROWS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
# Another window or a menu has the keyboard only for a while.
_PASSING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class OrderCall(QObject):
    """It keeps to the order as it was at the start, since each answer sorts the list anew."""

    moved = Signal()  # to another fighter, or to nobody

    def __init__(self, parent: QObject, ui: Ui) -> None:
        super().__init__(parent)
        self._ui = ui
        self._queue: list[int] = []
        self._place = 0
        self._again = False
        self.caption = Label(look="heading", shrink=True)
        self.field = Field("Card or number").for_numbers()
        self.field.setMaximumWidth(theme.px(150))
        self.hint = Label(look="small", shrink=True)
        self.field.installEventFilter(self)

    @property
    def fighter(self) -> int | None:
        return self._queue[self._place] if self._place < len(self._queue) else None

    def begin(self, selected: int) -> None:
        """With those who lack one, or if nobody does, with all from the selected one down."""
        table = self._ui.table
        fight, by_cards = table.of(Fight), options_of(table).method == "cards"
        everyone = [each.id for each in fight.order if not (by_cards and each.holding)]
        lacking = [each.id for each in fight.order if lacks_place(table, each)]
        mending = selected in everyone and selected not in lacking and selected != fight.turn
        queue = everyone if not lacking else [selected, *lacking] if mending else lacking
        self._start(queue, queue.index(selected) if selected in queue else 0, again=False)

    def redraw(self, fighter_id: int) -> None:
        self._start([fighter_id], 0, again=True)

    def end(self) -> None:
        if self._queue:
            self._queue = []
            self.field.clear()
            self.moved.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _PASSING:
            self.end()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in ENTER:
            self._answer()
        elif event.key() == Qt.Key.Key_Escape:
            self.end()
        elif by := _ARROWS.get(Qt.Key(event.key())):
            self._go_to(min(max(self._place + by, 0), len(self._queue) - 1))
        else:
            return False
        return True

    def _start(self, queue: list[int], place: int, again: bool) -> None:
        self._queue, self._again = queue, again
        self._go_to(place)
        if queue:
            self.field.setFocus()

    def _go_to(self, place: int) -> None:
        table, self._place = self._ui.table, place
        if self.fighter is None or not (fighter := table.of(Fight).find(self.fighter)):
            self.end()
            return
        by_cards = options_of(table).method == "cards"
        what = "One more card" if self._again else "Card" if by_cards else "Number"
        rolls = not by_cards and fighter.number is None
        now = "" if fighter.number is None else str(fighter.number)
        self.caption.setText(f"{what} for {in_short(table, fighter)}")
        self.field.setAccessibleName(self.caption.text())
        self.field.setPlaceholderText("qh, 10s, joker" if by_cards else now)
        self.field.clear()
        empty = "rolls" if rolls else "leaves it"
        self.hint.setText(f"Enter alone {empty}. Esc stops.")
        self.moved.emit()

    def _answer(self) -> None:
        table, text, fighter_id = self._ui.table, self.field.text().strip(), self.fighter
        try:
            if fighter_id is None or not (fighter := table.of(Fight).find(fighter_id)):
                pass
            elif options_of(table).method == "cards":
                if text:
                    self._do(draw_again if self._again else enter_card, fighter_id, text)
            elif text or fighter.number is None:
                self._do(enter_number, fighter_id, typed_number(text))
        except Refusal as refusal:
            self._ui.notices.say(Notice(self._ui.play.reason(refusal), "bad"))
            self.field.selectAll()
        else:
            self._go_to(self._place + 1)

    def _do(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        if refusal := self._ui.campaign.why_not(rule, *args, **kwargs):
            raise refusal
        self._ui.play.act(rule, *args, **kwargs)
