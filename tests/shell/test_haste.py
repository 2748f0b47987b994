import enum
import gc

import pytest
from PySide6.QtCore import Qt

from tablehand.shell.haste import collector_paused, quick_enums

KEYS = [(name, int(key)) for name, key in Qt.Key.__members__.items()]


def described(kind):
    members = [
        (name, repr(each), each.name, each.value, each is kind(each.value), each in kind)
        for name, each in kind.__members__.items()
        if getattr(kind, name) is each and isinstance(each, kind)
    ]
    state = [{**vars(each), "__objclass__": each.__objclass__ is kind} for each in kind]
    return members, state, len(kind)


@pytest.mark.parametrize("base", [enum.Enum, enum.IntEnum, enum.IntFlag])
@pytest.mark.parametrize(
    "names", [KEYS, [], [("Left", 1), ("Leading", 1), ("Right", 2)], [("A", 1), ("name", 2)], "A B"]
)
def test_a_quick_enum_is_the_same_as_python_s_own(base, names):
    with quick_enums():
        quick = base("Kind", names)
    assert described(quick) == described(base("Kind", names))


def test_python_is_left_as_it_was_even_if_the_launch_fails():
    before = enum.EnumType._create_
    with pytest.raises(SystemExit), collector_paused(), quick_enums():
        raise SystemExit
    gc.unfreeze()
    assert gc.isenabled()
    assert enum.EnumType._create_ is before
