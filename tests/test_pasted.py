import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablehand.pasted import read_names
from tablehand.rules.refusal import Refusal

THREE = [("Doc Mercy", ""), ("Rattler", ""), ("Ada", "")]
PLAYED = [("Doc Mercy", "Sam"), ("Rattler", ""), ("Ada", "Kim")]


def pairs(text, room=12):
    return [(each.name, each.player) for each in read_names(text, room)]


def names(text):
    return [each.name for each in read_names(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Doc Mercy\nRattler\nAda",
        "\ufeffDoc\u00a0Mercy\u00a0\r\n\r\n  Rattler\u200b\r\nAda\r\n",
        "Doc Mercy\rRattler\u2028Ada",
        "Doc Mercy, Rattler, Ada",
        "Doc Mercy,Rattler,Ada,",
        "Doc Mercy; Rattler; Ada",
        "Doc Mercy, Rattler and Ada",
        "Doc Mercy, Rattler, and Ada",
        "Doc Mercy, Rattler,\nAda",
        "Doc Mercy,\nRattler,\nAda",
        "Party: Doc Mercy, Rattler, Ada",
        "Here is who we have:\n- Doc Mercy\n- Rattler\n- Ada",
        "1. Doc Mercy\n2) Rattler\n(3) Ada\n4.",
        "1.Doc Mercy\n2 - Rattler\n3: Ada",
        "1 Doc Mercy\n2 Rattler\n3 Ada",
        "#1 Doc Mercy\n#2 Rattler\n#3 Ada",
        "1. Doc Mercy, 2. Rattler, 3. Ada",
        "• Doc Mercy\n* Rattler\n- [x] Ada",
        "-Doc Mercy\n-Rattler\n-Ada",
        "•\tDoc Mercy\n•\tRattler\n•\tAda",
        "Doc Mercy\tRattler\tAda",
        "\tDoc Mercy\t\n\tRattler\t\n\tAda\t\n",
        "Name\nDoc Mercy\nRattler\nAda",
        "Character\tClass\nDoc Mercy\tMedic\nRattler\tScout\nAda\tNun",
        '"Doc Mercy"\n"Rattler"\n"Ada"',
        '"Doc\nMercy"\nRattler\nAda',
    ],
)
def test_a_list_is_read_however_it_is_laid_out(text):
    assert pairs(text) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Doc Mercy\tSam\nRattler\t\nAda\tKim\n",
        "Doc Mercy\tSam\nRattler\nAda\tKim\tNun",
        "1\tDoc Mercy\tSam\n2\tRattler\n3\tAda\tKim",
        "1. Doc Mercy\tSam\n2. Rattler\n3. Ada\tKim",
        "Character\tPlayer\nDoc Mercy\tSam\nRattler\t\n\t\nAda\tKim",
        "Our posse\n\n#\tPLAYER\tCharacter name\n1\tSam\tDoc Mercy\n2\t\tRattler\n3\tKim\tAda",
        "Name\tCharacter\nSam\tDoc Mercy\n\tRattler\nKim\tAda",
        "Name, Player\nDoc Mercy, Sam\nRattler\nAda, Kim",
        '"Character";"Player"\r\n"Doc Mercy";"Sam"\r\n"Rattler";""\r\n"Ada";"Kim"\r\n',
        "Doc Mercy,Sam\nRattler,\nAda,Kim",
        "```tsv\nDoc Mercy\t\tSam\nRattler\t\t\nAda\t\tKim\n```",
        "Doc Mercy / Sam\nRattler /\nAda played by Kim",
        "Doc Mercy / Sam, Rattler, Ada | Kim",
        "Character / Player\nDoc Mercy / Sam\nRattler\nAda / Kim",
    ],
)
def test_players_come_with_their_characters(text):
    assert pairs(text) == PLAYED


@pytest.mark.parametrize(
    "name",
    [
        "<s>Smith & Wesson",
        "50 Cent",
        "1 Eyed Jack",
        "Two-Bit",
        "=SUM(1)",
        "-Dash",
        "+1",
        "3.14",
        "7",
        "AC/DC",
        "👩‍🚀 Zoë",
        "שרה לוי",
        '"Doc" Holliday',
        'Jim "Slim"',
        "Smith and Wesson",
        "Sam Hill, Jr.",
        "Rattler (the Younger)",
    ],
)
def test_a_name_stays_as_typed(name):
    assert names(name) == [name]
    assert names(f"{name}\nAda") == [name, "Ada"]
    assert names(f"1. Ada\n2. {name}") == ["Ada", name]
    assert names(f"{name}, Ada, Bo") == [name, "Ada", "Bo"]
    assert pairs(f"{name}\tSam\nAda\t{name}") == [(name, "Sam"), ("Ada", name)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Ada\nRattler, the Younger\nBo", ["Ada", "Rattler, the Younger", "Bo"]),
        ("Ada\nBo, Terror of Dust and Bone", ["Ada", "Bo, Terror of Dust and Bone"]),
        ("- Mercy, Doc\n- Pike, Marshal", ["Mercy, Doc", "Pike, Marshal"]),
        ("Mercy, Doc; Pike, Marshal", ["Mercy, Doc", "Pike, Marshal"]),
        ('"Mercy, Doc", Ada', ["Mercy, Doc", "Ada"]),
        ('"Jim ""Slim"", Esq"\tSam', ['Jim "Slim", Esq']),
        ('"Mercy, Doc" / Sam', ["Mercy, Doc"]),
        ("Ada, Bo\nCy, Di", ["Ada", "Bo", "Cy", "Di"]),
        ("Ada, Bo, Cy\nDi", ["Ada", "Bo", "Cy", "Di"]),
    ],
)
def test_a_comma_splits_a_list_but_not_a_name(text, wanted):
    assert names(text) == wanted


def test_nothing_typed_is_no_names():
    assert read_names(" \n\u00a0\n,\n") == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ada\n\n" + "x" * 61, "Line 3: A name can have at most 60 characters; this one has 61."),
        ("Names:\nAda / " + "x" * 61, "Line 2: A player's name can have at most 60"),
        ("Ada\tKim\n\tSam", "Line 2: “Sam” has no character."),
        ("Ada\nBo\ud800", "Line 2: A name holds a broken character."),
        ("Ada\n" * 13, "That is 13 names, and the table has room for 12"),
        ("x" * 30_000, "too much text"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_names(text)


def test_a_full_table_says_so():
    with pytest.raises(Refusal, match="1 name, and the table is full"):
        read_names("Ada", 0)


@given(st.text(alphabet='ab1 .-/\t\n,;":•', max_size=30))
def test_any_text_gives_clean_names_or_a_refusal(text):
    with contextlib.suppress(Refusal):
        assert all(each == each.cleaned() for each in read_names(text))
