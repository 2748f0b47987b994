"""What chips buy, for the resting screen and the card that reminds the table."""

from functools import lru_cache

from tablehand.core.text import isolated
from tablehand.mechanics.fate.rules.uses import ANY_CHIP, added, saved_uses, use_of
from tablehand.mechanics.fate.shown import ChipHint
from tablehand.mechanics.fate.state import KEY, USUAL_USES, ChipUse, Colour, FateOptions
from tablehand.mechanics.fate.words.told import ENDINGS, worth_in_words
from tablehand.public.view import Token

_USUAL = {
    "white": "Reroll a save",
    "green": "Reroll an attack",
    "red": "+d6, and the GM draws",
    "blue": "+d6",
    "legend": "+d6 + 2, or any reroll",
}


@lru_cache(20)
def hint(options: FateOptions, colour: Colour) -> ChipHint:
    token = Token(KEY, colour)
    if options.uses == USUAL_USES:
        return ChipHint(token, (_USUAL[colour],), *use_of(options, colour).reminder, ANY_CHIP)
    main, *others = uses = saved_uses(options, colour)
    gone = all(use.leaves_play for use in uses)
    notes = [f"Or: {' · '.join(_named(use, not gone) for use in others)}"] if others else []
    if main.adds == "exploding d6":
        notes.insert(0, "A 6 rolls again")
    elif not others and added(main):
        notes.append(f"Adds {added(main)}")
    small = ". ".join([*notes, "It leaves play"] if gone else notes)
    buys = tuple(_named(use, False) for use in uses[:2])
    return ChipHint(token, buys, _named(main, not gone), small, _foot(options))


def _named(use: ChipUse, with_fate: bool) -> str:
    name = f"{isolated(use.name)}, and the GM draws" if use.gm_draws else isolated(use.name)
    return f"{name} (it leaves play)" if use.leaves_play and with_fate else name


def _foot(options: FateOptions) -> tuple[str, str]:
    if options.bounty:
        return f"Bounty points: {worth_in_words(options)}", f"Bounty: {worth_in_words(options)}"
    brief = {"experience": "Chips become experience", "go back": "Chips are not kept"}
    full = f"At the end, {ENDINGS[options.ending].lower().rstrip('.')}"
    return full, brief.get(options.ending, "Seats keep their chips")
