"""The web server, on a thread of its own. It knows the limits, and nothing of the game."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError
from msgspec import DecodeError, json

from tablehand.phones import limits
from tablehand.phones.dealer import Dealer
from tablehand.phones.files import page_files
from tablehand.phones.page import AnswerSent, ArtName, PongSent
from tablehand.phones.roster import PhoneId
from tablehand.phones.serving.gate import (
    COOKIE,
    SCAN_AGAIN,
    Gate,
    key_of,
    phone_of,
    plain,
    policy_for,
    reply,
)
from tablehand.phones.serving.wires import Mailbag, PhoneWire, Visit
from tablehand.phones.taps import AskTap, ChooseTap, LeaveTap, PingTap, TakeTap, Tap

T = TypeVar("T")
FULL = "Too many phones are connected to this table."
TOO_FAST = "That was too fast. Wait a moment, and try again."
UNREADABLE = "Tablehand could not read that. Reload the page."
_TOO_HEAVY = f"That picture is over {limits.PICTURE // 1024**2} MB. Pick a smaller one."
_HEIGHTS = ("96", "192", "384", "768")
_YEAR = 365 * 24 * 60 * 60
_TAPS = json.Decoder(AskTap | LeaveTap | ChooseTap | TakeTap | PingTap)

# What the network gets wrong is nobody's news. Bugs go to `Backstage.report`.
for _name in ("aiohttp", "asyncio"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)


class Backstage(NamedTuple):
    """The playing thread's side. The rest is only ever called through `post`."""

    post: Callable[[Callable[[], object]], object]
    dealer: Dealer
    drawing: Callable[[ArtName, int], tuple[bytes, str] | None]
    report: Callable[[BaseException], object]


class PhoneServer:
    def __init__(
        self, listener: socket.socket, host: str, key: str, backstage: Backstage, chance: Random
    ) -> None:
        self.admitted: frozenset[PhoneId] = frozenset()  # set from the playing thread
        self._listener, self._backstage, self._chance = listener, backstage, chance
        self._gate = Gate(host, key)
        self._fetching: dict[Visit, None] = {}
        self._wires: list[PhoneWire] = []  # oldest first
        self._uploading: dict[PhoneId, Visit] = {}
        self._messages = limits.Pace(limits.MESSAGES_A_SECOND, 1)
        self._refused = limits.Pace(limits.FLOOD, 10)
        # One at a time, so that the GM's keys get their turn, and one picture is in memory.
        self._easel, self._darkroom = asyncio.Lock(), asyncio.Lock()
        self._loop = asyncio.new_event_loop()
        self.mailbag = Mailbag(self._loop)
        self._farewell: asyncio.Future[str] = self._loop.create_future()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def stop(self, why: str) -> None:
        """Returns once the port is free."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._farewell.set_result, why)
            self._thread.join()

    def renew(self, key: str, why: str) -> None:
        self._gate.renew(key)
        self._loop.call_soon_threadsafe(self._hang_up, why)

    def _run(self) -> None:
        with self._listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        site = web.Server(self._handle, handler_cancellation=True)
        options = {"access_log": None, "auto_decompress": False}
        visit = partial(Visit, site, self._fetching, **options)
        server = await self._loop.create_server(visit, sock=self._listener, backlog=128)
        why = await self._farewell
        # One that has been accepted but not yet set up would be left open, with nobody to cut it.
        with suppress(NotImplementedError):  # Windows does both at once
            self._loop.remove_reader(self._listener)
        await asyncio.sleep(0)  # for its transport
        await asyncio.sleep(0)  # and for its `Visit`
        server.close()
        self._hang_up(why)
        while site.connections:
            for each in list(self._fetching):
                each.cut()
            await asyncio.sleep(0.002)

    def _hang_up(self, why: str) -> None:
        for wire in self._wires:
            wire.close(why)

    async def _ask(self, question: Callable[[Callable[[T], None]], object]) -> T:
        """The playing thread answers by calling what it is handed."""
        future: asyncio.Future[T] = self._loop.create_future()

        def settle(how: Callable[[Any], None], value: object) -> None:
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(lambda: None if future.done() else how(value))

        def put() -> None:
            try:
                question(partial(settle, future.set_result))
            except Exception as bug:
                settle(future.set_exception, bug)

        self._backstage.post(put)
        return await future

    async def _call(self, call: Callable[[], T]) -> T:
        return await self._ask(lambda answer: answer(call()))

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        visit = request.protocol
        assert isinstance(visit, Visit)
        visit.busy = True
        visit.allow(limits.FETCH_TIME)
        try:
            return await self._route(request, visit)
        except (ConnectionError, HttpProcessingError, web.HTTPException, web.RequestPayloadError):
            return plain(400, UNREADABLE)
        except Exception as bug:
            self._backstage.post(partial(self._backstage.report, bug))
            return plain(500, "Something went wrong. Tell the GM.")
        finally:
            visit.busy = False
            visit.allow(limits.FETCH_TIME)

    async def _route(self, request: web.BaseRequest, visit: Visit) -> web.StreamResponse:
        key, *path = request.rel_url.parts[1:] or ("",)
        if (refusal := self._gate.refusal(request, key)) is not None:
            return refusal
        if key != self._gate.key or not path:
            moved = reply(307)
            rest = "/".join(request.rel_url.raw_parts[2:])
            moved.headers["Location"] = f"/{self._gate.key}/{rest}"
            return moved
        match request.method, path:
            case "POST", ["hello"]:
                return self._hello(request)
            case "GET", ["ws"]:
                return await self._converse(request, visit)
            case "POST", ["photo", offer]:
                answer = await self._photo(request, visit, offer)
                status = 413 if answer.why == _TOO_HEAVY else 200
                return reply(status, json.encode(answer), "application/json")
            case "GET" | "HEAD", ["art", name] if request.query.get("h") in _HEIGHTS:
                found = await self._drawing(phone_of(request) or "", name, int(request.query["h"]))
            case "GET" | "HEAD", _:
                found = page_files().get("/".join(path) or "index.html")
            case _:
                found = None
        return _file(request, *found) if found else plain(404, SCAN_AGAIN)

    def _hello(self, request: web.BaseRequest) -> web.Response:
        if self._in_the_way(phone_of(request)) is None:
            return plain(503, FULL)
        response, key = reply(204), key_of(request) or f"{self._chance.getrandbits(128):032x}"
        path = f"/{self._gate.key}"
        response.set_cookie(COOKIE, key, max_age=_YEAR, path=path, httponly=True, samesite="Lax")
        return response

    def _in_the_way(self, phone: PhoneId | None) -> list[PhoneWire] | None:
        """What must close for that phone to connect. None if there is no room for it."""
        wires = [wire for wire in self._wires if not wire.closing]
        own = [wire for wire in wires if wire.phone == phone]
        if len(wires) < limits.CONNECTIONS and len(own) < limits.PAGES_A_PHONE:
            return []
        if not own and phone in self.admitted:  # onlookers cannot keep a player out
            own = [wire for wire in wires if wire.phone not in self.admitted]
        return own[:1] or None

    async def _converse(self, request: web.BaseRequest, visit: Visit) -> web.StreamResponse:
        if not (phone := phone_of(request)):
            return plain(403, "This page needs its cookie. Allow cookies, and reload it.")
        if (others := self._in_the_way(phone)) is None:
            return plain(503, FULL)
        wire = PhoneWire(phone, visit, self.mailbag)
        post, dealer = self._backstage.post, self._backstage.dealer
        if not wire.socket.can_prepare(request).ok:
            return plain(400, UNREADABLE)
        for other in others:
            other.close("This table is open in another tab." if other.phone == phone else FULL)
        self._wires.append(wire)
        post(partial(dealer.joined, wire))
        writer = None
        try:
            await wire.socket.prepare(request)
            visit.stay()
            writer = asyncio.create_task(wire.write())
            async for message in wire.socket:
                if message.type is not WSMsgType.ERROR and not wire.closing:
                    self._hear(wire, message.data)
            return wire.socket
        finally:
            self._wires.remove(wire)
            post(partial(dealer.left, wire))
            if writer:
                writer.cancel()
            wire.close("")

    def _hear(self, wire: PhoneWire, message: Any) -> None:
        tap: Tap | None = None
        if isinstance(message, str):
            with suppress(DecodeError, RecursionError):
                tap = _TAPS.decode(message)
        if not self._messages.allows(wire.phone):
            if self._refused.allows(wire.phone):
                wire.put(json.encode(AnswerSent(getattr(tap, "offer", ""), TOO_FAST)))
            else:
                wire.close(TOO_FAST)
        elif tap is None:
            wire.put(json.encode(AnswerSent(why=UNREADABLE)))
        elif isinstance(tap, PingTap):
            wire.put(json.encode(PongSent()))
        else:
            self._backstage.post(partial(self._backstage.dealer.tapped, wire, tap))

    async def _drawing(self, phone: PhoneId, name: str, height: int) -> tuple[bytes, str] | None:
        def draw() -> tuple[bytes, str] | None:
            allowed = self._backstage.dealer.may_see(phone, name)
            return self._backstage.drawing(name, height) if allowed else None

        async with self._easel:
            return await self._call(draw)

    async def _photo(self, request: web.BaseRequest, visit: Visit, offer: str) -> AnswerSent:
        phone, dealer = phone_of(request) or "", self._backstage.dealer
        if (request.content_length or 0) > limits.PICTURE:
            return AnswerSent(offer, _TOO_HEAVY)
        if not self._messages.allows(phone):
            return AnswerSent(offer, TOO_FAST)
        if objection := await self._call(partial(dealer.objection_to_photo, phone, offer)):
            return objection
        if earlier := self._uploading.get(phone):
            earlier.cut()
        self._uploading[phone] = visit
        try:
            visit.allow(limits.UPLOAD_TIME)
            photo = bytearray()
            async for chunk in request.content.iter_any():
                photo += chunk
                if len(photo) > limits.PICTURE:
                    return AnswerSent(offer, _TOO_HEAVY)
            async with self._darkroom:
                return await self._ask(partial(dealer.take_photo, phone, offer, bytes(photo)))
        finally:
            if self._uploading.get(phone) is visit:
                del self._uploading[phone]


def _file(request: web.BaseRequest, data: bytes, content_type: str) -> web.Response:
    """A browser keeps it, but asks each time: an upgrade or a house rule may have changed it."""
    tag = f'"{crc32(data):08x}-{len(data):x}"'
    unchanged = request.headers.get("If-None-Match") == tag
    response = reply(304) if unchanged else reply(200, data, content_type)
    response.headers["ETag"], response.headers["Cache-Control"] = tag, "private, no-cache"
    if request.path.split("/")[2:4] == ["art", "card"]:  # must be there the instant that it turns
        response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers["Content-Security-Policy"] = policy_for(request)
    return response
