"""The whole state of a campaign at one step."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.limits import Count, Name, Phrase, Signed
from tablehand.core.looks import BARE_FELT, PLAIN_AVATAR, Avatar, Scenery
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM, Entry, Holdings, Options, Person, State

Presence = Literal["here", "absent", "home"]
H = TypeVar("H", bound=Holdings)
Op = TypeVar("Op", bound=Options)


class Seat(State, frozen=True):
    id: Count
    name: Name
    player: Phrase = ""
    presence: Presence = "here"
    guest: bool = False
    letter: Annotated[str, Meta(max_length=1)] = ""  # tells namesakes apart
    avatar: Avatar = PLAIN_AVATAR

    @property
    def called(self) -> str:
        """The name to show, which no other seat has."""
        return f"{self.name} {self.letter}" if self.letter else self.name

    @property
    def person(self) -> Person:
        return Person(self.id, self.called)

    @property
    def here(self) -> bool:
        return self.presence == "here"

    @property
    def player_key(self) -> str:
        """Equal for seats of one player (T1). No name has a line break, so none can collide."""
        return unicodedata.normalize("NFKC", self.player).casefold() or f"\n{self.id}"


class Npc(State, frozen=True):
    id: Signed
    name: Name
    hidden: bool = True
    appeared: bool = False  # in this session
    avatar: Avatar = PLAIN_AVATAR

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)

    @property
    def on_stage(self) -> bool:
        return self.appeared and not self.hidden


class Scene(State, frozen=True):
    id: Count
    scenery: Scenery
    seen: bool = False  # by the table, as it is now: so it is no longer a secret


class House(Struct, frozen=True):
    """What seldom changes, and so is not saved with every step: house rules and scenes."""

    mechanics: tuple[str, ...]
    real_dice: bool = False
    options: Mapping[str, Options] = {}
    scenes: tuple[Scene, ...] = ()  # secret, but for the one on show

    def of(self, kind: type[Op]) -> Op:
        options = self.options.get(kind.mechanic)
        return options if isinstance(options, kind) else kind()

    def having(self, *options: Options) -> "House":
        return replace(self, options={**self.options, **{each.mechanic: each for each in options}})


class Table(Struct, frozen=True):
    # Never saved. Its own type speaks of tables, so it is read through mechanic.catalogue_of.
    catalogue: Mapping[str, Any]
    title: str
    house: House
    session: int = 1
    seats: tuple[Seat, ...] = ()
    seats_made: int = 0
    npcs: tuple[Npc, ...] = ()
    npcs_made: int = 0
    # A mechanic that is newer than the campaign has none until it is switched on.
    holdings: Mapping[str, Holdings] = {}
    scene: int = 0  # the id of the one on show, or 0 for the bare felt

    @property
    def scenery(self) -> Scenery:
        return next((s.scenery for s in self.house.scenes if s.id == self.scene), BARE_FELT)

    def of(self, kind: type[H]) -> H:
        if not isinstance(holdings := self.holdings.get(kind.mechanic), kind):
            raise self._without(kind.mechanic)
        return holdings

    def having(self, holdings: Holdings, **changes: Any) -> "Table":
        changed = {holdings.mechanic: replace(holdings, **changes)}
        return replace(self, holdings={**self.holdings, **changed})

    def plays(self, mechanic: str) -> bool:
        return mechanic in self.house.mechanics

    def require(self, mechanic: str) -> None:
        if not self.plays(mechanic):
            raise self._without(mechanic)

    def find(self, seat_id: int) -> Seat | None:
        for seat in self.seats:  # no generator, since every dry run comes here
            if seat.id == seat_id:
                return seat
        return None

    def seat(self, seat_id: int) -> Seat:
        seat = self.find(seat_id)
        if seat is None:
            raise Refusal("That character is not at the table." if seat_id > 0 else "Pick a seat.")
        return seat

    def present(self, seat_id: int) -> Seat:
        """The seat, if it may act or receive (T2)."""
        seat = self.seat(seat_id)
        if seat.presence == "absent":
            raise Refusal(f"{seat.person} is absent.")
        if seat.presence == "home":
            raise Refusal(f"{seat.person} has gone home.")
        return seat

    def with_seat(self, seat_id: int, **changes: Any) -> "Table":
        seats = (replace(seat, **changes) if seat.id == seat_id else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def npc(self, npc_id: int) -> Npc:
        for npc in self.npcs:
            if npc.id == npc_id:
                return npc
        raise Refusal("Pick an NPC first.")

    def hides(self, holder: int) -> bool:
        return any(npc.id == holder and npc.hidden for npc in self.npcs)

    def person(self, holder: int) -> Person:
        if holder < 0:
            return self.npc(holder).person
        return GM if holder == GM.id else self.seat(holder).person

    def avatar(self, holder: int) -> Avatar:
        return (self.npc(holder) if holder < 0 else self.seat(holder)).avatar

    def _without(self, mechanic: str) -> Refusal:
        title = self.catalogue[mechanic].title
        return Refusal(f"This campaign plays without {title}: see House rules.")


class Outcome(NamedTuple):
    """What every rule returns. Its arguments start with the table and a source of chance."""

    table: Table
    entry: Entry


P = ParamSpec("P")
Rule = Callable[Concatenate[Table, Chance, P], Outcome]
