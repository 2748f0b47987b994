"""Chips by colour, the pot, and the hands that are drawn from it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field
from msgspec.structs import astuple, replace

from tablehand.core.limits import Count, Name, Note, Several, Signed
from tablehand.game.base import GM, Holdings, Options, State
from tablehand.game.mechanic import Holder
from tablehand.game.table import Table

KEY = "fate"
ALLOWANCE = 3  # F2
MOST_ALLOWED = 20
MOST_OF_A_COLOUR = 200
MOST_EXPERIENCE = 999_999_999
MOST_WORTH = MOST_BONUS = MOST_IN_HAND = 99
MOST_ROLLED = 999

ChipCount = Annotated[int, Meta(ge=0, le=9999)]
Colour = Literal["white", "green", "red", "blue", "legend"]
Adds = Literal["nothing", "d6", "exploding d6", "own die"]
Ending = Literal["experience", "go back", "seats keep"]
Allowed = Annotated[int, Meta(ge=0, le=MOST_ALLOWED)]
ORDINARY: tuple[Colour, ...] = ("white", "green", "red", "blue")
COLOURS: tuple[Colour, ...] = (*ORDINARY, "legend")


class Chips(State, frozen=True):
    white: ChipCount = 0
    green: ChipCount = 0
    red: ChipCount = 0
    blue: ChipCount = 0
    legend: ChipCount = 0

    @staticmethod
    def of(*colours: Colour) -> "Chips":
        return Chips(*(colours.count(colour) for colour in COLOURS))

    def __getitem__(self, colour: Colour) -> int:
        count: int = getattr(self, colour)
        return count

    def __add__(self, other: "Chips") -> "Chips":
        return Chips(*map(int.__add__, astuple(self), astuple(other)))

    def __sub__(self, other: "Chips") -> "Chips":
        return Chips(*map(int.__sub__, astuple(self), astuple(other)))

    @property
    def total(self) -> int:
        return self.white + self.green + self.red + self.blue + self.legend

    @property
    def lacking(self) -> Colour | None:
        """The first colour that has gone below zero."""
        return next((colour for colour in COLOURS if self[colour] < 0), None)

    def each(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in COLOURS for _ in range(self[colour]))


NO_CHIPS = Chips()


class Hand(State, frozen=True):
    chips: Chips = NO_CHIPS
    allowance: Allowed = ALLOWANCE
    dealt: bool = False
    xp: Count = 0
    xp_tonight: Signed = 0


class Fate(Holdings, frozen=True):
    mechanic = KEY
    stock: Chips  # every chip in play: this session's four counts, and the legends (F1)
    pot: Chips
    hands: dict[Count, Hand]  # by seat
    spent: Chips = NO_CHIPS
    gm: Chips = NO_CHIPS
    npcs: dict[Signed, Chips] = field(default_factory=dict)  # only those who hold some
    dealt: bool = False
    # Those for whom the GM has drawn tonight (F2). Folding a name's case can lengthen it.
    players: Several[Note] = ()
    # Chips drawn from a real pot, whose colours were never entered. They are in the hand at the
    # table, but in the pot in these books, which is why those balance (F16).
    owed: dict[Signed, ChipCount] = field(default_factory=dict)
    # Legends that hidden NPCs have spent. The table's count cannot drop for them (F13).
    legends_unseen: Count = 0


class Draws(State, frozen=True):
    """F2 and F3."""

    seat: Allowed = ALLOWANCE
    gm: Allowed = 0
    gm_per_player: Allowed = 1
    npc: Allowed = 2


class ChipUse(State, frozen=True):
    """One thing that a colour buys. The first of a colour's is its main use."""

    colour: Colour
    name: Name
    adds: Adds = "nothing"
    bonus: Annotated[int, Meta(ge=0, le=MOST_BONUS)] = 0
    gm_draws: bool = False  # when a seat spends it
    leaves_play: bool = False


def _any_chip(colour: Colour, **flags: Any) -> tuple[ChipUse, ...]:
    names = ("P.E. roll to halve damage", "P.E. roll to shake it off")
    return tuple(ChipUse(colour, name, **flags) for name in names)


USUAL_USES = (  # F4 to F8
    ChipUse("white", "Reroll a save"),
    *_any_chip("white"),
    ChipUse("green", "Reroll an attack"),
    *_any_chip("green"),
    ChipUse("red", "Add a d6", "d6", gm_draws=True),
    ChipUse("red", "Reroll a save"),
    *_any_chip("red", gm_draws=True),
    ChipUse("blue", "Add a d6", "d6"),
    ChipUse("blue", "Reroll a save"),
    *_any_chip("blue"),
    ChipUse("legend", "Add a d6", "d6", 2, leaves_play=True),
    ChipUse("legend", "Reroll any roll", leaves_play=True),
    *_any_chip("legend", leaves_play=True),
)


class FateOptions(Options, frozen=True):
    mechanic = KEY
    pot: Chips = Chips(20, 20, 20, 20)  # F1
    return_spent: bool = False  # F10
    real_pot: bool = False
    passing: bool = True  # F15
    draws: Draws = Draws()
    uses: Several[ChipUse] = USUAL_USES
    ending: Ending = "experience"  # F9
    worth: Chips = NO_CHIPS  # in bounty points (F17)
    most_in_hand: Annotated[int, Meta(ge=0, le=MOST_IN_HAND)] = 0  # 0 for no limit

    @property
    def bounty(self) -> bool:
        return self.worth != NO_CHIPS

    @property
    def scores(self) -> bool:
        """Whether seats earn anything at all."""
        return self.bounty or self.ending == "experience"

    @property
    def colours(self) -> tuple[Colour, ...]:
        """A pot has legends if they have a use."""
        legends = any(use.colour == "legend" for use in self.uses)
        return tuple(each for each in COLOURS if (legends if each == "legend" else self.pot[each]))


def colours_in_play(table: Table) -> tuple[Colour, ...]:
    """The house's, and any that are left over from an earlier pot."""
    fate, housed = table.of(Fate), table.house.of(FateOptions).colours
    known = fate.stock + Chips(legend=fate.legends_unseen)
    return tuple(each for each in COLOURS if each in housed or known[each])


def hand_of(table: Table, seat_id: int) -> Hand:
    return table.of(Fate).hands[table.seat(seat_id).id]


def chips_of(table: Table, holder: Holder) -> Chips:
    fate = table.of(Fate)
    if isinstance(holder, str):
        return fate.pot if holder == "pot" else fate.spent
    if holder < 0:
        return fate.npcs.get(table.npc(holder).id, NO_CHIPS)
    return fate.gm if holder == GM.id else hand_of(table, holder).chips


def owed_to(table: Table, holder: int) -> int:
    return table.of(Fate).owed.get(holder, 0)


def legend_may_be_unentered(table: Table) -> bool:
    """As far as the table can tell, which knows how many there are and sees the seats' hands."""
    fate = table.of(Fate)
    return fate.stock.legend + fate.legends_unseen > sum(
        h.chips.legend for h in fate.hands.values()
    )


def with_fate(table: Table, **changes: Any) -> Table:
    return table.having(table.of(Fate), **changes)


def with_hand(table: Table, seat_id: int, **changes: Any) -> Table:
    hand = replace(hand_of(table, seat_id), **changes)
    return with_fate(table, hands={**table.of(Fate).hands, seat_id: hand})


def add_experience(table: Table, seat_id: int, amount: int) -> Table:
    """Or bounty points, which are kept in its place."""
    hand = hand_of(table, seat_id)
    return with_hand(table, seat_id, xp=hand.xp + amount, xp_tonight=hand.xp_tonight + amount)


def with_chips(table: Table, holder: Holder, chips: Chips) -> Table:
    if isinstance(holder, str):
        return with_fate(table, **{holder: chips})
    if holder < 0:
        npcs = {**table.of(Fate).npcs, holder: chips}
        return with_fate(table, npcs={n: each for n, each in npcs.items() if each != NO_CHIPS})
    return with_fate(table, gm=chips) if holder == GM.id else with_hand(table, holder, chips=chips)


def add_chips(table: Table, holder: Holder, chips: Chips) -> Table:
    return with_chips(table, holder, chips_of(table, holder) + chips)
