"""The one list of mechanics, in the order of their tabs. The shell hands it down."""

from typing import TYPE_CHECKING

from tablehand.mechanics.bullets import BulletsMechanic
from tablehand.mechanics.decks import DecksMechanic
from tablehand.mechanics.fate import FateMechanic
from tablehand.mechanics.tokens import TokensMechanic
from tablehand.mechanics.turns import TurnsMechanic

if TYPE_CHECKING:
    from tablehand.gm.parts import WholeMechanic

_MECHANICS: "list[WholeMechanic]" = [
    BulletsMechanic(),
    DecksMechanic(),
    FateMechanic(),
    TokensMechanic(),
    TurnsMechanic(),
]
CATALOGUE = {mechanic.key: mechanic for mechanic in _MECHANICS}
# What they come to, for the first page and for --help.
MOTTO = "Tokens, chips, cards and turns,\nkept while you tell the story."
SUMMARY = "Keeps a table's tokens, Bullets, card decks, fate pot and turn order."
