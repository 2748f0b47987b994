"""The selection in the Turns tab, which follows the marker and may rest on a foe's bare name."""

from PySide6.QtCore import QPoint

from tablehand.game.base import GM
from tablehand.gm.tabs.npc_tab import NpcTab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.overtaken import Overtaken
from tablehand.gm.ui.ui import Ui
from tablehand.mechanics.turns.gm.model import TurnsModel
from tablehand.mechanics.turns.rules.fighters import reveal_foe
from tablehand.mechanics.turns.state import KEY, NAMED_FOES, Fight, Fighter, called, is_hidden
from tablehand.mechanics.turns.words import named
from tablehand.play.campaign import Change

_MOVED_ON = "A phone has just moved the turn on. See who is up, and press again."


class OrderTab(NpcTab):
    """While a foe that is only a name is selected, the rest of the window has the GM selected."""

    def __init__(self, ui: Ui) -> None:
        self.order = TurnsModel(ui)
        self._overtaken = Overtaken()
        self._foe: int | None = None
        self._marker: tuple[int, int | None] | None = None  # the round and turn last followed
        super().__init__(ui, self.order, "The order")
        self.order.headerDataChanged.connect(self.view.fit)

    @property
    def marked(self) -> int:
        holder = self.ui.selection.holder
        return self._foe if self._foe and holder == GM.id and self._foe in self.stops() else holder

    @property
    def selected_fighter(self) -> Fighter | None:
        return next((each for each in self.order.fighters() if each.id == self.selected), None)

    @property
    def selected_name(self) -> str:
        found = self.selected_fighter
        return named(called(self.ui.table, found)) if found else super().selected_name

    def stops(self) -> list[int]:
        return [each.id for each in self.order.fighters()]

    def next_stop(self, start: int, by: int) -> int:
        stops = self.stops()
        return super().next_stop(start, by) if start in stops or not stops else stops[0]

    def pick(self, holder: int) -> None:
        if holder == GM.id or holder in self.stops():
            self._foe = holder if holder <= NAMED_FOES else None
            self.ui.selection.select(GM.id if self._foe else holder)
            self.refresh()

    def pick_quietly(self, holder: int) -> None:
        """What the status bar says of the last step stays there."""
        said = self.ui.notices.last
        self.pick(holder)
        if said is not self.ui.notices.last:
            self.ui.notices.say(said)

    def refresh(self) -> None:
        if self.ui.table.plays(KEY):
            super().refresh()

    def follow(self, change: Change | None) -> None:
        super().follow(change)
        self._overtaken.end()
        if change is None:
            self._foe = self._marker = None

    def follow_marker(self, anyway: bool = False) -> None:
        """Also when the selected foe has gone, which would leave no row selected."""
        if not self.ui.table.plays(KEY):
            return
        fight, stops = self.ui.table.of(Fight), self.stops()
        marker, self._marker = self._marker, (fight.round, fight.turn)
        lost = self._foe is not None and self._foe not in stops
        if fight.turn is not None and (anyway or lost or marker != self._marker):
            self.pick_quietly(fight.turn)
        elif marker != self._marker and fight.to_come:
            self.pick_quietly(fight.to_come[0].id)
        elif lost:
            self.pick_quietly(self.ui.selection.seat_id)
        else:
            return
        self._show_next()

    def _changed(self, change: Change | None) -> None:
        """A phone moves the marker but not the selection, which the GM's next key is meant for."""
        if change and not change.by_gm and self.ui.table.plays(KEY):
            was, now = (table.of(Fight) for table in (change.before, self.ui.table))
            if (was.round, was.turn) != (now.round, now.turn):
                self._overtaken.begin(_MOVED_ON)
            if self.isVisible():
                self._marker = now.round, now.turn
        super()._changed(change)

    def _show_next(self) -> None:
        """A long list scrolls so that the next two are in sight too."""
        if (place := self.order.place_of(self.selected)) is not None:
            for each in (min(place + 2, len(self.order.rows) - 1), place):
                self.view.scrollTo(self.order.index(each, 1))

    def _reveal(self) -> None:
        """The selected one if it is hidden, or else the latest that waits."""
        table, chosen = self.ui.table, self.selected
        waiting = [each.id for each in table.of(Fight).waiting if is_hidden(table, each)]
        hidden_npc = NAMED_FOES < chosen < 0 and not table.npc(chosen).on_stage
        if chosen in waiting or (waiting and not hidden_npc):
            self.ui.play.act(reveal_foe, chosen if chosen in waiting else waiting[-1])
        elif hidden_npc:
            self.ui.play.act(reveal_foe, chosen)
        elif latest := self.order.latest([n for n in table.npcs if n.hidden and n.appeared]):
            self.ui.play.act(reveal_foe, latest)
        else:
            self.ui.notices.say(Notice("No foe is hidden.", "bad"))

    def _command(self, holder: int, name: str) -> None:
        self.pick(holder)
        self.command(name)

    def _menu(self, holder: int, where: QPoint) -> None:
        self.pick(holder)
        self.menu_wanted.emit(where)

    def _open(self, holder: int) -> None:
        if holder > NAMED_FOES:
            super()._open(holder)
