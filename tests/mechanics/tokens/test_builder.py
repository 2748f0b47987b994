"""Building a game's tokens in House rules."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tablehand.core.chance import DryRun
from tablehand.game.house import change_house
from tablehand.game.table import House
from tablehand.games.forecast import forecast
from tablehand.gm.house_rules import HouseRulesDialog
from tablehand.mechanics.tokens.gm.builder.events import ChangeLine
from tablehand.mechanics.tokens.gm.builder.kinds import TokenBuilder
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import (
    NamedEvent,
    TokenChange,
    TokenKind,
    TokenOptions,
    TokenUse,
    count_of,
    kinds_of,
    with_count,
)
from tablehand.mechanics.turns.state import TurnOptions, options_of
from tests.gm.dialog_keys import click, fill, named, opened, press, write
from tests.mechanics.tokens.kinds import BENNY, FEAR, HOPE


def rules(*kinds, cards=False):
    house = House(("tokens", "turns") if cards else ("tokens",)).having(TokenOptions(kinds))
    return house.having(TurnOptions("cards", "Benny")) if cards else house


@pytest.fixture
def build(make_ui):
    def make(*kinds, cards=False):
        ui = make_ui(house=rules(*kinds, cards=cards))
        if any(kind.deal for kind in kinds):
            ui.play.act(deal_tokens)
        dialog = opened(HouseRulesDialog, ui)
        return ui, dialog, dialog.findChild(TokenBuilder)

    return make


def said(dialog):
    QApplication.processEvents()
    return " ".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def tab_to(name):
    for _ in range(90):
        press("Tab")
        if QApplication.focusWidget().accessibleName().startswith(name):
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_a_whole_token_is_built_by_keyboard_as_one_step(make_ui):
    ui = make_ui(house=House(("bullets",)))
    before, dialog = ui.table, opened(HouseRulesDialog, ui)
    press("Ctrl+4", "Space")
    for control, keys, text in (
        ("The token's name", ["Ctrl+A"], "Omen"),
        ("Shape", ["Right"], ""),
        ("Colour", ["Right"] * 3, ""),
        ("Cap: Each seat", [], "4"),
        ("Add a line, at the deal", ["Space"], ""),
        ("What happens", ["Down"], ""),
        ("Amount", [], "2"),
        ("Add an event", ["Space"], "Dawn"),
        ("Who, your event", ["Down"], ""),
        ("More for each seat", [], "2"),
        ("Seats may give", ["Space", "Ctrl+N"], "Reroll"),
        ("Cost of the use", [], "2"),
    ):
        tab_to(control)
        press(*keys)
        write(text)
    assert "Each seat tops up to 2 Omens." in said(dialog)
    assert "With tonight's 5 seats, the GM gains 11 Omens." in said(dialog)
    press("Return")
    assert kinds_of(ui.table) == (
        TokenKind(
            "token",
            TokenLook("Omen", "Omens", "star", "red"),
            {"seats": 4, "gm": 0},
            deal=(TokenChange("seats", "top up to", 2),),
            events=(NamedEvent("Dawn", (TokenChange("gm", "add", 1, 2),)),),
            uses=(TokenUse("Reroll", 2),),
            giving=True,
        ),
    )
    ui.play.undo()
    assert ui.table == before


def test_tab_reaches_every_control_by_name(build):
    _, dialog, builder = build(BENNY, HOPE, cards=True)
    click(builder.page.add_event)
    stops = set()
    for _ in range(120):
        press("Tab")
        stops.add(dialog.focusWidget())
    controls = {
        each.focusProxy() or each
        for each in dialog.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isVisible() and each.isEnabled()
    }
    swatches = {*builder.page.shapes.buttons, *builder.page.tints.buttons}
    assert controls - swatches <= stops
    assert len(stops & swatches) == 2
    assert all(each.accessibleName() for each in stops)


def test_a_renamed_token_keeps_its_holdings_and_still_pays_for_a_card(build):
    ui, dialog, builder = build(BENNY, cards=True)
    builder.page.name.setFocus()
    for keys in (["Ctrl+A", "Backspace"], "L", "u", "c", "k"):
        press(*keys) if isinstance(keys, list) else write(keys)
        QApplication.processEvents()
    fill(builder.page.plural, "Luck")
    assert "All Bennies will be called Luck. One more card will cost 1 Luck." in said(dialog)
    assert named(dialog, "One more card").currentText() == "1 Luck"
    press("Return")
    (luck,) = kinds_of(ui.table)
    assert (luck.key, count_of(ui.table, luck, 1)) == (BENNY.key, 3)
    assert options_of(ui.table).pays_with == "Luck"


def test_the_plural_follows_the_name_until_it_is_given(build):
    _, _, builder = build(HOPE)
    page = builder.page
    for field, text, plural in (
        (page.name, "Spark", "Sparks"),
        (page.name, "Stress", "Stress"),
        (page.name, "Hope", "Hope"),
        (page.plural, "Woes", "Woes"),
        (page.name, "Woe!", "Woes"),
    ):
        fill(field, text)
        assert page.plural.text() == plural


def test_the_rule_itself_follows_a_new_name(make_ui):
    table = make_ui(house=rules(BENNY, cards=True)).table
    luck = replace(BENNY, look=TokenLook("Luck", "Luck"))
    after = change_house(table, DryRun(), rules(luck, cards=True)).table
    assert options_of(after).pays_with == "Luck"


def test_a_new_token_inherits_nothing_from_a_removed_one(build):
    ui, dialog, builder = build(replace(BENNY, key="token 2"), cards=True)
    click(builder.add)
    write("Grit")
    builder.tabs.setCurrentIndex(0)
    click(builder.remove)
    assert "no more Bennies, so 20 Bennies and any Bennies held by NPCs" in said(dialog)
    assert "This game has no Benny, so one more card will be free." in said(dialog)
    press("Return")
    (grit,) = kinds_of(ui.table)
    assert (grit.look.plural, count_of(ui.table, grit, 1)) == ("Grits", 0)


def test_there_are_from_one_to_six_and_no_two_look_alike(build):
    ui, _, builder = build(BENNY)
    assert "only one" in builder.remove.why
    for name in "ABCDE":
        click(builder.add)
        write(name)
    assert "at most 6" in builder.add.why
    press("Return")
    looks = [(kind.key, kind.look.shape, kind.look.tint) for kind in kinds_of(ui.table)]
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [6, 6, 6]


def test_lines_for_a_side_that_holds_none_are_left_out_and_come_back(build):
    _, dialog, builder = build(replace(BENNY, crosses=True))
    click(builder.page.held["gm"])
    assert "The GM cannot hold any, so that is left out." in said(dialog)
    (kind,) = dialog.checked().of(TokenOptions).kinds
    assert ([each.side for each in kind.deal], kind.crosses) == (["seats", "npcs"], False)
    click(builder.page.held["gm"])
    assert builder.typed().kinds == (replace(BENNY, crosses=True),)


def test_lines_and_events_are_removed(build):
    _, _, builder = build(BENNY)
    click(builder.page.deal.lines[0].remove)
    click(builder.page.add_event)
    click(builder.page.named[0].remove)
    assert builder.typed().kinds == (replace(BENNY, deal=BENNY.deal[1:]),)


@pytest.mark.parametrize(
    ("spoil", "reason", "control"),
    [
        (lambda page: fill(page.name, ""), "A token's name cannot be empty.", "The token's name"),
        (lambda page: fill(page.name, "hope"), "“hope” is in the list", "The token's name"),
        (lambda page: fill(page.plural, "x" * 25), "The plural of Fear", "The token's plural"),
        (lambda page: click(page.held["gm"]), "Someone must hold Fear", "Each seat"),
        (lambda page: click(page.add_event), "An event's name cannot be", "The event's name"),
        (lambda page: click(page.uses.add_button), "A use cannot be empty", "Name of a use"),
    ],
)
def test_a_fault_shows_in_place_and_saving_goes_to_it(build, spoil, reason, control):
    ui, dialog, builder = build(HOPE, FEAR)
    before = ui.table
    builder.tabs.setCurrentIndex(1)
    spoil(builder.page)
    assert reason in said(dialog)
    typed = builder.typed()
    builder.tabs.setCurrentIndex(0)
    press("Ctrl+1")
    click(dialog.ok)
    assert reason in dialog.error.text()
    focus = dialog.focusWidget()
    assert (focus.accessibleName(), focus.isVisible()) == (control, True)
    assert (builder.tabs.currentIndex(), builder.typed(), ui.table) == (1, typed, before)


def test_a_kinds_lines_are_made_when_it_is_first_seen(build):
    ui, dialog, builder = build(HOPE, BENNY)
    assert builder.pages[1].findChildren(ChangeLine) == []
    assert builder.typed().kinds == (HOPE, BENNY)
    builder.tabs.setCurrentIndex(1)
    line = builder.page.deal.lines[0]
    assert (line.isVisible(), builder.typed().kinds) == (True, (HOPE, BENNY))
    builder.page.deal.add.setFocus()
    press("Tab")
    assert QApplication.focusWidget() is line.who
    fill(line.amount, 7)
    click(dialog.ok)
    assert kinds_of(ui.table)[1].deal[0].amount == 7


def test_joker_events_show_only_with_turns_by_cards(build):
    _, dialog, _ = build(BENNY, cards=True)
    assert "On a seat's joker" in said(dialog)
    press("Ctrl+5", "Space", "Ctrl+4")
    assert "joker" not in said(dialog)
    assert dialog.typed().of(TokenOptions).kinds == (BENNY,)


def test_a_lower_cap_says_whom_it_trims(build):
    ui, dialog, builder = build(BENNY)
    fill(builder.page.caps["gm"], 2)
    assert "The cap of 2 Bennies trims the GM from 5." in said(dialog)
    assert "The cap stops the GM at 2." in said(dialog)
    press("Return")
    assert count_of(ui.table, kinds_of(ui.table)[0], 0) == 2


@pytest.mark.parametrize(
    "after", [HOPE, replace(FEAR, caps={"gm": 3}), replace(FEAR, caps={"party": 0}, start=())]
)
def test_no_secret_count_bears_on_what_is_said(make_ui, after):
    veiled = replace(FEAR, secret=True)
    table = make_ui(house=rules(veiled)).table
    few, many = (forecast(with_count(table, veiled, 0, n), rules(after)) for n in (0, 9))
    assert few == many
    assert "lost" in few[0]
