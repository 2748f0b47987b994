"""Finds characters and their players in lines of running text."""

import re
from collections.abc import Iterator

from tablehand.core.pasted.cells import MARKER, PastedCell, PastedRow, split, unmarked, unquoted
from tablehand.core.pasted.tables import Arrangement, in_columns, is_saved_table

_COMMAS, _SEMICOLONS = ",，、､،፣၊", ";；؛"
_PLAYED_BY = r"(?i:played by|jouée? par|gespielt von|(?:interpretad|jugad|jogad)[oa] por)"
_BEFORE_PLAYED_BY = re.compile(
    rf"(?:, *| [-–—] )(?={_PLAYED_BY} \S)| ?\((?P<bracketed>{_PLAYED_BY} [^()\n]+)\)"
)
_NUMBER_AND_COMMA = re.compile(r"^ *(?:\d{1,2}|[一二三四五六七八九十]{1,2})、", re.MULTILINE)
PLAYER = re.compile(rf"\s(?:/|\||{_PLAYED_BY}:?)(?:\s+|$)|[／｜]")
_SLASH = re.compile(r"[/|／｜]|\s[·•]\s")
# What follows a comma inside one name.
_SUFFIX = re.compile(r"(jr|sr|esq|m\.?d|ph\.?d|ii|iii|iv)\.?", re.IGNORECASE)
_AND = "and|et|und|och|og|и|και|और|và|و|และ|그리고"
# These also stand inside names, such as Ortega y Gasset, so they end a list but do not make one.
_MAYBE_AND = r"&|\+|y|e|i|en|ve|dan|та"
_SURE_AND = re.compile(rf" (?:{_AND}) (?!the )|(?:^| )@(?=\w)")
_LAST_AND = re.compile(
    rf"^(?:{_AND}|{_MAYBE_AND}) | (?:{_AND}|{_MAYBE_AND}) (?!the )"
    r"|(?<=\w\w)[和与與と](?=\w\w)"
)
_UNSPACED = "[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7a3]"  # scripts where a space may part two names
_ANY_AND = re.compile(
    rf"(?:^| )(?:{_AND}|{_MAYBE_AND}) |(?<=\w)[和与與と](?=\w)|{_SLASH.pattern}"
    rf"|(?<={_UNSPACED})\s(?={_UNSPACED})"
)
# A second name on a line, which may as well be a title or a trade.
_PAIRS = (
    re.compile(r"(?P<name>[^(（]+)[(（](?P<player>[^()（）]+)[)）]"),
    re.compile(r"(?P<name>.+?)(?: [-–=] |—)(?P<player>.+)"),
    re.compile(r"(?P<player>.+?)(?:: |：| as | plays | is playing )(?P<name>.+)"),
)
_UNLIKELY_PAIR = re.compile(rf"(?P<name>[^/{_COMMAS}]+)[/{_COMMAS}](?P<player>[^/{_COMMAS}]+)")


def in_lines(text: str) -> Iterator[Arrangement]:
    """The ways to read text that has no tabs between names, the likeliest first."""
    text = _BEFORE_PLAYED_BY.sub(lambda found: f" {found['bracketed'] or ''}", text)
    text = _NUMBER_AND_COMMA.sub("• ", text)
    lines = unmarked([PastedRow(row.line, [_bare(row.filled[0])]) for row in split(text, "\t")])
    for separators in (_SEMICOLONS, _COMMAS):
        rows = split(text, separators)
        if separators[0] in text and is_saved_table(rows, text, separators[0]):
            yield from in_columns(rows)
            return
        if _is_running_list(rows):
            yield from _as_names(_run_on(rows, _LAST_AND), "Read as a list of names.")
            yield from _as_names(_run_on(rows, None), "Read as a list, split at punctuation alone.")
            break
    else:
        slashed = [PastedRow(row.line, _cut(row.cell(0), _SLASH)) for row in lines]
        widths = {len(row.cells) for row in slashed}
        if len(lines) > 1 and len(widths) == 1 and min(widths) > 2:
            yield from in_columns(slashed)
        elif max(widths, default=0) > 2:
            yield from _as_names(_spread(lines, _SLASH), "Read as a list of names.")
        elif len(lines) == 1 and not PLAYER.search(text) and not MARKER.match(text.strip()):
            joined = _spread(lines, _SURE_AND)
            if len(joined) > 1:
                yield from _as_names(joined, "Read as a list of names.")
    yield from _as_names(lines, "Read as one character a line.")
    if all(_UNLIKELY_PAIR.fullmatch(row.cell(0).text) for row in lines):
        yield Arrangement("Read as a character, then a player.", _paired(lines, _UNLIKELY_PAIR))
    names = _spread(_run_on(split(text, _SEMICOLONS + _COMMAS), None), _ANY_AND)
    yield Arrangement(
        "Read as a list, split wherever a name could end.", list(map(_with_player, names))
    )


def _as_names(rows: list[PastedRow], how: str) -> Iterator[Arrangement]:
    """Each row is one character, perhaps with a player."""
    plain = [_with_player(row) for row in rows]
    if any(row.cell(1).text for row in plain):
        yield Arrangement(f"{how} A player follows the character.", plain)
        return
    likely, others = [], []
    for pattern in _PAIRS:
        pairs = _paired(rows, pattern)
        players = [row.cell(1).text for row in pairs if row.cell(1).text]
        if not players:
            continue
        forwards, backwards = "a character, then a player", "a player, then a character"
        if pattern.groupindex["player"] == 1:
            forwards, backwards = backwards, forwards
        swapped = [PastedRow(row.line, row.cells[::-1]) for row in pairs]
        layouts = [
            Arrangement(f"Read as {forwards}.", pairs),
            Arrangement(f"Read as {backwards}.", swapped),
        ]
        usual = len(players) > max(1, len(rows) / 2)
        if usual and not any(each[0].islower() for each in players):
            likely += layouts
        else:
            others += layouts
    yield from (*likely, Arrangement(how, plain), *others)


def _with_player(row: PastedRow) -> PastedRow:
    if row.cell(0).quoted:
        return row
    return PastedRow(
        row.line, [unquoted(part) for part in PLAYER.split(row.cell(0).text, maxsplit=1)]
    )


def _paired(rows: list[PastedRow], pattern: re.Pattern[str]) -> list[PastedRow]:
    pairs = []
    for row in rows:
        found = None if row.cell(0).quoted else pattern.fullmatch(row.cell(0).text)
        cells = [unquoted(found["name"]), unquoted(found["player"])] if found else row.cells
        pairs.append(PastedRow(row.line, cells))
    return pairs


def _is_running_list(rows: list[PastedRow]) -> bool:
    """Where other lines hold one name, a line's lone comma is part of a name too."""
    sizes = [len(_names_in(row)) for row in rows]
    marked = len(rows) > 1 and all(MARKER.match(row.cell(0).text) for row in rows)
    wrapped = any(n > 1 and not row.cells[-1].text for n, row in zip(sizes, rows, strict=True))
    return bool(rows) and not marked and (wrapped or max(sizes) > 2 or min(sizes) > 1)


def _names_in(row: PastedRow) -> list[PastedCell]:
    cells: list[PastedCell] = []
    for cell in row.filled:
        if cells and not cell.quoted and _SUFFIX.fullmatch(PLAYER.split(cell.text)[0]):
            cells[-1] = PastedCell(f"{cells[-1].text}, {cell.text}")
        else:
            cells.append(cell)
    return cells


def _run_on(rows: list[PastedRow], last_and: re.Pattern[str] | None) -> list[PastedRow]:
    names = []
    for row in rows:
        cells = _names_in(row)
        if len(cells) > 1:
            last = cells.pop()
            if not last.quoted and not _SUFFIX.fullmatch(last.text.rpartition(" ")[2]):
                last = PastedCell(re.sub(r"(?<=[^\W_]{3})\.$|[。।]$", "", last.text))
            cells += _cut(last, last_and, 1) if last_and else [last]
        names += [PastedRow(row.line, [cell]) for cell in cells]
    return unmarked(names)


def _spread(rows: list[PastedRow], between: re.Pattern[str]) -> list[PastedRow]:
    return [PastedRow(row.line, [cell]) for row in rows for cell in _cut(row.cell(0), between)]


def _cut(cell: PastedCell, between: re.Pattern[str], most: int = 0) -> list[PastedCell]:
    if cell.quoted:
        return [cell]
    return [unquoted(part) for part in between.split(cell.text, maxsplit=most) if part.strip()]


def _bare(cell: PastedCell) -> PastedCell:
    return cell if cell.quoted else PastedCell(cell.text.rstrip(f"{_COMMAS}{_SEMICOLONS} "))
