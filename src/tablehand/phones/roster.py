"""What is remembered of the phones. It is kept beside the campaigns, and so is in no export."""

from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tablehand.store.atomic import hurrying, write_bytes
from tablehand.store.errors import SaveFailed

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another
_KEY_LENGTH = 8

PhoneId = str


def phone_id(key: str) -> PhoneId:
    """The key itself is known only to its phone."""
    return sha256(key.encode()).hexdigest()


class Claim(Struct, frozen=True):
    phone: PhoneId
    character: str  # see `Characters`


class _Kept(Struct):
    key: Annotated[str, Meta(pattern=rf"\A([{_LETTERS}]{{{_KEY_LENGTH}}})?\Z")] = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    campaigns: dict[str, dict[int, Claim]] = {}  # by file name, and then by seat


class Roster:
    """One key and port serve every campaign, so that phones follow the GM from one to the next."""

    def __init__(self, path: Path, chance: Random, unsaved: Callable[[], object]) -> None:
        self._path, self._chance, self._unsaved = path, chance, unsaved
        try:
            self._kept = msgspec.json.decode(path.read_bytes(), type=_Kept)
        except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
            self._kept = _Kept()
        self._written = msgspec.json.encode(self._kept)
        self._kept.key = self._kept.key or self._new_key()
        self._campaign = ""

    @property
    def key(self) -> str:
        return self._kept.key

    @property
    def port(self) -> int:
        return self._kept.port

    @property
    def claims(self) -> Mapping[int, Claim]:
        """In the open campaign, by seat. One outlives its character, whom Undo may bring back."""
        return self._kept.campaigns.get(self._campaign, {})

    def open(self, campaign: Path) -> None:
        self._campaign = ascii(campaign.name)  # a file's name need not be valid Unicode

    def move(self, campaign: Path, claims: Mapping[int, Claim]) -> None:
        """The open campaign goes on in another file."""
        self.open(campaign)
        self._put(claims)

    def listen_on(self, port: int) -> None:
        self._kept.port = port
        self._save()

    def give(self, seat: int, claim: Claim) -> None:
        self._put({**self.claims, seat: claim})

    def release(self, *seats: int) -> None:
        self._put({seat: claim for seat, claim in self.claims.items() if seat not in seats})

    def renew(self) -> None:
        self._kept = _Kept(self._new_key(), self.port)
        self._save()

    def _new_key(self) -> str:
        return "".join(self._chance.choices(_LETTERS, k=_KEY_LENGTH))

    def _put(self, claims: Mapping[int, Claim]) -> None:
        campaigns = {**self._kept.campaigns, self._campaign: dict(claims)}
        self._kept.campaigns = {name: each for name, each in campaigns.items() if each}
        self._save()

    def _save(self) -> None:
        if (content := msgspec.json.encode(self._kept)) == self._written:
            return
        try:
            with hurrying():
                write_bytes(self._path, content)
        except SaveFailed:
            self._unsaved()
        else:
            self._written = content


def carry_over(path: Path, old: Path, new: Path) -> None:
    """Seats follow a campaign to a new file, even if phones have not been on since the launch."""
    roster = Roster(path, SystemRandom(), unsaved=lambda: None)  # they can be let in again
    roster.open(old)
    if roster.claims:
        roster.move(new, roster.claims)
