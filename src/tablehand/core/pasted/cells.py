"""Cuts pasted text into rows and cells, and takes off the list markers and the markup."""

import re
from typing import NamedTuple

from tablehand.core.refusal import Refusal

_TIDY = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u202f", " ")
    | dict.fromkeys("\ufeff\u200b", "")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
)
# Chats wrap names in marks of direction, which would hide a marker or a heading.
_EDGES = " \t\u3000\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_FENCE = re.compile(r"^(?:```\w*|[-=_*]{3,} *)$", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<!\w)(\*\*|__|`)(?=\S)([^\n\t]{1,200}?)\1(?![a-zA-Z])")
_DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[-:|+ ]+")
_BAR = re.compile(r"(?<!\\)\|")
# Word's sub-lists use letters, Roman numerals, "o" and glyphs of its symbol fonts. Without the
# tab that Word puts after it, a capital could be an initial.
_LETTER = r"\(?(?:[a-zа-яα-ω]|[ivx]{2,4})[.)]"
MARKER = re.compile(
    r"[-*+>–—](?:\s+|$)(?:\[[ xX]\]\s*)?"
    r"|[•◦▪▫‣⁃·・●○■□◆◇►▸➢➤→☐☑✓✔①-⑳\uf020-\uf0ff]\ufe0f?\s*"
    r"|\d\ufe0f?\u20e3\s*"
    r"|\d(?:\.\d)+\.?\s+"
    r"|[(（]?\d{1,2}(?:[.)．）、](?!\d)|:\s|\s+[-–—]\s)\s*"
    r"|[(（]?[一二三四五六七八九十]{1,2}[、）)]\s*"
    rf"|{_LETTER}(?:\s+|$)|\(?[A-Z]\)\s+"
)
_SUB_MARKER = re.compile(rf"(?:{_LETTER}|[◦○▪\uf0a7]|\d+(?:\.\d+)+\.?)\s|[o§]\t")
_TABBED_MARKER = re.compile(
    rf"^([ \t]*)(?:{_LETTER}|[A-Z]\.|[IVX]{{2,4}}\.|[o§Ø]|\d(?:\.\d)+\.?)\t(?=.*\S)", re.MULTILINE
)


class PastedCell(NamedTuple):
    text: str
    quoted: bool = False  # and so taken exactly as it is


class PastedRow(NamedTuple):
    line: int
    cells: list[PastedCell]

    def cell(self, place: int | None) -> PastedCell:
        return (
            self.cells[place] if place is not None and place < len(self.cells) else PastedCell("")
        )

    @property
    def filled(self) -> list[PastedCell]:
        return [cell for cell in self.cells if cell.text.strip()]


def tidied(text: str, longest: int) -> str:
    """Plain lines. Here and below, each keeps its number, for a refusal to name."""
    if len(text) > longest:
        raise Refusal("That is too much text for a list. Paste only the names.")
    text = _FENCE.sub("", text.replace("\r\n", "\n").translate(_TIDY))
    return _EMPHASIS.sub(r"\2", text)


def markdown_table(text: str) -> tuple[str, int]:
    """The text with a Markdown table's bars as tabs, and the line of its headings, or else 0."""
    lines, heading = text.split("\n"), 0
    divider = next((n for n, line in enumerate(lines) if _DIVIDER.fullmatch(line)), None)
    for place, line in enumerate(map(str.strip, lines)):
        if _DIVIDER.fullmatch(line):
            lines[place] = ""
        elif "|" in line and (divider is not None or line[0] == line[-1] == "|"):
            lines[place] = "\t".join(_BAR.split(line.removeprefix("|"))).replace("\\|", "|")
            heading = place + 1 if place + 1 == divider else heading
    return "\n".join(lines), heading


def sub_items(text: str) -> set[int]:
    """The lines that are indented or lettered under another item of a list."""
    lines = {n: line for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    depths = {
        n: (len(line) - len(line.lstrip()), bool(_SUB_MARKER.match(line.lstrip())))
        for n, line in lines.items()
        if MARKER.match(line.lstrip()) or _SUB_MARKER.match(line.lstrip())
    }
    top = next(iter(depths.values()), (0, False))
    return {n for n, depth in depths.items() if depth > top}


def without_word_markers(text: str) -> str:
    """So that the tab after a marker or a number is not taken for a column."""
    lines = _TABBED_MARKER.sub(r"\1• ", text).split("\n")
    for place, line in enumerate(lines):
        first, tab, rest = line.lstrip().partition("\t")
        if tab and MARKER.fullmatch(first):
            lines[place] = f"• {rest}"
        elif MARKER.match(first):
            lines[place] = line.lstrip()
    return "\n".join(lines)


def split(text: str, separators: str) -> list[PastedRow]:
    """Not the csv module, which would take the quotes off a name such as "Doc" Holliday."""
    end = f"{separators}\n"
    whole = ' *"((?:[^"]|"")*)" *| *“([^“”\t\n]*)” *'
    # A separator inside brackets belongs to the name.
    bare = f'(?: *"[^"\t\n]*")?(?:[(（][^()（）\t\n]*[)）]|[^{end}])*+'
    rows, line = [PastedRow(1, [])], 1
    for found in re.finditer(f"(?:{whole}|({bare}))([{end}])", text + "\n"):
        straight, curly, plain, ending = found.groups()
        quoted = (straight or curly or "").replace('""', '"')
        rows[-1].cells.append(
            PastedCell(quoted, True) if plain is None else PastedCell(plain.strip(_EDGES))
        )
        line += found[0].count("\n")
        if ending == "\n":
            rows.append(PastedRow(line, []))
    return [row for row in rows if row.filled]


def only_counts(cell: PastedCell) -> bool:
    return not cell.text or cell.text.isdigit() or bool(MARKER.fullmatch(cell.text))


def used_columns(rows: list[PastedRow]) -> list[PastedRow]:
    """Without the columns that are empty or only number the rows."""
    used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell.text})
    rows = [PastedRow(row.line, [row.cell(n) for n in used]) for row in rows]
    while rows and all(len(row.cells) > 1 and only_counts(row.cell(0)) for row in rows):
        rows = [PastedRow(row.line, row.cells[1:]) for row in rows]
    return rows


def unmarked(rows: list[PastedRow]) -> list[PastedRow]:
    """Takes off markers and numbers. A bare one could start a name, unless every row has it."""
    starts = [row.cell(0).text for row in rows]
    counting = all(re.match(rf"#?{n}\s+\S", text) for n, text in enumerate(starts, 1))
    lettered = all(text.startswith(f"{chr(n)}. ") for n, text in enumerate(starts, ord("A")))
    dashed = all(re.match(r"-[^-\s]", text) for text in starts)
    bare = len(rows) > 1 and (counting or lettered or dashed)
    marker = re.compile(r"#?\d+\s+|.\. |-") if bare else MARKER
    result = []
    for line, (first, *rest) in rows:
        if not first.quoted and (found := marker.match(first.text)):
            first = unquoted(first.text[found.end() :])
        result.append(PastedRow(line, [first, *rest]))
    return [row for row in result if row.filled]


def unquoted(text: str) -> PastedCell:
    text = text.strip(_EDGES)
    quoted = re.fullmatch(r'["“]([^"“”]+)["”]', text)
    return PastedCell(quoted[1], True) if quoted else PastedCell(text)
