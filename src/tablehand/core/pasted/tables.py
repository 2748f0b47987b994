"""Finds characters and their players in columns, and in messages copied from a chat."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from tablehand.core.pasted.cells import PastedCell, PastedRow, only_counts, unmarked, used_columns

_CHARACTER = re.compile(
    r"(characters?|chars?|pcs?|hero|heroes)('s)?( names?)?|personnages?|personajes?|personage[mn]s?"
    r"|personaggio?|charaktere?|figur(en)?|postać|postava|персонажи?|角色名?|人物|キャラ(クター)?名?"
    r"|캐릭터|الشخصية|דמות|पात्र|ตัวละคร",
    re.IGNORECASE,
)
_PLAYER = re.compile(
    r"players?('s)?( names?)?|played by|real name|joueu(r|se)s?|j[uo]gador(es)?|giocator[ei]"
    r"|spieler(in)?|spelers?|gracz|hráč|игроки?|玩家名?|プレイヤー名?|플레이어|اللاعب|שחקן|खिलाड़ी|ผู้เล่น",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"names?|noms?|nombres?|nom[ei]|naam|imię|jméno|имя|姓名|名字|名前|이름|الاسم|שם|नाम|ชื่อ",
    re.IGNORECASE,
)
_DATE = r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?"
_STAMP = rf"(?:(?:{_DATE},?|Today at|Yesterday at) )?{_TIME}(?:, {_DATE})?"
# WhatsApp and IRC put the sender on the message's line. Discord, Slack and Telegram put it above.
_SENT = re.compile(rf"\u200e?(?:\[{_STAMP}\]|{_STAMP} -) (?P<who>[^:]+): (?P<text>.*)")
_SENDER = re.compile(rf"(?P<who>\S.{{0,60}}?)(?: —|,)? +\[?{_STAMP}\]?(?P<text>) *")


class Arrangement(NamedTuple):
    """One way to read the text. Each row is a name, then perhaps a player."""

    how: str
    rows: list[PastedRow]


def is_heading(text: str) -> bool:
    return any(heading.fullmatch(_title(text)) for heading in (_CHARACTER, _PLAYER, _NAME))


def under_headings(rows: list[PastedRow]) -> list[PastedRow] | None:
    """Headings say which column is which. A title above them is left out."""
    for place, row in enumerate(rows):
        titles = [_title(cell.text) for cell in row.cells]
        columns = (
            next((n for n, title in enumerate(titles) if heading.fullmatch(title)), None)
            for heading in (_CHARACTER, _NAME, _PLAYER)
        )
        found = [each for each in columns if each is not None]
        below = rows[place + 1 :]
        if len(found) > 1 or (found and len(row.filled) > 1 and below and not place):
            wanted = (found[0], found[-1] if len(found) > 1 else None)
            heading = [row.cell(n) for n in wanted]
            return [pair for pair in _picked(below, *wanted) if pair.cells != heading]
    return None


def is_saved_table(rows: list[PastedRow], text: str, separator: str) -> bool:
    """A spreadsheet writes as many cells on every line, and no space between them."""
    widths = {len(row.cells) for row in rows}
    spaced = f"{separator} " in re.sub(r'"[^"]*"', "", text)
    if len(rows) < 2 or spaced or len(widths) > 1 or widths == {1}:
        return False
    return all(sum(not only_counts(cell) for cell in row.cells) <= 2 for row in rows)


def in_columns(rows: list[PastedRow]) -> Iterator[Arrangement]:
    """The ways to read columns that have no known headings, the likeliest first."""
    rows = unmarked(used_columns(rows))
    cells = [PastedRow(row.line, [cell]) for row in rows for cell in row.filled]
    every_cell = Arrangement("Read as a character in every cell.", cells)
    if len(rows) == 1 and len(cells) > 2:
        yield every_cell
    yield Arrangement("Read as a character, then a player.", rows)
    below_title = list(dropwhile(lambda row: len(row.filled) < 2, rows))
    yield Arrangement("Read as a title, then characters and their players.", below_title)
    yield Arrangement("Read as a player, then a character.", _picked(rows, 1, 0))
    yield Arrangement("Read as characters in the first column alone.", _picked(rows, 0, None))
    yield Arrangement("Read as headings, then characters and their players.", rows[1:])
    yield Arrangement(
        "Read as headings, then players and their characters.", _picked(rows[1:], 1, 0)
    )
    yield every_cell


def messages(text: str) -> tuple[str, dict[int, str]]:
    """The text without a chat's times and senders, and who sent each line."""
    lines, senders, who = text.split("\n"), {}, ""
    for place, line in enumerate(lines):
        if found := _SENT.fullmatch(line) or _SENDER.fullmatch(line):
            who, lines[place] = found["who"], found["text"]
        if who:
            senders[place + 1] = who
    said = "\n".join(lines)
    return (said, senders) if said.strip() else (text, {})


def sent_by(rows: list[PastedRow], senders: dict[int, str]) -> list[PastedRow]:
    return [
        row
        if row.cell(1).text
        else PastedRow(row.line, [row.cell(0), PastedCell(senders.get(row.line, ""))])
        for row in rows
    ]


def _picked(rows: list[PastedRow], *columns: int | None) -> list[PastedRow]:
    picked = (PastedRow(row.line, [row.cell(n) for n in columns]) for row in rows)
    return [row for row in picked if row.filled]


def _title(text: str) -> str:
    return text.strip(" :：*").replace("’", "'")
