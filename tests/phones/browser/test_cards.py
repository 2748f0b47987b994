"""A called move, from the draw to the last card."""

import pytest

from tablehand.mechanics.decks.state import Ability, deck_of, latest_move
from tests.mechanics.decks.stacking import stack
from tests.phones.browser.chromium import expect


@pytest.fixture
def drawn(seated):
    """Three cards, face down: two that are safe, and a queen."""

    def draw(**options):
        gm, player = seated("decks", **options)
        stack(gm, 2, "7H 10S QD")
        gm.press("2 H Shift+Return")
        player.tap("Draw 3")
        player.shows("Turn a card", "button")
        player.ready()
        return gm, player

    return draw


def face_down(player, count):
    expect(player.named("img", "Face down")).to_have_count(count)


def test_a_call_comes_to_the_front_and_is_ridden_tall_drawn_and_tested(seated):
    gm, player = seated("all-three", abilities=(Ability(1, "Grit"), Ability(2, "Aim")))
    stack(gm, 2, "7H 10S 2D 3C")
    gm.press("Ctrl+2 2 S M Shift+Return")
    player.shows("Draw 2", "button")
    expect(player.page.locator("#spoken")).to_contain_text("Your move")
    player.named("combobox", "Ability").select_option(label="Aim")
    player.tap("Ride tall: one more")
    player.ready()
    face_down(player, 3)
    player.tap("Draw 3")
    player.tap("Turn the rest")
    player.shows("Clean")
    move = latest_move(gm.table)
    assert (move.seat, move.danger, move.tall, move.ability) == (2, 2, 1, 2)
    player.tap("Test the waters")
    player.shows("3 of clubs", "img")
    assert deck_of(gm.table, 2).shines == 0


def test_a_card_turns_by_a_tap_a_drag_or_a_key(drawn):
    gm, player = drawn()
    player.page.touchscreen.tap(*player.middle_of(player.page.locator(".card.next")))
    player.shows("7 of hearts", "img")
    face_down(player, 2)
    player.ready()

    x, y = player.middle_of(player.page.locator(".card.next"))
    player.touch("Start", (x + 50, y))
    for moved in (30, 90, 170):
        player.touch("Move", (x + 50 - moved, y))
    player.shows("10 of spades", "img")
    player.touch("End")
    face_down(player, 1)
    assert gm.ui.screen.telling == 2

    player.button("Turn a card").focus()
    player.press("Space")
    player.shows("Bust")
    expect(player.page.locator("#spoken")).to_contain_text("Queen of diamonds. Bust")
    assert gm.ui.screen.telling is None


def test_a_card_follows_the_thumb_and_falls_back_if_it_is_let_go_early(drawn):
    _, player = drawn(motion=True)
    card, takes = player.page.locator(".card.next"), player.takes
    card.evaluate("card => Promise.all(card.getAnimations().map(a => a.finished)).then(() => {})")
    x, y = player.middle_of(card)
    player.touch("Start", (x, y))
    player.touch("Move", (x - 45, y))
    player.until(lambda: 20 < angle_of(card) < 70)
    player.wait(1000)  # or it would be a flick
    player.touch("End")
    player.until(lambda: angle_of(card) == 0)
    assert player.takes == takes
    face_down(player, 3)


def angle_of(card):
    return card.evaluate("card => parseFloat(card.style.getPropertyValue('--angle'))")


def test_a_reload_in_mid_draw_shows_the_same_cards_and_draws_no_more(drawn):
    gm, player = drawn()
    player.tap("Turn a card")
    player.shows("7 of hearts", "img")
    head = gm.ui.campaign.head
    player.page.reload()
    player.shows("7 of hearts", "img")
    face_down(player, 2)
    player.tap("Turn the rest")
    player.shows("Queen of diamonds", "img")
    assert gm.ui.campaign.head == head


def test_a_double_tap_on_draw_turns_no_card(seated):
    gm, player = seated("decks")
    gm.press("2 M Shift+Return")
    player.tap("Draw 2")
    player.prod("Turn a card")
    assert player.takes == 1
    face_down(player, 2)


def test_a_watcher_neither_sees_nor_hears_a_verdict_until_the_cards_are_over(seated):
    gm, player = seated("decks")
    stack(gm, 2, "7H QD")
    gm.press("2 M Return")
    player.catch_up()
    assert '"verdict":"BUST"' in player.heard[-1]
    player.wait(1200)
    assert not any(word in player.page.content() for word in ("Bust", "BUST", "Queen", "Q♦"))
    player.wait(100)
    player.shows("Bust")
    expect(player.page.locator(".news")).to_contain_text("BUST")
    expect(player.page.locator("#spoken")).to_contain_text("Bust")

    gm.press("1 M Return F6")
    player.shows("Eyes on the GM")
    player.wait(2000)
    assert "Rattler" not in player.page.content()


def test_no_word_gives_away_the_card_under_the_thumb(drawn):
    _, player = drawn()
    for left in (2, 1):
        player.tap("Turn a card")
        face_down(player, left)
    player.ready()
    x, y = player.middle_of(player.page.locator(".card.next"))
    player.touch("Start", (x + 50, y))
    player.touch("Move", (x - 120, y))
    face_down(player, 0)
    assert not any(word in player.page.inner_text("#app") for word in ("Bust", "BUST", "Q♦"))
    player.touch("End")
    player.shows("Bust")
    player.sees("Top discard Q♦")


def test_a_withdrawn_call_leaves_the_deck(seated):
    gm, player = seated("decks")
    gm.press("2 M Shift+Return")
    player.shows("Draw 2", "button")
    gm.press("Esc")
    expect(player.button("Draw 2")).to_have_count(0)
    player.shows("52 to draw", "button")
