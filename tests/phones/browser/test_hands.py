"""Bullets, chips, tokens and turns."""

from tablehand.game.seating import mark_absent
from tablehand.mechanics.bullets.rules.actions import give
from tablehand.mechanics.decks.rules.piles import change_shines
from tablehand.mechanics.fate.state import hand_of
from tablehand.mechanics.tokens.rules.actions import award_tokens
from tablehand.mechanics.tokens.state import PARTY, TokenOptions
from tablehand.mechanics.turns.state import in_order
from tests.houses import house
from tests.mechanics.tokens.table import held
from tests.mechanics.turns.fights import house_of
from tests.mechanics.turns.tab import stack
from tests.phones.browser.chromium import expect, gm_is_busy

SPEND, GIVE = "Spend a Bullet", "Give a Bullet"
HELD = "1 Bullet held"
BY_NUMBERS = house(mechanics=("turns",), method="numbers")


def test_bullets_are_spent_for_a_purpose_given_and_taken_back(seated):
    gm, player = seated("bullets", motion=True)
    purpose = player.named("combobox", "For").select_option(index=1)[0]
    player.tap(SPEND)
    player.shows("2 Bullets")
    assert purpose.lower() in gm.log[0].lower()
    player.tap(GIVE)
    player.tap(GIVE)
    player.sees("To: pick one.")
    expect(player.named("radiogroup", "To").locator("img")).to_have_count(4)
    player.tap("Two-Bit", "radio")
    player.tap("How many: one more")
    player.tap(GIVE)
    player.shows("No Bullets")
    assert gm.bullets == [3, 0, 3, 5, 3, 1]
    gm.press("Ctrl+Z")
    player.shows("2 Bullets")


def test_a_double_tap_spends_one_even_when_the_answer_comes_between(seated):
    gm, player = seated("bennies")
    gm.press("Ctrl+4 D")
    player.shows("3 Bennies")
    player.tap("Spend a Benny")
    player.shows("2 Bennies")
    player.prod("Spend a Benny")
    assert player.takes == 1
    player.tap("Spend a Benny")
    player.shows("1 Benny")
    assert held(gm, "benny", 2) == [1]


def test_a_disabled_button_says_why_and_sends_nothing(seated):
    gm, player = seated("bullets")
    gm.ui.play.act(mark_absent, 2)
    expect(player.button(GIVE)).to_be_disabled()
    player.ready()
    player.prod(GIVE)
    expect(player.page.get_by_role("alert")).to_have_text("Rattler is absent.")
    assert player.takes == 0


def test_a_chip_is_spent_with_a_real_die_and_another_is_passed(seated):
    gm, player = seated("fate-pot", real_dice=True)
    gm.hand(2, "red", "white", "white")
    player.shows("2 white chips", "button")
    player.tap("A red chip")
    player.tap("Spend a red chip")
    player.tap("4", "radio")
    player.tap("Enter my roll")
    expect(player.button("Enter my roll")).to_have_count(0)
    assert "4" in gm.log[0]
    player.tap("Pass a chip")
    player.tap("Doc Mercy", "radio")
    player.tap("Pass a chip")
    player.shows("A white chip", "button")
    assert [hand_of(gm.table, seat).chips["white"] for seat in (1, 2)] == [1, 1]
    assert hand_of(gm.table, 2).chips["red"] == 0


def test_a_token_is_gained_and_spent_on_a_dear_use(seated):
    gm, player = seated("hope-and-fear")
    player.ready()
    player.page.get_by_role("button", name="Gain").tap()
    player.shows("3 Hope")
    player.named("combobox", "For").select_option("Team up")
    player.ready()
    player.page.get_by_role("button", name="Spend").tap()
    player.until(lambda: held(gm, "hope", 2) == [0])


def test_a_number_is_entered_and_a_turn_is_held_and_ended(
    make_gm, make_room, make_player, no_hurry
):
    gm = make_gm(names=("Ada", "Bo"), house=house(BY_NUMBERS, real_dice=True))
    room = make_room(gm.ui)
    ada, bo = (make_player(room).sit(name) for name in ("Ada", "Bo"))
    ada.shows("No fight just now")
    gm.press("Ctrl+5 Space")
    for player, number in ((ada, "17"), (bo, "-2")):
        player.named("spinbutton", "Your number").fill(number)
        player.press("Enter")
        player.sees("Your number is")
    assert [in_order(gm.table, seat).number for seat in (1, 2)] == [17, -2]
    ada.shows("Your turn")
    ada.tap("Hold")
    bo.shows("Your turn")
    ada.tap("Act now")
    ada.shows("Your turn")
    ada.tap("End my turn")
    bo.shows("Your turn")


def test_a_fight_deals_a_card_and_a_benny_buys_another(seated):
    gm, player = seated("bennies")
    gm.press("Ctrl+4 D Ctrl+5 Space")
    expect(player.page.locator(".card.up .front img")).to_be_visible()
    (before,) = held(gm, "benny", 2)
    player.tap("Draw again")
    player.until(lambda: held(gm, "benny", 2) == [before - 1])


def test_each_deal_brings_the_card_forward_and_being_next_is_told_on_any_tab(seated):
    gm, player = seated("bennies")
    gm.press("Ctrl+4 D Ctrl+5")
    stack(gm, "AS", "QS", "KS", "3S", "2S", "AH", "KH", "2H", "4H", "3H")
    gm.press("Space")
    player.shows("Your turn will come")
    player.tap("Bennies", "tab")
    gm.press("Space")
    expect(player.page.get_by_role("alert")).to_have_text("You are next")
    player.shows("3 Bennies")
    gm.press("Space")
    player.shows("Your turn")
    assert not player.page.locator(".toast").count()
    player.tap("Bennies", "tab")
    gm.press("Space Space Space")
    player.shows("Your turn will come")


def test_a_phone_with_two_seats_shows_the_one_who_is_up_after_a_deal(seated):
    gm, player = seated("bennies")
    player.tap("Seats and portrait")
    player.tap("Ask for another seat")
    player.sit("Doc Mercy")
    gm.press("Ctrl+5")
    stack(gm, "KS", "AS", "QS", "3S", "2S")
    gm.press("Space")
    player.shows("Your turn")
    player.shows("Rattler")


def test_two_phones_and_the_gm_act_at_once(make_gm, make_room, make_player, no_hurry):
    gm = make_gm(house=house_of("bennies"))
    gm.press("Ctrl+4 D 5")
    room = make_room(gm.ui)
    players = [make_player(room).sit(name) for name in ("Doc Mercy", "Rattler")]
    for player in players:
        player.ready()
    with gm_is_busy():
        for player in players:
            player.prod("Spend a Benny")
        assert held(gm, "benny") == [3] * 5
    gm.press("S")
    for player in players:
        player.shows("2 Bennies")
        expect(player.named("region", "The table").get_by_label("2 Bennies")).to_have_count(2)
    assert held(gm, "benny") == [2, 2, 3, 3, 2]


def test_a_held_bullet_wears_its_lock(seated):
    gm, player = seated("bullets")
    gm.ui.play.act(give, 1, 2, 1)
    gm.ui.play.act(give, 1, 3, 1)
    pieces = [player.page.get_by_label(name).locator("img") for name in ("3 Bullets", HELD)]
    expect(pieces[1]).to_have_count(2)  # in the hand, and under the other's face
    free, held = (each.first.get_attribute("src") for each in pieces)
    fetch = "src => fetch(src).then(reply => reply.text())"
    assert player.page.evaluate(fetch, free) != player.page.evaluate(fetch, held)


def test_one_of_anything_is_singular(seated):
    gm, player = seated("decks")
    gm.ui.play.act(change_shines, 2, 1)
    expect(player.page.locator(".heap small")).to_have_text(["To draw", "Shine"])
    gm, player = seated("story-points")
    gm.ui.play.act(award_tokens, gm.table.house.of(TokenOptions).kinds[0].key, PARTY)
    expect(player.page.locator(".heap small")).to_have_text("The party's Story point")
