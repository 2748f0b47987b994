"""What a game file asks of a mechanic."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, Protocol

from tablehand.core.fields import Fields
from tablehand.game.base import Options
from tablehand.game.mechanic import Catalogue, Mechanic
from tablehand.game.table import House


class GamePart(Protocol):
    """Reading what was written gives the same options."""

    @abstractmethod
    def read(self, fields: Fields, now: House) -> Options:
        """What is left out has its default. Only a table's own habits carry over from `now`."""

    def check(self, fields: Fields, house: House, catalogue: Catalogue) -> None:
        """Refuses what it says of another mechanic, once all of them are read."""
        return

    @abstractmethod
    def written(self, house: House) -> dict[str, Any]: ...

    @abstractmethod
    def keeps(self, house: House) -> str:
        """A few words for a list of games, such as "Hope and Fear"."""


class GameMechanic(Mechanic, Protocol):
    @property
    def game(self) -> GamePart: ...


GameCatalogue = Mapping[str, GameMechanic]
