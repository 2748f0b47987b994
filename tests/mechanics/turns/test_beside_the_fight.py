"""The Turns tab with the timer, House rules and the other mechanics."""

import pytest
from msgspec.structs import replace

from tablehand.mechanics.turns.state import options_of
from tablehand.widgets.fields import Choice
from tablehand.widgets.theme import TEXT_SIZES
from tests.gm.small.faults import faults
from tests.gm.test_own_game import on_show
from tests.houses import house
from tests.mechanics.turns.tab import NAMES, add, column, fight, game, order, stack, up


def test_the_timer_is_the_laptops_and_writes_no_step(table_of, make_ui):
    gm = table_of("cards")
    gm.press("Space")
    head, countdown = gm.ui.campaign.head, gm.ui.screen.playback.countdown
    gm.press("Shift+T")
    gm.choose("1 min")
    assert (countdown.seconds, gm.tab.timer.label) == (60, "Timer: 1 min")
    assert make_ui().screen.playback.countdown.seconds == 60
    gm.click("Timer")
    gm.choose("Off")
    assert (countdown.timer.isActive(), gm.ui.campaign.head) == (False, head)


def test_any_campaign_adds_turns_and_picks_what_a_card_costs(make_gm):
    gm = make_gm(house=replace(game("hope-and-fear"), real_dice=False))
    gm.press("Ctrl+,")
    gm.click(gm.dialog.mechanics["turns"])
    choices = {each.accessibleName(): each for each in gm.dialog.findChildren(Choice)}
    assert not choices["One more card costs"].isVisible()
    choices["The turn order"].setFocus()
    gm.press("Home Tab End")
    gm.click(gm.dialog.ok)
    assert (options_of(gm.table).method, options_of(gm.table).pays_with) == ("cards", "Fear")
    gm.press("Ctrl+5 Space")
    assert all(column(gm, 2)[:5])
    gm.press("Ctrl+Z Ctrl+Z")
    assert gm.window.tabs.mechanic == "tokens"


def test_real_dice_are_offered_only_for_an_order_by_numbers(table_of):
    gm = table_of("cards")
    gm.press("Space Ctrl+,")
    assert not gm.dialog.real_dice.isVisible()
    gm.press("Tab Down")
    assert "Saving this ends the fight that is on." in on_show(gm.dialog)
    gm.click(gm.dialog.real_dice)
    gm.click(gm.dialog.ok)
    gm.press("Space")
    assert column(gm, 2) == ["Not typed yet"] * 3


def test_tokens_are_seen_spent_and_awarded_for_whoever_is_up(table_of):
    gm = table_of("bennies")
    gm.press("Ctrl+4 D Ctrl+5")
    add(gm, "Ogre")
    stack(gm, "2C", "AS", "3C", "KS")
    gm.press("Space S Space S 1 A Shift+S")
    assert column(gm, 4) == ["2 Bennies", "", "3 Bennies", "4 Bennies"]
    assert gm.tab.spending.gm.accessibleName() == "The GM: 1 Benny"
    gm.click("GM gains")
    assert gm.tab.spending.gm.accessibleName() == "The GM: 2 Bennies"
    assert (up(gm), gm.tab.selected_name) == ("Ogre", "Ada")


def test_chips_are_seen_and_spent_in_a_fight(table_of):
    gm = table_of("pot-35")
    assert gm.tab.spending.buttons["Shift+S"].label.startswith("GM spends")
    gm.hand(2, "white")
    gm.press("Space 2")
    assert "white" in gm.tab.model.rows[order(gm).index("Bo")].cells[4].text
    gm.press("S")
    assert not any("white" in each for each in column(gm, 4))


def test_a_foe_cannot_spend_what_only_seats_hold(table_of):
    gm = table_of("inspiration")
    add(gm, "Ogre 99")
    gm.press("Space")
    before = gm.table
    gm.press("A")
    assert (gm.table, gm.notice) == (before, "Only a seat can: pick one with its digit.")


def test_with_several_things_to_spend_the_key_asks_which(make_gm):
    gm = make_gm(house=house(mechanics=("bullets", "fate", "turns")))
    gm.hand(2, "white")
    gm.press("Ctrl+5 2 S")
    gm.choose("Bullets")
    assert gm.bullets == [3, 2, 3, 3, 3, 1]
    assert column(gm, 4)[1].startswith("2 Bullets; ")


@pytest.mark.parametrize("size", [(900, 480), (1280, 720)])
@pytest.mark.parametrize("key", ["bennies", "inspiration", "momentum"])
def test_every_control_is_in_view(table_of, key, size):
    gm, found = table_of(key, [f"{each} of the Long Valley" for each in NAMES], real_cards=True), []
    for text_size in TEXT_SIZES:
        gm.ui.settings.change(text_size=text_size)
        gm.window.resize(*size)
        for keys in ("Shift+X", "Space N V", "T", "Esc 2 X", "F A", "Esc"):
            gm.press(keys)
            for _ in range(4):  # each layout asks the one around it
                gm.settle()
            found += [f"{text_size}, {keys}: {fault}" for fault in faults(gm.window)]
    found = [each for each in found if "leaves the display" not in each]  # the tests' is small
    assert not found, "\n".join(found)


def test_turns_alone_has_no_books_to_balance_and_nothing_to_correct(table_of):
    gm = table_of("hand")
    assert gm.window.status.books.text() == ""
    for key in ("Ctrl+K", "Ctrl+Shift+K"):
        gm.press(key)
        assert (gm.dialog, gm.notice) == (None, "Nobody holds anything in this game.")
    gm.press("Ctrl+E")
    assert "Session 2 begins." in on_show(gm.dialog)
    gm.press("Esc Space Ctrl+E")
    assert "The fight ends. Then session 2 begins." in on_show(gm.dialog)
    gm.press("Return")
    assert not fight(gm).round
