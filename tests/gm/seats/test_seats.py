import pytest

from tablehand.game.corrections import recount
from tablehand.game.seating import Newcomer, arrive
from tablehand.mechanics.decks.state import DeckOptions, Score, deck_of
from tablehand.mechanics.fate.state import Fate, hand_of
from tests.houses import house


def test_a_character_gets_a_new_name_a_player_and_scores(gm):
    gm.press("F2")
    gm.write("Doc")
    gm.press("Tab")
    gm.write("Sam")
    gm.click(gm.dialog.details["decks"].scores[0][0])
    gm.write("Grit")
    gm.press("Tab Up")
    gm.click("Add an ability")
    gm.write("Aim")
    gm.press("Return")
    seat = gm.table.seat(1)
    scores = deck_of(gm.table, 1).scores
    assert (seat.name, seat.player, scores) == ("Doc", "Sam", (Score(1, 2), Score(2, 1)))
    assert [ability.name for ability in gm.table.house.of(DeckOptions).abilities] == ["Grit", "Aim"]


@pytest.mark.parametrize(("name", "why"), [(" ", "cannot be empty"), ("x" * 61, "at most 60")])
def test_a_bad_name_is_refused_in_place(gm, name, why):
    gm.press("F2")
    gm.write(name)
    gm.press("Return")
    assert why in gm.dialog.error.text()
    assert (gm.dialog.name.text(), gm.ui.campaign.head) == (name, 1)


def test_details_left_as_they_were_make_no_step(gm):
    gm.press("F2 Return")
    assert (gm.dialog, gm.ui.campaign.head) == (None, 1)


def purses(counts):
    return {(seat, "bullet"): count for seat, count in counts.items()}


def tie(gm):
    gm.ui.play.act(recount, purses({1: 5, 2: 2, 3: 4, 4: 3, 5: 1}))
    gm.press("5 Del")


def test_a_departure_shows_its_tax_and_lets_the_gm_settle_the_tie(gm):
    tie(gm)
    tied = [box.text() for box in gm.dialog.departure["bullets"].pays.values() if box.isVisible()]
    assert tied == ["Doc Mercy pays", "Sister Ada pays"]
    assert gm.dialog.departure["bullets"].after[3].accessibleName() == "3 or 4 Bullets"
    gm.click(gm.dialog.departure["bullets"].pays[3])
    assert gm.dialog.departure["bullets"].after[1].accessibleName() == "4 Bullets"
    gm.press("Return")
    assert gm.bullets == [4, 2, 3, 3, 0]


def test_a_real_die_settles_the_tie(make_gm):
    gm = make_gm(house=house(real_dice=True))
    tie(gm)
    gm.click(gm.dialog.departure["bullets"].dice)
    gm.press("3 Return")
    assert "1 to 2, not 3" in gm.dialog.error.text()
    gm.press("Backspace 1 Return")
    assert gm.bullets == [3, 2, 4, 3, 0]


def test_several_die_at_once_and_one_is_replaced(gm):
    gm.press("2 Del")
    gm.click(gm.dialog.leaves[4])
    gm.click(gm.dialog.died)
    gm.click(gm.dialog.replacement)
    gm.write("Slim / Lee")
    gm.press("Return")
    assert [s.name for s in gm.table.seats] == ["Doc Mercy", "Slim", "Sister Ada", "Marshal Pike"]
    assert gm.table.seats[1].player == "Lee"
    assert gm.log[0].startswith("Rattler and Two-Bit die")
    assert gm.ui.selection.seat_id == gm.table.seats[1].id


def test_a_latecomer_draws_on_arrival(gm):
    gm.press("Ctrl+T S")
    assert gm.notice == "Doc Mercy is absent."
    gm.press("Ctrl+3 D")
    assert hand_of(gm.table, 1).chips.total == 0
    gm.press("Ctrl+T")
    assert (hand_of(gm.table, 1).chips.total, gm.table.of(Fate).gm.total) == (3, 5)


def test_going_home_cashes_in_with_real_dice(make_gm):
    gm = make_gm(house=house(real_dice=True))
    gm.hand(1, "red", "blue")
    gm.menu("Seats", "Goes home early")
    gm.write("6 7")
    gm.press("Return")
    assert gm.dialog.error.text() == "Doc Mercy: A d6 shows 1 to 6, not 7."
    gm.press("Backspace 2 Return")
    assert (hand_of(gm.table, 1).xp, gm.table.seat(1).presence) == (800, "home")


def test_each_legend_is_traded_or_put_back(gm):
    gm.press("Ctrl+3 E E")
    gm.hand(1, "legend", "legend")
    gm.press("Ctrl+E")
    gm.click(gm.dialog.settling["fate"].hands[1].legends[0].keep)
    gm.press("Return")
    assert (hand_of(gm.table, 1).xp, gm.table.of(Fate).pot.legend) == (1000, 1)


def test_a_guest_leaves_with_the_session(gm):
    gm.click("Add characters")
    gm.write("Cousin Lou")
    gm.click(gm.dialog.guest)
    gm.click("Seat them")
    assert gm.table.seats[-1].guest
    gm.press("Ctrl+E Return")
    assert (len(gm.table.seats), sum(gm.bullets)) == (5, 15)


def test_a_moved_seat_stays_selected(gm):
    gm.press("Ctrl+Down Ctrl+Down S")
    assert [seat.id for seat in gm.table.seats] == [2, 3, 1, 4, 5]
    assert gm.bullets == [3, 3, 2, 3, 3, 1]


def test_a_thirteenth_seat_is_refused(make_gm):
    gm = make_gm(names=[f"Hand {n}" for n in range(12)])
    gm.press("Ins")
    assert (gm.dialog, gm.notice) == (None, "The table has at most 12 seats.")
    gm.press("0 Down Down")
    assert gm.ui.selection.seat_id == 12


def test_the_window_works_with_nobody_at_the_table(make_gm):
    gm = make_gm(names=["Doc"])
    gm.press("Del Return S G C Down Ctrl+2 Return R Ctrl+3 D W . F2")
    assert (gm.table.seats, gm.notice) == ((), "Pick a seat.")
    gm.press("Ctrl+Z")
    assert gm.ui.selection.holder == 1


def test_a_guests_tax_is_shown_and_its_tie_is_the_gms_to_settle(make_gm):
    gm = make_gm(names=("Doc", "Ada"))
    gm.ui.play.act(arrive, [Newcomer("Lou")], True)
    gm.ui.play.act(recount, purses({1: 4, 2: 3, 3: 2}))
    gm.press("Ctrl+E")
    assert gm.dialog.departure["bullets"].summary.text().splitlines() == [
        "1. Lou hands in 2 Bullets.",
        "2. The GM pays 2 of the tax of 3.",
        "3. Doc pays 1 as the richest.",
    ]
    gm.press("Esc")
    gm.ui.play.act(arrive, [Newcomer("Kit")])
    gm.ui.play.act(recount, purses({1: 5, 2: 5, 3: 2, 4: 0}))
    gm.press("Ctrl+E")
    gm.click(gm.dialog.departure["bullets"].pays[2])
    gm.press("Return")
    assert gm.bullets == [5, 4, 0, 0]


@pytest.mark.parametrize("menu", [("Session", "End session"), ("Seats", "Goes home")])
def test_cashing_in_counts_chips_with_no_colour_entered(make_gm, menu):
    gm = make_gm(names=["Doc"], house=house(real_pot=True))
    gm.press("Ctrl+3 D")
    gm.menu(*menu)
    gm.press("1 7 Return")
    assert hand_of(gm.table, 1).xp == 1700


def test_the_cash_in_takes_a_total_that_the_dice_can_make(make_gm):
    gm = make_gm(names=["Doc"], house=house(real_dice=True))
    gm.hand(1, "red", "blue")
    gm.press("Ctrl+E 3 5 Return")
    assert gm.dialog.error.text() == "Doc: 2d6 cannot make 35. Type a total from 2 to 12."
    gm.press("Ctrl+A 9 Return")
    assert hand_of(gm.table, 1).xp == 900
