"""No two seats are called the same, wherever a name is shown."""

import csv
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tablehand.catalogue import CATALOGUE
from tablehand.cli.show import describe
from tablehand.core.names import outline
from tablehand.game.seating import Newcomer, arrive, depart, edit_seat, mark_absent, move_seat
from tablehand.game.words import line, step_name
from tablehand.mechanics.bullets.rules.actions import give, spend
from tablehand.public.build import public_view
from tablehand.recap.chat import as_text
from tablehand.recap.export import export
from tablehand.recap.summary import summarise
from tablehand.screen.paint.look import Look
from tablehand.screen.plaques import plaque_sprites
from tablehand.screen.tableau import Tableau
from tests.game.game import Game
from tests.recap.evenings import found_at
from tests.screen.views import texts

PIKES = ("Marshal Josiah Pike Sr.", "Marshal Josiah Pike Jr.")
CONFUSING = (
    *("Deputy", "deputy", "Ｄeputy", "Deputy A", "Deputy B", "deputy a", "Deputy A A"),
    *("GM", "GM A", "The GM", "W" * 60, "W" * 30, "W" * 58 + " A", *PIKES),
    *("Marshal Josiah Pike", "Marshal Josiah Duke", "Marshal Jonas Pike"),
)


def called(game):
    return [seat.called for seat in game.table.seats]


def on_plaques(table, flat=False):
    """Each seat's name as it is painted."""
    view, look = public_view(table), Look(flat=flat)
    places = Tableau(CATALOGUE, view, look, 1920, 1080).layout.plaques
    return [
        texts(plaque_sprites(seat, *places[seat.key][::-1], look.theme, False))[0]
        for seat in view.seats
    ]


def test_the_log_refusals_and_plaques_use_the_letters(qapp):
    game = Game("Deputy", "Ada", "Deputy")
    gift = game.do(give, 3, 1)
    said = line(CATALOGUE, gift, False)
    assert said.index("Deputy B") < said.index("Deputy A")
    assert step_name(CATALOGUE, gift).startswith("Deputy B's")
    assert on_plaques(game.table) == ["Deputy A", "Ada", "Deputy B"]
    game.do(mark_absent, 1)
    game.refuses("^Deputy A is absent", spend, 1)
    game.refuses("^Deputy B has only", give, 3, 2, 3)


def test_the_recap_and_the_spreadsheet_use_the_letters(tmp_path):
    with found_at(tmp_path / "a.tablehand", ["Deputy", "Deputy"]) as campaign:
        campaign.perform(spend, 2)
        text = as_text(summarise(campaign))
        export(campaign, tmp_path / "log.csv")
    assert "• Deputy A: spent none" in text
    assert "• Deputy B: began with 3, spent 1" in text
    with (tmp_path / "log.csv").open(encoding="utf-8-sig", newline="") as file:
        start, spent = csv.DictReader(file)
    assert (start["Characters"], spent["Characters"]) == ("Deputy A, Deputy B", "Deputy B")
    assert spent["What happened"].startswith("Deputy B ")


def test_a_letter_stays_while_a_namesake_remains():
    game = Game("Deputy", "Deputy", "Deputy")
    game.do(move_seat, 3, -1)
    game.do(edit_seat, 3, Newcomer("Deputy", "Sam"))
    game.do(depart, [1])
    game.end_session()
    assert called(game) == ["Deputy C", "Deputy B"]
    game.do(arrive, [Newcomer("Deputy")])
    game.do(edit_seat, 2, Newcomer("Boone"))
    assert called(game) == ["Deputy C", "Boone", "Deputy A"]
    assert game.do(depart, [4]).seats[0].name == "Deputy A"
    assert called(game) == ["Deputy", "Boone"]


def test_a_letter_stays_when_one_namesake_replaces_another():
    game = Game("Deputy", "Deputy")
    game.do(move_seat, 2, -1)
    game.do(depart, [1], died=True, replacement=Newcomer("Deputy"))
    assert called(game) == ["Deputy B", "Deputy A"]


def test_show_keeps_the_name_as_typed():
    seats = describe(Game("Deputy", "Deputy").table)["seats"]
    assert [seat["name"] for seat in seats] == ["Deputy", "Deputy"]


def test_a_letter_gives_way_to_a_name_that_was_typed():
    game = Game("Deputy", "Deputy")
    game.do(arrive, [Newcomer("Deputy A")])
    assert called(game) == ["Deputy C", "Deputy B", "Deputy A"]


@pytest.mark.parametrize("flat", [False, True])
def test_father_and_son_differ_on_the_plaques_of_twelve_seats(qapp, flat):
    father, son, *_ = on_plaques(Game(*PIKES, *"ABCDEFGHIJ").table, flat)
    assert (father[-3:], son[-3:]) == ("Sr.", "Jr.")
    assert father[:7] == son[:7] == "Marshal"


def test_father_and_son_differ_in_step_names():
    game = Game(*PIKES)
    assert called(game) == list(PIKES)
    father, son = (step_name(CATALOGUE, game.do(spend, seat)) for seat in (1, 2))
    assert "Sr.'s" in father
    assert "Jr.'s" in son


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(("arrive", "arrive", "rename", "replace", "leave")),
            st.sampled_from(CONFUSING),
        ),
        max_size=30,
    ),
    st.integers(0, 99),
)
@example([("arrive", f"Marshal Josiah {name}") for name in ("Pike", "Duke") * 2], 0)
def test_no_two_seats_are_ever_called_the_same(changes, seed):
    game, rng = Game("Deputy", "Deputy"), random.Random(seed)
    for how, name in changes:
        seats, newcomer = game.table.seats, Newcomer(name)
        if not seats or (how == "arrive" and len(seats) < 12):
            game.do(arrive, [newcomer])
        elif how == "rename":
            game.do(edit_seat, rng.choice(seats).id, newcomer)
        else:
            replacement = newcomer if how == "replace" else None
            game.do(depart, [rng.choice(seats).id], replacement=replacement)
        people = [seat.person for seat in game.table.seats]
        for names in (
            [*(outline(person.name) for person in people), "gm", "the gm"],
            [person.owning("move") for person in people],
        ):
            assert len(set(names)) == len(names), called(game)
