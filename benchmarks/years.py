"""A campaign after years of play, beside one after its first evening."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.campaigns import LONG, SHORT, campaign_file
from benchmarks.desktop import megabytes
from benchmarks.figures import Figure, compared
from benchmarks.game import Game, time_key, timed
from benchmarks.play import DECKS
from tablehand.mechanics.decks.rules.moves import make_move

_PAGES = 6  # as many as the short log has


def years() -> Iterator[Figure]:
    samples = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        games = {steps: stack.enter_context(Game(steps)) for steps in (SHORT, *LONG)}
        for game in games.values():
            # One move first, so that each undo goes back to a move of the same kind.
            game.press(DECKS, _able_seat(game), "Return")
        for measure, rounds in ((_step, 40), (_scroll, 11), (_recap, 11), (_memory, 1)):
            for _ in range(rounds):
                for steps, game in games.items():
                    for name, value in measure(game).items():
                        samples[name][steps].append(value)
    for name, by_steps in samples.items():
        for steps in LONG:
            ours, short, unit = by_steps[steps], by_steps[SHORT], "MB" if name == "Memory" else "ms"
            yield compared(f"{name} at {steps:,} steps", ours, short, f"{SHORT} steps", 1.2, unit)


def _able_seat(game: Game) -> str:
    """Its digit. Random play may have left the first with real cards."""
    with game.saved() as campaign:
        seats = enumerate(campaign.table.seats, 1)
        return next(str(n) for n, seat in seats if not campaign.why_not(make_move, seat.id, 1, 0))


def _step(game: Game) -> dict[str, float]:
    return {"An action": game.time_step("Return"), "An undo": game.time_step("Control_L+z", -1)}


def _scroll(game: Game) -> dict[str, float]:
    # Showing and concealing the secrets makes the log forget what it had read.
    game.press("F7", "F7", "Control_L+j")
    pages = []
    for _ in range(_PAGES):
        pages.append(time_key(game, "Next", [game.window]))
        game.onlooker.catch_up(game.window)
    game.press("Escape")
    return {"Scrolling the log a page": sum(pages) / _PAGES}


def _recap(game: Game) -> dict[str, float]:
    onlooker = game.onlooker
    took = timed(lambda: onlooker.wait_for_new(lambda: onlooker.press("Control_L+Shift_L+r")))
    game.press("Escape")
    onlooker.listen(0.05)  # for the window manager to hand the keyboard back
    return {"The recap": took}


def _memory(game: Game) -> dict[str, float]:
    return {"Memory": megabytes(game.app.pid)}


def disk() -> Iterator[Figure]:
    steps = LONG[-1]
    yield Figure("A step on disk", campaign_file(steps).stat().st_size / steps, "bytes", 1000)
