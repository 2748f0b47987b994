"""A tab and a model for a mechanic in which the GM and the NPCs hold things too."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent

from tablehand.art.icons import Mark
from tablehand.game import npcs
from tablehand.game.base import GM
from tablehand.game.entries import NpcChanged
from tablehand.game.table import Npc
from tablehand.gm.tabs.rows import Cell, HoldersModel
from tablehand.gm.tabs.tab import Tab
from tablehand.gm.ui.notices import Notice
from tablehand.gm.ui.selection import PARTY_ROW
from tablehand.gm.ui.ui import Ui
from tablehand.play.campaign import Change
from tablehand.widgets.marks import KEY_ICON
from tablehand.widgets.text import key_name

GM_KEY, LATEST_KEY, NAME_KEY, REVEAL_KEY = "M", "C", "Shift+N", "V"
PARTY_KEY = "P"


class NpcModel(HoldersModel):
    appear_key = ""  # for an NPC from an earlier session, if the tab can spare one

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.entrances: list[int] = []  # the NPCs seen to appear, the latest last

    def listed_npcs(self) -> list[Npc]:
        """Concealed, a hidden one has no row."""
        return [self.ui.table.npc(each) for each in self.ui.selection.npcs()]

    def latest(self, among: list[Npc]) -> int | None:
        order = {npc_id: place for place, npc_id in enumerate(self.entrances)}
        ranks = ((npc.appeared, order.get(npc.id, -1), -npc.id) for npc in among)
        return -max(ranks)[2] if among else None

    def gm_cells(self) -> tuple[Cell, Cell]:
        """Like a seat's: the key that selects the row, and the name."""
        return _key_cell(GM_KEY), Cell(GM.name, (Mark("name", GM.name, "gold"),))

    def party_cells(self) -> tuple[Cell, Cell]:
        return _key_cell(PARTY_KEY), Cell("The party", (Mark("name", "The party", "gold"),))

    def npc_cells(self, npc: Npc) -> tuple[Cell, Cell]:
        note = "not here tonight" if not npc.appeared else "hidden" if npc.hidden else "NPC"
        name = Cell(f"{npc.name}, {note}", (Mark("name", npc.name), Mark("note", note)))
        return _key_cell(LATEST_KEY) if npc.id == self.latest(self.listed_npcs()) else Cell(), name

    def npc_button(self, npc: Npc) -> Cell:
        if not npc.appeared:
            return Cell("Appears", command="appear", label="Appears", key=self.appear_key)
        if npc.hidden:
            return Cell("Reveal", command="reveal", label="Reveal", key=REVEAL_KEY)
        return Cell()


def _key_cell(key: str) -> Cell:
    return Cell(f"Key {key}", (Mark(KEY_ICON, key),))


class NpcTab(Tab):
    """Its subclass lays out `npc_name`, `summon` and `reveal`."""

    summons = staticmethod(npcs.summon_npc)

    def __init__(self, ui: Ui, model: NpcModel, name: str) -> None:
        super().__init__(ui, model, name)
        self._cast = model
        self._party_key: QAction | None = None
        self.npc_name = self.field("Name of the next NPC", f"Name ({key_name(NAME_KEY)})")
        self.npc_name.returnPressed.connect(self._summon)
        self.npc_name.installEventFilter(self)
        self.summon = self.button("New NPC", self._summon, "N", "An important NPC appears, hidden")
        self.keys.bind(NAME_KEY, self.npc_name.setFocus, "The same, with a name that you type")
        # Never disabled: that would tell the table whether anyone is hidden.
        self.reveal = self.button(
            "Reveal", self._reveal, REVEAL_KEY, "Reveal the selected NPC, or the latest"
        )
        if model.appear_key:
            appear = partial(self.command, "appear")
            self.keys.bind(model.appear_key, appear, "The selected NPC appears again")
        self.keys.bind(GM_KEY, partial(self.pick, GM.id), "Select the GM")
        self.keys.bind(LATEST_KEY, self._pick_latest, "Select the latest NPC")
        ui.secrets.concealed.connect(self.npc_name.clear)

    @property
    def selected(self) -> int:
        return GM.id if self.marked == PARTY_ROW else self.marked

    @property
    def marked(self) -> int:
        selection, others = self.ui.selection, self.rows_below()
        if selection.party and PARTY_ROW in others:
            return PARTY_ROW
        return selection.holder if selection.holder in others else selection.seat_id

    def rows_below(self) -> list[int]:
        """The rows below the seats."""
        return [GM.id, *self.ui.selection.npcs()]

    def stops(self) -> list[int]:
        return [*super().stops(), *self.rows_below()]

    def offer_rows(self, *, party: bool, gm: bool, npcs: bool) -> None:
        """For a tab whose rows follow the house rules: the keys and controls of those it has."""
        if party and not self._party_key:
            pick = partial(self.pick, PARTY_ROW)
            self._party_key = self.keys.bind(PARTY_KEY, pick, "Select the party")
        self.offer_key(PARTY_KEY, party)
        self.offer_key(GM_KEY, gm)
        for key in ("N", NAME_KEY, REVEAL_KEY, LATEST_KEY, self._cast.appear_key):
            self.offer_key(key, npcs)
        self.npc_name.setVisible(npcs)
        self.summon.set_shown(npcs)
        self.reveal.set_shown(npcs)

    def follow(self, change: Change | None) -> None:
        if change is None:
            self._cast.entrances.clear()
            self.npc_name.clear()
        elif change.how != "undid" and isinstance(entry := change.record.entry, NpcChanged):
            # A reveal counts too, since it is the entrance that the table sees.
            if entry.how in ("appeared", "revealed"):
                earlier = (each for each in self._cast.entrances if each != entry.npc.id)
                self._cast.entrances = [*earlier, entry.npc.id]
            if entry.how == "appeared" and change.how == "did" and self.ui.secrets.shown:
                self.ui.selection.select(entry.npc.id)

    def command(self, name: str) -> None:
        rule = {"appear": npcs.npc_appears, "reveal": npcs.reveal_npc}[name]
        self.ui.play.act(rule, self.selected)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Escape drops a half-typed name, which the next N would otherwise take."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self.npc_name.clear()
        return False

    def _summon(self) -> None:
        name = self.npc_name.text().strip() or None
        if not self.ui.campaign.why_not(self.summons, name):
            self.npc_name.clear()
        self.view.setFocus()
        self.ui.play.act(self.summons, name)

    def _reveal(self) -> None:
        """While secrets are concealed, a hidden NPC has no row to select."""
        table, chosen = self.ui.table, self.selected
        if chosen >= 0 or (table.npc(chosen).on_stage and not self.ui.secrets.shown):
            chosen = self._cast.latest([n for n in table.npcs if n.hidden and n.appeared]) or chosen
        self.ui.play.act(npcs.reveal_npc, chosen)

    def _pick_latest(self) -> None:
        if latest := self._cast.latest(self._cast.listed_npcs()):
            self.pick(latest)
        elif self.ui.secrets.shown:
            self.ui.notices.say(Notice("There is no NPC on the list.", "bad"))
        else:
            said = f"No NPC is revealed. {key_name('F7')} shows any that are hidden."
            self.ui.notices.say(Notice(said, "bad"))
