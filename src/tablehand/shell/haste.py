"""Spares the launch work that Python and PySide would do for nothing. See docs/speed.md."""

import builtins
import enum
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

# Compiled afresh by each import of PySide, and only ever used to write type stubs.
_STUB_WRITER = (
    "shibokensupport.signature.lib.pyi_generator",
    "shibokensupport.signature.lib.enum_sig",
)
# The newest Python whose enums are known to be laid out as _add_members lays them out.
_NEWEST_PYTHON = (3, 13)


def skip_stub_writer() -> None:
    """Before PySide is imported."""
    for name in _STUB_WRITER:
        sys.modules.setdefault(name, ModuleType(name))


def drop_import_hook() -> None:
    """After PySide is imported. Its hook reads each module's source, for a feature we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@contextmanager
def collector_paused() -> Iterator[None]:
    """What a launch makes is there to stay, so looking through it for rubbish only takes time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def quick_enums() -> Iterator[None]:
    """PySide makes some 3,000 enum members for the first window, and Python vets each at length."""
    maker: Any = enum.EnumType
    vetted = maker._create_

    def create(base: Any, class_name: str, names: Any, **options: Any) -> Any:
        if base not in (enum.Enum, enum.IntEnum) or options.get("type") or not _are_plain(names):
            return vetted(base, class_name, names, **options)
        made = vetted(base, class_name, names[:1], **options)
        _add_members(made, names[1:])
        return made

    if sys.version_info[:2] <= _NEWEST_PYTHON:
        maker._create_ = create
    try:
        yield
    finally:
        maker._create_ = vetted


def _are_plain(names: object) -> bool:
    """Qt's kind: a capital letter keeps a name clear of all that an enum has of its own."""
    return isinstance(names, list) and all(
        type(each) is tuple and type(each[1]) is int and each[0][0].isupper() for each in names
    )


def _add_members(made: Any, names: list[tuple[str, int]]) -> None:
    by_name, by_value, order = made._member_map_, made._value2member_map_, made._member_names_
    numbered = issubclass(made, int)
    for name, value in names:
        if value not in by_value:  # or else it is a second name for that member
            member = by_value[value] = (
                int.__new__(made, value) if numbered else object.__new__(made)
            )
            vars(member).update(
                _value_=value, _name_=name, __objclass__=made, _sort_order_=len(order)
            )
            order.append(name)
        by_name[name] = by_value[value]
        type.__setattr__(made, name, by_name[name])
