"""Every file that a phone can fetch, but for the drawings."""

import zlib
from collections.abc import Mapping
from functools import cache
from struct import pack
from typing import NamedTuple

from tablehand.core.assets import resource
from tablehand.core.typefaces import TYPEFACES, tables_of, truetype

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
}


class PageFile(NamedTuple):
    data: bytes
    content_type: str


@cache
def page_files() -> Mapping[str, PageFile]:
    """By their paths under the table's key, such as "index.html" and "fonts/display"."""
    files = {
        path.name: PageFile(path.read_bytes(), _TYPES[path.suffix])
        for path in resource("phone").iterdir()
        if path.suffix in _TYPES
    }
    files["icon.svg"] = PageFile(resource("icon.svg").read_bytes(), "image/svg+xml")
    return files | {
        f"fonts/{face}": PageFile(_woff(truetype(face)), "font/woff") for face in TYPEFACES
    }


def _woff(font: bytes) -> bytes:
    """The same tables, each deflated, which halves the font."""
    tables = tables_of(font)
    start, index, body = 44 + 20 * len(tables), b"", b""
    for table in tables:
        plain = font[table.start : table.start + table.length]
        kept = min(plain, zlib.compress(plain), key=len)
        index += pack(">4s4I", table.tag, start + len(body), len(kept), len(plain), table.checksum)
        body += kept + bytes(-len(kept) % 4)
    unpacked = 12 + sum(16 + table.length + -table.length % 4 for table in tables)
    head = pack(">4s4sIH2xI24x", b"wOFF", font[:4], start + len(body), len(tables), unpacked)
    return head + index + body
