"""The pot, and the hands that are drawn from it."""

from tablehand.rules.base import Party, State
from tablehand.rules.fate.chips import NO_CHIPS, Chips
from tablehand.rules.refusal import Refusal

ALLOWANCE = 3  # F2


class Hand(State, frozen=True):
    chips: Chips = NO_CHIPS
    allowance: int = ALLOWANCE
    dealt: bool = False
    xp: int = 0
    xp_tonight: int = 0


class Npc(State, frozen=True):
    id: int
    name: str
    hidden: bool = True
    appeared: bool = False  # in this session
    chips: Chips = NO_CHIPS

    @property
    def party(self) -> Party:
        return Party(self.id, self.name)

    @property
    def on_stage(self) -> bool:
        return self.appeared and not self.hidden


class Owed(State, frozen=True):
    """Chips that a holder is due from a real pot, whose colours the GM has yet to enter."""

    holder: int
    count: int


class Fate(State, frozen=True):
    stock: Chips  # every chip in play: this session's four counts, and the legends (F1)
    pot: Chips
    spent: Chips = NO_CHIPS
    gm: Chips = NO_CHIPS
    dealt: bool = False
    players: tuple[str, ...] = ()  # those for whom the GM has drawn tonight (F2)
    npcs: tuple[Npc, ...] = ()
    npcs_made: int = 0
    owed: tuple[Owed, ...] = ()

    def npc(self, npc_id: int) -> Npc:
        for npc in self.npcs:
            if npc.id == npc_id:
                return npc
        raise Refusal("Pick an NPC first.")

    def hides(self, holder: int) -> bool:
        return any(npc.id == holder and npc.hidden for npc in self.npcs)

    def owed_to(self, holder: int) -> int:
        return sum(owed.count for owed in self.owed if owed.holder == holder)
