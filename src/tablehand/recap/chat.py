"""The recap as plain text, for a group chat or a screen reader."""

from tablehand.narration.terms import chips_in_words
from tablehand.recap import words
from tablehand.recap.data import Character, Recap
from tablehand.rules.base import MECHANICS
from tablehand.rules.text import isolated


def as_text(recap: Recap) -> str:
    figures = " · ".join(f"{each.figure} {each.words}" for each in words.headlines(recap))
    parts = [f"{isolated(recap.title)}\n{words.subtitle(recap)}\n{figures}"]
    sections = {
        "bullets": (recap.bullet_holders, _bullets),
        "decks": (recap.seats, _draws),
        "fate": (recap.chip_users, _chips),
    }
    for mechanic in recap.mechanics:
        characters, in_words = sections[mechanic]
        lines = [f"{words.full_name(each)}: {in_words(each)}" for each in characters]
        parts.append(_section(MECHANICS[mechanic], lines))
    for heading, moments in words.stories(recap).items():
        parts.append(_section(heading, [f"{words.clock(m.at)} {m.text}" for m in moments]))
    return "\n\n".join(parts) + "\n"


def _section(heading: str, lines: list[str]) -> str:
    return "\n• ".join((heading.upper(), *lines))


def _bullets(character: Character) -> str:
    spent = f"spent {character.bullets_spent or 'none'}"
    spent += f" ({words.purposes(character)})" * bool(character.purposes)
    spent += f", gave {character.bullets_given}" * bool(character.bullets_given)
    return f"{spent}; {words.holdings(character)}"


def _draws(character: Character) -> str:
    if not character.moves:
        return "; ".join(("no moves", *words.deck_extras(character)))
    clean = f"{character.clean} of {character.moves} clean, {character.expected:.1f} expected"
    return "; ".join((clean, *words.deck_extras(character)))


def _chips(character: Character) -> str:
    earned = f"; experience {words.gained(character)} tonight, {character.xp:,} in all"
    return f"spent {chips_in_words(character.chips_spent)}" + earned * character.is_seat
