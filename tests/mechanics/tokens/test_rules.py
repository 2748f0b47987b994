import pytest
from msgspec.structs import replace

from tablehand.core.refusal import Refusal
from tablehand.game import corrections
from tablehand.game.base import GM
from tablehand.game.house import change_house
from tablehand.game.npcs import npc_appears, reveal_npc, summon_npc
from tablehand.game.seating import Newcomer, arrive, depart, edit_seat, mark_absent, mark_here
from tablehand.game.sessions import end_session
from tablehand.game.words import line
from tablehand.mechanics.tokens.rules.actions import award_tokens, give_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, hold_event
from tablehand.mechanics.tokens.rules.goods import SUPPLY, thing_of
from tablehand.mechanics.tokens.rules.hooks import OwnNumbers
from tablehand.mechanics.tokens.shown import TokenLook
from tablehand.mechanics.tokens.state import PARTY, NamedEvent, TokenChange, TokenOptions
from tablehand.mechanics.turns.state import TurnOptions
from tests.mechanics.tokens.kinds import BENNY, BOTH, FEAR, HOPE, POINT, STORY, Play


def with_kinds(play, *kinds):
    return play.do(change_house, play.table.house.having(TokenOptions(kinds)))


def test_k3_a_top_up_keeps_more_and_a_seat_has_its_own_number():
    play = Play(POINT)
    play.do(edit_seat, 2, Newcomer("Bo"), [OwnNumbers({"point": 2})])
    for seat, count in ((1, 5), (3, 1), (4, 3)):
        play.do(award_tokens, "point", seat, count)
    play.do(deal_tokens)
    assert play.held("point", 1, 2, 3, 4, GM.id) == [5, 2, 3, 3, 4]
    said = play.do(hold_event, "New scenario")
    assert said == "New scenario: Ada, Cy and Di have 3 Points each, Bo has 2 Points"


def test_k4_a_latecomer_adds_one_seats_share_to_the_pools():
    play = Play(STORY)
    play.do(deal_tokens)
    assert play.do(spend_tokens, "story", 2) == (
        "Bo spends 1 Story from the party's pool, paid to the GM"
    )
    play.do(arrive, [Newcomer("Eve")])
    assert play.held("story", PARTY, GM.id) == [4, 2]


def test_k4_the_deal_is_once_a_session_and_once_a_seat():
    play = Play(BENNY)
    play.do(mark_absent, 4)
    play.do(deal_tokens)
    assert play.held("benny", 1, 4, GM.id) == [3, 0, 3]
    with pytest.raises(Refusal, match="dealt tonight"):
        play.do(deal_tokens)
    play.do(spend_tokens, "benny", 1, "Miracle")
    for rule, seat in ((mark_here, 4), (mark_absent, 1), (mark_here, 1)):
        play.do(rule, seat)
    assert play.held("benny", 1, 4, GM.id) == [1, 3, 4]
    play.do(end_session)
    assert play.held("benny", 1) == [1]
    play.do(deal_tokens)
    assert play.held("benny", 1) == [3]


def test_k4_an_npc_is_dealt_in_on_its_first_appearance_and_stays_secret():
    play = Play(BENNY)
    play.do(summon_npc, "Bart")
    play.do(spend_tokens, "benny", -1)
    assert play.entry.secret
    play.do(reveal_npc, -1)
    assert play.held("benny", -1) == [1]
    play.do(end_session)
    assert play.do(npc_appears, -1) == "Bart appears: Bart has 2 Bennies"


def test_k5_a_gain_is_refused_at_the_cap_and_an_event_stops_there():
    play = Play(HOPE, FEAR)
    assert (play.held("hope"), play.held("fear", GM.id)) == ([2] * 4, [4])
    play.do(award_tokens, "hope", 1, 4)
    with pytest.raises(Refusal, match="Ada has 6 Hope: the cap is 6"):
        play.do(award_tokens, "hope", 1)
    assert (
        play.do(hold_event, "Dawn") == "Dawn: Ada is full at 6 Hope, Bo, Cy and Di have 5 Hope each"
    )
    play.do(hold_event, "Dusk")
    play.do(hold_event, "Dusk")
    assert play.held("hope") == [0] * 4


def test_k6_the_gms_use_is_secret_and_a_spend_crosses_to_the_party():
    play = Play(STORY)
    play.do(deal_tokens)
    assert play.do(spend_tokens, "story", GM.id, "A twist").endswith("the party: A twist")
    assert "twist" not in line(BOTH, play.entry, False)
    assert play.held("story", PARTY, GM.id) == [5, 0]


def test_k7_giving_is_a_switch():
    play = Play(POINT, BENNY)
    play.do(deal_tokens)
    assert play.do(give_tokens, "point", 1, 2) == "Ada gives Bo 1 Point"
    with pytest.raises(Refusal, match="cannot give Bennies"):
        play.do(give_tokens, "benny", 1, 2)


def test_k7_a_secret_count_is_in_no_public_entry_or_refusal():
    play, fear = Play(replace(FEAR, secret=True), replace(BENNY, secret=True)), thing_of(FEAR.look)
    assert "GM" not in play.do(deal_tokens)
    play.do(spend_tokens, "fear", GM.id)
    assert (play.entry.secret, play.entry.paid.has) == (False, None)
    for rule, args in (
        (award_tokens, ("fear", GM.id)),
        (corrections.move_things, (fear, 1, SUPPLY, GM.id)),
        (corrections.recount, ({(GM.id, fear): 9},)),
    ):
        play.do(rule, *args)
        assert play.entry.secret
    with pytest.raises(Refusal) as refusal:
        play.do(spend_tokens, "fear", GM.id, count=10)
    assert refusal.value.secret


def test_t10_a_reversed_spend_comes_back_from_the_other_side():
    play = Play(STORY)
    play.do(deal_tokens)
    play.do(spend_tokens, "story", PARTY, count=2)
    assert "2 Stories" in play.do(corrections.reverse, 3, play.entry)
    assert play.held("story", PARTY, GM.id) == [4, 1]


def test_new_house_rules_keep_trim_start_and_drop_holdings():
    play = Play(HOPE, BENNY)
    play.do(award_tokens, "hope", 1, 4)
    play.do(award_tokens, "benny", 1)
    award = play.entry
    with_kinds(play, replace(HOPE, look=TokenLook("Grace", "Grace"), caps={"seats": 3}), FEAR)
    assert (play.held("hope"), play.held("fear", GM.id)) == ([3, 2, 2, 2], [4])
    with pytest.raises(Refusal, match="no longer has Bennies"):
        play.do(corrections.reverse, 3, award)
    assert line(BOTH, award, False) == "Ada gains 1 Benny"


def test_switching_them_on_later_gives_the_start_once():
    play = Play(turns=TurnOptions())
    on = replace(play.table.house, mechanics=("tokens", "turns"))
    play.do(change_house, on.having(TokenOptions((HOPE,))))
    play.do(spend_tokens, "hope", 1)
    for mechanics in (("turns",), ("tokens",)):
        play.do(change_house, replace(play.table.house, mechanics=mechanics))
    assert play.held("hope") == [1, 2, 2, 2]


@pytest.mark.parametrize(
    ("kinds", "reason"),
    [
        ((), "from 1 to 6"),
        ((HOPE, HOPE), "twice"),
        ((replace(HOPE, caps={}),), "Someone must hold"),
        ((replace(HOPE, caps={"gm": 0}),), "for the seats, who cannot hold any"),
        ((replace(HOPE, crosses=True),), "the GM holds none"),
        ((replace(HOPE, look=TokenLook("x" * 25, "y")),), "at most 24"),
    ],
)
def test_an_unsound_kind_is_refused(kinds, reason):
    with pytest.raises(Refusal, match=reason):
        with_kinds(Play(BENNY), *kinds)


def test_k3_an_own_number_replaces_only_the_games_number():
    curse = NamedEvent("Curse", (TokenChange("seats", "set to", 0),))
    deal = (TokenChange("seats", "set to", 3), TokenChange("seats", "add", 1))
    play = Play(replace(POINT, deal=deal, events=(curse,)))
    play.do(edit_seat, 1, Newcomer("Ada"), [OwnNumbers({"point": 4})])
    play.do(deal_tokens)
    assert play.held("point", 1, 2) == [5, 4]
    play.do(hold_event, "Curse")
    assert play.held("point", 1, 2) == [0, 0]


def test_k4_a_replacement_adds_nothing_to_the_pools():
    play = Play(STORY, BENNY)
    play.do(deal_tokens)
    play.do(depart, [1], died=True, replacement=Newcomer("Eve"))
    assert (play.held("story", PARTY), play.held("benny", 5, GM.id)) == ([4], [3, 4])


def test_k4_a_kind_added_in_mid_session_catches_up():
    play = Play(POINT, turns=TurnOptions())
    play.do(summon_npc, "Bart")
    play.do(deal_tokens)
    with_kinds(play, POINT, BENNY)
    assert play.held("benny", 1, GM.id, -1) == [3, 4, 2]


def test_t10_a_spend_is_reversed_after_its_token_is_renamed():
    play = Play(HOPE)
    play.do(spend_tokens, "hope", 1)
    spend = play.entry
    with_kinds(play, replace(HOPE, look=TokenLook("Grace", "Grace")))
    play.do(corrections.reverse, 2, spend)
    assert play.held("hope", 1) == [2]


def test_t10_a_spend_from_the_partys_pool_moves_to_the_seat_that_was_meant():
    play = Play(STORY)
    play.do(deal_tokens)
    play.do(spend_tokens, "story", 1)
    assert play.do(corrections.reassign, 3, play.entry, 1, 2) == "Correction, meant for Bo"
    assert play.held("story", PARTY, GM.id) == [3, 2]
