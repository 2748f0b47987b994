"""F1: no chip is invented or lost."""

from tablehand.rules import limits
from tablehand.rules.fate.chips import NO_CHIPS, ORDINARY
from tablehand.rules.refusal import demand
from tablehand.rules.state import Table


def check(table: Table) -> None:
    fate = table.fate
    piles = [fate.pot, fate.spent, fate.gm]
    piles += [npc.chips for npc in fate.npcs] + [seat.hand.chips for seat in table.seats]
    demand(not any(pile.lacking for pile in piles), "someone holds fewer than no chips")
    demand(sum(piles, NO_CHIPS) == fate.stock, "the chips do not add up")
    demand(not fate.spent.legend, "a spent legend is still in play")
    demand(
        all(fate.stock[colour] <= limits.CHIPS_OF_A_COLOUR for colour in ORDINARY),
        f"there are more than {limits.CHIPS_OF_A_COLOUR} chips of a colour",
    )
    npcs = {npc.id for npc in fate.npcs}
    demand(len(fate.npcs) <= limits.NPCS, f"there are more than {limits.NPCS} NPCs")
    demand(
        len(npcs) == len(fate.npcs) and all(-fate.npcs_made <= each < 0 for each in npcs),
        "the NPCs are mixed up",
    )
    holders = {0, *npcs, *(seat.id for seat in table.seats)}
    demand(all(o.holder in holders and o.count > 0 for o in fate.owed), "a draw is owed to nobody")
    for seat in table.seats:
        demand(0 <= seat.hand.allowance <= limits.ALLOWANCE, "an allowance is out of range")
        demand(seat.hand.xp >= 0, "someone's experience is below zero")
