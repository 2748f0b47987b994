"""What the table sees of the decks: never the draw order, nor a buried discard (D2)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from tablehand.core.cards import NAMES, is_face, names, spoken
from tablehand.core.chance import DryRun
from tablehand.core.text import capitalised, counted, detailed, isolated, listed
from tablehand.game.base import Entry, Person
from tablehand.game.table import Table
from tablehand.mechanics.decks.entries import (
    CardSleeved,
    DeckEntry,
    MoveMade,
    ShinesChanged,
    ShowdownEnded,
    Shuffled,
    SleevePlayed,
    WatersTested,
)
from tablehand.mechanics.decks.rules.moves import must_shuffle
from tablehand.mechanics.decks.rules.piles import add_shines, may_shuffle, play_sleeve
from tablehand.mechanics.decks.rules.showdown import leaders
from tablehand.mechanics.decks.shown import (
    SHINE_TOKEN,
    CardsProp,
    DeckShown,
    HandShown,
    LatestMove,
    MoveCall,
    PilesShown,
    ShowdownProp,
    ShuffleProp,
)
from tablehand.mechanics.decks.state import (
    Deck,
    DeckOptions,
    Decks,
    Move,
    Rival,
    deck_of,
    hand_of,
    hands_of,
    latest_move,
)
from tablehand.mechanics.decks.words import DeckWording, move_text, standing, verdict
from tablehand.public.build import PublicPart, actor, fly, lit
from tablehand.public.calls import Call
from tablehand.public.view import Held, Moment, Place, Plaque, PublicView, TokensProp


class DecksPublic(PublicPart):
    def held(self, table: Table, holder: int) -> Held | None:
        return deck_shown(deck_of(table, holder)) if holder > 0 else None

    def common(self, table: Table) -> LatestMove | None:
        move = latest_move(table)
        if move is None or not (seat := table.find(move.seat)):
            return None
        return LatestMove(seat.called, names(move.cards), move.clean)

    def moment(self, entry: Entry, after: Table) -> Moment:
        if not isinstance(entry, DeckEntry):
            return _showdown(entry, after)
        return lit(_moment(entry, after), after, entry.seat)

    def notice(self, table: Table) -> str:
        return "" if hands_of(table) is None else "Showdown"

    def glimpses(self, entry: Entry, after: Table) -> Iterable[Moment]:
        return _turnings(entry, after) if isinstance(entry, MoveMade) else ()

    def alongside(self, entry: Entry, known: Table) -> tuple[Table, str] | None:
        """D15: a Shine may change hands, or a sleeve card be played, between two cards."""
        if isinstance(entry, ShinesChanged):
            said = DeckWording().line(entry, secrets=False)
            return add_shines(known, entry.seat.id, entry.change), said
        if isinstance(entry, SleevePlayed):
            played = play_sleeve(known, DryRun(), entry.seat.id, NAMES[entry.card])
            return played.table, f"{entry.seat} plays the {spoken(entry.card)}"
        return None

    def calling(self, table: Table, calls: Mapping[int, Call]) -> Moment:
        moves = {seat: call for seat, call in calls.items() if isinstance(call, MoveCall)}
        if len(moves) == 1:
            return stakes(table, *moves.popitem())
        return _all_stakes(table, moves)

    def after_step(self, seat: int, call: Call, did: Entry | None, after: Table) -> Call | None:
        """Any move of that seat's settles it. What the house rules no longer allow falls away."""
        assert isinstance(call, MoveCall)
        if isinstance(did, MoveMade) and did.seat.id == seat:
            return None
        house = after.house.of(DeckOptions)
        call = replace(
            call,
            name=call.name if house.move(call.name) else "",
            ability=call.ability if house.ability_name(call.ability) else 0,
        )
        most = deck_of(after, seat).extras_allowed(ability_of(after, call))
        return replace(call, tall=min(call.tall, most))


def ability_of(table: Table, call: MoveCall) -> int:
    """A named move brings its own."""
    named = table.house.of(DeckOptions).move(call.name)
    return call.ability or (named.ability if named else 0)


def being_turned(view: PublicView) -> tuple[Plaque, CardsProp]:
    """D15: whose cards they are and how they lie, while a move is withheld."""
    assert view.moment is not None
    prop = view.moment.prop
    if isinstance(prop, ShowdownProp):
        prop = next(hand.cards for hand in prop.hands if hand.lit)
    assert isinstance(prop, CardsProp)
    return next(seat for seat in view.seats if seat.key in view.moment.spotlight), prop


def deck_shown(deck: Deck) -> DeckShown:
    top = NAMES[deck.discard[-1]] if deck.discard else None
    piles = None if deck.real else PilesShown(len(deck.draw), len(deck.discard), top)
    return DeckShown(piles, names(deck.sleeve), deck.shines, may_shuffle(deck))


def _moment(entry: DeckEntry, after: Table) -> Moment:
    said = DeckWording().line(entry, secrets=False)
    match entry:
        case MoveMade() | WatersTested() if move := latest_move(after):
            return _move(entry, move, after)
        case Shuffled(how="penalty"):
            detail = "Its face cards are shuffled back in"
            return Moment(f"{entry.seat}'s discards", "MESSY PILE", detail, "bad", ShuffleProp())
        case Shuffled():
            return Moment(said, "SHUFFLED", prop=ShuffleProp())
        case ShinesChanged():
            ends: tuple[Place, Place] = ("stage", entry.seat.id)
            flights = fly(SHINE_TOKEN, *(ends if entry.change > 0 else ends[::-1]))
            word = f"{entry.change:+} SHINE".replace("-", "−")
            shine = TokensProp(SHINE_TOKEN, giver=actor(entry.seat, after))
            moment = Moment(said, word, "", "gold", shine, flights)
            hand = hand_of(after, entry.seat.id)  # a showdown's hands are not swept away for it
            return _among(moment, after, _shown(after, hand)) if hand.move else moment
        case CardSleeved() | SleevePlayed():
            word = "UP THE SLEEVE" if isinstance(entry, CardSleeved) else "PLAYED"
            moment = Moment(said, word, tone="gold", prop=CardsProp((NAMES[entry.card],)))
            return (
                _sleeve_played(moment, entry, after) if isinstance(entry, SleevePlayed) else moment
            )
    return Moment(said, "NEW DECK", prop=ShuffleProp())


def stakes(table: Table, seat_id: int, call: MoveCall) -> Moment:
    danger, tall, name = call.danger, call.tall, call.name
    who, count = table.person(seat_id), danger + tall
    ability = isolated(table.house.of(DeckOptions).ability_name(call.ability))
    shuffles = must_shuffle(deck_of(table, seat_id), count)
    detail = _dotted(
        ability,
        f"riding tall +{tall}" if tall else "",
        f"{counted(count, 'card')}, and a face busts",
        "shuffles first" if shuffles else "",
    )
    cards = CardsProp((None,) * count, extras=tall)
    headline = _dotted(str(who), isolated(name)) if name else f"{who}'s move"
    moment = Moment(headline, f"DANGER {danger}", capitalised(detail), "gold", cards)
    return _among(moment, table, _to_draw(table, seat_id, call, "To draw"))


def _all_stakes(table: Table, calls: Mapping[int, MoveCall]) -> Moment:
    """Side by side, among the hands of a showdown if there is one."""
    rivals = hands_of(table)
    hands = {hand.seat: _shown(table, hand) for hand in rivals or ()}
    for seat, call in calls.items():
        word = f"Danger {call.danger} +{call.tall}" if call.tall else f"Danger {call.danger}"
        hands[seat] = replace(_to_draw(table, seat, call, word), tone="gold")
    named = (f"{table.person(s)}: {isolated(call.name)}" for s, call in calls.items() if call.name)
    return Moment(
        "The GM has called" if rivals is None else "Showdown",
        f"{len(calls)} MOVES",
        _dotted(*named) or "A face busts",
        "gold",
        ShowdownProp(tuple(hands.values()), rivals is not None),
    )


def _to_draw(table: Table, seat_id: int, call: MoveCall, word: str) -> HandShown:
    hand = hand_of(table, seat_id)
    cards = CardsProp((None,) * (call.danger + call.tall), extras=call.tall)
    return _shown(table, Rival(seat_id, None, b"" if hand.move else hand.played), cards, word)


def _turnings(entry: MoveMade, after: Table) -> Iterator[Moment]:
    """All face down, and then one for each safe card before the last, or before a face."""
    move = latest_move(after)
    assert move is not None
    for up in range(len(move.cards)):
        if up and is_face(move.cards[up - 1]):
            return
        left = move.size - up
        cards = CardsProp(names(move.cards[:up]) + (None,) * left, extras=move.tall)
        word = f"{left} TO GO" if left > 1 else "ONE TO GO"
        detail = "Safe so far…" if up else "A face busts"
        moment = Moment(_headline(entry, move), word, detail, "gold", cards)
        hand = replace(hand_of(after, move.seat), move=None)
        yield _among(moment, after, _shown(after, hand, cards, "Turning"))


def _move(entry: MoveMade | WatersTested, move: Move, after: Table) -> Moment:
    (word, story), text = verdict(move), isolated(move_text(after.house, move))
    cards = _cards(move, (move.size - 1) * isinstance(entry, WatersTested))
    detail = detailed(story, text) if move.perks else f"{story} {text}".strip()
    if sum(bool(hand.move) for hand in hands_of(after) or ()) > 1:
        detail = _dotted(standing([after.person(each) for each in leaders(after)]), text)
    moment = Moment(_headline(entry, move), word, detail, "good" if move.clean else "bad", cards)
    return _among(moment, after, _shown(after, hand_of(after, move.seat), cards))


def _sleeve_played(moment: Moment, entry: SleevePlayed, after: Table) -> Moment:
    """In a showdown the card joins its hand, so it is named in words as well."""
    if hands_of(after) is not None:
        moment = replace(moment, verdict=spoken(entry.card).upper())
    return _among(moment, after, _shown(after, hand_of(after, entry.seat.id)))


def _showdown(entry: Entry, after: Table) -> Moment:
    said = DeckWording().line(entry, secrets=False)
    if not isinstance(entry, ShowdownEnded):
        rule, backs = "Clean beats bust, and then the most perks win", CardsProp((None,) * 3)
        return Moment(said, "SHOWDOWN", rule, "gold", backs, stays=True)
    if not entry.rivals:
        return Moment(said, "CALLED OFF")
    won = {each.id for each in entry.winners}
    hands = tuple(
        replace(_shown(after, hand), lit=hand.seat in won) for hand in after.of(Decks).settled
    )
    word, detail = _winners(entry.winners)
    moment = Moment(
        "The showdown is over", word, detail, "gold" if won else "bad", ShowdownProp(hands)
    )
    return lit(moment, after, *entry.winners)


def _winners(winners: Sequence[Person]) -> tuple[str, str]:
    if len(winners) > 1:
        return "A STANDOFF", f"{listed(map(str, winners))} are tied"
    return (f"{winners[0]} wins", "") if winners else ("NOBODY WINS", "")


def _among(moment: Moment, table: Table, own: HandShown) -> Moment:
    """With that seat in the light and, in a showdown, its hand beside the others."""
    moment = lit(moment, table, table.person(own.key))
    if (hands := hands_of(table)) is None:
        return moment
    shown = {hand.seat: _shown(table, hand) for hand in hands if hand.seat != own.key}
    order = dict.fromkeys((*(hand.seat for hand in hands), own.key))
    row = tuple(shown.get(key) or replace(own, lit=True) for key in order)
    return replace(moment, prop=ShowdownProp(row), stays=True)


def _shown(table: Table, hand: Rival, cards: CardsProp | None = None, word: str = "") -> HandShown:
    name, move, played = table.seat(hand.seat).called, hand.move, names(hand.played)
    if move is None:
        return HandShown(hand.seat, name, cards or CardsProp(()), word or "To draw", played=played)
    word = f"Clean +{move.perks}" if move.perks else "Clean" if move.clean else "Bust"
    cards = cards or _cards(move, move.size)
    return HandShown(hand.seat, name, cards, word, "good" if move.clean else "bad", played)


def _cards(move: Move, already_up: int) -> CardsProp:
    cards = names(move.cards) or (None,) * move.size
    return CardsProp(cards, already_up, move.perks, move.tall + move.tested)


def _headline(entry: MoveMade | WatersTested, move: Move) -> str:
    return _dotted(
        str(entry.seat),
        isolated(move.name),
        f"Danger {move.danger}",
        f"riding tall +{move.tall}" if move.tall else "",
        "testing the waters" if isinstance(entry, WatersTested) else "",
        "shuffled first" if entry.shuffled else "",
    )


def _dotted(*parts: str) -> str:
    return "  ·  ".join(filter(None, parts))


PART: PublicPart = DecksPublic()
