"""What an event will do, worked out for the seats that are here."""

from collections.abc import Mapping

from tablehand.core.text import capitalised, listed
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import MOST_HELD, Changes, TokenChange, TokenSide
from tablehand.mechanics.tokens.words import SIDE_NAMES, changes_in_words


def will_do(look: TokenLook, caps: Mapping[TokenSide, int], changes: Changes, here: int) -> str:
    worked = [TokenChange(c.side, c.verb, c.amount + c.per_seat * here) for c in changes]
    said = changes_in_words(look, worked)
    if any(each.per_seat for each in changes):
        said = f"with tonight's {here} {'seat' if here == 1 else 'seats'}, {said}"
    most = {side: cap or MOST_HELD for side, cap in caps.items()}
    over = dict.fromkeys(c.side for c in worked if c.verb != "take" and c.amount > most[c.side])
    stops = listed(f"{SIDE_NAMES[side]} at {most[side]}" for side in over)
    return f"{capitalised(said)}." + (f" The cap stops {stops}." if stops else "")
