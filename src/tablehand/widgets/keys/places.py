"""Which key a press stands for on a layout that lacks it: the one in that place on a US board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_KEY, _WITH = Qt.Key, Qt.KeyboardModifier
# PC scan codes, as runs of neighbours.
_RUNS = {2: "1234567890-=", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}
_KEYPAD_RUNS = {71: "789", 75: "456", 79: "123", 82: "0."}
_PC = {
    first + place: name
    for first, run in (_RUNS | _KEYPAD_RUNS).items()
    for place, name in enumerate(run)
}
_X11 = {code + 8: name for code, name in _PC.items()}  # Wayland's too
# A Mac's virtual key codes, from 0. Its keypad always gives digits.
_MAC_RUN = "ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K  ,/NM."
_MAC = {code: name for code, name in enumerate(_MAC_RUN) if name != " "} | {65: "."}
# Hebrew, Greek, Arabic and Thai have these signs where the letters are.
_SIGNS_FOR_LETTERS = {("'", "W"), ("/", "Q"), (";", "Q"), ("/", "L"), ('"', "W")}
_LAST_LATIN = 0x24F
_DEAD_KEYS = range(_KEY.Key_Dead_Grave, _KEY.Key_Dead_Longsolidusoverlay + 1)


def us_key(event: QKeyEvent, platform: str) -> str:
    """What a US keyboard has on the key that was pressed, or nothing."""
    if platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return (_PC if platform == "win32" else _X11).get(event.nativeScanCode(), "")


def stand_in(event: QKeyEvent, platform: str) -> str:
    """The key to act on instead, or nothing if the press means what it says."""
    place, key, held = us_key(event, platform), event.key(), event.modifiers()
    control = bool(held & _WITH.ControlModifier)
    if not place or key == ord(place) or (control and held & _WITH.AltModifier):  # AltGr
        return ""
    if held & _WITH.KeypadModifier:
        return place  # with Num Lock off, or a comma for the point
    if key >= _KEY.Key_Escape and key not in _DEAD_KEYS and key != _KEY.Key_unknown:
        return ""
    own = chr(key) if 0 < key <= _LAST_LATIN else ""
    if place.isalpha():
        return place if not own or (own, place) in _SIGNS_FOR_LETTERS else ""
    if held & _WITH.ShiftModifier:
        return ""
    if place.isdigit():
        return "" if control and own == "-" else place  # Ctrl+- on a French keyboard
    is_command = own.isascii() and (own.isalpha() or own in tuple("+-=,/" if control else "+-=."))
    return "" if is_command else place
