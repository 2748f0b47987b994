"""The phrases that every form of the recap shares."""

from datetime import datetime

from tablehand.core.text import isolated
from tablehand.recap.data import Character, Headline, Highlight, Recap

CREDIT = "Kept with Tablehand"
STORY, FIGURES = "The story", "The evening in figures"
_LONGEST_EVENING = 18 * 3600


def clock(at: int) -> str:
    return f"{datetime.fromtimestamp(at):%H:%M}"


def subtitle(recap: Recap) -> str:
    parts = [f"Session {recap.session}" if recap.finished else f"Session {recap.session}, so far"]
    if recap.played:
        began, ended = recap.played
        if ended - began > _LONGEST_EVENING:
            parts.append(f"{_day(began)} to {_day(ended)}")
        else:
            parts += [_day(began), " to ".join(dict.fromkeys(map(clock, recap.played)))]
    return " · ".join(parts)


def headlines(recap: Recap) -> list[Headline]:
    return [each for mechanic in recap.mechanics for each in mechanic.recap.headlines(recap)]


def told(highlight: Highlight) -> str:
    """A line of the story, without its note."""
    return isolated(highlight.text) or "A new scene" if highlight.scenery else highlight.text


def aside(character: Character) -> str:
    """The player, and what became of the character."""
    return ", ".join(filter(None, (isolated(character.player), character.status)))


def full_name(character: Character) -> str:
    return isolated(character.name) + (f" ({said})" if (said := aside(character)) else "")


def _day(at: int) -> str:
    when = datetime.fromtimestamp(at)
    return f"{when:%A} {when.day} {when:%B %Y}"
