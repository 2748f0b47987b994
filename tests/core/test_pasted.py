import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablehand.core.pasted.entries import read_entries
from tablehand.core.pasted.names import read_name, readings
from tablehand.core.refusal import Refusal
from tablehand.game.seating import Newcomer

THREE = [("Doc Mercy", ""), ("Rattler", ""), ("Ada", "")]
PLAYED = [("Doc Mercy", "Sam"), ("Rattler", ""), ("Ada", "Kim")]


def read_names(text, room=12):
    return readings(text)[0].seated(room)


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
        "Doc Mercy / Rattler / Ada",
        "Doc Mercy/Rattler/Ada",
        "Doc Mercy | Rattler | Ada",
        "Doc Mercy · Rattler · Ada",
        "Doc Mercy and Rattler and Ada",
        "Tonight we have: Doc Mercy, Rattler, and Ada.",
        "Doc Mercy, Rattler y Ada",
        "1.\tDoc Mercy\na.\tRattler\nb.\tAda",
        "1.\tDoc Mercy\n\ta.\tRattler\n\t\ti.\tAda",
        "\uf0b7\tDoc Mercy\no\tRattler\n\uf0a7\tAda",
        "1.\tPlayers\n1.1\tDoc Mercy\n1.2\tRattler\n1.3\tAda",
        "a) Doc Mercy\nb) Rattler\nc) Ada",
        "A. Doc Mercy\nB. Rattler\nC. Ada",
        "## The posse\n\n- **Doc Mercy**\n- `Rattler`\n- Ada\n---",
        "| Who |\n|---|\n| Doc Mercy |\n| Rattler |\n| Ada |",
        "1️⃣ Doc Mercy\n2️⃣ Rattler\n3️⃣ Ada",
        "\u200e- Doc Mercy\n- \u2068Rattler\u2069\n- Ada",
        "[03/12/2026, 19:02:11] Sam: Doc Mercy, Rattler, Ada",
        "Sam — Today at 7:02 PM\nDoc Mercy\nRattler\nAda",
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
        "Doc Mercy, played by Sam\nRattler\nAda (played by Kim)",
        "Doc Mercy, played by Sam, Rattler, Ada - played by Kim",
        "Doc Mercy (Sam)\nRattler\nAda (Kim)",
        "- Doc Mercy – Sam\n- Rattler\n- Ada – Kim",
        "Sam: Doc Mercy\nRattler\nKim: Ada",
        "| Player | Character |\n|:--|--:|\n| Sam | **Doc Mercy** |\n| | Rattler |\n| Kim | Ada |",
        "Posse\n\nWho | By\n--- | ---\nDoc Mercy | Sam\nRattler |\nAda | Kim",
        "Joueur;Personnage\nSam;Doc Mercy\n;Rattler\nKim;Ada",
        "玩家\t角色\nSam\tDoc Mercy\n\tRattler\nKim\tAda",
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
        "Hero",
        "J. Pike",
        "Ortega y Gasset",
        "Butch and the Kid",
        "ジョン・スミス",
        "Doc (old, tired)",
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


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("阿明，小红，老王", "阿明 小红 老王"),
        ("角色：阿明、小红和老王。", "阿明 小红 老王"),
        ("1、阿明\n2、小红", "阿明 小红"),
        ("一、阿明\n二、小红", "阿明 小红"),
        ("①さくら\n②和也", "さくら 和也"),
        ("علي، سارة، عمر", "علي سارة عمر"),
        ("١. علي\n٢. سارة", "علي سارة"),
        ("Аня, Борис и Вера", "Аня Борис Вера"),
        ("राम, सीता और गीता।", "राम सीता गीता"),
    ],
)
def test_lists_are_read_in_any_script(text, wanted):
    assert pairs(text) == [(name, "") for name in wanted.split()]


@pytest.mark.parametrize(
    ("text", "first", "other"),
    [
        ("Ana and Ben", "Ana; Ben", "Ana and Ben"),
        ("Ana & Ben", "Ana & Ben", "Ana; Ben"),
        ("Ana / Ben", "Ana=Ben", "Ana; Ben"),
        ("Doc, played by Sam", "Doc=Sam", None),
        ("Mercy, Doc", "Mercy; Doc", "Mercy, Doc"),
        ("Doc, Sam\nAda, Kim", "Doc; Sam; Ada; Kim", "Doc=Sam; Ada=Kim"),
        ("Doc (Sam)", "Doc (Sam)", "Doc=Sam"),
        ("Sam\tDoc\nKim\tAda", "Sam=Doc; Kim=Ada", "Doc=Sam; Ada=Kim"),
        ("Hahmo\tPelaaja\nDoc\tSam", "Hahmo=Pelaaja; Doc=Sam", "Doc=Sam"),
        ("Gulch\nMay\nDoc\tSam", "Gulch; May; Doc=Sam", "Doc=Sam"),
        ("Ana, Ben & Cy", "Ana; Ben; Cy", "Ana; Ben & Cy"),
        ("@Ana @Ben", "Ana; Ben", "@Ana @Ben"),
        ("阿明 小红", "阿明 小红", "阿明; 小红"),
        ("Hero\nAna", "Hero; Ana", "Ana"),
        ("Hero\tSam\nAna\tKim", "Hero=Sam; Ana=Kim", "Ana=Kim"),
        ("Name\nAna", "Ana", "Name; Ana"),
        ("1.\tAna\na.\tScout\n2.\tBen", "Ana; Scout; Ben", "Ana; Ben"),
        ("- Town\n  - Ana\n  - Ben", "Town; Ana; Ben", "Ana; Ben"),
        ("3/12/26, 19:02 - Sam: Doc\n3/12/26, 19:03 - Kim: Ada", "Doc=Sam; Ada=Kim", "Doc; Ada"),
        ("Sam  7:02 PM\nDoc\n\nKim, [03.12.2026 19:03]\nAda", "Doc=Sam; Ada=Kim", "Doc; Ada"),
        ("1. Ana\n2. Ben", "Ana; Ben", None),
        ("Character\tPlayer\nDoc\tSam", "Doc=Sam", None),
    ],
)
def test_another_reading_is_offered_only_where_there_is_one(text, first, other):
    found = ["; ".join("=".join(filter(None, n)) for n in each.names) for each in readings(text)]
    assert found[0] == first
    assert other in found[1:] if other else len(found) == 1


def test_a_field_for_one_character_reads_one():
    assert read_name("Smith and Wesson") == ("Smith and Wesson", "")
    assert read_name("Doc, played by Sam") == ("Doc", "Sam")
    assert read_name(" ") is None
    with pytest.raises(Refusal, match="one name"):
        read_name("Ana\nBen")


@pytest.mark.parametrize(
    "text",
    [
        "Grit 2\nQuick wits 3",
        "Abilities:\r\n- Grit: 2\r\n- Quick wits (3)\r\n",
        "a.\tGrit +2\nb.\tQuick wits - 3",
        "Ability\tScore\nGrit\t2\nQuick wits\t3",
        "| Stat | N |\n|-|-|\n| Grit | 2 |\n| Quick wits | 3 |",
    ],
)
def test_entries_come_with_their_numbers(text):
    assert [(e.name, e.number) for e in read_entries(text)] == [("Grit", 2), ("Quick wits", 3)]


def test_an_entry_keeps_its_commas_and_a_number_of_its_own():
    assert [each.name for each in read_entries("Duck, and run\nPlan 9")] == [
        "Duck, and run",
        "Plan 9",
    ]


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


PIECES = [*'ab1 .-/|()*\t\n,;":•、“”', " and ", "Hero", "Name", "Player", "7:02", " played by "]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_clean_names_or_a_refusal(text):
    for reading in readings(text):
        assert all(Newcomer(*each) == Newcomer(*each).cleaned() for each in reading.names)
    assert all(each.name for each in read_entries(text))
