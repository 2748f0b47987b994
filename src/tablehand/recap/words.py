"""The phrases that every form of the recap shares."""

from datetime import datetime
from typing import Literal, NamedTuple

from tablehand.recap.data import Character, Moment, Recap
from tablehand.rules.text import counted, isolated

ODDS_NOTE = "Expected is how many would be clean, on average, from a fresh deck."
CASH_IN_NOTE = "Chips still in hand become experience when the session ends."
CREDIT = "Kept with Tablehand"
_LONGEST_EVENING = 18 * 3600
_PURPOSES_SHOWN = 4


class Headline(NamedTuple):
    about: Literal["bullets", "decks", "fate", "experience"]
    figure: str
    words: str


def clock(at: int) -> str:
    return f"{datetime.fromtimestamp(at):%H:%M}"


def subtitle(recap: Recap) -> str:
    parts = [f"Session {recap.session}{'' if recap.finished else ', so far'}"]
    if recap.played:
        began, ended = recap.played
        if ended - began > _LONGEST_EVENING:
            parts.append(f"{_day(began)} to {_day(ended)}")
        else:
            parts += [_day(began), " to ".join(dict.fromkeys(map(clock, recap.played)))]
    return " · ".join(parts)


def headlines(recap: Recap) -> list[Headline]:
    def total(field: str) -> int:
        return sum(getattr(each, field) for each in recap.cast)

    found = []
    if "bullets" in recap.mechanics:
        spent = total("bullets_spent")
        found.append(Headline("bullets", f"{spent:,}", f"Bullet{'s' * (spent != 1)} spent"))
    if "decks" in recap.mechanics:
        found.append(Headline("decks", f"{total('clean'):,} of {total('moves'):,}", "draws clean"))
    if "fate" in recap.mechanics:
        spent = sum(each.chips_spent.total for each in recap.cast)
        found.append(Headline("fate", f"{spent:,}", f"chip{'s' * (spent != 1)} spent"))
        if recap.finished or total("xp_tonight"):
            found.append(Headline("experience", f"{total('xp_tonight'):,}", "experience earned"))
    return found


def stories(recap: Recap) -> dict[str, list[Moment]]:
    both = {"Comings and goings": recap.comings, "Legends": recap.legends}
    return {heading: moments for heading, moments in both.items() if moments}


def aside(character: Character) -> str:
    """The player, and what became of the character."""
    return ", ".join(filter(None, (isolated(character.player), character.status)))


def full_name(character: Character) -> str:
    return isolated(character.name) + (f" ({said})" if (said := aside(character)) else "")


def purposes(character: Character) -> str:
    """What the Bullets bought, the commonest first."""
    ranked = character.purposes.most_common()
    named = [isolated(name) + f" ×{times}" * (times > 1) for name, times in ranked]
    if len(named) > _PURPOSES_SHOWN:
        named[_PURPOSES_SHOWN - 1 :] = [f"{len(named) - _PURPOSES_SHOWN + 1} other things"]
    return " · ".join(named)


def holdings(character: Character) -> str:
    """The chart's line in words."""
    first, last, most = character.held[0].bullets, character.held[-1].bullets, character.most_held
    if len(character.held) == 1:
        return f"held {first} throughout"
    return f"went from {first} to {last}" + f" (peak {most})" * (most > max(first, last))


def luck(character: Character) -> str:
    """Clean draws above or below the odds."""
    gap = round(character.clean - round(character.expected, 1), 1)
    return f"{gap:+,.1f}".replace("-", "−") if gap else "even"


def deck_extras(character: Character) -> list[str]:
    perks, shines = character.perks, character.shines_spent
    said = ((perks, counted(perks, "perk")), (shines, f"{counted(shines, 'Shine')} spent"))
    return [text for count, text in said if count]


def gained(character: Character) -> str:
    return f"{character.xp_tonight:+,}".replace("-", "−") if character.xp_tonight else "0"


def _day(at: int) -> str:
    when = datetime.fromtimestamp(at)
    return f"{when:%A} {when.day} {when:%B %Y}"
