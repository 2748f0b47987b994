"""Opens the one socket that phones connect to."""

import errno
import socket
import sys

_NOT_HERE = {errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT, errno.EINVAL}


class CannotListen(Exception):
    def __init__(self, why: str, taken: bool = False) -> None:
        super().__init__(why)
        self.taken = taken  # another port might do


def authority(host: str, port: int) -> str:
    """As an address bar has it."""
    return f"[{host.partition('%')[0]}]:{port}" if ":" in host else f"{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    """Raises CannotListen."""
    try:
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise _in_words(error, host, port) from error
    try:
        if sys.platform == "win32":  # where SO_REUSEADDR would let two programs share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:  # or a restart would have to wait for the old connections to be forgotten
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(128)
    except (OSError, OverflowError, TypeError, ValueError) as error:
        listener.close()
        raise _in_words(error, host, port) from error
    return listener


def _in_words(error: Exception, host: str, port: int) -> CannotListen:
    if isinstance(error, OverflowError):
        return CannotListen("A port must be from 0 to 65535.")
    if not isinstance(error, OSError) or isinstance(error, socket.gaierror):
        return CannotListen(f"“{host}” is not an address of this computer.")
    if error.errno in _NOT_HERE:
        return CannotListen(f"{host} is not an address of this computer.")
    if isinstance(error, PermissionError):
        return CannotListen(f"This computer does not let Tablehand use port {port}.", taken=True)
    if error.errno == errno.EADDRINUSE:
        return CannotListen(f"Another program is using port {port}.", taken=True)
    return CannotListen(f"Phones cannot connect at {authority(host, port)}: {error.strerror}.")
