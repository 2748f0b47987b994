"""D16, and T10 for Shines and sleeve cards, played in the window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablehand.art.icons import CARD_ICON, Mark
from tablehand.catalogue import CATALOGUE
from tablehand.core.cards import names
from tablehand.game.corrections import move_things
from tablehand.game.seating import depart
from tablehand.mechanics.decks.art import SHINE_ICON
from tablehand.mechanics.decks.recap import DeckFigures
from tablehand.mechanics.decks.rules import piles
from tablehand.mechanics.decks.state import deck_of, hands_of, latest_move
from tablehand.recap.summary import summarise
from tablehand.screen.paint.look import Look
from tablehand.screen.tableau import Tableau
from tests.gm.driver import LEFT
from tests.mechanics.decks.stacking import stack
from tests.screen.geometry import check


@pytest.fixture
def gm(make_gm):
    gm = make_gm()
    gm.press("Ctrl+2 S S 2 S 1")
    stack(gm, 1, "2C 3D 4H KS")
    stack(gm, 2, "5C 6D QH")
    return gm


def moment(gm):
    return gm.ui.screen.playback.view.moment


def hands(gm):
    return [(hand.name, hand.cards.cards, hand.word) for hand in moment(gm).prop.hands]


def test_d16_hands_stay_side_by_side_and_either_may_raise(gm):
    gm.press("V L Return 2 +")
    assert hands(gm) == [("Doc Mercy", ("2C",), "Clean"), ("Rattler", (None, None), "To draw")]
    gm.press("Space Space")
    assert (moment(gm).detail, moment(gm).stays) == ("Rattler leads", True)
    gm.press("1 T")
    assert moment(gm).detail == "Doc Mercy and Rattler are tied"
    gm.press("T 2 T")
    assert hands(gm) == [
        ("Doc Mercy", ("2C", "3D", "4H"), "Clean +2"),
        ("Rattler", ("5C", "6D", "QH"), "Bust"),
    ]
    gm.click("End showdown")
    assert (moment(gm).verdict, moment(gm).spotlight) == ("Doc Mercy wins", (1,))
    assert (gm.log[0], hands_of(gm.table)) == ("Doc Mercy wins the showdown against Rattler", None)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("", "The showdown is called off"),
        ("Return 2 Return", "The showdown ends in a tie between Doc Mercy and Rattler"),
        ("H + Return 2 Return", "Nobody wins the showdown"),
    ],
)
def test_d16_other_endings(gm, keys, line):
    gm.press(f"V {keys} V")
    assert gm.log[0] == line


def test_d16_real_cards_a_sleeve_card_and_a_winner_that_the_gm_names(gm):
    gm.ui.play.act(piles.swap_deck, 2, True)
    gm.ui.play.act(piles.sleeve_named, 2, "AH")
    gm.press("V M Return 2 B U")
    gm.choose("Ace of hearts", "Play")
    assert hands(gm)[1] == ("Rattler", (None, None), "Bust")
    assert moment(gm).prop.hands[1].played == ("AH",)
    gm.press(".")
    gm.choose("Wins the showdown")
    assert gm.log[0] == "Rattler wins the showdown against Doc Mercy"


def test_d16_a_shuffle_closes_a_hand_and_a_leaver_takes_theirs(gm):
    gm.press("H" + " Return" * 9)
    stack(gm, 1, "2C")
    gm.press("V L Return 2 Return 1 R T")
    assert gm.notice == "Doc Mercy's cards have been put away since that move."
    gm.ui.play.act(depart, [1])
    assert [hand.seat for hand in hands_of(gm.table)] == [2]


def test_d16_a_shine_leaves_the_hands_up_and_an_undo_leaves_a_notice(gm):
    gm.press("V Return 2 Return S")
    assert (moment(gm).verdict, len(hands(gm))) == ("+1 SHINE", 2)
    gm.press("Ctrl+Z")
    assert gm.ui.screen.playback.view.notice == "Showdown"


def test_d16_takes_two_seats(make_gm):
    gm = make_gm(names=("Solo",))
    gm.press("Ctrl+2 V")
    assert (gm.notice, hands_of(gm.table)) == ("A showdown takes two seats.", None)


@pytest.mark.parametrize("flat", [False, True])
def test_d16_twelve_long_hands_fit_the_stage(make_gm, flat):
    gm = make_gm(names=[f"Gunfighter number {n}" for n in range(12)])
    gm.press("Ctrl+2 V H")
    for seat in range(12):
        gm.press("+ " * (seat % 10) + "Return Down")
        for size in ((1920, 1080), (1080, 1920)):
            check(Tableau(CATALOGUE, gm.ui.screen.playback.view, Look(flat=flat), *size))
    assert len(hands(gm)) == 12


def shines(gm):
    return [deck_of(gm.table, seat).shines for seat in (1, 2)]


def sleeves(gm):
    return [names(deck_of(gm.table, seat).sleeve) for seat in (1, 2)]


def fix(gm, line, *labels):
    gm.click_cell(line, view=gm.window.log.view)
    gm.choose(*labels)


def test_a_shine_offers_its_uses_and_its_spend_is_moved_from_the_log(gm):
    gm.press("Return U")
    gm.choose("Shines", "Spend a Shine")
    assert shines(gm) == [1, 1]
    fix(gm, 1, "This was meant", "Rattler")
    assert shines(gm) == [2, 0]


@pytest.mark.parametrize(
    ("label", "clean"), [("Reverse this, and let", 0), ("Reverse this, and take", 1)]
)
def test_t10_a_test_of_the_waters_is_refunded_with_or_without_its_card(gm, label, clean):
    gm.press("2 + Return T 1 S")
    fix(gm, 2, label)
    move = latest_move(gm.table)
    assert (shines(gm), move.clean, len(move.cards)) == ([3, 1], clean, 3 - clean)
    drew = summarise(gm.ui.campaign, 1).seats[1].of(DeckFigures)
    assert (drew.clean, drew.perks, drew.shines_spent) == (clean, clean, 0)


def test_t10_the_card_of_a_move_that_is_over_stands(gm):
    gm.press("Return T 2 Return")
    gm.click_cell(2, view=gm.window.log.view)
    assert [each.isEnabled() for each in QApplication.activePopupWidget().actions()[:2]] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("labels", "after"),
    [(("Reverse",), [("AH",), ("9S",)]), (("This was meant", "Rattler"), [("AH",), ()])],
)
def test_t10_a_played_sleeve_card_is_put_right_once(gm, labels, after):
    gm.ui.play.act(piles.sleeve_named, 1, "AH")
    gm.ui.play.act(piles.sleeve_named, 2, "9S")
    gm.ui.play.act(piles.play_sleeve, 1, "AH")
    gm.press("Return")
    fix(gm, 2, *labels)
    assert (sleeves(gm), names(deck_of(gm.table, 1).discard)) == (after, ("2C",))
    assert gm.ui.campaign.is_fixed(gm.ui.campaign.head - 2)


def test_a_sleeve_card_is_no_part_of_a_plain_correction(gm):
    gm.ui.play.act(move_things, "sleeve", 1, 1, 2)
    assert gm.notice == "Sleeve cards are put right from their lines in the log."


def test_a_click_on_a_card_or_a_shine_offers_its_uses(gm):
    def use(value, label):
        spot = next(each for each in gm.tab.view.spots(0) if each.mark == value)
        QTest.mouseClick(gm.tab.view.viewport(), LEFT, pos=spot.rect.center().toPoint())
        gm.choose(label)

    gm.press("Return")
    use(Mark(SHINE_ICON), "Test the waters")
    use(Mark(CARD_ICON, "3D"), "Sleeve the 3 of diamonds")
    assert (shines(gm), sleeves(gm)) == ([1, 1], [("3D",), ()])
    use(Mark(CARD_ICON, "3D"), "Play the 3 of diamonds")
    assert sleeves(gm) == [(), ()]


def test_the_winners_hand_stays_on_show_and_the_story_tells_of_it(gm):
    gm.press("V H Return 2 H Return V")
    (resting,) = (c for c in gm.ui.screen.playback.view.commons if c.mechanic == "decks")
    assert (resting.name, resting.cards) == ("Doc Mercy", ("2C", "3D", "4H"))
    assert gm.tab.result.accessibleName().startswith("Doc Mercy")
    told = [each.text for each in summarise(gm.ui.campaign).story]
    assert told == ["Doc Mercy won a showdown against Rattler"]
