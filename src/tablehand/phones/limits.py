"""How much the network may ask of the game. Whatever goes over is refused, and play goes on."""

from collections import deque
from time import monotonic

CONNECTIONS = 32  # open pages, each with its WebSocket
PAGES_A_PHONE = 2  # a further one takes the place of the oldest, which may be long dead
FETCHES = 96  # other connections: a browser loads a page over six, and keeps them
MESSAGE = 4096  # bytes
MESSAGES_A_SECOND = 10
FLOOD = 100  # messages refused in ten seconds, after which the server hangs up
REQUESTS = 8
WRONG_KEYS_A_MINUTE = 10
PICTURE = 20 * 1024**2  # bytes
BACKLOG = 512 * 1024  # bytes that a phone has not read

# In seconds.
FETCH_TIME = 15.0  # for a connection to ask for something and read the reply
UPLOAD_TIME = 120.0
HEARTBEAT = 20.0  # of silence before a ping, which has half as long for its reply
ASKING_WHILE_AWAY = 60.0  # a request outlasts a reload, or a screen that has locked

_MOST_COUNTED = 1024


class Pace:
    """Counts what each sender has done lately."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._times: dict[str, deque[float]] = {}

    def is_spent(self, sender: str) -> bool:
        times = self._times.get(sender, ())
        return len(times) == self._most and monotonic() - next(iter(times)) < self._seconds

    def allows(self, sender: str) -> bool:
        """Counts one more, unless that would be too many."""
        if self.is_spent(sender):
            return False
        times = self._times.pop(sender, None) or deque(maxlen=self._most)
        times.append(monotonic())
        self._times[sender] = times
        if len(self._times) > _MOST_COUNTED:
            del self._times[next(iter(self._times))]
        return True
