"""The tokens on the table screen: what fits, what is shown, and what is not."""

import random
from itertools import product
from typing import get_args

import pytest
from PySide6.QtCore import QRectF

from tablehand.art.images import drawn
from tablehand.catalogue import CATALOGUE
from tablehand.game import corrections, npcs, seating
from tablehand.game.base import GM
from tablehand.mechanics.tokens.art import paint_token
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, hold_event
from tablehand.mechanics.tokens.shown import Shape, Tint
from tablehand.mechanics.tokens.state import PARTY, kind_of, with_count
from tablehand.mechanics.turns.rules.placing import draw_again
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.public.build import public_view
from tablehand.public.feed import PublicFeed
from tablehand.public.view import GM_KEY, PARTY_KEY
from tablehand.screen.paint.figures import Art, Words
from tablehand.screen.paint.look import Look
from tablehand.screen.paint.text import SMALLEST
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.tableau import Tableau
from tests.mechanics.tokens.evenings import GAMES, Evening, evening, house_of
from tests.random_play import new_table, play
from tests.screen.geometry import check
from tests.screen.views import texts

pytestmark = pytest.mark.usefixtures("qapp")
HD = (1920, 1080)


def at_rest(view):
    return RestTableau(CATALOGUE, view, Look(), *HD).frame()


def staged(view, **more):
    return Tableau(CATALOGUE, view, Look(), *HD, **more)


def pieces(frame, *what, taller_than=0):
    arts = (each.figure for each in frame if isinstance(each.figure, Art))
    return sum(art.what == what and art.h > taller_than for art in arts)


def ends(moment):
    return [(flight.source, flight.target) for flight in moment.flights]


def test_every_look_is_its_own_even_when_small():
    def pixels(*what):
        image = drawn(20, 20, lambda painter: paint_token(painter, QRectF(0, 0, 20, 20), *what))
        return bytes(image.constBits())

    looks = list(product(get_args(Shape), get_args(Tint), ("piece", "socket", "veil")))
    assert len({pixels(*each) for each in looks}) == len(looks) == 330


@pytest.mark.parametrize("seats", [1, 5, 12])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_clipped_or_overlaps_and_no_type_is_small(game, seats):
    played = evening(game, seats)
    for size, flat in product((HD, (1024, 768), (1080, 1920)), (False, True)):
        shown = (Look(flat=flat), *size)
        scenes = [Tableau(CATALOGUE, view, *shown) for view in played.views]
        scenes.append(Tableau(CATALOGUE, played.view, *shown, reminder="tokens"))
        for scene in (*scenes, RestTableau(CATALOGUE, played.view, *shown)):
            check(scene)
            words = [each.figure for each in scene.frame() if isinstance(each.figure, Words)]
            assert min(each.px for each in words) >= SMALLEST


def test_a_capped_holding_has_a_socket_for_each_that_it_lacks():
    frame = at_rest(Evening("hope-and-fear").view)
    assert [pieces(frame, "sun", "gold", face) for face in ("piece", "socket")] == [10 + 1, 20]
    large = [pieces(frame, "skull", "violet", f, taller_than=90) for f in ("piece", "socket")]
    assert large == [5, 7]
    assert {"Fear", "The GM", "5", "of 12"} <= set(texts(frame))
    assert texts(frame).count("5") == 1  # the GM has no small plaque as well


@pytest.mark.parametrize("seats", [1, 5, 12])
def test_the_pools_are_large_when_the_seats_hold_nothing(seats):
    played = Evening("momentum", seats)
    played.do(award_tokens, "momentum", PARTY, 4)
    assert pieces(at_rest(played.view), "bolt", "teal", "piece", taller_than=100) == 4
    assert PARTY_KEY in staged(played.view).layout.plaques


def test_a_large_count_is_one_piece_and_a_number():
    played = Evening("bennies", 1)
    played.do(award_tokens, "benny", 1, 999)
    frame = at_rest(played.view)
    assert "999" in texts(frame)
    assert pieces(frame, "coin", "gold", "piece", taller_than=60) == 1


def test_a_seats_use_is_the_largest_word_and_the_gms_is_nowhere():
    played = Evening("bennies")
    played.do(deal_tokens)
    assert ends(played.do(spend_tokens, "benny", 2, "Soak")) == [(2, "stage")]
    words = [s.figure for s in staged(played.view).frame() if isinstance(s.figure, Words)]
    assert max(words, key=lambda each: each.px).text == "Soak"
    assert "Soak" not in repr(played.do(spend_tokens, "benny", GM.id, "Soak"))


def test_a_secret_count_is_a_pouch_whatever_it_is():
    played = Evening("secret")
    played.do(deal_tokens)
    played.do(npcs.summon_npc, "Black Jack")
    assert played.do(npcs.reveal_npc, -1).detail == ""
    table, other = played.table, played.table
    for key, holder in (("plot", GM.id), ("edge", GM.id), ("edge", -1)):
        other = with_count(other, kind_of(other, key), holder, 7)
    assert public_view(table) == public_view(other)
    frame = at_rest(public_view(table))
    assert pieces(frame, "bolt", "pink", "veil") + pieces(frame, "scroll", "blue", "veil") == 3


@pytest.mark.parametrize("payer", [PARTY, GM.id])
def test_a_spend_that_crosses_looks_the_same_whatever_the_secret_side_holds(payer):
    def seen(count):
        played = Evening("secret")
        played.do(deal_tokens)
        played.table = with_count(played.table, kind_of(played.table, "plot"), GM.id, count)
        played.do(spend_tokens, "plot", payer)
        return played.view

    assert seen(1) == seen(8)


def test_a_piece_that_changes_sides_is_in_sight_all_the_way():
    played = Evening("story-points")
    played.do(deal_tokens)
    played.do(spend_tokens, "story point", 3, "Better dice")
    scene = staged(played.view)
    for time in (0, 0.3, 0.5, 0.7, 5):
        assert pieces(scene.frame(time), "scroll", "copper", "piece", taller_than=60) == 6
    assert scene.frame(0.3) != scene.frame(0.5)


def test_plaques_wait_for_the_deal_to_land():
    played = Evening("bennies")
    moment = played.do(deal_tokens)
    assert sorted(ends(moment)) == [
        ("stage", n) for n in (*[GM_KEY] * 5, *sorted([*range(1, 6)] * 3))
    ]
    scene = staged(played.view)
    assert (texts(scene.frame(0)).count("0"), texts(scene.frame()).count("3")) == (6, 5)


def test_gifts_events_and_latecomers_fly_their_tokens():
    played = Evening("inspiration")
    played.do(award_tokens, "inspiration", 1)
    assert ends(played.do(give_tokens, "inspiration", 1, 4)) == [(1, 4)]
    played = Evening("fate-points", 2)
    played.do(deal_tokens)
    played.do(award_tokens, "fate point", 1)
    assert ends(played.do(hold_event, "New scenario")) == [(1, "away")]
    late = played.do(seating.arrive, [seating.Newcomer("Finch")])
    assert sorted(ends(late)) == [("stage", GM_KEY), *[("stage", 3)] * 3]
    assert late.detail == "Finch gains 3 Fate points · the GM gains 1 Fate point"


def test_a_correction_flies_the_kinds_own_piece():
    played = Evening("hope-and-fear")
    played.do(spend_tokens, "hope", 1)
    moment = played.do(corrections.reassign, 2, played.entry, 1, 2)
    assert ends(moment) == [(2, 1)]
    assert pieces(staged(played.view).frame(0.3), "sun", "gold", "piece", taller_than=80) == 2


def test_the_card_prices_each_use_in_pieces():
    frame = staged(Evening("momentum").view, reminder="tokens").frame()
    assert {"Spend Momentum on…", "One more die", "Make an advantage"} <= set(texts(frame))
    assert pieces(frame, "bolt", "teal", "piece", taller_than=60) == 1 + 1 + 2


def test_a_paid_card_and_a_joker_move_tokens_in_the_fights_own_moment():
    played = Evening("bennies")
    played.do(deal_tokens)
    played.do(advance)
    paid = played.do(draw_again, 2)
    assert (2, "away") in ends(paid)
    assert "Rattler pays 1 Benny" in paid.detail
    for _ in range(500):
        moment = played.do(advance)
        if getattr(played.entry, "effects", None):
            break
    assert ends(moment) == [("stage", seat) for seat in range(1, 6)]
    assert "Each seat gains 1 Benny" in moment.detail


@pytest.mark.parametrize("game", ["bennies", "momentum", "six", "secret"])
def test_random_play_always_fits(game):
    feed, rng = PublicFeed(), random.Random(game)
    for table, entry in play(new_table(house=house_of(game)), rng, 150):
        feed.did(entry, table)
        if table.plays("tokens"):
            shown = Look(flat=rng.random() < 0.3), *rng.choice((HD, (1024, 768), (1080, 1920)))
            for kind in (Tableau, RestTableau):
                check(kind(CATALOGUE, feed.view(table), *shown))
