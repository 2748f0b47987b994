"""The phrases that every form of the recap shares."""

from datetime import datetime
from itertools import zip_longest

from tablehand.core.text import isolated
from tablehand.recap.data import Character, Headline, Highlight, Recap

CREDIT = "Kept with Tablehand"
STORY, FIGURES = "The story", "The evening in figures"
_ELSEWHERE = "Elsewhere"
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


def story(recap: Recap) -> list[Highlight]:
    """For where there are no pictures. A scene that is only a picture has nothing to tell."""
    told, heading = [], ""
    for each, following in zip_longest(recap.story, recap.story[1:]):
        if scenery := each.scenery:
            name = each.text or ("" if scenery.picture else scenery.backdrop.capitalize())
            # What follows must not read as part of the scene before.
            goes_on = each.note or (following and not following.scenery)
            heading = name or (_ELSEWHERE if heading and goes_on else heading)
            if name or (heading and goes_on):
                told.append(each._replace(text=heading))
            elif each.note:
                told.append(Highlight(each.at, "note", isolated(each.note)))
        else:
            told.append(each)
    return told


def aside(character: Character) -> str:
    """The player, and what became of the character."""
    return ", ".join(filter(None, (isolated(character.player), character.status)))


def full_name(character: Character) -> str:
    return isolated(character.name) + (f" ({said})" if (said := aside(character)) else "")


def _day(at: int) -> str:
    when = datetime.fromtimestamp(at)
    return f"{when:%A} {when.day} {when:%B %Y}"
