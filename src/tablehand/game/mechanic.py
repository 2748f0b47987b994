"""What the table asks of a mechanic. A mechanic subclasses each protocol, so that mypy names
any method or attribute that it lacks."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Protocol, runtime_checkable

from tablehand.core.chance import Chance
from tablehand.core.text import counted
from tablehand.game.base import NO_EFFECTS, Effect, Effects, Entry, Holdings, Options, Person
from tablehand.game.entries import Corrected, Shift
from tablehand.game.events import Event
from tablehand.game.table import House, Table

Holder = int | str  # someone's id, or a pile
Reaction = tuple[Table, Effect | Effects | None]  # several, if it set off others in its turn


@runtime_checkable
class Goods(Protocol):
    """A family of things that corrections and recounts can move (T5)."""

    mechanic: str
    title: str  # of the family, and then of one of them
    name: str
    things: Mapping[str, str]  # each one's name, by a key that is unique in the catalogue
    piles: Mapping[str, str] = MappingProxyType({})
    reserve: str | None = None  # the pile that makes up the difference in a recount
    endless: bool = False  # the reserve never runs out
    face_down: bool = False  # only in a seat's hand does it show which thing it is
    loose: bool = True  # or else only a fix of an entry moves them, and no correction or recount

    @abstractmethod
    def holders(self, table: Table, thing: str) -> list[Holder]:
        """Everywhere that the thing can lie."""

    @abstractmethod
    def count(self, table: Table, holder: Holder, thing: str) -> int: ...

    @abstractmethod
    def add(self, table: Table, holder: Holder, thing: str, change: int) -> Table:
        """Refuses to take more than the holder has."""

    def in_play(self, table: Table) -> bool:
        """Whether corrections and recounts offer it just now."""
        return True

    def counted(self, count: int, thing: str | None = None) -> str:
        """With None, any of them."""
        return counted(count, self.things[thing] if thing else self.name)

    def plural(self, thing: str) -> str:
        return f"{self.things[thing]}s"

    def conceals(self, table: Table, holder: Holder) -> bool:
        """Whether the table may not know how many this holder has."""
        return self.face_down if isinstance(holder, str) else table.hides(holder)

    def label(self, thing: str) -> str:
        """One word, for a button or a column."""
        return self.title

    def moved(self, entry: Entry) -> Shift | None:
        """What the entry moved, if it can be reversed or handed to another seat (T10).

        An end of None is out of play: `add` is not asked about it, and `fixed` mends the total.
        """
        return None

    def on_behalf(self, entry: Entry) -> Person | None:
        """The seat that the entry names, if the things that it moved were not that seat's own."""
        return None

    def lies_in(self, table: Table, entry: Entry, pile: str) -> str:
        """Where the things that the entry put in that pile have got to since."""
        return pile

    def drawn(self, entry: Entry) -> str:
        """Names a draw that the entry set off, such as "the GM's draw". It holds no secret."""
        return ""

    def undraw(self, table: Table, entry: Entry) -> Table:
        """Takes that draw back, once the entry itself is reversed. Refuses if it is gone."""
        return table

    def fixed(
        self, before: Table, after: Table, entry: Entry, fix: Corrected, since: Iterable[Entry]
    ) -> Table:
        """Puts right whatever else went with the things. Since is newest first."""
        return after


class Rules(Protocol):
    holdings: type[Holdings]
    options: type[Options]
    entries: tuple[type[Entry], ...]
    effects: tuple[type[Effect], ...] = ()
    goods: tuple[Goods, ...] = ()
    has_npcs: bool = False
    has_dice: bool = False  # which the table may roll itself (T9)
    # In a campaign that names no mechanics, and keeps its books in all others, as `show` promises.
    # Any other mechanic leaves no trace in a campaign until it is switched on.
    standard: bool = False

    @abstractmethod
    def start(self, table: Table, chance: Chance) -> Holdings:
        """What the seats now at the table hold at first."""

    @abstractmethod
    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        """Also while it is switched off, when it keeps its books and asks nothing (T7)."""

    @abstractmethod
    def check(self, table: Table) -> None:
        """Raises Unbalanced for holdings that no legal play can reach. It reads no other's."""

    @abstractmethod
    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        """Its keys in `tablehand show`: a holder's, or with None those at the top."""

    def describe_none(self, holder: int | None) -> dict[str, object]:
        """The same keys, for a campaign that never switched it on."""
        return {}

    def goods_in(self, house: House) -> Sequence[Goods]:
        """A mechanic whose goods come from the house rules overrides this and the next two."""
        return self.goods

    def goods_at(self, table: Table) -> Sequence[Goods]:
        """Those that corrections and recounts offer, less any things that this table lacks."""
        return self.goods_in(table.house)

    def goods_of(self, thing: str) -> Goods | None:
        return next((goods for goods in self.goods if thing in goods.things), None)

    def moved(self, entry: Entry) -> Shift | None:
        return next(filter(None, (goods.moved(entry) for goods in self.goods)), None)

    def under_way(self, table: Table) -> bool:
        """Whether the campaign was left in the middle of something, and so opens on its tab."""
        return False

    def currencies(self, house: House) -> list[str]:
        """The names of the things that it takes in answer to Paying."""
        return []

    def uses_dice(self, house: House) -> bool:
        return self.has_dice

    def uses_npcs(self, house: House) -> bool:
        return self.has_npcs

    def announces(self, house: House) -> tuple[type[Event], ...]:
        """Events of its own that other mechanics can answer, under those rules."""
        return ()

    def renames(self, before: House, after: House) -> Mapping[str, str]:
        """The new name of each of its things that has one, by the old name, folded."""
        return {}

    def follow_names(self, house: House, renames: Mapping[str, str]) -> Options:
        """Its options, if they name another mechanic's things."""
        return house.of(self.options)

    def clean(self, house: House) -> Options:
        """Its options with their text tidied, or a refusal that names what is wrong."""
        return house.of(self.options)


class Wording(Protocol):
    gist: str  # in House rules
    # If it has a card for the table screen that says what things buy: a button's and a menu's.
    reminder: tuple[str, str] | None = None
    option_names: Mapping[str, str] = MappingProxyType({})  # by field, for the log

    @abstractmethod
    def line(self, entry: Entry, secrets: bool) -> str:
        """For the log. Without secrets, it is fit for the table."""

    @abstractmethod
    def step_name(self, entry: Entry) -> str:
        """For Undo and Redo. It holds no secret."""

    @abstractmethod
    def books(self, table: Table, secrets: bool) -> str:
        """What it is that balances, for the status bar."""

    @abstractmethod
    def between_sessions(self, table: Table) -> str:
        """What End session will do."""

    def title(self, house: House) -> str:
        """In place of the mechanic's own, if the game has a word for it."""
        return ""

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        """What an effect adds to the line of the entry that holds it."""
        return []

    def forecast(self, before: Table, after: Table) -> Iterable[str]:
        """What a change of house rules will do to its holdings. It holds no secret."""
        return ()

    def purposes(self, entry: Entry, house: House) -> list[str]:
        """Those that the entry can be given afterwards, in public (T10)."""
        return []

    def remarks(self, entry: Entry) -> tuple[Entry, str, str]:
        """The entry without its own public purpose and note, and then those two."""
        return entry, "", ""

    def rulebook(self, book: dict[str, Any], house: House) -> dict[str, Any]:
        """Its rulebook.toml, as far as that is true under these house rules."""
        return book

    def setting(self, option: str, house: House) -> str:
        """For a rule of its rulebook.toml that names that switch."""
        raise KeyError(option)


class Mechanic(Protocol):
    """Each frame above the table extends this with the part that it needs."""

    key: str
    title: str
    rules: Rules
    words: Wording


Catalogue = Mapping[str, Mechanic]


def catalogue_of(table: Table) -> Catalogue:
    return table.catalogue


def title_of(mechanic: Mechanic, house: House) -> str:
    return mechanic.words.title(house) or mechanic.title


def set_off(table: Table, chance: Chance, event: Event) -> tuple[Table, Effects]:
    """Lets every mechanic that has holdings answer the event, in the catalogue's order."""
    effects: list[Effect] = []
    for key, mechanic in catalogue_of(table).items():
        if key in table.holdings:
            table, effect = mechanic.rules.react(table, chance, event)
            effects += [effect] if isinstance(effect, Effect) else effect or ()
    return table, Effects(effects) or NO_EFFECTS


def all_goods(table: Table) -> list[Goods]:
    rules = (each.rules for key, each in catalogue_of(table).items() if key in table.holdings)
    return [goods for each in rules for goods in each.goods_in(table.house)]


def find_goods(catalogue: Catalogue, thing: str) -> Goods | None:
    return next(filter(None, (each.rules.goods_of(thing) for each in catalogue.values())), None)


def goods_of(catalogue: Catalogue, thing: str) -> Goods:
    if not (goods := find_goods(catalogue, thing)):
        raise KeyError(thing)
    return goods
