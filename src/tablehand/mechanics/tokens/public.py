"""What the table sees of the tokens."""

from tablehand.game.base import Entry
from tablehand.game.table import Table
from tablehand.mechanics.tokens.shown import Holding, TokensShown
from tablehand.mechanics.tokens.state import count_of, is_secret, kinds_held, side_of
from tablehand.mechanics.tokens.words import TokenWording
from tablehand.public.build import PublicPart
from tablehand.public.view import Moment


class TokensPublic(PublicPart):
    def held(self, table: Table, holder: int) -> TokensShown | None:
        each = tuple(
            Holding(
                kind.look,
                None if is_secret(table, kind, holder) else count_of(table, kind, holder),
                kind.caps[side_of(holder)],
            )
            for kind in kinds_held(table, holder)
        )
        return TokensShown(each) if each else None

    def moment(self, entry: Entry, after: Table) -> Moment:
        return Moment(TokenWording().line(entry, secrets=False))
