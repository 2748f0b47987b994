"""The recap as Markdown. Every cell and sentence is escaped, so a name is never markup."""

import re
from collections.abc import Iterator
from itertools import groupby

from tablehand.core.text import isolated
from tablehand.recap import words
from tablehand.recap.data import Grid, Highlight, Recap

# Inline markup, then what sites turn into a link, a mention or an emoji.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$^={}@]|:(?=[^\s\d])|(?<=www)\.", re.IGNORECASE)
_OPENER = re.compile(r"^(\d*)([-+.)])")


def as_markdown(recap: Recap) -> str:
    figures = " · ".join(f"**{e.figure}** {_escaped(e.words)}" for e in words.headlines(recap))
    parts = [f"# {_escaped(recap.title)}", words.subtitle(recap)]
    if recap.paragraph or words.story(recap):
        parts += [f"## {words.STORY}", *_story(recap)]
    if figures:
        parts += [f"## {words.FIGURES}", figures]
    for mechanic in recap.sections:
        grid = mechanic.recap.grid(recap)
        parts += filter(None, (f"## {_escaped(recap.title_of(mechanic))}", _table(grid), grid.note))
    return "\n\n".join((*parts, f"*{words.CREDIT}*")) + "\n"


def _story(recap: Recap) -> Iterator[str]:
    if recap.paragraph:
        yield _block(recap.paragraph)
    for is_scene, run in groupby(words.story(recap), lambda each: each.scenery is not None):
        if is_scene:
            for scene in run:
                yield f"### {_escaped(isolated(scene.text))}"
                yield from [f"> {_block(scene.note)}"] if scene.note else []
        else:
            yield "\n".join(map(_item, run))


def _item(told: Highlight) -> str:
    said = f"- {words.clock(told.at)} {_escaped(told.text)}"
    return f"{said}\n  > {_block(told.note)}" if told.note else said


def _block(text: str) -> str:
    """For text that starts a line, where it could begin a list or a rule."""
    return _OPENER.sub(r"\1\\\2", _escaped(text))


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _table(grid: Grid) -> str:
    lines = [
        grid.columns,
        ["---:" if place in grid.figures else "---" for place in range(len(grid.columns))],
        *([_escaped(str(cell)) for cell in row] for row in grid.rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
