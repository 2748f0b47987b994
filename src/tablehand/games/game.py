"""Reading and writing game files, and the games that come with the app."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from tablehand.core.assets import resource
from tablehand.core.fields import Fields, likely_fix, quoted
from tablehand.core.limits import NAME
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name, listed, one_line
from tablehand.game.table import House
from tablehand.games.parts import GameCatalogue
from tablehand.games.toml_text import LARGEST, tables_in

GAME_SUFFIX = ".toml"
_LAST = 9999
_HEADER = "# A Tablehand game. Each [heading] below switches one mechanic on.\n\n"


class Game(NamedTuple):
    key: str
    name: str
    played_by: str  # what a table that wants it plays
    place: int  # in the list of games
    house: House

    def keeps(self, catalogue: GameCatalogue) -> str:
        return listed(catalogue[key].game.keeps(self.house) for key in self.house.mechanics)


def read_game(catalogue: GameCatalogue, path: Path, now: House | None = None) -> Game:
    """With `now`, its house is those rules with the game applied. Raises Refusal."""
    try:
        if path.exists() and not path.is_file():  # a pipe would never end
            raise Refusal("It is not a file.")
        with path.open("rb") as file:
            return parse_game(catalogue, path.stem, file.read(LARGEST + 1), now)
    except (Refusal, OSError) as error:
        why = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        raise Refusal(f"{quoted(path.name)} cannot be used as a game. {why}") from None


def parse_game(
    catalogue: GameCatalogue, key: str, content: bytes, now: House | None = None
) -> Game:
    fields, now = Fields(tables_in(content)), now or House(())
    on = tuple(each for each in catalogue if fields.has(each))
    options = [catalogue[each].game.read(fields.group(each), now) for each in on]
    name, played_by = fields.text("name", key[:NAME]), fields.text("for_tables_that_play", "")
    place = fields.number("place", _LAST, 1, _LAST)
    house = replace(now, mechanics=on, real_dice=fields.switch("real_dice", now.real_dice))
    fields.finish()
    if not on:
        raise Refusal(f"It switches nothing on. Add {listed((f'[{k}]' for k in catalogue), 'or')}.")
    for each in options:
        try:
            house = house.having(catalogue[each.mechanic].rules.clean(house.having(each)))
        except Refusal as refusal:
            raise Refusal(f"Under [{each.mechanic}]: {refusal}") from None
    for mechanic in on:
        catalogue[mechanic].game.check(fields.group(mechanic), house, catalogue)
    name = clean_name(name, "The key “name”")
    return Game(
        key, name, one_line(played_by, NAME, "The key “for_tables_that_play”"), place, house
    )


def game_text(catalogue: GameCatalogue, name: str, house: House) -> str:
    import tomli_w

    tables: dict[str, Any] = {"name": name, "real_dice": house.real_dice}
    tables |= {key: catalogue[key].game.written(house) for key in house.mechanics}
    return _HEADER + tomli_w.dumps(tables)


def named_game(catalogue: GameCatalogue, name: Path) -> Game:
    """One that comes with the app by its key, or else a file."""
    shipped = {path.stem: path for path in resource("games").glob(f"*{GAME_SUFFIX}")}
    key = str(name).lower()
    if key not in shipped and not name.suffix and not os.path.lexists(name):
        raise Refusal(
            f"There is no game called {quoted(str(name))}. {likely_fix(key, sorted(shipped))}"
        )
    return read_game(catalogue, shipped.get(key, name))


def shipped_games(catalogue: GameCatalogue) -> list[Game]:
    """The first is the one to start with."""
    games = (read_game(catalogue, path) for path in resource("games").glob(f"*{GAME_SUFFIX}"))
    return sorted(games, key=lambda game: game.place)
