"""How the decks follow the table, and stay whole (D1)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tablehand.core.cards import FULL_DECK, names
from tablehand.core.chance import Chance
from tablehand.core.limits import within
from tablehand.core.refusal import Refusal, demand
from tablehand.core.text import check_list, clean_name, clean_note
from tablehand.game.events import (
    Arriving,
    Decision,
    Event,
    HouseChanging,
    Leaving,
    SeatChanging,
    SessionStarting,
)
from tablehand.game.mechanic import Reaction, Rules
from tablehand.game.table import House, Table
from tablehand.mechanics.decks.entries import (
    CardSleeved,
    DeckSwapped,
    MoveMade,
    ShinesChanged,
    ShowdownCalled,
    ShowdownEnded,
    Shuffled,
    SleevePlayed,
    WatersTested,
)
from tablehand.mechanics.decks.rules.goods import ShineGoods, SleeveGoods
from tablehand.mechanics.decks.rules.piles import gathered, new_deck
from tablehand.mechanics.decks.state import (
    HIGHEST_SCORE,
    KEY,
    MOST_PER_CARD,
    Ability,
    CustomMove,
    DeckOptions,
    Decks,
    Move,
    Rival,
    Score,
    deck_of,
    latest_move,
    with_deck,
)


class Scores(Decision, frozen=True):
    """By the ability's name. A new name joins the campaign's list (D6)."""

    values: Mapping[str, int]


class DeckRules(Rules):
    standard = True
    holdings, options = Decks, DeckOptions
    entries = (
        MoveMade,
        WatersTested,
        Shuffled,
        ShinesChanged,
        CardSleeved,
        SleevePlayed,
        DeckSwapped,
        ShowdownCalled,
        ShowdownEnded,
    )
    goods = (ShineGoods(), SleeveGoods())

    def start(self, table: Table, chance: Chance) -> Decks:
        return Decks({seat.id: new_deck(chance) for seat in table.seats})

    def react(self, table: Table, chance: Chance, event: Event) -> Reaction:
        was, options = table.of(Decks), table.house.of(DeckOptions)
        decks, keys = was.decks, {ability.key for ability in options.abilities}
        match event:
            case Arriving():
                decks = decks | {seat_id: new_deck(chance) for seat_id in event.seats}
            case Leaving():
                decks = {n: deck for n, deck in decks.items() if n not in event.seats}
            case SeatChanging() if scores := event.decided(Scores):
                return _scored(table, event.before.id, scores.values), None
            case HouseChanging():
                decks = {
                    n: replace(deck, scores=tuple(s for s in deck.scores if s.ability in keys))
                    for n, deck in decks.items()
                }
            case SessionStarting():  # D13
                was = Decks(decks)
                if table.plays(KEY) and not options.keep_piles:
                    decks = {seat.id: gathered(decks[seat.id], chance) for seat in table.seats}

        def kept(move: Move | None) -> Move | None:
            if not move or move.seat not in decks:
                return None
            return move if move.ability in keys else replace(move, ability=0)

        def seated(hands: tuple[Rival, ...]) -> tuple[Rival, ...]:
            return tuple(replace(h, move=kept(h.move)) for h in hands if h.seat in decks)

        showdown = was.showdown and seated(was.showdown)
        return table.having(Decks(decks, kept(was.move), showdown, seated(was.settled))), None

    def check(self, table: Table) -> None:
        held = table.of(Decks)
        decks = held.decks
        demand(decks.keys() == {seat.id for seat in table.seats}, "a seat has no deck")
        for deck in decks.values():
            cards = deck.draw + deck.discard + deck.sleeve
            whole = len(cards) == len(FULL_DECK) and not FULL_DECK.translate(None, cards)
            demand(whole, "a deck is not its 52 cards")
            if deck.scores:
                keys = {ability.key for ability in table.house.of(DeckOptions).abilities}
                scored = {score.ability for score in deck.scores}
                demand(scored <= keys and len(scored) == len(deck.scores), "a score has no ability")
        moves = [held.move]
        for hands in filter(None, (held.showdown, held.settled)):
            moves += [hand.move for hand in hands]
            demand(
                len({hand.seat for hand in hands} & decks.keys()) == len(hands)
                and all(not hand.move or hand.move.seat == hand.seat for hand in hands)
                and all(card < 52 for hand in hands for card in hand.played),
                "a showdown's hand is impossible",
            )
        for move in filter(None, moves):
            demand(
                move.seat in decks
                and move.tall + move.tested <= HIGHEST_SCORE
                and len(move.cards) in (0, move.size)
                and max(move.cards, default=0) < 52,
                "the latest move is impossible",
            )

    def describe(self, table: Table, holder: int | None) -> dict[str, object]:
        if holder is None:
            move = latest_move(table)
            return {
                "move": move
                and {
                    "seat": table.seat(move.seat).name,
                    "cards": names(move.cards),
                    "outcome": "clean" if move.clean else "bust",
                    "perks": move.perks,
                }
            }
        if not (deck := table.of(Decks).decks.get(holder)):
            return {}
        return {
            # The app cannot know the piles of a real deck.
            "draw": None if deck.real else len(deck.draw),
            "discard": None if deck.real else len(deck.discard),
            "sleeve": names(deck.sleeve),
            "shines": deck.shines,
        }

    def clean(self, house: House) -> DeckOptions:
        options = house.of(DeckOptions)
        within(options.shines_per_card, 0, MOST_PER_CARD, "Shines per card")
        keys = {ability.key for ability in options.abilities}
        if len(keys) != len(options.abilities) or any(key <= 0 for key in keys):
            raise Refusal("Each ability needs a key of its own.")
        abilities = tuple(
            Ability(a.key, clean_name(a.name, "An ability's name")) for a in options.abilities
        )
        moves = tuple(_clean_move(move, keys) for move in options.moves)
        check_list([each.name for each in abilities], "abilities")
        check_list([each.name for each in moves], "moves")
        return replace(options, abilities=abilities, moves=moves)


def _clean_move(move: CustomMove, abilities: set[int]) -> CustomMove:
    texts = (move.trigger, move.clean, move.perks, move.bust)
    trigger, *results = (clean_note(text, "A move's text") for text in texts)
    ability = move.ability if move.ability in abilities else 0
    return CustomMove(clean_name(move.name, "A move's name"), trigger, ability, *results)


def _scored(table: Table, seat_id: int, scores: Mapping[str, int]) -> Table:
    options = table.house.of(DeckOptions)
    abilities = {ability.name.casefold(): ability for ability in options.abilities}
    entered = {}
    for typed, value in scores.items():
        name = clean_name(typed, "An ability's name")
        new = Ability(max((each.key for each in abilities.values()), default=0) + 1, name)
        key = abilities.setdefault(name.casefold(), new).key
        entered[key] = Score(key, within(value, 0, HIGHEST_SCORE, "A score"))
    check_list(list(abilities), "abilities")
    house = table.house.having(replace(options, abilities=tuple(abilities.values())))
    return with_deck(
        replace(table, house=house),
        seat_id,
        deck_of(table, seat_id),
        scores=tuple(entered.values()),
    )
