"""Reads a list of names as it comes from a chat, a spreadsheet or the keyboard."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablehand.rules import limits
from tablehand.rules.refusal import Refusal
from tablehand.rules.seating import Newcomer
from tablehand.rules.text import isolated

_LONGEST = 20_000
_TIDY = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u202f", " ")
    | dict.fromkeys("\ufeff\u200b", "")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
)
_MARKER = re.compile(
    r"[-*+>–—](?:\s+|$)(?:\[[ xX]\]\s*)?"
    r"|[•◦▪‣·●○■☐\uf0b7]\s*"
    r"|\(?\d{1,2}(?:[.)](?!\d)|:\s|\s+[-–—]\s)\s*"
)
_PLAYER = re.compile(r"\s+(?:/|\||played by)(?:\s+|$)")
_CHARACTER_HEADING = re.compile(r"(characters?|chars?|pcs?|hero|heroes)( names?)?", re.IGNORECASE)
_PLAYER_HEADING = re.compile(r"players?('s)?( names?)?|played by|real name", re.IGNORECASE)
_NAME_HEADING = re.compile(r"names?", re.IGNORECASE)
_LEAD_IN = re.compile(r"\A(\s*)(?:characters|players|names|party|posse|pcs|cast):", re.IGNORECASE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# What follows a comma inside one name.
_SUFFIX = re.compile(r"(jr|sr|esq|m\.?d|ph\.?d|ii|iii|iv)\.?", re.IGNORECASE)


class _Cell(NamedTuple):
    text: str
    quoted: bool = False  # and so taken exactly as it is


class _Row(NamedTuple):
    line: int
    cells: list[_Cell]

    def cell(self, place: int | None) -> _Cell:
        return self.cells[place] if place is not None and place < len(self.cells) else _Cell("")


def read_names(text: str, room: int = limits.SEATS) -> list[Newcomer]:
    """The characters in the text, which may be none, or a refusal that names the line."""
    if len(text) > _LONGEST:
        raise Refusal("That is too much text for a list of names. Paste only the names.")
    text = _FENCE.sub("", text.replace("\r\n", "\n").translate(_TIDY))
    text = _LEAD_IN.sub(r"\1", text)
    newcomers = [_newcomer(row) for row in _pairs(text)]
    if len(newcomers) > room:
        seats = f"the table has room for {room}" if room else "the table is full"
        seats += f" ({limits.SEATS} seats at most)" * (room < limits.SEATS)
        names = "1 name" if len(newcomers) == 1 else f"{len(newcomers)} names"
        raise Refusal(f"That is {names}, and {seats}.")
    return newcomers


def _pairs(text: str) -> list[_Row]:
    """A row per character: the name, then perhaps the player."""
    for separator in "\t;,":
        if (headed := _under_headings(_rows(text, separator))) is not None:
            return headed
    tabbed = _rows(text, "\t")
    if any(len(_filled(row)) > 1 for row in tabbed):
        return _columns(tabbed)
    lines = [_Row(row.line, _filled(row)) for row in tabbed]
    if len(lines) > 1 and (_is_heading(lines[0].cell(0)) or lines[0].cell(0).text.endswith(":")):
        *_, text = text.split("\n", lines[0].line)
        text, lines = "\n" * lines[0].line + text, lines[1:]
    for separator in ";,":
        rows = _rows(text, separator)
        if _is_saved_table(rows, text, separator):
            return _columns(rows)
        if _is_running_list(rows):
            return _unmarked(list(_run_on(rows)))
    return _unmarked([_Row(row.line, [_without_comma(row.cell(0))]) for row in lines])


def _rows(text: str, separator: str) -> list[_Row]:
    """Not the csv module, which would take the quotes off a name such as "Doc" Holliday."""
    end = f"{separator}\n"
    pattern = re.compile(f'(?: *"((?:[^"]|"")*)" *|((?: *"[^"\t\n]*")?[^{end}]*))([{end}])')
    rows, line = [_Row(1, [])], 1
    for found in pattern.finditer(text + "\n"):
        quoted, bare, ending = found.groups()
        cell = _Cell(bare.strip()) if quoted is None else _Cell(quoted.replace('""', '"'), True)
        rows[-1].cells.append(cell)
        line += found[0].count("\n")
        if ending == "\n":
            rows.append(_Row(line, []))
    return [row for row in rows if _filled(row)]


def _filled(row: _Row) -> list[_Cell]:
    return [cell for cell in row.cells if cell.text.strip()]


def _is_heading(cell: _Cell) -> bool:
    headings = (_CHARACTER_HEADING, _PLAYER_HEADING, _NAME_HEADING)
    title = _PLAYER.split(cell.text)[0].strip(" :*")
    return any(heading.fullmatch(title) for heading in headings)


def _under_headings(rows: list[_Row]) -> list[_Row] | None:
    """Headings say which column is which. A title above them is left out."""
    for place, row in enumerate(rows):
        titles = [cell.text.strip(" :*") for cell in row.cells]
        character, name, player = (
            next((n for n, title in enumerate(titles) if heading.fullmatch(title)), None)
            for heading in (_CHARACTER_HEADING, _NAME_HEADING, _PLAYER_HEADING)
        )
        found = [each for each in (character, name, player) if each is not None]
        below = rows[place + 1 :]
        if len(found) > 1 or (found and len(_filled(row)) > 1 and below and not place):
            columns = (found[0], found[-1] if len(found) > 1 else None)
            pairs = (_Row(each.line, [each.cell(n) for n in columns]) for each in below)
            heading = [row.cell(n) for n in columns]
            return [pair for pair in pairs if _filled(pair) and pair.cells != heading]
    return None


def _columns(rows: list[_Row]) -> list[_Row]:
    """Character, then player, without the columns that are empty or only number the rows."""
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell.text})
    rows = [_Row(row.line, [row.cell(n) for n in used]) for row in rows]
    while all(len(row.cells) > 1 and _only_counts(row.cell(0)) for row in rows):
        rows = [_Row(row.line, row.cells[1:]) for row in rows]
    if len(rows) == 1 and len(_filled(rows[0])) > 2:
        return [_Row(rows[0].line, [cell]) for cell in _filled(rows[0])]
    return _unmarked(rows)


def _only_counts(cell: _Cell) -> bool:
    return not cell.text or cell.text.isdigit() or bool(_MARKER.fullmatch(cell.text))


def _is_saved_table(rows: list[_Row], text: str, separator: str) -> bool:
    """A spreadsheet writes as many cells on every line, and no space between them."""
    widths = {len(row.cells) for row in rows}
    spaced = f"{separator} " in re.sub(r'"[^"]*"', "", text)
    if len(rows) < 2 or spaced or len(widths) > 1 or widths == {1}:
        return False
    return all(sum(not _only_counts(cell) for cell in row.cells) <= 2 for row in rows)


def _is_running_list(rows: list[_Row]) -> bool:
    """Where other lines hold one name, a line's lone comma is part of a name too."""
    sizes = [len(_names_in(row)) for row in rows]
    marked = len(rows) > 1 and all(_MARKER.match(row.cell(0).text) for row in rows)
    wrapped = any(
        size > 1 and not row.cells[-1].text for size, row in zip(sizes, rows, strict=True)
    )
    return bool(rows) and not marked and (wrapped or max(sizes) > 2 or min(sizes) > 1)


def _names_in(row: _Row) -> list[_Cell]:
    cells: list[_Cell] = []
    for cell in _filled(row):
        if cells and not cell.quoted and _SUFFIX.fullmatch(_PLAYER.split(cell.text)[0]):
            cells[-1] = _Cell(f"{cells[-1].text}, {cell.text}")
        else:
            cells.append(cell)
    return cells


def _run_on(rows: list[_Row]) -> Iterator[_Row]:
    for row in rows:
        cells = _names_in(row)
        if len(cells) > 1 and not cells[-1].quoted:
            last = re.split(r"^(?:and|&) | and (?!the )", cells.pop().text, maxsplit=1)
            cells += [_Cell(name) for name in last if name]
        yield from (_Row(row.line, [cell]) for cell in cells)


def _without_comma(cell: _Cell) -> _Cell:
    return cell if cell.quoted else _Cell(cell.text.rstrip(",; "))


def _unmarked(rows: list[_Row]) -> list[_Row]:
    """Takes off bullets and numbers. A bare one could start a name, unless every row has it."""
    starts = [row.cell(0).text for row in rows]
    counting = all(re.match(rf"#?{n}\s+\S", text) for n, text in enumerate(starts, 1))
    dashed = all(re.match(r"-[^-\s]", text) for text in starts)
    marker = re.compile(r"#?\d+\s+|-") if len(rows) > 1 and (counting or dashed) else _MARKER
    unmarked = []
    for line, (first, *rest) in rows:
        if not first.quoted and (found := marker.match(first.text)):
            first = _unquoted(first.text[found.end() :])
        unmarked.append(_Row(line, [first, *rest]))
    return [row for row in unmarked if _filled(row)]


def _unquoted(text: str) -> _Cell:
    quoted = re.fullmatch(r'"([^"]+)"', text)
    return _Cell(quoted[1], True) if quoted else _Cell(text)


def _newcomer(row: _Row) -> Newcomer:
    name, player = row.cell(0).text, row.cell(1).text
    if not player and not row.cell(0).quoted:
        name, player, *_ = *_PLAYER.split(name, maxsplit=1), ""
        name = _unquoted(name).text
    if player and not name:
        who = isolated(player[: limits.NAME])
        raise Refusal(f"Line {row.line}: “{who}” has no character. Put its name first.")
    try:
        return Newcomer(name, player).cleaned()
    except Refusal as refusal:
        raise Refusal(f"Line {row.line}: {refusal}") from None
