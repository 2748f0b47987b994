"""The tokens in the recap: the figures, what corrections do to them, and what stays secret."""

import re
from contextlib import ExitStack, suppress

import pytest

from tablehand.core.refusal import Refusal
from tablehand.core.slices import at_once
from tablehand.game import corrections, npcs, seating
from tablehand.game.base import GM
from tablehand.game.log import found_in
from tablehand.game.sessions import end_session
from tablehand.game.table import House
from tablehand.mechanics.tokens.entries import TokensChanged
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens
from tablehand.mechanics.tokens.state import PARTY, TokenOptions
from tablehand.mechanics.turns.rules.placing import draw_again
from tablehand.mechanics.turns.rules.rounds import advance
from tablehand.recap.chat import as_text
from tablehand.recap.markdown import as_markdown
from tablehand.recap.pdf import as_pdf
from tablehand.recap.picture import as_picture
from tablehand.recap.summary import summarise
from tests.mechanics.tokens.evenings import GAMES, house_of, script
from tests.mechanics.tokens.kinds import kind
from tests.recap.evenings import found_at


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def found(game, *steps):
            house = house_of(game) if isinstance(game, str) else game
            path = tmp_path / f"{len([*tmp_path.glob('*.tablehand')])}.tablehand"
            campaign = stack.enter_context(found_at(path, ("Ada", "Bo", "Cy"), house))
            for rule, *args in steps:
                campaign.perform(rule, *args)
            return campaign

        yield found


def told(campaign):
    return as_text(summarise(campaign)).replace("\u2068", "").replace("\u2069", "")


def test_each_kind_has_its_own_figures(start):
    said = told(
        start(
            "hope-and-fear",
            (award_tokens, "hope", 1, 3),
            (spend_tokens, "hope", 1, "Team up"),
            (spend_tokens, "hope", 1, "Help an ally"),
            (spend_tokens, "fear", GM.id, "An ambush"),
        )
    )
    assert "4 Hope spent · 1 Fear spent" in said
    spent = "spent 4 Hope (Team up · Help an ally)"
    assert f"Ada: began with 2, earned 3, {spent}, ended with 1 (peak 5)" in said
    assert "Bo: spent no Hope; held 2 throughout" in said
    assert "The GM: began with 3, spent 1 Fear, ended with 2" in said
    assert "ambush" not in said


def test_a_seats_spend_from_the_pool_is_counted_once(start):
    said = told(
        start(
            "momentum",
            (award_tokens, "momentum", PARTY, 4),
            (spend_tokens, "momentum", 2, "Make an advantage"),
            (spend_tokens, "momentum", PARTY, "One more die"),
        )
    )
    assert "3 Momentum spent" in said
    assert "The party: earned 4, spent 3 Momentum (Make an advantage · One more die)," in said
    assert "Bo: spent 2 Momentum from the party's pool (Make an advantage)\n" in said


def test_a_fixed_spend_counts_for_whoever_really_paid(start):
    campaign = start("bennies", (deal_tokens,))
    wrong, undone = (campaign.perform(spend_tokens, "benny", n, "Soak").record for n in (1, 3))
    campaign.perform(corrections.reassign, wrong.number, wrong.entry, 1, 2)
    campaign.perform(corrections.reverse, undone.number, undone.entry)
    said = told(campaign)
    assert "1 Benny spent" in said
    assert "Ada: dealt 3, spent no Bennies, ended with 3" in said
    assert "Bo: dealt 3, spent 1 Benny (Soak), ended with 2" in said
    assert "Cy: dealt 3, spent no Bennies, ended with 3" in said


def test_gifts_and_paid_cards_are_counted(start):
    gift = start(
        "inspiration", (award_tokens, "inspiration", 1), (give_tokens, "inspiration", 1, 2)
    )
    assert "Ada: earned 1, spent no Inspiration, gave 1, ended with 0" in told(gift)
    assert "Bo: received 1, spent no Inspiration, ended with 1" in told(gift)
    assert "Bo: dealt 3, spent 1 Benny," in told(
        start("bennies", (deal_tokens,), (advance,), (draw_again, 2))
    )


def test_the_deal_and_a_jokers_benny_are_accounted_for(start):
    campaign = start("bennies", (deal_tokens,))
    while not any(found_in(campaign.perform(advance).record.entry, TokensChanged)):
        pass
    campaign.perform(award_tokens, "benny", 1)
    campaign.perform(seating.arrive, [seating.Newcomer("Di")])
    campaign.perform(end_session)
    said = told(campaign)
    assert "BENNIES\n• Ada: dealt 3, earned 2, spent no Bennies, ended with 5\n" in said
    assert "Bo: dealt 3, earned 1, spent no Bennies, ended with 4\n" in said
    assert "Di: spent no Bennies; held 3 throughout\n" in said
    assert "The GM: dealt 4, spent no Bennies, ended with 4\n" in said
    assert "## Bennies\n" in as_markdown(summarise(campaign))
    campaign.perform(deal_tokens)
    assert "Ada: began with 5, lost 2 at the deal, spent no Bennies, ended with 3" in told(campaign)


def test_secret_counts_and_hidden_npcs_leave_no_trace(start, qapp):
    opening = (deal_tokens,), (npcs.summon_npc, "Jack"), (npcs.reveal_npc, -1)
    secrets = (
        *(
            (award_tokens, key, holder, 3)
            for key, holder in (("plot", 0), ("edge", 0), ("edge", -1))
        ),
        (npcs.summon_npc, "The Spy"),
        (spend_tokens, "edge", -2),
    )
    recaps = []
    for hidden, use in (((), "One"), (secrets, "Another")):
        spends = ((spend_tokens, "edge", holder, use) for holder in (GM.id, -1))
        campaign = start("secret", *opening, *hidden, *spends, (spend_tokens, "plot", PARTY))
        recaps.append(summarise(campaign))
        recaps[-1].played, recaps[-1].story = None, []  # the tests' clock ticks at every step
    one, other = recaps
    assert "| The GM |  | Kept secret |  | 0 | 0 | 0 | 1 |  |" in as_markdown(one)
    for form in (as_text, as_markdown, lambda recap: at_once(as_picture(recap))):
        assert form(one) == form(other)


def test_a_tokens_name_is_never_markup(start):
    house = House(("tokens",)).having(TokenOptions((kind("<b>*x|", {"seats": 0}),)))
    page = as_markdown(summarise(start(house)))
    assert "<b>" not in page
    assert page.count(r"\<b\>\*x\|s") == 5


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_told_in_every_form(start, qapp, game):
    campaign = start(game)
    for rule, args in script(campaign.table):
        with suppress(Refusal):
            campaign.perform(rule, *args)
    recap = summarise(campaign)
    for each in campaign.table.house.of(TokenOptions).kinds:
        assert each.look.plural in as_text(recap)
        assert f"| {each.look.plural} |" in as_markdown(recap)
    for line in re.findall(r": (.*), ended with (\d+)", told(campaign)):
        came = re.findall(r"(?:began with|dealt|earned|received) (\d+)", line[0])
        went = re.findall(r"(?:spent|gave|lost) (\d+)", line[0])
        assert sum(map(int, came)) - sum(map(int, went)) == int(line[1])
    assert at_once(as_pdf(recap)).startswith(b"%PDF")
    assert at_once(as_picture(recap)).height() > 600
