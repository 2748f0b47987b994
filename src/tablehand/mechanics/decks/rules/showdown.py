"""D16: several seats' moves, side by side and against each other."""

from msgspec.structs import replace

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.game.table import Outcome, Table
from tablehand.mechanics.decks.entries import ShowdownCalled, ShowdownEnded
from tablehand.mechanics.decks.state import KEY, Decks, hand_of, hands_of, latest_move


def call_showdown(table: Table, chance: Chance) -> Outcome:
    table.require(KEY)
    if hands_of(table) is not None:
        raise Refusal("A showdown is on already.")
    if sum(seat.here for seat in table.seats) < 2:
        raise Refusal("A showdown takes two seats.")
    return Outcome(table.having(table.of(Decks), move=None, showdown=()), ShowdownCalled())


def leaders(table: Table) -> list[int]:
    """The seats whose clean moves have the most perks."""
    clean = [hand.move for hand in hands_of(table) or () if hand.move and hand.move.clean]
    most = max((move.perks for move in clean), default=0)
    return [move.seat for move in clean if move.perks == most]


def end_showdown(table: Table, chance: Chance, winner: int = 0) -> Outcome:
    """The leaders win it, unless the GM names a winner, such as for a sleeve card."""
    table.require(KEY)
    if (hands := hands_of(table)) is None:
        raise Refusal("There is no showdown to end.")
    rivals = tuple(table.seat(hand.seat).person for hand in hands)
    if winner and all(each.id != winner for each in rivals):
        raise Refusal(f"{table.seat(winner).person} has no cards in this showdown.")
    won = [winner] if winner else leaders(table)
    move = latest_move(table)
    if won and not (move and move.seat in won):  # the winner's hand is the one left on show
        move = hand_of(table, won[0]).move
    after = table.having(
        table.of(Decks), move=move and replace(move, closed=True), showdown=None, settled=hands
    )
    return Outcome(after, ShowdownEnded(rivals, tuple(each for each in rivals if each.id in won)))
