import codecs
import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tablehand.catalogue import CATALOGUE as STANDARD
from tablehand.core.assets import resource
from tablehand.core.chance import DryRun
from tablehand.core.refusal import Refusal
from tablehand.game.house import start_campaign
from tablehand.game.seating import Newcomer
from tablehand.game.table import House
from tablehand.games.game import game_text, parse_game, read_game, shipped_games
from tablehand.mechanics.bullets.state import BulletOptions
from tablehand.mechanics.decks.state import Ability, CustomMove, DeckOptions
from tablehand.mechanics.tokens.shown import Shape, Tint
from tablehand.mechanics.tokens.state import TokenOptions, TokenUse
from tablehand.mechanics.turns.state import TurnOptions
from tablehand.store.packing import pack_house, pack_step
from tablehand.store.record import Record, Step
from tests.mechanics.tokens.kinds import BENNY, BOTH, FEAR, HOPE, POINT, STORY

CATALOGUE = {**STANDARD, **BOTH}
FILES = sorted(resource("games").glob("*.toml"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def parsed(text, now=None):
    return parse_game(CATALOGUE, "mine", text.encode() if isinstance(text, str) else text, now)


@each_file
def test_what_notepad_does_changes_nothing(path):
    text = path.read_text("utf-8")
    shouted = re.sub(r"(?m)^\[.*\]$|\b\w+(?= = )| set to | add ", lambda m: m[0].upper(), text)
    mixed = text.replace("[[tokens.kinds]]", "[[Tokens.Kinds]]", 1)
    for same in (
        *(shouted, mixed, text.replace("\n", "\r\n"), text.rstrip()),
        *(codecs.BOM_UTF8 + text.encode(), text.encode("utf-16")),
    ):
        assert parsed(same) == parsed(text)


@each_file
def test_a_game_that_is_written_reads_back_the_same(path):
    game = read_game(CATALOGUE, path)
    assert parsed(game_text(CATALOGUE, game.name, game.house)).house == game.house


def test_every_setting_and_any_text_survives_the_file():
    odd = 'A "b" \\ # [c] שרה'
    kinds = (BENNY, POINT, STORY, HOPE, replace(FEAR, secret=True, uses=(TokenUse(odd, 3),)))
    house = House(("bullets", "decks", "tokens", "turns"), True).having(
        BulletOptions(True, ()),
        DeckOptions(2, True, (Ability(1, odd),), (CustomMove(odd, "when", 1, "yes", "", "no"),)),
        TokenOptions(kinds),
        TurnOptions("cards", "Benny", True),
    )
    game = parsed(game_text(CATALOGUE, odd, house))
    assert (game.name, game.house) == (odd, house)


def test_applied_to_a_campaign_it_keeps_the_tables_habits_and_abilities():
    now = House(("decks",), True).having(DeckOptions(3, True, (Ability(7, "Grit"),)))
    house = parsed('[decks]\nabilities = ["Wits", "grit"]', now).house
    assert house.real_dice
    assert house.of(DeckOptions) == DeckOptions(abilities=(Ability(7, "Grit"), Ability(8, "Wits")))


def test_a_kind_takes_the_key_of_its_namesake_and_of_no_other():
    now = House(("tokens",)).having(TokenOptions((replace(HOPE, key="luck"),)))
    kinds = parsed(KIND + KIND.replace("Luck", "HOPE"), now).house.of(TokenOptions).kinds
    assert [kind.key for kind in kinds] == ["luck+", "luck"]


@each_file
def test_what_a_chat_or_a_web_page_does_changes_nothing(path):
    text = path.read_text("utf-8")
    for same in (
        f"```toml\n{text}```\n",
        text.replace(" = ", "\u00a0=\u00a0"),
        re.sub(r"= (\d+|true|false)\b", r'= "\1"', text),
        re.sub(r'((?:shape|method) = "\w+)', r"\1.", text),
        text.replace('"gem"', '"\uff47\uff45\uff4d"').replace("set to 3", "set to \uff13."),
    ):
        assert parsed(same) == parsed(text)


KIND = '[[tokens.kinds]]\nname = "Luck"\n'


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "switches nothing on. Add [bullets]"),
        ("[bulets]", "“bulets”, there is no such key. Did you mean bullets?"),
        ("[bullets]\nreset = True", "Line 2 cannot be read: “reset = True”. Write true or false"),
        ("[bullets]\nreset = 1", "bullets > “reset”, it must be true or false"),
        ("name = “Luck”", 'Line 1 cannot be read: “name = “Luck””. Use "straight quotes"'),
        ("name = Luck", 'Put words in "straight quotes"'),
        ("name: 'Luck'", "not a colon"),
        ("[turns]\n[Turns]", "Line 2 cannot be read: “[turns]”. It repeats"),
        ("[turns]\nmethod = 'card'", "Did you mean cards?"),
        ("[turns]\nmethod = 'hand'\nMETHOD = 'hand'", "it is there twice"),
        (
            '[[tokens.kinds]]\nnmae = "Luck"',
            "kinds 1 > “nmae”, there is no such key. Did you mean name",
        ),
        (KIND + "deal = ['seats sett to 3']", "“sett to” is not known. Did you mean set to?"),
        (KIND + "deal = ['seats add three']", "is not a change"),
        (KIND + "deal = ['gm add 1']", 'kinds 1 > “deal”, held_by does not list "gm". Add it'),
        (KIND + "[turns]\npays_with = 'Lukc'", "“Lukc” is not known. Did you mean Luck?"),
        (KIND + "caps = { seats = 1000 }", "from 0 to 999"),
        (KIND + "caps = { gm = 3 }", "caps > “gm”, held_by does not list"),
        (KIND + "spent_goes_to_other_side = true", "other_side”, held_by does not list"),
        (KIND + KIND.upper(), "kinds 2 > “name”, “LUCK” is there twice"),
        (KIND + "plural = ' '", "kinds 1 > “plural”, it cannot be empty"),
        (KIND + "uses = [{ name = 'a' }, { name = 'A' }]", "uses 2 > “name”, “A” is there twice"),
        (KIND + "start = 'seats add 999 + 1'", "“start”, an amount must be from 0 to 999"),
        (KIND + f"deal = {['seats add 1'] * 13}", "“deal”, an event can have at most 12"),
        (KIND + "".join(f"[[tokens.kinds.events]]\nname='{n}'\n" for n in range(13)), "most 12"),
        ("[tokens]\nkinds = []", "“kinds”, there must be from 1 to 6"),
        ("[decks]\nshines_per_card = '1.5'", "it must be a whole number"),
        ("```toml\n[bullets]\nreset = \n```", "Line 3 "),
        (KIND + "uses = [\n{ name = 'a' }", "Line 4"),
        (b"\n\nname = 'caf\xe9'", "Line 3 has a letter that cannot be read"),
        ("a = " + "[" * 5000, "too deep"),
        ("#" * 1_000_001, "at most 1 MB"),
    ],
    ids=lambda each: repr(each)[:24],
)
def test_a_mistake_is_refused_with_its_place_and_a_fix(text, said):
    with pytest.raises(Refusal, match=re.escape(said)):
        parsed(text)


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    for path, why in ((tmp_path, "not a file"), (tmp_path / "none.toml", "No such file")):
        with pytest.raises(Refusal, match=why):
            read_game(CATALOGUE, path)


_SCRAPS = st.one_of(
    st.text(max_size=6),
    st.sampled_from(
        ['"', "[", "]", "{", "}", "=", "\n", "-1", "1e9", "true", "N", "9" * 30, "\\u0000"]
    ),
)


@settings(max_examples=600)
@given(st.sampled_from(FILES), st.floats(0, 1), st.integers(0, 12), _SCRAPS)
def test_any_edit_gives_a_game_that_can_be_saved_or_a_refusal_with_a_place(path, at, cut, scrap):
    text = re.sub(r" *#.*", "", path.read_text("utf-8"))
    place, game, refusal = int(at * len(text)), None, None
    try:
        game = parsed(text[:place] + scrap + text[place + cut :])
    except Refusal as error:
        refusal = str(error)
    if game:
        assert parsed(game_text(CATALOGUE, game.name, game.house)).house == game.house
        table, entry = start_campaign(CATALOGUE, DryRun(), "T", [Newcomer("Ada")], game.house)
        step = Step(Record(1, 0, 1, entry), table, 1)
        assert pack_step(step).body
        assert pack_house(step).body
    else:
        assert not refusal.startswith("Under [tokens]")  # which would name no kind
        assert re.match(r"Line \d+ |At .*“|Under \[|The key “|It switches nothing on", refusal)


def test_the_manual_lists_every_key_of_a_game_file():
    docs = Path(__file__).parents[2] / "docs"
    page = (docs / "game-files.md").read_text("utf-8")
    example = parsed(page.split("```toml")[1].split("```")[0])
    words = {*get_args(Shape), *get_args(Tint)}
    for game in (example, *shipped_games(CATALOGUE)):
        here = replace(game.house, mechanics=tuple({*game.house.mechanics} - {"fate"}))
        words |= set(re.findall(r"(\w+) = ", game_text(CATALOGUE, "", here)))
    assert {word for word in words if not re.search(rf"\b{word}\b", page)} == set()
