"""The recap as plain text, for a group chat or a screen reader."""

from tablehand.core.text import isolated
from tablehand.recap import words
from tablehand.recap.data import Recap


def as_text(recap: Recap) -> str:
    figures = " · ".join(f"{each.figure} {each.words}" for each in words.headlines(recap))
    parts = [f"{isolated(recap.title)}\n{words.subtitle(recap)}\n{figures}"]
    for mechanic in recap.mechanics:
        lines = [f"{words.full_name(each)}: {said}" for each, said in mechanic.recap.lines(recap)]
        parts.append(_section(mechanic.title, lines))
    for heading, told in recap.stories.items():
        parts.append(_section(heading, [f"{words.clock(each.at)} {each.text}" for each in told]))
    return "\n\n".join(parts) + "\n"


def _section(heading: str, lines: list[str]) -> str:
    return "\n• ".join((heading.upper(), *lines))
