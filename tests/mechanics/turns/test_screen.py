"""A fight on the table screen: what it says, where that lies, and when it moves."""

from itertools import combinations
from math import inf

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSize

from tablehand.catalogue import CATALOGUE
from tablehand.game.npcs import reveal_npc, summon_npc
from tablehand.mechanics.tokens.rules.actions import spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.turns.art import paint_action_card, paint_marker
from tablehand.mechanics.turns.rules.fighters import add_foes, drop_out, join
from tablehand.mechanics.turns.rules.placing import draw_again
from tablehand.mechanics.turns.rules.rounds import act_now, advance, end_fight, hold
from tablehand.mechanics.turns.state import TurnOptions
from tablehand.public.build import public_view
from tablehand.screen.paint.figures import Art, Words
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.pictured import Shade
from tablehand.screen.playback import Playback
from tablehand.screen.rest.centrepiece import CentrepieceTableau
from tablehand.screen.tableau import Tableau
from tablehand.screen.window import TableWindow
from tests.mechanics.turns.fights import Watched, house_of
from tests.pixels import on_screen
from tests.screen.geometry import box, check, sprite_box
from tests.screen.test_playback import Paints, opened, running
from tests.screen.views import texts

pytestmark = pytest.mark.usefixtures("qapp")

SIZES = [(1920, 1080), (1024, 768), (1080, 1920), (640, 360), (2560, 1080), (1000, 1000)]
HORDE = "Bandit x20, The Unspeakable Thing From Beneath x10"


def everything_on(method):
    house = house_of("all-three")
    return replace(house, mechanics=(*house.mechanics, "turns")).having(TurnOptions(method))


def drawn(sprites, paint):
    return [s for s in sprites if isinstance(s.figure, Art) and s.figure.paint is paint]


def largest(sprites):
    words = [each.figure for each in sprites if isinstance(each.figure, Words)]
    return max(words, key=lambda each: each.px).text


@pytest.fixture
def game():
    """Sister Ada is up, and then come the Ogre, Rattler and Doc Mercy."""
    game = Watched(house_of("bennies"), seats=3).do(deal_tokens).fight("Ogre", "as 9h 4c kd")
    yield game
    game.playback.set_countdown(0)
    game.rest()


def test_the_deal_is_an_event_and_then_the_order_says_who_is_up_and_next(game):
    assert "ROUND 1" in texts(game.playback.frame + game.playback.tableau.frame())
    frame = game.rest().playback.frame
    assert largest(frame) == "Sister Ada"
    assert {"Round 1", "NEXT", "Rattler", "Doc Mercy"} <= set(texts(frame))
    assert texts(frame).count("Ogre") == 2
    cards = [each.figure.what[0] for each in drawn(frame, paint_action_card)]
    assert cards == ["AS", "AS", "KD", "9H", "4C"]


def test_it_says_who_holds_who_has_acted_and_when_the_round_will_end(game):
    frame = game.do(hold).do(advance).do(advance).rest().playback.frame
    assert largest(frame) == "Doc Mercy"
    assert [texts(frame).count(each) for each in ("HOLDING", "Acted", "Round 2")] == [1, 2, 1]


def test_a_joker_is_an_event_and_keeps_its_note():
    game = Watched(house_of("bennies"), seats=2).fight("Ogre", "2c rj bj")
    assert game.view.moment.verdict == "BOTH JOKERS!"
    assert texts(game.rest().playback.frame).count("+2, acts any time") == 3


@pytest.mark.parametrize(
    ("card", "verdict"), [("qs", "BETTER"), ("2c", "NO BETTER"), ("rj", "JOKER!")]
)
def test_one_more_card_is_an_event(card, verdict):
    game = Watched(house_of("bennies"), seats=2).do(deal_tokens).fight("", f"9h 8h {card}")
    assert game.do(draw_again, 1).view.moment.verdict == verdict
    assert len(drawn(game.playback.tableau.frame(), paint_action_card)) == 2


def test_by_hand_nobody_is_next():
    game = Watched(house_of("fate-points"), seats=3).fight("Thug")
    assert "Who goes next?" in texts(game.rest().playback.frame)
    frame = game.do(act_now, 3).do(act_now, 2).rest().playback.frame
    assert largest(frame) == "Rattler"
    assert (texts(frame).count("Acted"), "NEXT" in texts(frame)) == (1, False)


def test_passing_the_turn_is_no_event_and_slides_the_marker(qtbot, game):
    playback = game.rest().playback
    window = opened(qtbot, TableWindow(playback), 640, 360)
    (was,) = drawn(playback.frame, paint_marker)
    game.do(advance)
    assert (game.view.moment, playback.resting, playback.still) == (None, True, False)
    assert largest(playback.tableau.frame(0)) == "Ogre"
    start, half, end = (drawn(playback.tableau.frame(t), paint_marker)[0].y for t in (0, 0.1, inf))
    assert pytest.approx(was.y) == start < half < end
    assert playback.tableau.duration < 0.3
    qtbot.waitUntil(lambda: playback.still)
    assert (on_screen(window), running(playback)) == (playback.render(), [])


def test_passing_the_turn_or_taking_that_back_clears_the_stage(game):
    before = game.table
    assert game.do(advance).playback.resting
    game.feed.undid(game.entry, before)
    assert game.feed.view(before) == public_view(before)


def test_a_spend_shows_and_the_order_is_soon_back_with_one_fewer(game):
    playback, before = game.playback, game.rest().playback.render()
    game.do(spend_tokens, "benny", 2)
    assert not playback.resting
    assert playback.rest_timer.interval() < 5000
    playback.rest_timer.timeout.emit()
    playback.finish()
    assert largest(playback.frame) == "Sister Ada"
    assert playback.render() != before


def test_an_npc_has_its_portrait_and_its_tokens_and_a_mere_name_a_crest(game):
    game.do(summon_npc, "The Judge").do(join, -1).do(reveal_npc, -1).do(add_foes, "wolf x2")
    foes = {each.name: (each.plaque, each.crest) for each in game.view.centrepiece.fighters}
    assert [foes[name] for name in ("The Judge", "Ogre", "wolf 2")] == [
        (-1, None),
        (None, "O"),
        (None, "W2"),
    ]


@pytest.mark.parametrize("name", ["🐺", "狼", "<b>", "#7", "\u200b!"])
def test_any_name_gets_a_crest(game, name):
    before = game.rest().playback.render()
    assert game.do(add_foes, name).rest().playback.render() != before


def test_the_party_and_the_gm_keep_their_pools():
    game = Watched(house_of("story-points"), seats=5).do(deal_tokens).fight()
    for flat in (False, True):
        game.playback.set_look(Look(flat=flat))
        before = game.rest().playback.render()
        for holder in ("party", 0):
            after = game.do(spend_tokens, "story point", holder).rest().playback.render()
            assert after != before
            before = after


def test_with_no_fight_it_leaves_no_trace(game):
    game.do(end_fight).feed.clear()
    house = replace(game.table.house, mechanics=("tokens",))
    without = public_view(replace(game.table, house=house))
    assert Playback(CATALOGUE, game.view).render() == Playback(CATALOGUE, without).render()


def test_a_fight_that_everyone_has_left_still_shows(game):
    for fighter in (1, 2, 3, -(2**30)):
        game.do(drop_out, fighter)
    assert "Round 1" in texts(game.rest().playback.frame)


def fights():
    yield Watched(house_of("bennies"), 5).do(deal_tokens).fight("Ogre", "rj bj")
    yield Watched(house_of("bennies"), 12).do(deal_tokens).fight(HORDE, "rj bj")
    yield Watched(house_of("hero-points"), 12).do(deal_tokens).fight(HORDE)
    yield Watched(house_of("momentum"), 12).do(deal_tokens).fight(HORDE)
    yield Watched(everything_on("cards"), 7).fight("Bandit x6")
    yield Watched(everything_on("numbers"), 1).fight()


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_every_turn_is_readable_inside_the_margin_and_accounts_for_everyone(size, flat):
    for game in fights():
        look = Look(flat=flat)
        check(Tableau(CATALOGUE, game.view, look, *size))
        for turn in range(len(game.view.centrepiece.fighters)):
            tableau = CentrepieceTableau(CATALOGUE, game.view, look, *size, timed=True)
            if turn % 7 < 3:
                assert_tidy(tableau)
            assert_all_accounted_for(tableau, flat)
            holds = turn % 9 == 2 and game.view.centrepiece.up
            game.table, _ = (hold if holds else advance)(game.table, game.rng)
            game.feed.clear()


def assert_tidy(tableau):
    w, h = tableau.layout.w, tableau.layout.h
    safe = box(w / 2, h / 2, w + 0.01, h + 0.01, 0.9, 0)
    frame = [*tableau.frame(), *tableau.countdown(59, 60)]
    assert all(isinstance(s.figure, Shade) or safe.contains(sprite_box(s)) for s in frame)
    words = [each for each in frame if isinstance(each.figure, Words)]
    assert min(each.figure.px for each in words) >= 32
    cards = drawn(frame, paint_action_card)
    for one, other in combinations([*words, *cards], 2):
        assert not sprite_box(one).intersects(sprite_box(other)), (one, other)


def assert_all_accounted_for(tableau, flat):
    order, groups = tableau.view.centrepiece, {each.key: each for each in tableau.groups}
    listed = [each for each in order.fighters if (each.plaque, each.name) in groups]
    more = int(texts(groups["more"].sprites)[0].split()[0]) if "more" in groups else 0
    only_large = bool(order.up) and order.up not in listed
    assert len(listed) + more + only_large == len(order.fighters)
    assert flat or not only_large
    if order.next and len(listed) > 1:
        assert order.next in listed


class Clock:
    """Stands in for the countdown's."""

    ms = 0

    def start(self):
        self.ms = 0

    def elapsed(self):
        return self.ms


def wait(countdown, seconds):
    for _ in range(seconds):
        assert countdown.timer.isActive()
        countdown.clock.ms += countdown.timer.interval()
        countdown.timer.stop()
        countdown.timer.timeout.emit()


def test_the_timer_repaints_only_its_dial_and_stops_when_time_is_up(qtbot, qapp, game):
    playback = game.rest().playback
    window = opened(qtbot, TableWindow(playback), 640, 360)
    playback.countdown.clock = Clock()
    playback.set_countdown(61)
    assert "1:01" in texts(playback.frame)
    qapp.processEvents()
    paints = Paints(window)
    wait(playback.countdown, 2)
    assert "59" in texts(playback.frame)
    assert on_screen(window) == playback.render()
    (repainted,) = (region.boundingRect() for region in paints.regions)
    assert QSize(70, 70).expandedTo(repainted.size()) == QSize(70, 70)
    wait(playback.countdown, 59)
    assert ("TIME’S" in texts(playback.frame), running(playback)) == (True, [])


def test_the_timer_starts_again_with_each_turn_and_with_nothing_else(game):
    playback, countdown = game.playback, game.playback.countdown
    countdown.clock = Clock()
    playback.set_countdown(30)
    assert countdown.left is None  # the deal is still on the stage
    game.rest()
    wait(countdown, 5)
    game.do(spend_tokens, "benny", 1).rest().do(add_foes, "Lurker", True).do(drop_out, 3)
    assert countdown.left == 25
    game.do(advance)
    assert countdown.left == 30


def test_nothing_runs_with_the_timer_off_or_outside_a_fight(game):
    playback, untimed = game.playback, game.rest().playback.render()
    assert running(playback) == []
    playback.set_countdown(30)
    assert running(playback) == [playback.countdown.timer]
    playback.set_countdown(0)
    assert (running(playback), playback.render()) == ([], untimed)
    playback.set_countdown(30)
    assert running(game.do(end_fight).rest().playback) == []
    assert game.fight().rest().playback.countdown.left == 30
