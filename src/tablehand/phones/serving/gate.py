"""What every request must get past, and the headers of every reply."""

import re
from hmac import compare_digest
from ipaddress import ip_address

from aiohttp import web

from tablehand.phones import limits
from tablehand.phones.roster import PhoneId, phone_id
from tablehand.phones.serving.listening import authority

COOKIE = "phone"
# Names that nobody else can point at this computer. Unlike the first, the second is not a secure
# origin, and so lets a browser here behave as a phone's does.
_LOOPBACK_NAMES = ("localhost", "table.test")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY.format(""),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with none at all, Safari would hide the Origin too
    "Server": "Tablehand",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_PLAIN = (
    '<!doctype html><html lang="en"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="dark light"><title>Tablehand</title><h2>{}</h2></html>'
)
SCAN_AGAIN = "This address does not lead to a table. Scan the code on the table screen again."


def reply(status: int, body: bytes | None = None, content_type: str = "") -> web.Response:
    headers = _HEADERS | ({"Content-Type": content_type} if content_type else {})
    return web.Response(status=status, body=body, headers=headers)


def plain(status: int, words: str) -> web.Response:
    """Only ever with the server's own words."""
    return reply(status, _PLAIN.format(words).encode(), "text/html; charset=utf-8")


def policy_for(request: web.BaseRequest) -> str:
    """Safari 15 does not count a WebSocket as 'self'. A policy cannot name an IPv6 address."""
    host = request.host
    return _POLICY.format(" ws:" if host.startswith("[") else f" ws://{host}")


def key_of(request: web.BaseRequest) -> str | None:
    """The phone's own."""
    key = request.cookies.get(COOKIE, "")
    return key if re.fullmatch("[0-9a-f]{32}", key) else None


def phone_of(request: web.BaseRequest) -> PhoneId | None:
    return phone_id(key) if (key := key_of(request)) else None


class Gate:
    def __init__(self, host: str, key: str) -> None:
        self._host, self.key = host, key
        self._retired: set[str] = set()
        self._wrong = limits.Pace(limits.WRONG_KEYS_A_MINUTE, 60)

    def renew(self, key: str) -> None:
        self._retired.add(self.key)
        self.key = key

    def refusal(self, request: web.BaseRequest, key: str) -> web.Response | None:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if host not in self._hosts(request):
            return plain(403, SCAN_AGAIN)
        acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        if (acts or origin is not None) and origin != f"http://{host}":
            return plain(403, SCAN_AGAIN)
        # A browser asks for icons by itself, and a page left open keeps trying its old key.
        if not key or "." in key or key in self._retired:
            return plain(404, SCAN_AGAIN)
        sender = request.remote or ""
        if self._wrong.is_spent(sender):  # even with the right one, or guessing could go on
            return plain(429, "Too many wrong addresses. Wait a minute, then scan the code again.")
        if not compare_digest(key.encode(errors="replace").upper(), self.key.encode()):
            self._wrong.allows(sender)
            return plain(404, SCAN_AGAIN)
        return None

    def _hosts(self, request: web.BaseRequest) -> set[str]:
        """Any other name may be a website's, pointed here so that its scripts can read the game."""
        if not (reached := request.get_extra_info("sockname")):
            return set()
        address, port = reached[:2]
        names = (self._host, address, *(_LOOPBACK_NAMES if ip_address(address).is_loopback else ()))
        hosts = {authority(name.lower(), port) for name in names}
        return hosts | {each.removesuffix(":80") for each in hosts}
