"""The server's connections: those that fetch something, and each open page's WebSocket."""

import asyncio
import socket
from contextlib import suppress
from typing import Any, cast

from aiohttp import WSMsgType, web
from msgspec import json

from tablehand.phones import limits
from tablehand.phones.page import ClosingSent
from tablehand.phones.roster import PhoneId

_GOODBYE = 0.5  # seconds to hear why, before the line goes dead
_SEND_BUFFER = 128 * 1024  # the system's own would grow to hide megabytes that nobody reads


class Visit(web.RequestHandler):
    """A connection, which is cut when its time is up or a newer one needs its place."""

    def __init__(self, server: web.Server, fetching: dict["Visit", None], **options: Any) -> None:
        super().__init__(server, loop=asyncio.get_running_loop(), **options)
        self._fetching = fetching  # every visit but the WebSockets, the longest quiet first
        self._cutter: asyncio.TimerHandle | None = None
        self._line: asyncio.Transport | None = None  # aiohttp lets go of its own before it closes
        self.busy = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._line = cast(asyncio.Transport, transport)
        if len(self._fetching) >= limits.FETCHES:
            next((each for each in self._fetching if not each.busy), self).cut()
        if not transport.is_closing():
            self.allow(limits.FETCH_TIME)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._line = None
        self._stop_the_clock()
        super().connection_lost(exc)

    def allow(self, seconds: float) -> None:
        self._stop_the_clock()
        if self._line:
            self._fetching[self] = None
            self._cutter = asyncio.get_running_loop().call_later(seconds, self.cut)

    def stay(self) -> None:
        """As a WebSocket, which has limits of its own."""
        self._stop_the_clock()
        if self._line:
            with suppress(OSError):
                own = self._line.get_extra_info("socket")
                own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)

    def cut(self) -> None:
        self._stop_the_clock()
        if self._line:
            self._line.abort()

    def _stop_the_clock(self) -> None:
        self._fetching.pop(self, None)
        if self._cutter:
            self._cutter.cancel()


class Mailbag:
    """One for every page of a step: the playing thread loses Python's lock at each hand-over."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self.letters: list[tuple[PhoneWire, bytes]] = []

    def send_off(self) -> None:
        letters, self.letters = self.letters, []

        def deliver() -> None:
            for wire, message in letters:
                wire.put(message)

        if letters:
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(deliver)


class PhoneWire:
    """Only `send` is for the playing thread."""

    def __init__(self, phone: PhoneId, visit: Visit, mailbag: Mailbag) -> None:
        self.phone, self._visit, self._mailbag = phone, visit, mailbag
        self.socket = web.WebSocketResponse(
            timeout=_GOODBYE,
            heartbeat=limits.HEARTBEAT,
            compress=False,
            max_msg_size=limits.MESSAGE + 1,
        )
        self.closing = False
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unread = 0

    def send(self, message: bytes) -> None:
        self._mailbag.letters.append((self, message))

    def put(self, message: bytes) -> None:
        if self._unread > limits.BACKLOG:
            self._visit.cut()
        elif not self.closing:
            self._unread += len(message)
            self._outbox.put_nowait(message)

    def close(self, why: str) -> None:
        if not self.closing:
            self.put(json.encode(ClosingSent(why)))
            self._outbox.put_nowait(None)
            self.closing = True
            self._loop.call_later(_GOODBYE, self._visit.cut)

    async def write(self) -> None:
        with suppress(ConnectionError):
            while (message := await self._outbox.get()) is not None:
                await self.socket.send_frame(message, WSMsgType.TEXT)
                self._unread -= len(message)
            await self.socket.close()
