"""The recap as Markdown. Every cell and sentence is escaped, so a name is never markup."""

import re
from collections.abc import Iterable

from tablehand.narration.terms import chips_in_words
from tablehand.recap import words
from tablehand.recap.data import Character, Recap
from tablehand.rules.base import MECHANICS

# Inline markup, then what sites turn into a link, a mention or an emoji.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$^={}@]|:(?=[^\s\d])|(?<=www)\.", re.IGNORECASE)
_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 24


def as_markdown(recap: Recap) -> str:
    figures = " · ".join(f"**{each.figure}** {each.words}" for each in words.headlines(recap))
    parts = [f"# {_escaped(recap.title)}", words.subtitle(recap), figures]
    sections = {"bullets": _bullets, "decks": _decks, "fate": _fate}
    for mechanic in recap.mechanics:
        parts += [f"## {MECHANICS[mechanic]}", *sections[mechanic](recap)]
    for heading, moments in words.stories(recap).items():
        lines = (f"- {words.clock(each.at)} {_escaped(each.text)}" for each in moments)
        parts += [f"## {heading}", "\n".join(lines)]
    return "\n\n".join((*parts, f"*{words.CREDIT}*")) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _table(columns: str, rows: Iterable[tuple[object, ...]]) -> str:
    """A heading that ends in > has its column set to the right."""
    headings = columns.split(", ")
    lines = [
        [heading.rstrip(">") for heading in headings],
        ["---:" if heading.endswith(">") else "---" for heading in headings],
        *([_escaped(str(cell)) for cell in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _bullets(recap: Recap) -> list[str]:
    top = recap.chart_top
    rows = (
        (
            words.full_name(each),
            each.held[0].bullets,
            _chart(each, recap.changes, max(top, each.most_held)),
            each.held[-1].bullets,
            each.bullets_spent,
            each.bullets_given,
            words.purposes(each),
        )
        for each in recap.bullet_holders
    )
    return [_table("Who, Start>, Held over the evening, End>, Spent>, Given>, Spent on", rows)]


def _chart(character: Character, changes: int, most: int) -> str:
    """A dot marks the time before an arrival and after a departure."""
    bars = []
    for column in range(_CHART_WIDTH):
        change = round(column * changes / (_CHART_WIDTH - 1))
        so_far = [holding.bullets for holding in character.held if holding.since <= change]
        seated = so_far and change <= character.held_until
        bars.append(_BARS[round(so_far[-1] * (len(_BARS) - 1) / most)] if seated else "·")
    return "".join(bars)


def _decks(recap: Recap) -> list[str]:
    rows = (
        (
            words.full_name(each),
            each.moves,
            each.clean,
            f"{each.expected:.1f}",
            words.luck(each),
            each.perks,
            each.shines_spent,
        )
        for each in recap.seats
    )
    columns = "Who, Moves>, Clean>, Expected>, Luck>, Perks>, Shines spent>"
    return [_table(columns, rows), words.ODDS_NOTE]


def _fate(recap: Recap) -> list[str]:
    rows = (
        (
            words.full_name(each),
            chips_in_words(each.chips_spent),
            ", ".join([*map(str, each.dice), *["legend"] * each.legends_traded]),
            words.gained(each) if each.is_seat else "",
            f"{each.xp:,}" if each.is_seat else "",
        )
        for each in recap.chip_users
    )
    table = _table("Who, Chips spent, Cashed in, Experience tonight>, In total>", rows)
    return [table] if recap.finished else [table, words.CASH_IN_NOTE]
