"""The pot's house rules in words, for F1, the table screen and the dialogs."""

from collections.abc import Iterator
from typing import Any

from tablehand.core.text import counted, isolated, listed
from tablehand.game.table import Table
from tablehand.mechanics.fate.rules.uses import added, saved_uses
from tablehand.mechanics.fate.state import KEY, ORDINARY, ChipUse, Draws, Ending, Fate, FateOptions

ENDINGS: dict[Ending, str] = {
    "experience": "Chips become experience and go back to the pot.",
    "go back": "All chips go back to the pot, and earn nothing.",
    "seats keep": "Seats keep their chips, and all the others go back to the pot.",
}


def score_name(bounty: bool) -> str:
    return "bounty points" if bounty else "experience"


def use_in_full(use: ChipUse) -> str:
    notes = (
        added(use) and f"adds {added(use)}",
        "the GM draws" if use.gm_draws else "",
        "it leaves play" if use.leaves_play else "",
    )
    said = ", ".join(filter(None, notes))
    return f"{isolated(use.name)} ({said})" if said else isolated(use.name)


def worth_in_words(options: FateOptions) -> str:
    return ", ".join(f"{each} {options.worth[each]}" for each in options.colours)


def rulebook(book: dict[str, Any], options: FateOptions) -> dict[str, Any]:
    """A pot that differs in more than its counts and switches has the rules under [other]."""
    usual = FateOptions(options.pot, options.return_spent, options.real_pot, options.passing)
    if options == usual:
        return book
    other = book["other"]
    has = {"bounty": options.bounty, "limit": options.most_in_hand, options.ending: True}
    has["legends"] = "legend" in options.colours
    same = (rule for rule in book["rules"] if rule["number"] in other["same"])
    own = (rule for rule in other["rules"] if "with" not in rule or has.get(rule["with"]))
    rules = sorted((*same, *own), key=lambda rule: int(rule["number"][1:]))
    return {**other, "rules": rules}


def setting(option: str, options: FateOptions) -> str:
    counts = listed(f"{options.pot[each]} {each}" for each in ORDINARY if options.pot[each])
    uses = (
        f"{colour.title()}: {'; '.join(map(use_in_full, saved_uses(options, colour)))}."
        for colour in options.colours
    )
    return {
        "pot": f"The pot has {counts or 'no chips'}.",
        "return_spent": "Spent chips go straight back in."
        if options.return_spent
        else "Spent chips are set aside.",
        "real_pot": "The table draws from a real pot."
        if options.real_pot
        else "The app draws the chips.",
        "passing": "Seats may pass chips." if options.passing else "Seats may not pass chips.",
        "draws": _draws(options.draws),
        "uses": " ".join(uses),
        "ending": ENDINGS[options.ending],
        "worth": f"In bounty points: {worth_in_words(options)}.",
        "most_in_hand": f"A seat holds at most {counted(options.most_in_hand, 'chip')}.",
    }[option]


def forecast(before: Table, after: Table) -> Iterator[str]:
    """What a change of house rules does to the campaign as it stands."""
    if KEY not in before.holdings or not after.plays(KEY):
        return
    old, new, fate = before.house.of(FateOptions), after.house.of(FateOptions), before.of(Fate)
    held = {colour for hand in fate.hands.values() for colour in hand.chips.each()}
    if new.pot != old.pot and fate.dealt:
        yield "The pot's new counts will wait for the next session."
    if gone := [c for c in ORDINARY if c in held and old.pot[c] and not new.pot[c]]:
        yield f"The {listed(gone)} chips in hands can still be spent."
    if fate.dealt and new.draws != old.draws:
        yield "Nobody will draw again tonight for the new numbers."
    hands = after.of(Fate).hands
    if full := [s.person for s in before.seats if hands[s.id].chips != fate.hands[s.id].chips]:
        yield f"The cheapest chips above {new.most_in_hand} will be cashed for {listed(full)}."
    if any(hand.xp for hand in fate.hands.values()):
        if old.scores and not new.scores:
            yield f"The seats will keep their {score_name(old.bounty)}, out of sight."
        elif new.scores and (new.bounty != old.bounty or not old.scores):
            yield f"What the seats have earned so far will count as {score_name(new.bounty)}."
    if held and new.ending != old.ending:
        yield f"From this session's end, {ENDINGS[new.ending].lower()}"


def _draws(draws: Draws) -> str:
    shares = (draws.gm and str(draws.gm), draws.gm_per_player and f"{draws.gm_per_player} a player")
    gm = " plus ".join(each for each in shares if each) or "none"
    npc = draws.npc or "none"
    return f"A seat draws {counted(draws.seat, 'chip')}, the GM {gm}, and an NPC {npc}."
