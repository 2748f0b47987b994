"""The Bullets in words."""

from collections import Counter
from collections.abc import Iterable
from types import MappingProxyType

from tablehand.core.text import counted, detailed, isolated, list_in_words, listed
from tablehand.game.base import Effect, Entry, Person
from tablehand.game.mechanic import Wording
from tablehand.game.table import House, Table
from tablehand.mechanics.bullets.entries import (
    BulletsGiven,
    BulletsSpent,
    ChainEnded,
    ContestSettled,
    RollOpened,
    Rung,
    Taxed,
    Transfer,
)
from tablehand.mechanics.bullets.state import PER_SEAT, BulletOptions, Ledger

RUNGS: dict[Rung, str] = {
    "first": "declared first",
    "player": "a player goes before the GM",
    "passive": "the target goes first",
    "dice": "the higher 2d6",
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
                said = spend_in_words(moved)
                if moved.target.is_seat:
                    said = f"{said}, paid to {moved.target}"
                if entry.ended_chain:
                    said = f"{said} once the roll is over"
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
        return [f"the tax takes {tax_in_words(effect.paid)}"] if isinstance(effect, Taxed) else []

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
    return " · ".join(isolated(text) for text in (spend.purpose, spend.note) if text)


def tax_in_words(taxed: Iterable[Person]) -> str:
    return listed(f"{count} from {person.in_passing}" for person, count in Counter(taxed).items())
