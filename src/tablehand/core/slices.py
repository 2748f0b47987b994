"""Long work, written so that a window can go on between its parts."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")

# Called with the work done and the total. An exception from it cancels the work.
Progress = Callable[[int, int], object]
Job = Callable[[Progress], object]
# A bare `yield` lets the window go on. A job that is yielded runs on another thread, and its
# result or its exception comes back.
Slices = Generator[Job | None, Any, T]


def whole(job: Callable[[Progress], T]) -> Slices[T]:
    result: T = yield job
    return result


def at_once(slices: Slices[T], progress: Progress | None = None) -> T:
    """All on this thread, for a caller that has no window."""
    try:
        job = next(slices)
        while True:
            try:
                answer = job and job(progress or (lambda *_: None))
            except Exception as error:
                job = slices.throw(error)
            else:
                job = slices.send(answer)
    except StopIteration as end:
        result: T = end.value
        return result
