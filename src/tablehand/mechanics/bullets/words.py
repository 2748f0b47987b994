"""The Bullets in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from tablehand.core.text import counted, detailed, list_in_words, listed
from tablehand.game.base import GM, Effect, Entry, Person
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.game.words import remarks_in_words
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ChainEnded,
    ContestSettled,
    Levy,
    RollOpened,
    Rung,
    Taxed,
    Transfer,
    transfer_in,
)
from tablehand.mechanics.bullets.state import PER_SEAT, BulletOptions, Ledger

RUNGS: dict[Rung, str] = {
    "first": "declared first",
    "player": "a player goes before the GM",
    "passive": "the target goes first",
    "dice": "the higher 2d6",
}
# By whether a seat spends, and whether that ended the chain.
_SPENDS = {
    (True, False): "{spender} spends {some}",
    (True, True): "{spender} spends {some} once the roll is over",
    (False, False): "{spender} spends {some}, paid to {payee}",
    (False, True): "{spender} spends {some} once the roll is over, paid to {payee}",
}
_STEPS = {
    RollOpened: "opening the roll",
    ChainEnded: "ending the chain",
    ContestSettled: "the contest",
}


class BulletWording(Wording):
    gist = "Tokens that change hands"
    option_names = MappingProxyType({"reset": "resetting Bullets", "purposes": "purposes"})

    def line(self, entry: Entry, secrets: bool) -> str:
        match entry:
            case BulletsSpent(transfer=moved):
                said = _SPENDS[moved.source.is_seat, entry.ended_chain].format(
                    spender=moved.source, some=counted(moved.count, "Bullet"), payee=moved.target
                )
                return detailed(said, remarks(entry, secrets))
            case BulletsGiven(transfer=moved):
                return f"{moved.source} gives {moved.target} {counted(moved.count, 'Bullet')}"
            case RollOpened():
                return "A roll is open" if entry.number == 1 else "The next related roll is open"
            case ChainEnded(freed=0):
                return "The chain ends"
            case ChainEnded():
                return f"The chain ends: {counted(entry.freed, 'Bullet')} freed"
            case ContestSettled(winner=winner, loser=loser, throws=throws):
                why = (
                    f"{throws[0].total} against {throws[1].total}" if throws else RUNGS[entry.rung]
                )
                if entry.transfer:
                    return (
                        f"{winner} wins the roll from {loser.in_passing} and spends a Bullet: {why}"
                    )
                return f"{winner} wins the roll from {loser.in_passing}: {why}"
        raise TypeError(entry)

    def details(self, effect: Effect, entry: Entry, secrets: bool) -> list[str]:
        if not isinstance(effect, Taxed):
            return []
        certain = len(effect.paid) - effect.by_tie
        steps = tax_in_order(
            effect.handed_in, effect.paid[:certain], len(effect.paid), GM.in_passing
        )
        if payers := effect.paid[certain:]:
            tie = "{} are tied for richest, and {} pays 1"
            if len(payers) > 1:
                tie = "{} are tied for richest, and {} pay 1 each"
            steps.append(tie.format(listed(effect.tied), listed(payers)))
        return ["; ".join(steps)]

    def purposes(self, entry: Entry, house: House) -> list[str]:
        """Those of the price that was paid. The GM's stay secret, so are never added (B12)."""
        moved = transfer_in(entry)
        if not moved or isinstance(entry, BulletsGiven) or not moved.source.is_seat:
            return []
        return [each.name for each in house.of(BulletOptions).purposes if each.cost == moved.count]

    def remarks(self, entry: Entry) -> tuple[Entry, str, str]:
        if isinstance(entry, BulletsSpent) and entry.transfer.source.is_seat:
            return replace(entry, purpose="", note=""), entry.purpose, entry.note
        return entry, "", ""

    def step_name(self, entry: Entry) -> str:
        match entry:
            case BulletsSpent(transfer=moved):
                return moved.source.owning("Bullet" if moved.count == 1 else "Bullets")
            case BulletsGiven(transfer=moved):
                return moved.source.owning("gift")
        return next(name for kind, name in _STEPS.items() if isinstance(entry, kind))

    def books(self, table: Table, secrets: bool) -> str:
        ledger = table.of(Ledger)
        return f"{ledger.gm + sum(purse.total for purse in ledger.purses.values())} Bullets"

    def between_sessions(self, table: Table) -> str:
        reset = table.house.of(BulletOptions).reset
        return (
            f"Bullets are reset to {table.of(Ledger).per_seat} each."
            if reset
            else "Bullets carry over."
        )

    def setting(self, option: str, house: House) -> str:
        options = house.of(BulletOptions)
        reset = f"Each seat goes back to {PER_SEAT} Bullets."
        return {
            "reset": reset if options.reset else "Bullets carry over.",
            "purposes": list_in_words("purposes", [each.name for each in options.purposes]),
        }[option]


def spend_in_words(moved: Transfer) -> str:
    return f"{moved.source} spends {counted(moved.count, 'Bullet')}"


def remarks(spend: BulletsSpent, secrets: bool) -> str:
    """A spend's purpose and note. The GM's are secret (B12)."""
    if not (secrets or spend.transfer.source.is_seat):
        return ""
    return remarks_in_words(spend.purpose, spend.note)


def tax_in_order(
    handed_in: Iterable[Levy], paid: Iterable[Person], due: int, gm: str = GM.name
) -> list[str]:
    """The tax up to its tie, a sentence a step, without full stops (B10, B11)."""
    steps = [
        f"{levy.person} hands in {counted(levy.count, 'Bullet')}"
        if levy.count
        else f"{levy.person} has no Bullets to hand in"
        for levy in handed_in
    ]
    shares = Counter(paid)
    if (from_gm := shares.pop(GM, 0)) == due:
        steps.append(f"{gm} pays the whole tax of {due}")
    elif from_gm:
        steps.append(f"{gm} pays {from_gm} of the tax of {due}")
    else:
        steps.append(f"{gm} has nothing for the tax of {due}")
    return steps + [f"{seat} pays {count} as the richest" for seat, count in shares.items()]


def open_tie(tied: Sequence[Person], undecided: int) -> str:
    if undecided == 1:
        return f"{listed(tied)} are tied for richest, and one of them pays 1"
    return f"{listed(tied)} are tied for richest, and {undecided} of them pay 1 each"


def tax_in_words(taxed: Iterable[Person]) -> str:
    return listed(f"{count} from {person.in_passing}" for person, count in Counter(taxed).items())
