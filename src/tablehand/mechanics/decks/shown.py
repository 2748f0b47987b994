"""What the table screen may be told of the decks. No field can hold a secret."""

from typing import Self

from msgspec.structs import replace

from tablehand.public.view import Flight, Held, Prop, Shown, Token

SHINE_TOKEN = Token("decks", "shine")


class PilesShown(Shown, frozen=True):
    draw: int
    discard: int
    top: str | None  # a card is its rank and suit letter, such as "10D"


class DeckShown(Held, frozen=True):
    mechanic = SHINE_TOKEN.mechanic
    piles: PilesShown | None  # None for a real deck, whose piles the app cannot know
    sleeve: tuple[str, ...]
    shines: int

    def changed(self, flight: Flight, by: int) -> Self:
        return replace(self, shines=max(0, self.shines + by))

    def unspoiled(self) -> Self:
        """The top discard is the move's last card."""
        return replace(self, piles=replace(self.piles, top=None)) if self.piles else self


class CardsProp(Prop, frozen=True):
    """Cards turned one after another. None is a real card, shown by its back."""

    mechanic = SHINE_TOKEN.mechanic
    cards: tuple[str | None, ...]
    already_up: int = 0
    perks: int = 0

    @property
    def in_suspense(self) -> bool:
        return any(self.cards[self.already_up :])


class ShuffleProp(Prop, frozen=True):
    mechanic = SHINE_TOKEN.mechanic
