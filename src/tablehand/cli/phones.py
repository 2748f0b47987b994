"""`--phones HOST:PORT`: opens with phones on, and prints the code's address."""

import os
import socket
from argparse import ArgumentTypeError
from collections.abc import Callable
from errno import EADDRINUSE, EADDRNOTAVAIL
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from tablehand.core.refusal import Refusal
from tablehand.core.stderr import complain

if TYPE_CHECKING:
    from tablehand.shell.shell import Shell


def host_and_port(word: str) -> tuple[str, int]:
    """No name is looked up."""
    host, _, port = word.rpartition(":")
    if not (host and port.isascii() and port.isdigit()):
        raise ArgumentTypeError(f"write HOST:PORT, such as 192.168.1.20:8642, not {word!r}")
    if len(port) > 5 or int(port) > 65535:
        raise ArgumentTypeError(f"a port is from 0 to 65535, not {port}")
    try:
        address = IPv4Address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise ArgumentTypeError(f"HOST is an IPv4 address of this computer, not {host!r}") from None
    if address.is_unspecified or address.is_multicast or address.is_reserved:
        raise ArgumentTypeError(f"the code needs one address of this computer, not {host}")
    return str(address), int(port)


def serve(host: str, port: int, say: Callable[[str], None], shell: "Shell") -> None:
    """Phones come on with the GM's window, which on the first page is not there yet."""
    _require_free(host, port)
    said = ""

    def switch_on() -> None:
        from tablehand.gm.phones.link import CannotListen
        from tablehand.gm.phones.listening import Hitch

        assert shell.workspace
        desk = shell.workspace.window.joining.desk

        def tell() -> None:
            nonlocal said
            if desk.link.on and desk.link.address != said:
                said = desk.link.address
                say(said)

        desk.changed.connect(tell)
        try:
            desk.switch_on_at(host, port)
        except CannotListen as error:  # taken since the launch
            complain(str(error))
            desk.listening.tell(Hitch(str(error), "network"))

    shell.window_opened.connect(switch_on)


def _require_free(host: str, port: int) -> None:
    """Before any window, so that a script gets an exit status and is not left waiting."""
    try:
        with socket.socket() as probe:
            if os.name == "posix":  # as the server will; on Windows this would share the port
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        why = {
            EADDRINUSE: f"Port {port} is taken. Give another, or 0 for any free one.",
            EADDRNOTAVAIL: f"{host} is not an address of this computer.",
        }.get(error.errno or 0, f"{error.strerror}.")
        raise Refusal(f"Phones cannot use {host}:{port}. {why}") from error
