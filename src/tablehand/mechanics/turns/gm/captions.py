"""What the Turns tab says of the fight as it stands."""

from tablehand.core.names import shortened
from tablehand.game.table import Table
from tablehand.mechanics.turns.state import Fight, Fighter, called, in_order, options_of
from tablehand.mechanics.turns.words import METHODS, named
from tablehand.widgets.theme import theme


def heading(table: Table, selected: Fighter) -> str:
    fight, method = table.of(Fight), options_of(table).method
    if not fight.round:
        return f"No fight yet · {METHODS[method].lower()}"
    if fight.turn is not None:
        up = in_order(table, fight.turn)
        said = f"{in_short(table, up)} is up"
        if selected.id != up.id:  # and it is they whom the buttons act on
            chosen = f"{in_short(table, selected, 12)} is selected"
            said = chosen if theme.compact else f"{in_short(table, up, 12)} is up · {chosen}"
        return f"Round {fight.round} · {said}"
    return f"Round {fight.round} · {'Who goes next?' if fight.to_come else 'Nobody is left to go'}"


def what_advances(table: Table, letters: int) -> str:
    """What the space bar will do."""
    fight = table.of(Fight)
    if not fight.round:
        return "Start a fight"
    if not fight.to_come:
        return f"Round {fight.round + 1}"
    if fight.turn is not None and options_of(table).method == "hand":
        return "End the turn"
    return f"Next: {in_short(table, fight.to_come[0], letters)}"


def in_short(table: Table, fighter: Fighter, letters: int = 18) -> str:
    return named(shortened(called(table, fighter), lambda text: len(text) <= letters))
