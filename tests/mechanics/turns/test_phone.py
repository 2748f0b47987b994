"""The fight on a player's phone."""

import pytest

from tablehand.mechanics.tokens.rules.actions import award_tokens
from tablehand.mechanics.turns.rules.fighters import add_foes, drop_out
from tablehand.mechanics.turns.rules.rounds import act_now, advance
from tablehand.phones.offers import STALE
from tests.mechanics.tokens.table import held
from tests.mechanics.turns.tab import fight, order, stack, up

END, AGAIN, NUMBER = "End my turn", "Draw again", "Enter my number"


@pytest.fixture
def fighting(table_of, players):
    def start(how="cards", cards=("AS", "9H", "3C"), **rules):
        gm = table_of(how, **rules)
        three = players(gm, "turns", 1, 2, 3)
        stack(gm, *cards)
        gm.ui.play.act(advance)
        return gm, *three

    return start


def test_outside_a_fight_there_is_a_panel_only_if_the_game_has_no_other(table_of, players):
    (ada,) = players(table_of("cards"), "turns", 1)
    assert (ada.says[0], ada.buttons) == ("No fight just now", {})
    (ada,) = players(table_of("bennies"), "turns", 1)
    assert ada.panel is None


def test_each_sees_their_card_and_when_they_are_up(fighting):
    _, ada, bo, cy = fighting()
    assert [each.cards for each in (ada, bo, cy)] == [["AS"], ["9H"], ["3C"]]
    assert (ada.says, ada.main) == (("Your turn", "Bo is next"), END)
    assert bo.says == ("You are next", "Ada is up")
    assert cy.says == ("Your turn will come", "Ada is up · Bo is next")
    cues = [each.panel["cue"] for each in (ada, bo, cy)]
    assert cues == ["Your turn in round 1", *["Your card for round 1"] * 2]
    assert bo.tap(END) == bo.tap("Hold") == "It is Ada's turn."


def test_ending_a_turn_passes_it_and_the_last_one_deals_the_next_round(fighting):
    gm, ada, bo, cy = fighting()
    assert ada.does(END) == "It is Bo's turn"
    assert (ada.says[0], ada.buttons[END]) == ("You have acted", "You have acted in this round.")
    bo.does(END)
    assert cy.does(END).startswith("Round 2")
    assert fight(gm).round == 2


@pytest.mark.parametrize("passes", [1, 3])
def test_a_late_tap_ends_nobody_elses_turn_nor_the_next_rounds(fighting, passes):
    gm, ada, _, _ = fighting(cards=("AS", "9H", "3C", "AH", "9C", "3D"))
    late = ada.offers[END]
    for _ in range(passes):
        gm.ui.play.act(advance)
    turn = up(gm)
    assert (ada.phone.take(late), up(gm)) == (STALE, turn)


def test_one_who_holds_comes_in_later_and_whoever_was_up_keeps_their_turn(fighting):
    gm, ada, _, _ = fighting()
    assert ada.does("Hold") == "Ada holds"
    assert (up(gm), ada.says[0], ada.main) == ("Bo", "You are holding", "Act now")
    assert ada.does("Act now") == "Ada acts now"
    ada.does(END)
    assert up(gm) == "Bo"


def test_drawing_again_costs_a_benny_until_the_first_turn_is_over(fighting):
    gm, ada, bo, cy = fighting("bennies", ("KS", "9H", "3C", "AD"))
    assert cy.buttons[AGAIN] == "Cy has no Bennies."
    gm.ui.play.act(award_tokens, "benny", 3, 2)
    assert "takes the ace of diamonds" in cy.does(AGAIN)
    assert (cy.cards, cy.says[0], held(gm, "benny")) == (["AD"], "Your turn", [0, 0, 1])
    assert (ada.says[0], bo.cards) == ("You are next", ["9H"])
    cy.does(END)
    assert cy.buttons[AGAIN].startswith("It is too late")


def test_a_number_is_entered_and_can_be_put_right_until_the_first_turn_is_over(fighting):
    gm, ada, bo, cy = fighting("numbers", real_dice=True)
    assert (ada.says[0], ada.main) == ("Roll for your place", NUMBER)
    for player, number in ((ada, 4), (bo, 17), (cy, -1), (ada, 21)):
        player.does(NUMBER, number=number)
    assert (order(gm), cy.panel["notes"][-1]) == (["Ada", "Bo", "Cy"], "Your number is −1")
    ada.does(END)
    assert NUMBER not in cy.buttons


def test_a_real_card_is_entered_and_cannot_be_on_the_table_twice(fighting):
    gm, ada, bo, _ = fighting(real_cards=True)
    assert ada.says[0] == "Draw your card"
    ada.does("Enter my card", rank="10", suit="Hearts")
    assert "already" in bo.tap("Enter my card", rank="10", suit="Hearts")
    bo.does("Enter my card", rank="2", suit="Clubs")
    bo.does(AGAIN, rank="Joker", suit="Diamonds")
    assert (bo.cards, order(gm)[:2]) == (["RJ"], ["Bo", "Ada"])


def test_by_hand_the_gm_says_who_goes_next(fighting):
    gm, ada, bo, _ = fighting("hand")
    gm.ui.play.act(act_now, 2)
    assert ada.buttons[END] != bo.buttons[END] == ""
    bo.does(END)
    assert (up(gm), ada.says[1]) == (None, "The GM picks who goes next")


def test_one_who_has_dropped_out_only_watches(fighting):
    gm, _, bo, _ = fighting()
    gm.ui.play.act(drop_out, 2)
    assert (bo.says, bo.buttons) == (("You sit this one out", "Ada is up · Cy is next"), {})


def test_a_hidden_foe_sends_nothing(fighting):
    gm, ada, _, _ = fighting()
    assert ada.says[0] == "Your turn"
    heard = len(ada.phone.heard)
    gm.ui.play.act(add_foes, "Lurker", True)
    ada.room.catch_up(ada.phone)
    assert (len(fight(gm).waiting), ada.phone.heard[heard:]) == (1, [b'{"type":"pong"}'])


def test_the_gms_key_still_goes_to_the_selected_foe_after_a_phone_has_ended_a_turn(fighting):
    gm, ada, _, _ = fighting(cards=("AS", "9H", "3C", "2C"))
    gm.ui.play.act(add_foes, "Ogre")
    gm.click_cell(4)
    ada.tap(END)
    gm.press("X")
    assert (order(gm), up(gm)) == (["Ada", "Bo", "Cy"], "Bo")
    gm.press("Space")
    assert gm.tab.selected_name == up(gm) == "Cy"


def test_the_panel_names_whom_its_buttons_are_for_after_a_phone_has_ended_a_turn(fighting):
    gm, ada, _, _ = fighting("bennies")
    assert gm.tab.heading.text() == "Round 1 · Ada is up"
    ada.tap(END)
    assert gm.tab.heading.text().endswith("Ada is selected")
    gm.press("M")
    assert gm.tab.heading.text().endswith("GM is selected")
