"""A phone with no browser: HTTP and WebSocket frames on plain sockets, so it can also misbehave."""

import json
import re
import select
import socket
import struct
import time
from typing import NamedTuple
from urllib.parse import quote, urlsplit

PATIENCE = 60  # seconds
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


class Response(NamedTuple):
    status: int
    headers: dict  # by their names in lower case
    body: bytes


class Stream:
    """With the app in this process, `meanwhile` turns its event loop during each wait."""

    def __init__(self, address, meanwhile=None):
        url = urlsplit(address)
        self.socket = socket.create_connection((url.hostname, url.port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.unread, self._meanwhile = bytearray(), meanwhile

    def close(self):
        self.socket.close()

    def write(self, data):
        for start in range(0, len(data), 16384):
            self._wait([], [self.socket])
            self.socket.sendall(data[start : start + 16384])

    def ready(self):
        return bool(self.unread or select.select([self.socket], [], [], 0)[0])

    def read(self, count):
        while len(self.unread) < count:
            self._fill()
        data, self.unread = bytes(self.unread[:count]), self.unread[count:]
        return data

    def response(self):
        while b"\r\n\r\n" not in self.unread:
            self._fill()
        first, *lines = self.read(self.unread.index(b"\r\n\r\n") + 4).decode().split("\r\n")[:-2]
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        body = self.read(int(headers.get("content-length", 0)))
        return Response(int(first.split()[1]), headers, body)

    def wait_until_cut(self):
        try:
            while True:
                self._fill()
        except ConnectionError:
            self.close()

    def _fill(self):
        self._wait([self.socket], [])
        if not (data := self.socket.recv(1 << 16)):
            raise ConnectionError("The server hung up.")
        self.unread += data

    def _wait(self, reading, writing):
        deadline = time.monotonic() + PATIENCE
        while not any(select.select(reading, writing, [], 0.001 if self._meanwhile else 1)):
            assert time.monotonic() < deadline, "the server said nothing"
            if self._meanwhile:
                self._meanwhile()


class Phone:
    def __init__(self, address, meanwhile=None):
        self.address, self._meanwhile = address, meanwhile
        self.key = self.page = self.stream = self.closing = None
        self.heard = []  # every message, as it was sent
        self.answers = []

    def open(self):
        return Stream(self.address, self._meanwhile)

    def head(self, method, path, headers=None, length=0):
        """A path with no leading slash is under the table's key. A header of None is left out."""
        url = urlsplit(self.address)
        usual = {"Host": url.netloc, "Origin": f"http://{url.netloc}"}
        usual |= {"Cookie": self.key and f"phone={self.key}", "Content-Length": length or None}
        lines = (f"{k}: {v}\r\n" for k, v in (usual | (headers or {})).items() if v is not None)
        path = path if path.startswith("/") else f"{url.path}/{path}"
        return f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode()

    def fetch(self, path, method="GET", headers=None, body=b"", stream=None):
        own = stream or self.open()
        try:
            own.write(self.head(method, path, headers, len(body)) + body)
            return own.response()
        finally:
            if not stream:
                own.close()

    def art(self, name, height=96):
        return self.fetch(f"art/{quote(name, safe='')}?h={height}")

    def hello(self):
        response = self.fetch("hello", "POST")
        if response.status == 204:
            self.key = re.match("phone=([^;]*)", response.headers["set-cookie"])[1]
        return response

    def connect(self):
        """As a page does when it loads."""
        self.close()
        assert self.hello().status == 204
        self.stream, self.closing = self.open(), None
        assert self.fetch("ws", headers=UPGRADE, stream=self.stream).status == 101
        assert self.hear()["type"] == "page"
        return self

    def close(self):
        if self.stream:
            self.stream.close()
            self.stream = None

    def frame(self, payload, kind=TEXT):
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else struct.pack(">BQ", 255, size)
        length = struct.pack(">BH", 254, size) if 126 <= size < 1 << 16 else length
        self.stream.write(bytes([128 | kind]) + length + bytes(4) + payload)

    def say(self, kind, **fields):
        self.frame(json.dumps({"type": kind, **fields}).encode())

    def hear(self):
        """The next message. Raises ConnectionError once the server has hung up."""
        while True:
            first, size = self.stream.read(2)
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8))
            kind, payload = first & 15, self.stream.read(size)
            if kind == CLOSE:
                raise ConnectionError(int.from_bytes(payload[:2]))
            if kind == PING:
                self.frame(payload, PONG)
                continue
            self.heard.append(payload)
            message = json.loads(payload)
            if message["type"] == "page":
                self.page = message
            elif message["type"] == "answer":
                self.answers.append(message)
            elif message["type"] == "closing":
                self.closing = message["why"]
            return message

    def next(self, kind):
        while (message := self.hear())["type"] != kind:
            pass
        return message

    def until(self, holds):
        while not holds(self.page):
            self.hear()
        return self.page

    def ask(self, seat):
        self.say("ask", seat=seat)
        return self.until(lambda page: page.get("asking", {}).get("seat") == seat)["asking"]

    @property
    def seats(self):
        return [hand["seat"] for hand in self.page.get("hands", ())]

    def offers(self, seat=None):
        """By their panel's key and their own."""
        return {
            (panel.get("key", ""), offer["key"]): offer
            for hand in self.page.get("hands", ())
            if seat in (None, hand["seat"])
            for panel in (*hand.get("panels", ()), hand)
            for offer in panel.get("offers", ())
        }

    def offer(self, label, seat=None):
        return next(each for each in self.offers(seat).values() if each["label"].startswith(label))

    def take(self, offer, **choices):
        """By its label, or as it was sent. Returns why it was not done, or ""."""
        offer = self.offer(offer) if isinstance(offer, str) else offer
        self.say("take", offer=offer["id"], choices=choices)
        answer = self.next("answer")
        assert answer["offer"] == offer["id"]
        return answer.get("why", "")
