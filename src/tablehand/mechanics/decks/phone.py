"""A seat's deck on its player's phone: the called move, its cards, and the piles."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from tablehand.core.cards import card_named, is_face, names, spoken
from tablehand.core.text import capitalised, counted, isolated
from tablehand.game.table import Table
from tablehand.mechanics.decks.public import ability_of, being_turned, deck_shown
from tablehand.mechanics.decks.rules.moves import called_move, must_shuffle, try_waters
from tablehand.mechanics.decks.rules.piles import shuffle
from tablehand.mechanics.decks.shown import SHINE_TOKEN, DeckShown, MoveCall
from tablehand.mechanics.decks.state import (
    DeckOptions,
    Move,
    deck_of,
    hands_of,
    move_to_test,
)
from tablehand.mechanics.decks.words import move_text, verdict
from tablehand.phones.offering import plain_offer
from tablehand.phones.page import (
    AskedNumber,
    AskedPick,
    HandPanel,
    Heap,
    HeldCard,
    Pickable,
    Question,
    card_art,
    token_art,
)
from tablehand.phones.parts import (
    Amend,
    Answers,
    Perform,
    PhoneOffer,
    PhonePart,
    Sight,
    Tell,
    why_not,
)
from tablehand.public.view import Held, Tone

_TITLE, _SHINE = "Cards", token_art(SHINE_TOKEN)
_PIPS = str.maketrans("SHDC", "♠♥♦♣")


class DecksPhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel:
        deck = deck_shown(deck_of(sight.table, seat))
        sleeve = (Heap(card_art(card), 1, _spoken(card), "Up your sleeve") for card in deck.sleeve)
        heaps = (*self.heaps(deck), *sleeve)
        if panel := _turning(sight, seat) or _called(sight, seat) or _made(sight.table, seat):
            return replace(panel, heaps=heaps, notes=tuple(_small_print(deck)))
        shines = replace(heaps[0], caption="Shine" if deck.shines == 1 else "Shines")
        showdown = hands_of(sight.table) is not None
        return HandPanel(
            _TITLE,
            "Showdown" if showdown else "Your deck",
            "When the GM calls your move, it shows here",
            heaps=(*_piles(deck), shines, *heaps[1:]),
            notes=() if deck.piles else tuple(_small_print(deck)),
        )

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        turned = being_turned(sight.view) if sight.telling is not None else None
        if turned and turned[0].key == seat:
            return _turns(turned[1].cards, sight, seat) if sight.telling == seat else ()
        call = _call(sight, seat)
        offers = _draws(sight, seat, call) if call else _tests(sight, seat)
        if not deck_of(sight.table, seat).real:
            rule = partial(shuffle, seat_id=seat)
            offers.append(plain_offer(sight, "shuffle", "Shuffle", rule, art=card_art(None)))
        if turned:  # D15: any other reason could tell how those cards fall
            wait = f"Wait for {isolated(turned[0].name)}'s cards to be turned."
            return [offer._replace(why=wait) for offer in offers]
        return offers

    def heaps(self, held: Held) -> Sequence[Heap]:
        assert isinstance(held, DeckShown)
        return (Heap(_SHINE, held.shines, capitalised(counted(held.shines, "Shine"))),)


def _call(sight: Sight, seat: int) -> MoveCall | None:
    call = sight.calls.get(seat)
    return call if isinstance(call, MoveCall) else None


def _own_move(table: Table, seat: int) -> Move | None:
    move = move_to_test(table, seat)
    return move if move and move.seat == seat and not move.closed else None


def _spoken(card: str) -> str:
    return capitalised(spoken(card_named(card)))


def _fan(cards: Sequence[str | None]) -> tuple[HeldCard, ...]:
    return tuple(
        HeldCard(
            card_art(card), _spoken(card), tone="bad" if is_face(card_named(card)) else "plain"
        )
        if card
        else HeldCard(card_art(None), "Face down", face_down=True)
        for card in cards
    )


def _piles(deck: DeckShown) -> Iterator[Heap]:
    if piles := deck.piles:
        yield Heap(card_art(None), piles.draw, f"{piles.draw} to draw", "To draw")
        if piles.top:
            name = f"{counted(piles.discard, 'discard')}, the {_spoken(piles.top).lower()} on top"
            caption = "Discard" if piles.discard == 1 else "Discards"
            yield Heap(card_art(piles.top), piles.discard, capitalised(name), caption)


def _small_print(deck: DeckShown) -> Iterator[str]:
    if not (piles := deck.piles):
        yield "You turn real cards"
        return
    discards = "1 discard" if piles.discard == 1 else counted(piles.discard, "discard")
    yield f"{piles.draw} to draw · {discards}"
    if piles.top:
        yield f"Top discard {piles.top.translate(_PIPS)}"


def _turning(sight: Sight, seat: int) -> HandPanel | None:
    turned = being_turned(sight.view) if sight.telling is not None else None
    if not turned or turned[0].key != seat:
        return None
    cards = turned[1].cards
    left = cards.count(None)
    headline, detail = f"{left} to go" if left > 1 else "One to go", "Safe so far…"
    if not any(cards):
        headline, detail = "Turn them over" if cards[1:] else "Turn it over", "A J, Q or K busts"
    cue = "Turn your cards" if sight.telling == seat else ""
    return HandPanel(_TITLE, headline, detail, "gold", _fan(cards), cue=cue)


def _called(sight: Sight, seat: int) -> HandPanel | None:
    if not (call := _call(sight, seat)):
        return None
    deck, count = deck_of(sight.table, seat), call.danger + call.tall
    detail = "No J, Q or K, and it works"
    if deck.real:
        detail = f"Turn {counted(count, 'card')} from your own deck"
    elif must_shuffle(deck, count):
        detail += ". Your deck is shuffled first"
    headline = " · ".join(filter(None, (isolated(call.name), f"Danger {call.danger}")))
    cue = f"Your move: {headline}"
    return HandPanel(_TITLE, headline, detail, "gold", _fan((None,) * count), cue=cue)


def _made(table: Table, seat: int) -> HandPanel | None:
    if not (move := _own_move(table, seat)):
        return None
    (word, story), text = verdict(move), isolated(move_text(table.house, move))
    detail = (" · " if move.perks else " ").join(filter(None, (story, text)))
    tone: Tone = "good" if move.clean else "bad"
    return HandPanel(_TITLE, word.capitalize(), detail, tone, _fan(names(move.cards)))


def _turns(cards: tuple[str | None, ...], sight: Sight, seat: int) -> list[PhoneOffer]:
    this_draw = len(deck_of(sight.table, seat).draw), len(cards)
    one = PhoneOffer("turn", "Turn a card", lambda _: Tell(), "turn", means=(this_draw, cards))
    rest = PhoneOffer("rest", "Turn the rest", lambda _: Tell(everything=True), means=this_draw)
    return [one, rest] if cards.count(None) > 1 else [one]


def _draws(sight: Sight, seat: int, call: MoveCall) -> list[PhoneOffer]:
    table, deck = sight.table, deck_of(sight.table, seat)

    def declared(answers: Answers) -> MoveCall:
        ability = int(answers.texts.get("ability", call.ability))
        return replace(call, tall=answers.numbers.get("tall", call.tall), ability=ability)

    def choose(answers: Answers) -> Amend:
        wanted = declared(answers)  # a weaker ability brings the extras down with it
        most = deck.extras_allowed(ability_of(table, wanted))
        return Amend(replace(wanted, tall=min(wanted.tall, most)))

    def offer(key: str, label: str, clean: bool | None) -> PhoneOffer:
        return PhoneOffer(
            key,
            label,
            lambda answers: Perform(
                called_move(seat, declared(answers), clean), in_suspense=clean is None
            ),
            why=why_not(table, called_move(seat, call, clean)),
            # Not the extras, which come with the tap: it may overtake the answer to a choice.
            means=(call.number, call.danger, call.name),
        )

    first = offer("draw", f"Draw {call.danger + call.tall}", None)
    rest = []
    if deck.real:
        first, bust = offer("clean", "I drew clean", True), offer("bust", "I bust", False)
        rest = [bust._replace(means=call)]
    choices = tuple(_declarations(table, seat, call))
    return [first._replace(role="main", choices=choices, choose=choose if choices else None), *rest]


def _declarations(table: Table, seat: int, call: MoveCall) -> Iterator[Question]:
    """D5 and D6."""
    deck, house = deck_of(table, seat), table.house.of(DeckOptions)
    ability = ability_of(table, call)
    if house.abilities:
        usual = house.ability_name(ability_of(table, replace(call, ability=0))) or "Best score"
        scored = (
            Pickable(
                str(a.key), f"{a.name} {deck.extras_allowed(a.key)}" if deck.scores else a.name
            )
            for a in house.abilities
        )
        yield AskedPick("ability", "Ability", (Pickable("0", usual), *scored), str(call.ability))
    most = deck.extras_allowed(ability)
    if most or (house.abilities and deck.extras_allowed()):
        name = isolated(house.ability_name(ability))
        hint = f"{name}, up to {most}" if name else f"Up to {most}"
        yield AskedNumber("tall", "Ride tall", 0, most, call.tall, hint)


def _tests(sight: Sight, seat: int) -> list[PhoneOffer]:
    """D7."""
    move = _own_move(sight.table, seat)
    if not (move and move.clean):
        return []
    deck = deck_of(sight.table, seat)
    ways: tuple[tuple[str, str, bool | None], ...] = (("test", "Test the waters", None),)
    if deck.real:
        ways = (("test", "Test the waters: safe", True), ("face", "Test the waters: a face", False))
    cost = sight.table.house.of(DeckOptions).shines_per_card
    return [
        plain_offer(
            sight, key, label, partial(try_waters, clean=clean, seat_id=seat), art=_SHINE
        )._replace(means=(move, cost))
        for key, label, clean in ways
    ]


PART: PhonePart = DecksPhone()
