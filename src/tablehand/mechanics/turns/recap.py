"""A session's fights, each as one line of its story."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from tablehand.core.cards import JOKERS
from tablehand.core.text import counted, listed
from tablehand.game.base import GM, Person
from tablehand.game.table import Table
from tablehand.mechanics.turns.entries import Who, who_is
from tablehand.mechanics.turns.state import KEY, Fight
from tablehand.mechanics.turns.words import named
from tablehand.recap.data import Character, Grid, Headline, Recap, RecapPart, Tally, Telling
from tablehand.store.record import Record

_MOST_NAMED = 4


@dataclass
class FightFigures:
    """The whole table's, which are kept with the GM."""

    rounds: list[int] = field(default_factory=list)  # of each fight


@dataclass
class _Tale:
    step: int
    rounds: int = 0
    foes: dict[int, Who] = field(default_factory=dict)  # by id; copies share a name
    jokers: dict[tuple[int, int], Who] = field(default_factory=dict)  # by round and card

    def told(self) -> Telling:
        said = f"A fight of {counted(self.rounds, 'round')}"
        if self.foes:
            said = f"{said} against {_crowd(list(self.foes.values()))}"
        if lucky := list(self.jokers.values()):
            jokers = "A joker" if len(lucky) == 1 else f"{len(lucky)} jokers"
            said = f"{said}. {jokers} went to {_crowd(lucky)}"
        return Telling(KEY, said, [foe for foe in self.foes.values() if isinstance(foe, Person)])


class FightTally(Tally):
    """It reads the order, which holds no hidden foe."""

    def __init__(self, cast: Callable[[Person], Character]) -> None:
        super().__init__(cast)
        self._tales: list[_Tale] = []
        self._fighting = False

    def add(self, record: Record, table: Table) -> None:
        fight = table.of(Fight)
        if fight.round and not self._fighting:
            self._tales.append(_Tale(record.number))
        self._fighting = bool(fight.round)
        if not fight.round:
            return
        tale = self._tales[-1]
        tale.rounds = fight.round
        for each in fight.order:
            if each.is_foe:
                tale.foes[each.id] = each.name or who_is(table, each)
            if each.card in JOKERS:
                tale.jokers[fight.round, each.card] = who_is(table, each)

    def finish(self) -> None:
        self.cast(GM).of(FightFigures).rounds = [tale.rounds for tale in self._tales]

    def tellings(self) -> dict[int, Telling]:
        return {tale.step: tale.told() for tale in self._tales}


class TurnsRecap(RecapPart):
    figures, tally = FightFigures, FightTally
    has_section = False

    def headlines(self, recap: Recap) -> list[Headline]:
        rounds = sum(sum(each.of(FightFigures).rounds) for each in recap.cast)
        words = "round of fighting" if rounds == 1 else "rounds of fighting"
        return [Headline(f"{rounds:,}", words)] if rounds else []

    def lines(self, recap: Recap) -> Iterator[tuple[Character, str]]:
        return iter(())

    def grid(self, recap: Recap) -> Grid:
        return Grid((), (), ())


def _crowd(everyone: list[Who]) -> str:
    counts = Counter(map(named, everyone))
    names = [f"{name} ×{count}" if count > 1 else name for name, count in counts.items()]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names)


PART: RecapPart = TurnsRecap()
