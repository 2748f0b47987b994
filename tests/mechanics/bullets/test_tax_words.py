import re
import shutil
from collections import Counter

import pytest

from tablehand.catalogue import CATALOGUE
from tablehand.game.corrections import recount
from tablehand.game.log import found_in
from tablehand.game.words import line
from tablehand.mechanics.bullets.entries import Taxed
from tablehand.play.campaign import Campaign
from tests.houses import house
from tests.saves import make


def leaving(make_gm, *held):
    """Di is about to leave. The GM's Bullets come last."""
    gm = make_gm(names=("Ana", "Bo", "Cy", "Di"), house=house(mechanics=("bullets",)))
    holders = zip((1, 2, 3, 4, 0), held, strict=True)
    gm.ui.play.act(recount, {(holder, "bullet"): count for holder, count in holders})
    gm.press("4 Del")
    return gm, gm.dialog.departure["bullets"]


def test_the_dialog_and_the_log_name_those_who_are_tied(make_gm):
    gm, tax = leaving(make_gm, 5, 2, 4, 1, 0)
    assert tax.summary.text().splitlines() == [
        "1. Di hands in a Bullet.",
        "2. The GM pays 1 of the tax of 3.",
        "3. Ana pays 1 as the richest.",
        "4. Ana and Cy are tied for richest, and one of them pays 1.",
        "Tick who pays, or it is rolled.",
    ]
    gm.click(tax.pays[3])
    gm.press("Return")
    assert gm.log[0] == (
        "Di leaves: Di hands in a Bullet; the GM pays 1 of the tax of 3; "
        "Ana pays 1 as the richest; Ana and Cy are tied for richest, and Cy pays 1"
    )


@pytest.mark.parametrize(
    ("held", "steps"),
    [
        ((3, 3, 2, 3, 1), ["Di hands in 3 Bullets", "The GM pays the whole tax of 3"]),
        (
            (8, 2, 2, 0, 0),
            [
                "Di has no Bullets to hand in",
                "The GM has nothing for the tax of 3",
                "Ana pays 3 as the richest",
            ],
        ),
    ],
)
def test_with_no_tie_nothing_is_asked(make_gm, held, steps):
    _, tax = leaving(make_gm, *held)
    assert tax.summary.text().splitlines() == [f"{n}. {s}." for n, s in enumerate(steps, 1)]


def test_a_tie_that_several_pay(make_gm):
    gm = make_gm(names=("Ana", "Bo", "Cy", "Di", "Ed"), house=house(mechanics=("bullets",)))
    gm.ui.play.act(recount, {(h, "bullet"): n for h, n in enumerate((0, 4, 4, 4, 2, 1))})
    gm.press("5 Del")
    tax = gm.dialog.departure["bullets"]
    assert "Ana, Bo and Cy are tied for richest, and 2 of them pay 1 each." in tax.summary.text()
    gm.click(tax.pays[1])
    gm.click(tax.pays[3])
    gm.press("Return")
    assert gm.log[0].endswith("Ana, Bo and Cy are tied for richest, and Ana and Cy pay 1 each")


def test_an_old_save_loses_nothing_of_its_taxes(tmp_path):
    with Campaign.open(
        CATALOGUE, tmp_path / shutil.copy(make.save_of(1), tmp_path), read_only=True
    ) as old:
        entries = [record.entry for record in old.records(limit=old.head)]
    taxes = [(entry, tax) for entry in entries for tax in found_in(entry, Taxed)]
    assert taxes
    for entry, tax in taxes:
        for payer, count in Counter(tax.paid).items():
            said = rf"{re.escape(payer.in_passing)} pays (the whole tax of )?{count}\b"
            assert re.search(said, line(CATALOGUE, entry, False))
