"""What happens during a moment, and in what order."""

import random

import pytest
from msgspec.structs import replace

from tablehand.art.cards import paint_card, paint_card_tab
from tablehand.art.dice import paint_die
from tablehand.catalogue import CATALOGUE
from tablehand.mechanics.bullets.art import paint_bullet
from tablehand.mechanics.bullets.shown import BULLET_TOKEN, BulletsShown
from tablehand.mechanics.decks.shown import DeckShown
from tablehand.mechanics.fate.art import paint_chip
from tablehand.public.feed import PublicFeed
from tablehand.public.view import GM_KEY, Flight, Moment, TokensProp
from tablehand.screen.flights import held_at, timetable
from tablehand.screen.paint.look import Look
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.tableau import Tableau
from tests.random_play import new_table, play
from tests.screen.geometry import check
from tests.screen.views import drawings, held, moments, table, texts

INSTANTS = [step / 50 for step in range(101)]
LARGE = 150


def staged(moment, **how):
    return Tableau(CATALOGUE, table(moment, **how), Look(), 1920, 1080)


def in_order(values):
    return list(dict.fromkeys(values))


@pytest.mark.parametrize("crowded", [False, True])
@pytest.mark.parametrize("name", moments())
def test_every_moment_moves_and_is_still_within_two_seconds(name, crowded):
    tableau = staged(moments(12, crowded)[name], seats=12, crowded=crowded)
    assert tableau.frame(0.1) != tableau.frame()
    assert tableau.duration < 2
    assert len(tableau.frame(tableau.duration - 1e-4)) >= len(tableau.frame())


@pytest.mark.parametrize("name", moments())
def test_with_motion_off_the_first_frame_is_the_last(name):
    view = table(moments()[name])
    assert (
        Tableau(CATALOGUE, view, Look(motion=False), 1920, 1080).frame(0)
        == staged(view.moment).frame()
    )


def test_cards_turn_one_by_one_and_the_verdict_waits_for_them():
    tableau = staged(moments()["bust"])

    def seen(time):
        frame = tableau.frame(time)
        faces = tuple(filter(None, drawings(frame, paint_card, LARGE)))
        return faces, "BUST" in texts(frame)

    hand = ("9S", "4D", "QH")
    assert in_order(map(seen, INSTANTS)) == [*((hand[:n], False) for n in range(4)), (hand, True)]


def test_the_top_discard_does_not_give_the_move_away():
    tableau = staged(moments()["bust"])
    top = held(tableau.view.seats[2], DeckShown).piles.top
    assert top not in drawings(tableau.frame(0.5), paint_card)
    assert top in drawings(tableau.frame(), paint_card)


def test_testing_the_waters_turns_only_the_new_card():
    assert drawings(staged(moments()["waters"]).frame(0), paint_card, LARGE) == ["9S", "4D", "10H"]


def test_each_perk_lands_after_the_cards():
    tableau = staged(moments()["perks"])
    assert [texts(tableau.frame(time)).count("Perk") for time in (1, 2)] == [0, 2]


def test_a_die_tumbles_and_settles_on_its_value():
    tableau = staged(moments()["chip"])
    faces = [face for time in INSTANTS for face in drawings(tableau.frame(time), paint_die)]
    assert len(set(faces)) > 2
    assert faces[-1] == 4


def test_a_bullet_is_on_a_plaque_or_in_the_air_but_never_both():
    flights = (
        Flight(BULLET_TOKEN, 1, GM_KEY),
        Flight(BULLET_TOKEN, GM_KEY, 2),
        Flight(BULLET_TOKEN, 3, 4),
    )
    tableau = staged(Moment("Round and round", flights=flights))
    in_play = len(drawings(tableau.frame(), paint_bullet))
    assert {len(drawings(tableau.frame(time + 0.001), paint_bullet)) for time in INSTANTS} == {
        in_play
    }


def test_a_gift_counts_as_held_once_it_lands():
    receiver, trips = table().seats[3], timetable((Flight(BULLET_TOKEN, 1, 4),))
    seen = in_order(held(held_at(receiver, trips, time), BulletsShown) for time in INSTANTS)
    assert seen == [BulletsShown(2, 0), BulletsShown(2, 1)]


def test_the_gm_is_taxed_only_after_the_leaver_has_handed_in():
    flights = (
        *[Flight(BULLET_TOKEN, "stage", GM_KEY)] * 3,
        *[Flight(BULLET_TOKEN, GM_KEY, "away")] * 3,
    )
    gm, trips = replace(table().gm, holdings=(BulletsShown(0),)), timetable(flights)
    counts = [
        held(held_at(gm, trips, time), BulletsShown).free
        for time in sorted([*INSTANTS, trips[2].lands - 1e-6])
    ]
    assert (counts[0], counts[-1]) == (0, 0)
    assert trips[3].leaves >= trips[2].lands
    assert max(counts) >= 2


def test_a_tax_gathers_on_the_stage_bullet_by_bullet():
    flights = tuple(Flight(BULLET_TOKEN, key, "away") for key in (GM_KEY, 2, 1))
    tableau = staged(Moment("The tax", prop=TokensProp(BULLET_TOKEN, 3), flights=flights))
    gathered = (len(drawings(tableau.frame(time), paint_bullet, LARGE)) for time in INSTANTS)
    assert in_order(gathered) == [0, 1, 2, 3]


def test_a_deal_starts_with_empty_hands():
    tableau = staged(moments(12)["deal"], seats=12)
    assert drawings(tableau.frame(0), paint_chip) == []
    assert len(drawings(tableau.frame(), paint_chip)) == len(tableau.view.moment.flights)


def test_a_crowded_plaque_counts_what_it_cannot_show():
    frame = staged(Moment("Rich"), seats=1, crowded=True).frame()
    said = texts(frame)
    assert {"23", "×20", "×3", "120", "41", "11", "Roll open"} <= set(said)
    assert said.count("×2") == 5
    assert f"+{12 - len(drawings(frame, paint_card_tab))}" in said


@pytest.mark.parametrize("flat", [False, True])
def test_real_play_fits_the_screen_and_settles_in_time(flat):
    feed = PublicFeed()
    for outcome in play(new_table(), random.Random(flat), 250):
        feed.did(outcome.entry, outcome.table)
        tableau = Tableau(CATALOGUE, feed.view(outcome.table), Look(flat=flat), 1920, 1080)
        check(tableau)
        check(RestTableau(CATALOGUE, tableau.view, Look(flat=flat), 1920, 1080))
        assert tableau.duration < 2
        assert tableau.frame(tableau.duration / 2)
