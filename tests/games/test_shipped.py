"""The games that come with the app, played from the command line and read back with `show`."""

import json
import random

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.cli.commands import main
from tablehand.cli.show import describe
from tablehand.core.refusal import Refusal
from tablehand.game.base import GM
from tablehand.game.house import change_house
from tablehand.game.npcs import reveal_npc, summon_npc
from tablehand.game.seating import Newcomer, arrive, edit_seat
from tablehand.games.game import shipped_games
from tablehand.mechanics.fate.rules.pot import deal
from tablehand.mechanics.tokens.rules.actions import award_tokens, spend_tokens
from tablehand.mechanics.tokens.rules.events import deal_tokens, has_deal, hold_event
from tablehand.mechanics.tokens.rules.hooks import OwnNumbers
from tablehand.mechanics.tokens.state import PARTY, TokenOptions
from tablehand.mechanics.turns.rules.fighters import add_foes
from tablehand.mechanics.turns.rules.placing import enter_card
from tablehand.mechanics.turns.rules.rounds import advance, hold
from tablehand.mechanics.turns.state import TurnOptions
from tablehand.play.folder import DataFolder
from tests.houses import house

GAMES = {game.key: game for game in shipped_games(CATALOGUE)}
LISTED = """\
all-three | Bullets, decks and the pot | a mix of the next three | bullets decks fate |
bullets | Bullets | Skies of Glass | bullets |
decks | A deck each | Sweatin' Bullets | decks |
fate-pot | Four-colour fate pot | house rule | fate |
pot-35 | 35-chip pot | Deadlands Reloaded | fate turns | cards
pot-85 | 85-chip pot | Deadlands Classic | fate turns | hand
bennies | Bennies and action cards | Savage Worlds | tokens turns | cards
fate-points | Fate points | Fate Core | tokens turns | hand
hope-and-fear | Hope and Fear | Daggerheart | tokens |
momentum | Momentum and Threat | 2d20 games | tokens turns | hand
story-points | Story points | Genesys | tokens turns | hand
inspiration | Inspiration | fifth-edition fantasy | tokens turns | numbers
hero-points | Hero points | Pathfinder, second edition | tokens turns | numbers"""
ROWS = [[cell.strip() for cell in line.split("|")] for line in LISTED.splitlines()]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(["--data-dir", "data", *words]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


@pytest.fixture
def folder(tmp_path):
    return DataFolder(CATALOGUE, tmp_path / "data")


@pytest.fixture
def new(run, folder):
    """A campaign of four seats."""
    opened = []

    def new(game):
        run("new", "--game", game, "Test", "Ada", "Bo", "Cy", "Di")
        opened.append(folder.open(folder.last(), chance=random.Random(1)))
        return opened[-1]

    yield new
    for each in opened:
        each.close()


def held(campaign, name):
    """The counts of the seats, the party, the GM and the NPCs, with a dash for no such holder."""
    shown = describe(campaign.table)
    holders = (*shown["seats"], shown["party"], shown["gm"], *shown["npcs"])
    return " ".join(str(each["tokens"].get(name, "-")) for each in holders)


def test_games_prints_each_key_and_name_in_order(run, folder):
    assert [line.split(maxsplit=1) for line in run("games").splitlines()] == [r[:2] for r in ROWS]
    assert not folder.path.exists()


@pytest.mark.parametrize(("key", "name", "played_by", "mechanics", "method"), ROWS)
def test_each_game_is_made_shown_exported_and_made_again(
    run, new, key, name, played_by, mechanics, method
):
    rules = new(key).table.house
    assert json.loads(run("show"))["mechanics"] == mechanics.split()
    assert (GAMES[key].name, played_by in GAMES[key].played_by) == (name, True)
    assert not method or rules.of(TurnOptions).method == method
    run("export", "ours.TOML")
    assert new("ours.TOML").table.house == rules


def test_with_no_game_it_is_the_first_and_the_new_keys_are_empty(run):
    run("new", "Test", "Ada")
    shown = json.loads(run("show"))
    assert (shown["mechanics"], shown["fight"]) == (["bullets", "decks", "fate"], None)
    assert [each["tokens"] for each in (*shown["seats"], shown["party"], shown["gm"])] == [{}] * 3


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["new", "--game", "benies", "T", "A"], 1, "bennies"),
        (["new", "--game", "missing.toml", "T", "A"], 1, "missing.toml"),
        (["new", "--game", "bad.toml", "T", "A"], 1, "ine 2"),
        (["new", "--game", "", "T", "A"], 2, "empty"),
        (["new", "T", "A", "--game"], 2, "--game"),
        (["games", "more"], 2, "more"),
        (["export", "x.toml", "--session", "1"], 2, "leave out --session"),
        (["export", "x.toml"], 1, "no campaign"),
    ],
)
def test_a_mistake_is_one_line_and_makes_nothing(run, tmp_path, words, status, said):
    (tmp_path / "bad.toml").write_text("[bullets]\nreset = = 1\n")
    (line,) = run(*words, status=status).splitlines()
    assert said in line
    assert [each.name for each in tmp_path.iterdir()] == ["bad.toml"]


@pytest.mark.parametrize(
    ("key", "name", "started", "dealt", "cap", "switches"),
    [
        ("bennies", "Benny", "0 0 0 0 - 0", "3 3 3 3 - 4 2", 0, (False, False)),
        ("fate-points", "Fate point", "0 0 0 0 - 0", "3 3 3 3 - 4", 0, (False, False)),
        ("hope-and-fear", "Hope", "2 2 2 2 - -", None, 6, (False, False)),
        ("hope-and-fear", "Fear", "- - - - - 4", None, 12, (False, False)),
        ("momentum", "Momentum", "- - - - 0 -", "- - - - 0 -", 6, (False, False)),
        ("momentum", "Threat", "- - - - - 0", "- - - - - 8", 0, (False, False)),
        ("story-points", "Story point", "- - - - 0 0", "- - - - 4 1", 0, (True, False)),
        ("inspiration", "Inspiration", "0 0 0 0 - -", None, 1, (False, True)),
        ("hero-points", "Hero point", "0 0 0 0 - -", "1 1 1 1 - -", 3, (False, False)),
    ],
)
def test_each_token_s_start_deal_cap_and_switches(new, key, name, started, dealt, cap, switches):
    campaign = new(key)
    (kind,) = (k for k in campaign.table.house.of(TokenOptions).kinds if k.look.name == name)
    assert (set(kind.caps.values()), (kind.crosses, kind.giving)) == ({cap}, switches)
    assert (held(campaign, name), has_deal(campaign.table)) == (started, bool(dealt))
    if dealt:
        campaign.perform(deal_tokens)
        if "npcs" in kind.caps:
            campaign.perform(summon_npc)
        assert held(campaign, name) == dealt


def test_a_refresh_tops_up_to_each_seat_s_own_number_and_events_reset(new):
    campaign = new("fate-points")
    campaign.perform(edit_seat, 2, Newcomer("Bo"), [OwnNumbers({"fate point": 2})])
    for seat, count in ((1, 5), (3, 1), (4, 3)):
        campaign.perform(award_tokens, "fate point", seat, count)
    campaign.perform(deal_tokens)
    assert held(campaign, "Fate point") == "5 2 3 3 - 4"
    campaign.perform(spend_tokens, "fate point", GM.id)
    campaign.perform(hold_event, "New scene")
    assert held(campaign, "Fate point") == "5 2 3 3 - 4"
    campaign.perform(hold_event, "New scenario")
    assert held(campaign, "Fate point") == "3 2 3 3 - 4"


def test_a_story_point_crosses_and_a_fifth_seat_brings_one(new):
    campaign = new("story-points")
    campaign.perform(deal_tokens)
    campaign.perform(spend_tokens, "story point", PARTY)
    campaign.perform(arrive, [Newcomer("Ed")])
    assert held(campaign, "Story point") == "- - - - - 4 2"


def test_a_seventh_hope_is_refused(new):
    campaign = new("hope-and-fear")
    campaign.perform(award_tokens, "hope", 1, 4)
    with pytest.raises(Refusal, match="the cap is 6"):
        campaign.perform(award_tokens, "hope", 1)


def test_momentum_fades_with_each_scene_and_is_gone_at_the_deal(new):
    campaign = new("momentum")
    campaign.perform(award_tokens, "momentum", PARTY, 3)
    campaign.perform(hold_event, "End of scene")
    assert held(campaign, "Momentum") == "- - - - 2 -"
    campaign.perform(deal_tokens)
    assert held(campaign, "Momentum") == "- - - - 0 -"


def test_jokers_pay_each_side_and_show_has_the_fight(run, new):
    campaign = new("bennies")
    campaign.perform(change_house, house(campaign.table.house, real_cards=True))
    campaign.perform(deal_tokens)
    campaign.perform(summon_npc, "Vane")
    campaign.perform(add_foes, "Vane")
    campaign.perform(reveal_npc, -1)
    campaign.perform(advance)
    campaign.perform(enter_card, 2, "joker")
    assert held(campaign, "Benny") == "4 4 4 4 - 4 2"
    campaign.perform(enter_card, -1, "joker")
    assert held(campaign, "Benny") == "4 4 4 4 - 5 3"
    for seat, card in ((1, "10s"), (3, "qh"), (4, "2c")):
        campaign.perform(enter_card, seat, card)
    campaign.perform(hold)
    fight = json.loads(run("show"))["fight"]
    assert (fight["round"], fight["turn"]) == (1, 1)
    assert fight["order"][0] == {"name": "Bo", "card": "RJ", "number": None, "holding": True}
    assert [each["card"] for each in fight["order"]] == ["RJ", "BJ", "QH", "10S", "2C"]


@pytest.mark.parametrize(
    ("key", "pot", "gm"), [("pot-35", (20, 0, 10, 5, 0), 4), ("pot-85", (50, 0, 25, 10, 0), 3)]
)
def test_the_other_pots_counts_and_draws(new, key, pot, gm):
    campaign = new(key)
    assert tuple(describe(campaign.table)["pot"].values()) == pot
    campaign.perform(deal)
    shown = describe(campaign.table)
    drawn = [sum(each["chips"].values()) for each in (*shown["seats"], shown["gm"])]
    assert drawn == [3, 3, 3, 3, gm]
