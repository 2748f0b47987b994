"""`--phones HOST:PORT`: opens with phones on, and prints the code's address."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from ipaddress import ip_address
from typing import TYPE_CHECKING

from tablehand.core.refusal import Refusal
from tablehand.core.stderr import complain
from tablehand.phones.serving.listening import CannotListen, listen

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
        address = ip_address("127.0.0.1" if host == "localhost" else host.strip("[]"))
    except ValueError:
        raise ArgumentTypeError(f"HOST is an IP address of this computer, not {host!r}") from None
    if address.is_unspecified or address.is_multicast or str(address) == "255.255.255.255":
        raise ArgumentTypeError(f"the code needs one address of this computer, not {host}")
    return str(address), int(port)


def serve(host: str, port: int, say: Callable[[str], None], shell: "Shell") -> None:
    """Phones come on with the GM's window, which on the first page is not there yet."""
    try:  # before any window, so that a script gets an exit status and is not left waiting
        listen(host, port).close()
    except CannotListen as error:
        advice = " Give another port, or 0 for any free one." if error.taken else ""
        raise Refusal(f"{error}{advice}") from error
    said = ""

    def switch_on() -> None:
        from tablehand.gm.phones.serving import Hitch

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
            desk.serving.tell(Hitch(str(error), "network"))

    shell.window_opened.connect(switch_on)
