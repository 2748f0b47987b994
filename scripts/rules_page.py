"""Writes docs/rules.md from the rulebook files: python scripts/rules_page.py"""

from pathlib import Path

from tablehand.catalogue import CATALOGUE
from tablehand.game.table import House
from tablehand.gm.help.rulebook import rulebook
from tablehand.mechanics.decks.rules.moves import clean_odds

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
OPENING = """\
<!-- Written by scripts/rules_page.py from resources/rules.toml and each mechanic's \
rulebook.toml. Edit those, not this page. -->

# The rules

Tablehand keeps five mechanics, and a campaign uses any of them. \
It is an unofficial aid: it has no tie to the games' authors and does not replace their books. \
`F1` in the app shows these rules with your own table's settings.

| Label | Means |
|---|---|
| **Book** | What the game itself says, retold. |
| **Ruling** | Tablehand's decision, where the game's text gives no answer. |
| **Switch** | Yours to change under House rules. This page gives a new campaign's setting. |
"""


def odds() -> str:
    counts = range(1, 7)
    return "\n".join(
        (
            "### The odds from a fresh deck\n",
            f"| Cards turned | {' | '.join(map(str, counts))} |",
            "|---" * (len(counts) + 1) + "|",
            f"| Clean | {' | '.join(f'{clean_odds(count):.1%}' for count in counts)} |\n",
        )
    )


def page() -> str:
    parts = [OPENING]
    for section, heading in rulebook(CATALOGUE, House(tuple(CATALOGUE))).items():
        parts.append(f"## {heading.title}\n\n{heading.credit}\n")
        for rule in heading.rules:
            kinds = {"Book": rule.book, "Ruling": rule.ruling, "Switch": rule.setting}
            lines = "".join(f"- **{kind}:** {text}\n" for kind, text in kinds.items() if text)
            parts.append(f"### {rule.number}. {rule.title}\n\n{lines}")
        if section == "decks":
            parts.append(odds())
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
