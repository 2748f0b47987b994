"""A seat's place in the fight, on its player's phone."""

from collections.abc import Iterator, Sequence
from functools import partial

from tablehand.core.cards import RANKS, SUITS, spoken
from tablehand.core.text import capitalised, isolated
from tablehand.mechanics.turns.rules.placing import draw_again, enter_card, enter_number, try_redraw
from tablehand.mechanics.turns.rules.rounds import act_now, advance, hold
from tablehand.mechanics.turns.shown import FighterShown, OrderShown
from tablehand.mechanics.turns.state import Fight, in_order, lacks_place, options_of
from tablehand.mechanics.turns.words import TurnWording
from tablehand.phones.page import (
    AskedNumber,
    AskedPick,
    HandPanel,
    Heap,
    HeldCard,
    OfferRole,
    Pickable,
    card_art,
)
from tablehand.phones.parts import Answers, Perform, PhoneOffer, PhonePart, Sight, why_not
from tablehand.public.view import Held, Tone

_TITLE, _JOKER = "Fight", "joker"
_AT_PEACE = HandPanel(_TITLE, "No fight just now", "When one starts, your turn shows here")
_REAL_CARD = (
    AskedPick("rank", "Rank", (*(Pickable(r, r) for r in RANKS), Pickable(_JOKER, "Joker"))),
    AskedPick("suit", "Suit", tuple(Pickable(s, name.capitalize()) for s, name in SUITS.items())),
)
_STANDINGS = {
    "up": "Your turn",
    "next": "You are next",
    "to come": "Your turn will come",
    "holding": "You are holding",
    "acted": "You have acted",
}


class TurnsPhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel | None:
        order, own = _place(sight, seat)
        if order is None:
            # Beside other mechanics, a tab with nothing in it would only take their room.
            return _AT_PEACE if len(sight.table.house.mechanics) == 1 else None
        if own is None:
            return HandPanel(
                _TITLE, "You sit this one out", _others(order, None), notes=(order.title,)
            )
        fighter, notes = in_order(sight.table, seat), [order.title]
        headline = _STANDINGS[own.standing]
        cue = f"Your turn in round {order.round}" if own.standing == "up" else ""
        if lacks_place(sight.table, fighter):
            by_cards = options_of(sight.table).method == "cards"
            headline = cue = "Draw your card" if by_cards else "Roll for your place"
        if own.number is not None:
            notes.append(f"Your number is {own.number}".replace("-", "−"))
        if own.has_joker:
            notes.append("Act at any time, with +2")
        if own.card and not sight.table.of(Fight).moved:
            notes.append(TurnWording().setting("pays_with", sight.table.house).rstrip("."))
        tone: Tone = "gold" if cue else "plain"
        cards: tuple[HeldCard, ...] = ()
        if fighter.card is not None:
            if not (cue or sight.table.of(Fight).moved):  # while it can still be drawn again
                cue = f"Your card for round {order.round}"
            name = capitalised(spoken(fighter.card))
            cards = (HeldCard(card_art(own.card), name, tone="gold" if own.has_joker else "plain"),)
        return HandPanel(
            _TITLE,
            headline,
            _others(order, own),
            tone,
            cards,
            (),
            tuple(notes),
            cue,
            headline if own.standing == "next" else "",
        )

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        order, own = _place(sight, seat)
        if not (order and own):
            return ()
        offers = [*_placing(sight, seat, order), *_acting(seat, order, own)]
        first = next((each for each in offers if each.role == "main"), None)
        return [each._replace(role="main" if each is first else "other") for each in offers]

    def heaps(self, held: Held) -> Sequence[Heap]:
        return ()


def _place(sight: Sight, seat: int) -> tuple[OrderShown | None, FighterShown | None]:
    if not isinstance(order := sight.view.centrepiece, OrderShown):
        return None, None
    return order, next((each for each in order.fighters if each.plaque == seat), None)


def _others(order: OrderShown, own: FighterShown | None) -> str:
    up, following = order.up, order.next
    said = [f"{isolated(up.name)} is up"] if up and up is not own else []
    if following and following is not own:
        said.append(f"{isolated(following.name)} is next")
    if not up and order.by_hand and order.still_to_act:
        said.append("The GM picks who goes next")
    return " · ".join(said) or ("" if order.still_to_act else "The round is nearly over")


def _acting(seat: int, order: OrderShown, own: FighterShown) -> Iterator[PhoneOffer]:
    """O3. The rules move the marker for whoever has it, so each of these names the turn."""
    up, why = own.standing == "up", ""
    if not up:
        why = f"It is {isolated(order.up.name)}'s turn." if order.up else "It is not your turn yet."
        why = "You have acted in this round." if own.standing == "acted" else why
    if own.standing == "holding" or (own.has_joker and own.standing in ("next", "to come")):
        rule = partial(act_now, fighter_id=seat)
        # By hand, coming in would end the other's turn for them (O10).
        waits = why if order.by_hand and order.up else ""
        yield PhoneOffer(
            "act", "Act now", lambda _: Perform(rule), "main", waits, means=order.round
        )
    turn = order.round, up
    yield PhoneOffer("end", "End my turn", lambda _: Perform(advance), "main", why, means=turn)
    if own.standing != "holding":
        yield PhoneOffer("hold", "Hold", lambda _: Perform(hold), why=why, means=turn)


def _placing(sight: Sight, seat: int, order: OrderShown) -> Iterator[PhoneOffer]:
    """O7, O9 and O11."""
    table, options = sight.table, options_of(sight.table)
    fighter = in_order(table, seat)
    lacks = lacks_place(table, fighter)

    def number(answers: Answers) -> Perform:
        return Perform(partial(enter_number, fighter_id=seat, number=answers.numbers["number"]))

    def card(answers: Answers) -> Perform:
        typed = _typed(answers) if options.real_cards else ""
        return Perform(partial(enter_card if lacks else draw_again, fighter_id=seat, typed=typed))

    if options.method == "numbers":
        # A number can be put right until the first turn is over. After that, the GM does it.
        if lacks or (order.round == 1 and not table.of(Fight).moved):
            asked = AskedNumber("number", "Your number", -999, 999)
            role: OfferRole = "main" if lacks else "other"
            yield PhoneOffer(
                "number", "Enter my number", number, role, choices=(asked,), means=lacks
            )
    elif lacks:
        yield PhoneOffer(
            "card", "Enter my card", card, "main", choices=_REAL_CARD, means=order.round
        )
    elif fighter.card is not None:
        yield PhoneOffer(
            "again",
            "Draw again",
            card,
            why=why_not(table, partial(try_redraw, fighter_id=seat)),
            choices=_REAL_CARD if options.real_cards else (),
            means=(order.round, fighter.card, options),
        )


def _typed(answers: Answers) -> str:
    """A joker has its suit's colour."""
    rank, suit = answers.texts["rank"], answers.texts["suit"]
    return rank + suit if rank != _JOKER else "RJ" if suit in "HD" else "BJ"


PART: PhonePart = TurnsPhone()
