"""Nothing is clipped or overlapping, on any display and however crowded the table."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE
from tablehand.public.view import GM_KEY, Moment
from tablehand.screen.paint.figures import Words
from tablehand.screen.paint.look import Look
from tablehand.screen.rest.tableau import RestTableau
from tablehand.screen.tableau import Tableau
from tests.screen.geometry import check
from tests.screen.views import ALL, LONG_NAME, moments, table, texts

SIZES = [(800, 600), (1024, 768), (1920, 1080), (3840, 2160), (1080, 1920), (2560, 1080)]
SUBSETS = [subset for count in range(4) for subset in combinations(ALL, count)]
everywhere = pytest.mark.parametrize(
    ("size", "flat"), [(size, flat) for size in SIZES for flat in (False, True)]
)


@everywhere
def test_any_number_of_seats(size, flat):
    for seats in range(13):
        for crowded in (False, True):
            view = table(moments(seats, crowded)["perks"], seats, ALL, 50 * crowded, crowded)
            tableau = Tableau(CATALOGUE, view, Look(flat=flat), *size)
            check(tableau)
            assert set(tableau.layout.plaques) >= {GM_KEY, *range(1, seats + 1)}


@everywhere
@pytest.mark.parametrize(("seats", "crowded"), [(3, False), (5, True), (12, True)])
def test_every_moment(size, flat, seats, crowded):
    for moment in (None, *moments(seats, crowded).values()):
        check(Tableau(CATALOGUE, table(moment, seats, ALL, 2, crowded), Look(flat=flat), *size))
    check(
        Tableau(
            CATALOGUE, table(None, seats, ALL, 2, crowded), Look(flat=flat), *size, reminder="fate"
        )
    )


@everywhere
def test_any_mechanics(size, flat):
    for mechanics in SUBSETS:
        for seats in (1, 6, 12):
            check(
                Tableau(
                    CATALOGUE, table(None, seats, mechanics, crowded=True), Look(flat=flat), *size
                )
            )


@everywhere
@pytest.mark.parametrize("mechanics", SUBSETS, ids="-".join)
def test_at_rest_with_any_game_and_any_number_of_seats(size, flat, mechanics):
    for seats in range(13):
        for crowded, npcs in ((False, seats % 3), (True, 50)):
            npcs *= "fate" in mechanics
            view = table(moments(crowded=crowded)["bust"], seats, mechanics, npcs, crowded)
            tableau = RestTableau(CATALOGUE, view, Look(flat=flat), *size)
            check(tableau)
            assert set(tableau.layout.plaques) >= set(range(1, seats + 1))


@everywhere
@pytest.mark.parametrize("margin", [0, 10])
def test_the_margin_can_be_removed_or_widened(size, flat, margin):
    for seats in (1, 5, 12):
        view, look = table(moments()["perks"], seats, npcs=2), Look(flat=flat, margin=margin)
        for kind in (Tableau, RestTableau):
            tableau = kind(CATALOGUE, view, look, *size)
            check(tableau, margin)
            if not margin:
                with pytest.raises(AssertionError, match="in the margin"):
                    check(tableau)


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_a_flat_table_turns_each_plaque_to_its_edge(size):
    layout = Tableau(CATALOGUE, table(seats=7, npcs=3), Look(flat=True, margin=0), *size).layout
    for spot, _ in layout.plaques.values():
        x, y = spot.point(0, spot.h / 2)  # the middle of its bottom edge
        assert min(x, y, layout.w - x, layout.h - y) < 30


@pytest.mark.parametrize(("size", "turns"), [((1920, 1080), {0, 180}), ((1080, 1920), {90, 270})])
def test_a_flat_table_shows_the_verdict_to_both_long_sides(size, turns):
    frame = Tableau(CATALOGUE, table(moments()["bust"]), Look(flat=True), *size).frame()
    verdicts = [s for s in frame if isinstance(s.figure, Words) and s.figure.text == "BUST"]
    assert {sprite.turn for sprite in verdicts} == turns


@pytest.mark.parametrize("flat", [False, True])
def test_npcs_without_room_are_counted_and_the_spotlight_is_never_among_them(flat):
    view = table(Moment("Last of all", spotlight=(-50,)), npcs=50)
    tableau = Tableau(CATALOGUE, view, Look(flat=flat), 1920, 1080)
    shown = [key for key in tableau.layout.plaques if key < 0]
    assert -50 in shown
    assert f"{50 - len(shown)} more NPCs" in texts(tableau.frame())


def test_a_long_name_is_cut_short_but_not_what_its_owner_did():
    view = table(moments(5, crowded=True)["bust"], crowded=True)
    said = texts(Tableau(CATALOGUE, view, Look(flat=True), 1920, 1080).frame())
    assert any(
        cut and LONG_NAME.startswith(start) and LONG_NAME.endswith(end)
        for start, cut, end in (text.partition("…") for text in said)
    )
    assert any(text.endswith("riding tall +1") for text in said)


@pytest.mark.parametrize("name", ["<s>Smith & Wesson", "Zoë 🤠", "שרה"])
def test_names_stay_as_typed(name):
    view = table(Moment(f"{name} " * 9))
    view = replace(view, seats=(replace(view.seats[0], name=name),))
    said = texts(Tableau(CATALOGUE, view, Look(), 1920, 1080).frame())
    assert " ".join(said).count(name) == 10
