"""The manual leads nowhere that does not exist, and says what the app does."""

import re
import sys
from pathlib import Path

import pytest

from scripts import keys_page
from tablehand.catalogue import CATALOGUE
from tablehand.games.game import parse_game, shipped_games

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])


def unfenced(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def links(page):
    """Each file and anchor that it names, other than on the web."""
    for target in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`]*`", "", unfenced(page))):
        if not re.match(r"https?://", target):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", unfenced(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_anchor_and_picture_resolves(page):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert set(PAGES) - {path for path, _ in links(ROOT / "README.md")} == {ROOT / "README.md"}


def test_every_picture_is_used_and_has_a_script_and_together_they_are_small():
    pictures = set((DOCS / "images").iterdir())
    scripts = "".join(each.read_text("utf-8") for each in ROOT.glob("scripts/screenshots/*.py"))
    assert pictures - {path for page in PAGES for path, _ in links(page)} == set()
    assert [each.name for each in pictures if f'"{each.stem}"' not in scripts] == []
    assert 0 < sum(each.stat().st_size for each in pictures) < 5_000_000


@pytest.mark.skipif(sys.platform != "linux", reason="other systems name their keys differently")
def test_the_keys_page_is_up_to_date(qapp):
    if qapp.platformName() != "offscreen":
        pytest.skip("a desktop adds keys of its own")
    assert keys_page.PAGE.read_text("utf-8") == keys_page.page(), "run scripts/keys_page.py"


def test_the_table_of_games_has_each_one_in_order():
    rows = re.findall(r"^\| (.+?) \| (.+?) \|.*`(.+)` \|$", unfenced(DOCS / "games.md"), flags=re.M)
    assert rows == [(game.name, game.played_by, game.key) for game in shipped_games(CATALOGUE)]


def test_the_examples_of_game_files_can_be_played():
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "game-files.md").read_text("utf-8"), re.S)
    games = [parse_game(CATALOGUE, "example", each.encode()) for each in examples]
    assert [game.house.mechanics for game in games] == [("tokens", "turns"), ("fate",)]
