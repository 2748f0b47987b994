"""Reads a list of characters and players, in every way that it could be meant."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tablehand.core import limits
from tablehand.core.pasted import cells, tables
from tablehand.core.pasted.cells import PastedRow
from tablehand.core.pasted.lines import PLAYER, in_lines
from tablehand.core.pasted.tables import Arrangement
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name, isolated, one_line

_LONGEST = 5000
_LEAD_IN = re.compile(r"\A(\s*)([^\n\t:：]{1,40})[:：](?=.*\S)")
_GROUP = re.compile(r"((the|our) )?(party|posse|cast|crew|group|team|roster)", re.IGNORECASE)
_SEVERAL = re.compile(r"\A[^\n:：]*[,，、،;/][^\n:：]*\Z")
# Headings that people are called too.
_ALSO_A_NAME = re.compile(r"hero|char|pc|nom[ei]?", re.IGNORECASE)


class Named(NamedTuple):
    name: str
    player: str = ""


class Reading(NamedTuple):
    how: str  # a sentence for the preview
    names: list[Named]
    problem: str = ""  # why it gives no names

    def seated(self, room: int) -> list[Named]:
        """The names, which may be none, or a refusal."""
        if self.problem:
            raise Refusal(self.problem)
        if len(self.names) <= room:
            return self.names
        names = "1 name" if len(self.names) == 1 else f"{len(self.names)} names"
        seats = f"the table has room for {room}" if room else "the table is full"
        if room < limits.SEATS:
            raise Refusal(f"That is {names}, and {seats} ({limits.SEATS} seats at most).")
        raise Refusal(f"That is {names}, and {seats}.")


def readings(text: str) -> list[Reading]:
    """The likeliest reading, then each other one that gives different names."""
    try:
        first, *others = map(_reading, _from_chat(cells.tidied(text, _LONGEST)))
    except Refusal as refusal:
        return [Reading("", [], str(refusal))]
    found = [first]
    for other in others:
        if other.names and all(other.names != each.names for each in found):
            found.append(other)
    return found


def read_name(text: str) -> Named | None:
    """For a field that takes one character, so that "Smith and Wesson" is one."""
    found = readings(text)
    if single := next((each for each in found if len(each.names) == 1), None):
        return single.names[0]
    if found[0].problem or found[0].names:
        raise Refusal(found[0].problem or "Give one name here. Others can join afterwards.")
    return None


def _from_chat(text: str) -> Iterator[Arrangement]:
    said, senders = tables.messages(text) if "\t" not in text else (text, {})
    layouts = list(_from_outline(said))
    if senders:
        rows = layouts[0].rows
        sent = Arrangement(
            "Read as characters, played by their senders.", tables.sent_by(rows, senders)
        )
        # One person who sends several names is listing the table, not playing them all.
        each_their_own = len({senders.get(row.line) for row in rows}) > 1 or len(rows) == 1
        layouts.insert(0 if each_their_own else 1, sent)
    yield from layouts


def _from_outline(text: str) -> Iterator[Arrangement]:
    below = cells.sub_items(text)
    layouts = _from_document(cells.without_word_markers(text))
    first = next(layouts)
    if below:
        top = [row for row in first.rows if row.line not in below]
        inner = [row for row in first.rows if row.line in below]
        only_inner = Arrangement("Read as the sub-items alone.", inner)
        if all(_is_title(row.cell(0).text) for row in top):
            yield only_inner
        yield Arrangement("Read as a character for every item and sub-item.", first.rows)
        yield Arrangement("Read as the main items alone.", top)
        yield only_inner
    yield first
    yield from layouts


def _from_document(text: str) -> Iterator[Arrangement]:
    text, heading = cells.markdown_table(text)
    tabbed = cells.split(text, "\t")
    columns = any(len(row.filled) > 1 for row in tabbed)
    for separator in ("\t", ";", ",", "，"):
        rows = cells.split(text, separator)
        if (headed := tables.under_headings(rows)) is None:
            continue
        by_headings = Arrangement("Read as columns under their headings.", headed)
        if heading or not _ALSO_A_NAME.fullmatch(_only_heading(rows[0])):
            yield by_headings
        else:
            yield from tables.in_columns(tabbed) if columns else in_lines(text)
            yield by_headings
        return
    if heading:
        yield from tables.in_columns([row for row in tabbed if row.line > heading])
    elif columns:
        # A title above a table fills one cell.
        titled = len(tabbed[0].filled) == 1 and _is_title(tabbed[0].filled[0].text)
        yield from tables.in_columns(tabbed[1:] if titled else tabbed)
    else:
        yield from _from_lines(text, tabbed)


def _from_lines(text: str, rows: list[PastedRow]) -> Iterator[Arrangement]:
    if len(rows) < 2 or not _is_title(title := PLAYER.split(rows[0].filled[0].text)[0]):
        yield from in_lines(_without_lead_in(text))
        return
    rest = "\n" * rows[0].line + text.split("\n", rows[0].line)[-1]
    dropped = f"Read with “{isolated(title[: limits.NAME])}” as a heading."
    kept = f"Read with “{isolated(title[: limits.NAME])}” as a character."
    first, second = (rest, dropped), (text, kept)
    if _ALSO_A_NAME.fullmatch(title):
        first, second = second, first
    layouts = in_lines(first[0])
    yield Arrangement(first[1], next(layouts).rows)
    if not title.endswith((":", "：")):
        yield from (Arrangement(second[1], each.rows) for each in islice(in_lines(second[0]), 1))
    yield from layouts


def _without_lead_in(text: str) -> str:
    """Such as "Party:", or any words before a list that takes one line."""
    if found := _LEAD_IN.match(text):
        rest = text[found.end() :]
        known = tables.is_heading(found[2]) or _GROUP.fullmatch(found[2])
        if known or (_SEVERAL.match(rest.rstrip()) and not _SEVERAL.match(found[2])):
            return found[1] + rest
    return text


def _is_title(text: str) -> bool:
    return tables.is_heading(text) or bool(re.search(r"[:：]$|^#{1,6} ", text))


def _only_heading(row: PastedRow) -> str:
    headings = [cell.text for cell in row.cells if tables.is_heading(cell.text)]
    return headings[0] if len(headings) == 1 else ""


def _reading(layout: Arrangement) -> Reading:
    names = []
    for row in layout.rows:
        name, player = row.cell(0).text, row.cell(1).text
        try:
            if player and not name:
                who = isolated(player[: limits.NAME])
                raise Refusal(f"“{who}” has no character. Put its name first.")
            names.append(Named(clean_name(name), one_line(player, limits.NAME, "A player's name")))
        except Refusal as refusal:
            return Reading(layout.how, [], f"Line {row.line}: {refusal}")
    return Reading(layout.how, names)
