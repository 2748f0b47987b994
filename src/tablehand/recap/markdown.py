"""The recap as Markdown. Every cell and sentence is escaped, so a name is never markup."""

import re

from tablehand.recap import words
from tablehand.recap.data import Grid, Recap

# Inline markup, then what sites turn into a link, a mention or an emoji.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$^={}@]|:(?=[^\s\d])|(?<=www)\.", re.IGNORECASE)


def as_markdown(recap: Recap) -> str:
    figures = " · ".join(f"**{each.figure}** {each.words}" for each in words.headlines(recap))
    parts = [f"# {_escaped(recap.title)}", words.subtitle(recap), figures]
    for mechanic in recap.mechanics:
        grid = mechanic.recap.grid(recap)
        parts += filter(None, (f"## {mechanic.title}", _table(grid), grid.note))
    for heading, told in recap.stories.items():
        lines = (f"- {words.clock(each.at)} {_escaped(each.text)}" for each in told)
        parts += [f"## {heading}", "\n".join(lines)]
    return "\n\n".join((*parts, f"*{words.CREDIT}*")) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _table(grid: Grid) -> str:
    lines = [
        grid.columns,
        ["---:" if place in grid.figures else "---" for place in range(len(grid.columns))],
        *([_escaped(str(cell)) for cell in row] for row in grid.rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
