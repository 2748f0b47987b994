"""What the table screen may be told of the decks. No field can hold a secret."""

from typing import Self

from msgspec.structs import replace

from tablehand.public.calls import Call
from tablehand.public.view import Common, Flight, Held, Prop, Shown, Token, Tone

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
    may_shuffle: bool = False
    called: int = 0  # the Danger of a move that waits for the seat

    def changed(self, flight: Flight, by: int) -> Self:
        by *= flight.token == SHINE_TOKEN
        return replace(self, shines=max(0, self.shines + by))

    def unspoiled(self) -> Self:
        """The top discard is the move's last card."""
        return replace(self, piles=replace(self.piles, top=None)) if self.piles else self


class MoveCall(Call, frozen=True):
    """A move that the GM has called, with what its player has declared so far."""

    mechanic = SHINE_TOKEN.mechanic
    danger: int
    name: str = ""
    tall: int = 0
    ability: int = 0
    number: int = 0  # tells it from an earlier call for the same move

    def marked(self, held: Held) -> Held:
        return replace(held, called=self.danger)


class LatestMove(Common, frozen=True):
    mechanic = SHINE_TOKEN.mechanic
    name: str
    cards: tuple[str, ...]  # none for a real deck
    clean: bool


class CardsProp(Prop, frozen=True):
    """Cards turned one after another. None is a back: a real card, or one not yet turned."""

    mechanic = SHINE_TOKEN.mechanic
    cards: tuple[str | None, ...]
    already_up: int = 0
    perks: int = 0
    extras: int = 0  # the last so many ride tall
    laid: int = 0  # so many lie on the stage already

    @property
    def in_suspense(self) -> bool:
        return all(self.cards) and self.already_up < len(self.cards)

    def following(self, earlier: Prop) -> Self:
        if not isinstance(earlier, CardsProp) or all(earlier.cards):
            return self
        up = max(self.already_up, sum(map(bool, earlier.cards)))
        return replace(self, already_up=up, laid=len(earlier.cards))


class HandShown(Shown, frozen=True):
    key: int
    name: str
    cards: CardsProp
    word: str = ""
    tone: Tone = "plain"
    played: tuple[str, ...] = ()  # from the sleeve
    lit: bool = False


class ShowdownProp(Prop, frozen=True):
    """Several seats' moves, side by side."""

    mechanic = SHINE_TOKEN.mechanic
    hands: tuple[HandShown, ...]
    rivals: bool = True  # or they only wait together

    @property
    def in_suspense(self) -> bool:
        return any(hand.cards.in_suspense for hand in self.hands)

    def following(self, earlier: Prop) -> Self:
        if not isinstance(earlier, ShowdownProp):
            return self
        was = {hand.key: hand.cards for hand in earlier.hands}
        hands = (
            replace(hand, cards=hand.cards.following(was.get(hand.key, self)))
            for hand in self.hands
        )
        return replace(self, hands=tuple(hands))


class ShuffleProp(Prop, frozen=True):
    mechanic = SHINE_TOKEN.mechanic
