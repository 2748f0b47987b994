"""The offers that one phone has been sent, each good once, and the checks on its choices."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from tablehand.core.limits import within
from tablehand.core.refusal import Refusal
from tablehand.core.text import one_line
from tablehand.phones.page import AnswerSent, AskedNumber, AskedPick, AskedWords, Question
from tablehand.phones.parts import Answers, PhoneOffer
from tablehand.phones.taps import Choices

STALE = "The table has changed since you saw that. Have another look."
_ANSWERS_KEPT = 64  # a resend of an older one is refused as stale

Reply = Callable[[AnswerSent], object]


class Meaning(NamedTuple):
    seat: int
    mechanic: str  # or "" for none
    key: str
    means: Hashable

    @classmethod
    def of(cls, seat: int, mechanic: str, offer: PhoneOffer) -> "Meaning":
        return cls(seat, mechanic, offer.key, offer.label if offer.means is None else offer.means)


class OfferLedger:
    def __init__(self, chance: Random) -> None:
        # So that an id from another phone, or from before a restart, is none of these.
        self._epoch, self._numbers = f"{chance.getrandbits(48):012x}", count(1)
        self._ids: dict[Meaning, str] = {}
        self._waiting: dict[str, list[Reply]] = {}
        self._answers: dict[str, AnswerSent] = {}

    def list_only(self, meanings: Iterable[Meaning]) -> Sequence[str]:
        """Their ids. Any other offer is void from now on."""
        ids = [
            (each, self._ids.get(each) or f"{self._epoch}-{next(self._numbers)}")
            for each in meanings
        ]
        self._ids = dict(ids)
        return [offer for _, offer in ids]

    def meaning(self, offer: str) -> Meaning | None:
        return next((meaning for meaning, each in self._ids.items() if each == offer), None)

    def answer(self, offer: str) -> AnswerSent | None:
        return self._answers.get(offer)

    def repeats(self, offer: str, reply: Reply) -> bool:
        """True if it has been taken already. The reply then gets the first taker's answer."""
        if offer in self._answers:
            reply(self._answers[offer])
        elif offer in self._waiting:
            self._waiting[offer].append(reply)
        else:
            return False
        return True

    def begin(self, offer: str, reply: Reply) -> None:
        """It keeps its id until `end`, so that tapping again during a slow save does nothing."""
        self._waiting[offer] = [reply]

    def end(self, offer: str, why: str) -> None:
        self._ids = {meaning: each for meaning, each in self._ids.items() if each != offer}
        answer = self._answers[offer] = AnswerSent(offer, why)
        if len(self._answers) > _ANSWERS_KEPT:
            del self._answers[next(iter(self._answers))]
        for reply in self._waiting.pop(offer):
            reply(answer)


def answers_to(questions: Sequence[Question], choices: Choices, whole: bool = True) -> Answers:
    """Raises Refusal. Unless whole, a question that has no answer yet is left out."""
    if not choices.keys() <= {question.key for question in questions}:
        raise Refusal(STALE)
    texts, numbers = {}, {}
    for question in questions:
        key, label = question.key, f"“{question.label}”"
        match question, choices.get(key, getattr(question, "start", None)):
            case AskedWords(longest=longest), str() | None as words:
                texts[key] = one_line(words or "", longest, label)
            case _, None:
                if whole:
                    raise Refusal(f"{label} needs an answer.")
            case AskedPick(options=options), str(value) if any(o.value == value for o in options):
                texts[key] = value
            case AskedNumber(lowest=lowest, highest=highest), int(number):
                numbers[key] = within(number, lowest, highest, label)
            case _:
                raise Refusal(f"That is not one of the choices for {label}.")
    return Answers(texts, numbers)
