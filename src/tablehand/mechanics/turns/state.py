"""The fight: who is in the order, who waits outside it, and the shared deck (O1 to O11)."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tablehand.core.cards import ActionCard
from tablehand.core.limits import Count, Phrase, Several, Signed
from tablehand.core.refusal import Refusal
from tablehand.game.base import Holdings, Options, State
from tablehand.game.table import Table

KEY = "turns"
MOST_FOES = 30
# Foes that are only a name count down from here, clear of the seats' ids and the NPCs'.
NAMED_FOES = -(2**30)

Method = Literal["cards", "numbers", "hand"]
Pick = Literal["one", "best of 2", "best of 3", "worse of 2"]
Initiative = Annotated[int, Meta(ge=-999, le=999)]
ActionCards = Annotated[bytes, Meta(max_length=54)]


class TurnOptions(Options, frozen=True):
    mechanic = KEY
    method: Method = "hand"
    pays_with: Phrase = ""  # the name of the token that one more card costs (O7), if any
    real_cards: bool = False


class Knack(State, frozen=True):
    """What a fighter does differently (O6, O9). A seat's and an NPC's outlast the fight."""

    pick: Pick = "one"
    above_five: bool = False
    bonus: Initiative = 0


NO_KNACK = Knack()


class Fighter(State, frozen=True):
    id: Signed  # a seat's, an NPC's, or one below NAMED_FOES
    name: Phrase = ""  # of a foe that is only a name, or of an NPC who is `announced`
    copy: Annotated[int, Meta(ge=0, le=99)] = 0  # the 2 of "Bandit 2"
    hidden: bool = False  # an NPC's own mark counts instead
    card: ActionCard | None = None
    number: Initiative | None = None
    holding: bool = False

    @property
    def is_foe(self) -> bool:
        return self.id < 0

    @property
    def is_npc(self) -> bool:
        return NAMED_FOES < self.id < 0

    @property
    def announced(self) -> bool:
        """A hidden NPC whom the GM has typed among the foes, and who is revealed on joining."""
        return self.is_npc and bool(self.name)


class Fight(Holdings, frozen=True):
    mechanic = KEY
    deck: ActionCards
    discard: ActionCards = b""
    round: Count = 0  # 0 when there is no fight
    order: Several[Fighter] = ()
    waiting: Several[Fighter] = ()  # foes that are hidden, or prepared for the next fight
    turn: Signed | None = None  # the id of the one whose turn it is
    moved: bool = False  # the marker has, in this round
    acted: Several[Signed] = ()  # in this round, even if they have dropped out since
    jokers: Several[Literal["seat", "foe"]] = ()  # the sides that drew one in this round
    knacks: dict[Signed, Knack] = field(default_factory=dict)
    foes_made: Count = 0

    @property
    def to_come(self) -> list[Fighter]:
        """Those whom the marker has yet to reach in this round, in order."""
        passed = (*self.acted, self.turn)
        return [each for each in self.order if not each.holding and each.id not in passed]

    def find(self, fighter_id: int) -> Fighter | None:
        return next((each for each in self.order if each.id == fighter_id), None)

    def knack(self, fighter_id: int) -> Knack:
        return self.knacks.get(fighter_id, NO_KNACK)


def options_of(table: Table) -> TurnOptions:
    return table.house.of(TurnOptions)


def fight_on(table: Table) -> Fight:
    table.require(KEY)
    if not (fight := table.of(Fight)).round:
        raise Refusal("There is no fight. Start one first.")
    return fight


def in_order(table: Table, fighter_id: int) -> Fighter:
    if not (fighter := fight_on(table).find(fighter_id)):
        raise Refusal("Pick someone who is in the fight.")
    return fighter


def is_hidden(table: Table, fighter: Fighter) -> bool:
    return not table.npc(fighter.id).on_stage if fighter.is_npc else fighter.hidden


def lacks_place(table: Table, fighter: Fighter) -> bool:
    """Whether someone in the order still waits for a real card or a number."""
    method = options_of(table).method
    if method == "cards":
        return fighter.card is None and not fighter.holding and options_of(table).real_cards
    return method == "numbers" and fighter.number is None


def is_ready(table: Table, fighter: Fighter) -> bool:
    """To join the order. An NPC whom the players know appears as it does so."""
    known = fighter.is_npc and not (fighter.hidden or table.npc(fighter.id).hidden)
    return known or fighter.announced or not is_hidden(table, fighter)


def called(table: Table, fighter: Fighter) -> str:
    if fighter.id > NAMED_FOES:
        return table.person(fighter.id).name
    return f"{fighter.name} {fighter.copy}" if fighter.copy else fighter.name


def with_fight(table: Table, **changes: Any) -> Table:
    return table.having(table.of(Fight), **changes)


def with_fighter(table: Table, fighter_id: int, **changes: Any) -> Table:
    order = (replace(f, **changes) if f.id == fighter_id else f for f in table.of(Fight).order)
    return with_fight(table, order=tuple(order))
