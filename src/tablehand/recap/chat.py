"""The recap as plain text, for a group chat or a screen reader."""

from tablehand.core.text import isolated
from tablehand.recap import words
from tablehand.recap.data import Highlight, Recap


def as_text(recap: Recap) -> str:
    figures = " · ".join(f"{each.figure} {each.words}" for each in words.headlines(recap))
    parts = [f"{isolated(recap.title)}\n{words.subtitle(recap)}"]
    parts += filter(None, [recap.paragraph])
    if story := words.story(recap):
        parts.append("\n".join((words.STORY.upper(), *map(_line, story))))
    if figures:
        parts.append(f"{words.FIGURES.upper()}\n{figures}")
    for mechanic in recap.sections:
        lines = [f"{words.full_name(each)}: {said}" for each, said in mechanic.recap.lines(recap)]
        parts.append(_section(isolated(recap.title_of(mechanic)), lines))
    return "\n\n".join(parts) + "\n"


def _line(told: Highlight) -> str:
    said = f"— {isolated(told.text)} —" if told.scenery else f"• {words.clock(told.at)} {told.text}"
    return f"{said}\n   “{isolated(told.note)}”" if told.note else said


def _section(heading: str, lines: list[str]) -> str:
    return "\n• ".join((heading.upper(), *lines))
