"""One table of a hand-edited file. Each refusal names the key, and what would do."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

from tablehand.core.limits import LIST_ENTRIES, NAME
from tablehand.core.refusal import Refusal
from tablehand.core.text import clean_name, isolated, listed, one_line

S = TypeVar("S", bound=str)
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KINDS = {
    str: 'words in "straight quotes"',
    int: "a whole number",
    bool: "true or false",
    list: "a list in [square brackets]",
    dict: "a group of settings",
}


def plain(text: str) -> str:
    """In small, ordinary letters, with single spaces and no full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).removesuffix(".")


def folded(word: str) -> str:
    """Neither letter case nor a space, a dash or an underscore makes a word another."""
    return re.sub(r"[\s_-]+", "_", plain(word))


def quoted(text: str) -> str:
    seen = "".join(letter if letter.isprintable() else " " for letter in text[:40])
    return f"“{isolated(seen)}”"


def likely_fix(word: str, known: Iterable[str]) -> str:
    by_fold = {folded(each): each for each in known}
    if close := get_close_matches(folded(word[:60]), by_fold, 1, 0.7):
        return f"Did you mean {by_fold[close[0]]}?"
    return f"It can be {listed(by_fold.values(), 'or')}." if by_fold else "Take it out."


class Fields:
    def __init__(self, table: dict[str, Any], path: str = "") -> None:
        self.path, self._values = path, dict[str, Any]()
        self._asked: dict[str, None] = {}
        self._parts: list[Fields] = []
        for key, value in table.items():
            if folded(key) in self._values:
                self.refuse(key, "it is there twice. Take one out.")
            self._values[folded(key)] = value

    def has(self, key: str) -> bool:
        self._asked[key] = None
        return folded(key) in self._values

    def text(self, key: str, default: str | None = None) -> str:
        """With no default, it must be there."""
        return str(self._value(key, str, default))

    def name(self, key: str, limit: int = NAME, default: str | None = None) -> str:
        text = self.text(key, default)
        try:
            return clean_name(one_line(text, limit, "it"), "it")
        except Refusal as refusal:
            self.refuse(key, str(refusal))

    def number(self, key: str, default: int | None, low: int, high: int) -> int:
        if not low <= (number := int(self._value(key, int, default))) <= high:
            self.refuse(key, f"it must be from {low:,} to {high:,}.")
        return number

    def switch(self, key: str, default: bool) -> bool:
        return bool(self._value(key, bool, default))

    def choice(self, key: str, known: Sequence[S], default: S | None = None) -> S:
        return self.one_of(key, self.text(key, default), known)

    def one_of(self, key: str, word: str, known: Sequence[S]) -> S:
        by_fold = {folded(each): each for each in known}
        if folded(word) not in by_fold:
            self.refuse(key, f"{quoted(word)} is not known. {likely_fix(word, known)}")
        return by_fold[folded(word)]

    def texts(self, key: str) -> list[str]:
        """A lone one needs no brackets."""
        return self._several(key, str)

    def group(self, key: str) -> "Fields":
        return self._part(self._value(key, dict, {}), self._at(key))

    def groups(self, key: str) -> "list[Fields]":
        numbered = enumerate(self._several(key, dict), 1)
        return [self._part(each, f"{self._at(key)} {number}") for number, each in numbered]

    def named(self, key: str) -> "list[tuple[str, Fields]]":
        """Groups that each have a name of their own."""
        found: dict[str, tuple[str, Fields]] = {}
        for each in self.groups(key):
            if (name := each.name("name")).casefold() in found:
                each.refuse("name", f"{quoted(name)} is there twice. Rename one.")
            found[name.casefold()] = name, each
        return list(found.values())

    def finish(self) -> None:
        """Refuses any key that nobody asked for, here or further in."""
        for key in self._strangers():
            self.refuse(key, f"there is no such key. {likely_fix(key, self._asked)}")
        for part in self._parts:
            part.finish()

    def refuse(self, key: str, why: str) -> NoReturn:
        raise Refusal(f"At {self._at(quoted(key))}, {why}")

    def _at(self, key: str) -> str:
        return f"{self.path} > {key}" if self.path else key

    def _strangers(self) -> list[str]:
        asked = set(map(folded, self._asked))
        return [key for key in self._values if key not in asked]

    def _part(self, table: dict[str, Any], path: str) -> "Fields":
        self._parts.append(Fields(table, path))
        return self._parts[-1]

    def _value(self, key: str, kind: type, default: Any) -> Any:
        if not self.has(key) and default is None:
            for near in get_close_matches(key, self._strangers()[:100], 1, 0.7):
                self.refuse(near, f"there is no such key. Did you mean {key}?")
            self.refuse(key, f"a value is missing. Add {key} = and {_KINDS[kind]}.")
        value = self._values.get(folded(key), default)
        if isinstance(value, str) and kind is not str:  # needless quotes leave no doubt
            said = plain(value)
            value = int(said) if re.fullmatch(r"-?\d{1,9}", said) else _TRUTHS.get(said)
        if type(value) is not kind:
            self.refuse(key, f"it must be {_KINDS[kind]}.")
        return value

    def _several(self, key: str, kind: type) -> list[Any]:
        found = self._values[folded(key)] if self.has(key) else []
        found = found if isinstance(found, list) else [found]
        if any(type(each) is not kind for each in found):
            self.refuse(key, f"it must be {_KINDS[list]}, and each item {_KINDS[kind]}.")
        if len(found) > LIST_ENTRIES:
            self.refuse(key, f"a list can hold at most {LIST_ENTRIES} items.")
        return found
