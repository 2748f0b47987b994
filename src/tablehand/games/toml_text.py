"""A game file's bytes as tables, forgiving what Notepad does and naming the line of a mistake."""

import codecs
import re
import tomllib
from typing import Any

from tablehand.core.fields import quoted
from tablehand.core.refusal import Refusal

LARGEST = 1_000_000
_HEADING = re.compile(r"[ \t]*\[\[?[\w .\t-]+\]\]?[ \t]*(#.*)?")
# What comes with text that is copied from a chat or a web page.
_FENCE = re.compile(r"\s*```\w*\s*")
_ODD_SPACE = re.compile(r"""("(?:[^"\\]|\\.?)*"?|'[^']*'?)|[^\S \t]|[\u200b\ufeff]""")
# What a line that TOML refuses most likely needs.
_FIXES = (
    (r"^[^\"'#]*[“”‘’„«]", 'Use "straight quotes", not curly ones.'),
    (r"(?i)=\s*(true|false|yes|no|on|off)\s*(#.*)?$(?<!true)(?<!false)", "Write true or false."),
    (r"=\s*(True|TRUE|False|FALSE)\b", "Write true or false in small letters."),
    (r"^\s*\w+\s*:", "Put = between a key and its value, not a colon."),
    (r"^\s*\w+( +\w+)+\s*=", "Join a key's words with _ in place of spaces."),
    (r"=\s*(?!true\b|false\b)[^\W\d]", 'Put words in "straight quotes".'),
    (r"\\", "Write a backslash twice."),
)


def tables_in(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST:
        raise Refusal("A game file can be at most 1 MB, so this is probably another kind of file.")
    lines = _decoded(content).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    in_text = False
    for place, line in enumerate(lines):
        if not in_text:
            line = lines[place] = "" if _FENCE.fullmatch(line) else _ODD_SPACE.sub(_spaced, line)
        # [Tokens] and [[tokens.kinds]] must be one table, which TOML itself would not grant.
        if not in_text and _HEADING.fullmatch(line):
            lines[place] = line.lower()
        in_text ^= bool((line.count('"""') + line.count("'''")) % 2)
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(_mistake(str(error), lines)) from None
    except (RecursionError, ValueError):
        raise Refusal(
            "This file has brackets too deep, or a number too long, for a game."
        ) from None


def _spaced(found: re.Match[str]) -> str:
    """Words in quotes stay as they are."""
    return found[1] or " "


def _decoded(content: bytes) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Refusal(f"Line {line} has a letter that cannot be read. Save it as UTF-8.") from None


def _mistake(complaint: str, lines: list[str]) -> str:
    found = re.search(r"at line (\d+)", complaint)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1][:500]
    if re.search("twice|overwrite|Duplicate|redefine", complaint):
        fix = "It repeats a key or a heading. Take one out."
    else:
        otherwise = "Check the quotes, commas and brackets there and just above."
        fix = next((fix for sign, fix in _FIXES if re.search(sign, line)), otherwise)
    return f"Line {number} cannot be read: {quoted(line.strip())}. {fix}"
