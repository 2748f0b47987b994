"""A player on bad Wi-Fi, who remembers which of their taps the app said it had saved."""

import socket
import struct
import time
from collections import Counter

from tablehand.phones.serving.server import TOO_FAST
from tests.phones.client import Phone

THINKING = (0.15, 0.35)  # seconds before a tap, which keeps within the limit on messages
# The entry that each offer saves, by its panel and the first word of its key.
SAVES = {
    "bullets": {"spend": "BulletsSpent", "give": "BulletsGiven"},
    "decks": dict.fromkeys(("draw", "clean", "bust"), "MoveMade")
    | dict.fromkeys(("test", "face"), "WatersTested")
    | {"shuffle": "Shuffled", "turn": None, "rest": None},
    "fate": dict.fromkeys(("white", "green", "red", "blue", "legend"), "ChipSpent ChipCashed")
    | {"die": "DieRead", "pass": "Passed"},
    "tokens": {"spend": "TokensSpent", "gain": "TokensAwarded", "give": "TokensGiven"},
    "turns": dict.fromkeys(("end", "hold"), "TurnPassed TurnHeld RoundBegun")
    | dict.fromkeys(("number", "card"), "Placed")
    | {"act": "CalledIn TurnPassed", "again": "Redrew"},
}
PLENTIFUL = {"give", "pass", "gain"}  # nearly always on offer, so they would crowd out the rest


def random_tap(offers, rng):
    """Its panel, the first word of its key, and what to send. None if there is nothing to tap."""
    able = [
        (panel, key.split()[0], offer)
        for (panel, key), offer in offers.items()
        if panel and "why" not in offer
    ]
    if not able:
        return None
    weights = [1 if key in PLENTIFUL else 2 if key == "spend" else 6 for _, key, _ in able]
    ((panel, key, offer),) = rng.choices(able, weights)
    choices = {each["key"]: _answer_to(each, rng) for each in offer.get("choices", ())}
    return panel, key, {"offer": offer["id"], "choices": choices}


def _answer_to(question, rng):
    if question["type"] == "pick":
        return rng.choice(question["options"])["value"]
    return question.get("start", rng.randint(question["lowest"], question["highest"]))


class Player:
    def __init__(self, seat, rng):
        self.seat, self._rng, self._phone = seat, rng, Phone("")
        self.acknowledged = []  # what each tap should have saved, since the launch
        self._unanswered = None  # a tap, and what it would save
        self._figures = Counter()

    def come_back(self, address):
        """The GM is asked only once, ever."""
        phone, is_new = self._phone, not self._phone.key
        phone.address = address
        phone.connect()
        if is_new:
            phone.say("ask", seat=self.seat)
            phone.until(lambda _: phone.seats)
        assert phone.seats == [self.seat], "a restart lost a phone's seat"
        if self._unanswered:
            (tap, _), self._unanswered = self._unanswered, None
            phone.say("take", **tap)
            assert self._answer(tap), "a tap from before a restart was taken"
            self._figures["taps sent again after a restart, all refused"] += 1

    def play(self, killed):
        try:
            while not killed.wait(self._rng.uniform(*THINKING)):
                while self._phone.stream.ready():
                    self._phone.hear()
                self._phone.heard.clear()
                if choice := random_tap(self._phone.offers(), self._rng):
                    panel, key, tap = choice
                    self._take(tap, SAVES[panel][key])
        except OSError:
            if not killed.is_set():
                raise
        finally:
            self._phone.close()

    def settle_up(self, entries):
        """With this seat's steps since the launch, as the file has them. Gives the figures."""
        due, self.acknowledged = self.acknowledged, []
        figures, self._figures = self._figures, Counter()
        figures["acknowledged actions, all found once"] += len(due)
        figures.update(f"acknowledged actions of {each.mechanic}" for each in entries[: len(due)])
        if self._unanswered and self._unanswered[1]:
            saved = len(entries) > len(due)
            due += [self._unanswered[1]] * saved
            figures[f"taps unanswered at a kill, {'saved' if saved else 'not saved'}"] += 1
        found = [type(each).__name__ for each in entries]
        story = f"seat {self.seat} was told of {due}, and the file has {found}"
        assert len(found) >= len(due), f"an action was lost: {story}"
        assert len(found) <= len(due), f"an action happened twice: {story}"
        assert all(kind in kinds.split() for kind, kinds in zip(found, due, strict=True)), story
        return figures

    def _take(self, tap, saves):
        phone, luck = self._phone, self._rng.random()
        self._unanswered = tap, saves
        if luck < 0.03:
            phone.stream.write(b'\x81\xfd\0\0\0\0{"type":"take",')
            self._lose_the_line("in mid-message")
        elif luck < 0.15:
            phone.say("take", **tap)
            time.sleep(self._rng.choice((0, 0.002, 0.02, 0.2)))
            self._lose_the_line("before the answer was read")
        elif luck < 0.25:
            phone.say("take", **tap)
            self._figures["double taps"] += 1
        phone.say("take", **tap)
        while (why := self._answer(tap)) == TOO_FAST:  # which says nothing of an earlier copy
            time.sleep(1)
            phone.say("take", **tap)
        self._unanswered = None
        if why:
            assert not why.startswith("Something went wrong"), why
            self._figures["taps refused, none saved"] += 1
        elif saves:
            self.acknowledged.append(saves)

    def _answer(self, tap):
        while (answer := self._phone.next("answer")).get("offer") != tap["offer"]:
            pass  # to the second of a double tap
        return answer.get("why", "")

    def _lose_the_line(self, when):
        if self._rng.random() < 0.5:  # a reset, and not a goodbye
            abrupt = struct.pack("ii", 1, 0)
            self._phone.stream.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abrupt)
        self._figures[f"connections cut {when}"] += 1
        self._phone.connect()
