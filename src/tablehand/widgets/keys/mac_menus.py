"""A Mac's menu bar takes its keys before Qt does, and runs a held one again and again."""

import ctypes
from collections.abc import Callable
from functools import cache

_KEY_DOWN = 10  # NSEventTypeKeyDown

Send = Callable[[int, bytes], int]


def key_is_repeating(application: int, send: Send) -> bool:
    event = send(application, b"currentEvent")
    # Only a key's event may be asked, and only the answer's lowest byte counts.
    return bool(event and send(event, b"type") == _KEY_DOWN and send(event, b"isARepeat") & 0xFF)


@cache
def cocoa() -> tuple[int, Send]:
    """The NSApplication, and a way to send it and its events a message."""
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    word = ctypes.c_size_t
    named = ctypes.CFUNCTYPE(word, ctypes.c_char_p)
    selector, kind = named(("sel_registerName", objc)), named(("objc_getClass", objc))
    message = ctypes.CFUNCTYPE(word, word, word)(("objc_msgSend", objc))

    def send(receiver: int, name: bytes) -> int:
        return int(message(receiver, selector(name)))

    return send(kind(b"NSApplication"), b"sharedApplication"), send
