"""A seat's chips on its player's phone.

No offer is tried ahead, since with a real pot the answer would tell what is in it (F13).
"""

from collections.abc import Sequence
from functools import lru_cache, partial

from tablehand.core.chance import Chance
from tablehand.core.refusal import Refusal
from tablehand.core.text import capitalised, counted
from tablehand.game.entries import Corrected, SessionEnded
from tablehand.game.log import people
from tablehand.game.table import Outcome, Rule, Table
from tablehand.mechanics.fate.entries import ChipSpent, DieRead
from tablehand.mechanics.fate.rules.cashing import cash_chip
from tablehand.mechanics.fate.rules.giving import pass_chip
from tablehand.mechanics.fate.rules.pot import PotLacks
from tablehand.mechanics.fate.rules.spending import read_die, spend_chip, wants_die
from tablehand.mechanics.fate.rules.uses import use_in, uses_of
from tablehand.mechanics.fate.shown import CHIP_BACK, BacksShown, ChipsShown
from tablehand.mechanics.fate.state import (
    COLOURS,
    KEY,
    MOST_ROLLED,
    Colour,
    FateOptions,
    hand_of,
    legend_may_be_unentered,
    owed_to,
)
from tablehand.mechanics.fate.words import a_chip, chip_result, points, spend_in_words
from tablehand.phones.offering import neighbours, receiver, shown_of, unavailable
from tablehand.phones.page import AskedNumber, AskedPick, HandPanel, Heap, Pickable, token_art
from tablehand.phones.parts import Answers, Perform, PhoneOffer, PhonePart, Sight
from tablehand.public.view import FACE_DOWN, Held, Token

_CASH = "cash"  # no use's value, since each of those has a prefix
_USE = "use "
_NO_CHIPS = "You have no chips."
_DICE = {
    "d6": AskedNumber("die", "Your d6", 1, 6),
    "exploding d6": AskedNumber("die", "Your d6s", 1, MOST_ROLLED, hint="A 6 rolls again: add up"),
    "own die": AskedNumber("die", "Your die", 1, MOST_ROLLED),
}


class FatePhone(PhonePart):
    def panel(self, sight: Sight, seat: int) -> HandPanel:
        shown, hand = (
            shown_of(sight, seat, ChipsShown) or ChipsShown(()),
            hand_of(sight.table, seat),
        )
        options, count = sight.table.house.of(FateOptions), len(shown.chips)
        headline = "1 chip" if count == 1 else capitalised(counted(count, "chip"))
        detail = "Tap one to spend it" if count else "" if hand.dealt else "The GM has yet to deal"
        cue = ""
        if spend := _latest_spend(sight, seat):
            headline, detail = chip_result(spend)
            cue = "Roll your die" if wants_die(spend) else ""
        earned = points(hand.xp) if options.bounty else f"{hand.xp:,} experience"
        notes = (capitalised(earned),) if options.scores and hand.xp else ()
        heaps = tuple(self.heaps(shown))
        return HandPanel(
            "Chips", headline, detail, "good" if spend else "plain", (), heaps, notes, cue
        )

    def offers(self, sight: Sight, seat: int) -> Sequence[PhoneOffer]:
        table, options = sight.table, sight.table.house.of(FateOptions)
        chips, owed = hand_of(table, seat).chips, owed_to(table, seat)
        # F16: a chip whose colour was never entered may be any that the table knows of.
        unentered = [c for c in options.colours if c != "legend" or legend_may_be_unentered(table)]
        colours = [c for c in COLOURS if chips[c] or (owed and c in unentered)]
        offers = [_spending(options, seat, colour, bool(chips[colour])) for colour in colours]
        if not offers:
            offers.append(unavailable("spend", "Spend a chip", _NO_CHIPS))
        if (spend := _latest_spend(sight, seat)) and wants_die(spend):
            offers.insert(0, _reading(spend)._replace(means=(spend.colour, use_in(spend), chips)))
        held = [c for c in colours if chips[c]]
        if options.passing and (whom := neighbours(sight, seat)):
            offers.append(_passing(seat, [*held, *([None] if owed else [])], whom))
        return offers

    def heaps(self, held: Held) -> Sequence[Heap]:
        if not isinstance(held, ChipsShown):
            assert isinstance(held, BacksShown)
            return (Heap(token_art(CHIP_BACK), held.count, counted(held.count, "chip")),)
        return [
            Heap(_art(kind), count, capitalised(counted(count, f"{kind} chip")))
            for kind in (*COLOURS, FACE_DOWN)
            if (count := held.chips.count(kind))
        ]


def _art(kind: str | None) -> str:
    return token_art(Token(KEY, kind or FACE_DOWN))


def _latest_spend(sight: Sight, seat: int) -> ChipSpent | None:
    """While it waits for a die or is the table's latest event, unless the GM has put it right."""
    for age, entry in enumerate(reversed(sight.recent)):
        spend = entry.spend if isinstance(entry, DieRead) else entry
        if isinstance(spend, ChipSpent) and spend.person.id == seat:
            return spend if wants_die(spend) or (not age and _is_staged(sight, spend)) else None
        if isinstance(entry, SessionEnded) or (
            isinstance(entry, Corrected) and any(each.id == seat for each in people(entry))
        ):
            break
    return None


def _is_staged(sight: Sight, spend: ChipSpent) -> bool:
    """An undo, a call or a story takes the stage without adding a step."""
    moment = None if sight.view.held_up else sight.view.moment
    return moment is not None and moment.headline == spend_in_words(spend)


def _discreetly(rule: Rule[[]]) -> Perform:
    def attempt(table: Table, chance: Chance) -> Outcome:
        try:
            return rule(table, chance)
        except PotLacks as refusal:
            raise Refusal(str(refusal), secret=True) from None

    return Perform(attempt)


@lru_cache(20)
def _uses(options: FateOptions, colour: Colour) -> AskedPick:
    picks = []
    for use in uses_of(options, colour):
        name = f"{use.name} + {use.bonus}" if use.bonus and not use.own else use.name
        name = f"{use.stands_in}: {name}" if use.stands_in else capitalised(name)
        name = f"{name}, and the GM draws" if use.gm_draws else name
        picks.append(Pickable(_USE + use.handle, name))
    if worth := options.worth[colour]:
        picks.append(Pickable(_CASH, f"Cash for {points(worth)}"))
    return AskedPick("use", "For", tuple(picks), picks[0].value)


def _spending(options: FateOptions, seat: int, colour: Colour, entered: bool) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        if (use := answers.texts["use"]) == _CASH:
            return _discreetly(partial(cash_chip, seat_id=seat, colour=colour))
        handle = use.removeprefix(_USE)
        return _discreetly(partial(spend_chip, holder=seat, colour=colour, handle=handle))

    return PhoneOffer(
        colour,
        f"Spend {a_chip(colour)}",
        take,
        art=_art(colour if entered else None),
        choices=(_uses(options, colour),),
        means=(uses_of(options, colour), options.worth[colour]),
    )


def _reading(spend: ChipSpent) -> PhoneOffer:
    def take(answers: Answers) -> Perform:
        roll = answers.numbers["die"]
        if adds == "exploding d6" and not roll % 6:  # a phone has no way to list each roll
            raise Refusal("A 6 rolls again. Enter the total of your rolls.")
        return Perform(lambda table, chance: read_die(table, chance, spend, roll))

    adds = use_in(spend).adds
    return PhoneOffer("die", "Enter my roll", take, "main", choices=(_DICE[adds],))


def _passing(seat: int, held: Sequence[Colour | None], whom: AskedPick) -> PhoneOffer:
    by_value = {colour or FACE_DOWN: colour for colour in held}

    def take(answers: Answers) -> Perform:
        colour, to = by_value[answers.texts["chip"]], receiver(answers)
        return _discreetly(partial(pass_chip, giver=seat, receiver=to, colour=colour))

    if not held:
        return unavailable("pass", "Pass a chip", _NO_CHIPS)
    chips = tuple(Pickable(value, value.capitalize(), _art(value)) for value in by_value)
    which = AskedPick("chip", "Chip", chips, None if chips[1:] else chips[0].value)
    return PhoneOffer("pass", "Pass a chip", take, choices=(which, whom))


PART: PhonePart = FatePhone()
