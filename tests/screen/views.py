"""Public views for the screen's tests: an ordinary table, a crowded one, and every moment."""

from tablehand.catalogue import CATALOGUE
from tablehand.core.looks import Avatar
from tablehand.mechanics.bullets.shown import (
    BULLET_TOKEN,
    BulletsInPlay,
    BulletsShown,
    ContestProp,
    ThrowShown,
)
from tablehand.mechanics.decks.shown import (
    SHINE_TOKEN,
    CardsProp,
    DeckShown,
    LatestMove,
    PilesShown,
    ShuffleProp,
)
from tablehand.mechanics.fate.shown import (
    CHIP_BACK,
    BacksShown,
    ChipsShown,
    Earned,
    EarningsProp,
    LegendProp,
    LegendsShown,
)
from tablehand.public.view import (
    GM_KEY,
    Actor,
    Flight,
    GravesProp,
    Moment,
    Plaque,
    PortraitsProp,
    PublicView,
    ReserveProp,
    TakenBackProp,
    Token,
    TokensProp,
)
from tablehand.screen.paint.figures import Art, Words
from tests.random_play import new_table

NAMES = ("Doc Mercy", "Rattler", "Sister Ada", "Two-Bit", "Marshal Pike", "Juniper") * 2
LONG_NAME = "Wilhelmina Montgomery-Whitlock of the Western Wastes, Junior"
LONG_TEXT = "You get across, but the rope frays and somebody has to stay behind to hold it. " * 5
COLOURS = ("white", "green", "red", "blue", "legend")
CARDS = ("9S", "4D", "10H", "AC", "2S", "7D", "8C", "3H", "5S", "6D", "10C", "QH")
ALL = ("bullets", "decks", "fate")
HINTS = {key: CATALOGUE[key].public.hints(new_table()) for key in ALL}


def seat(index, mechanics, crowded):
    piles = PilesShown(41 - index, 11 + index, CARDS[-1 - index])
    if crowded:
        name, away = LONG_NAME, ("", "Gone home", "Absent")[index % 3]
        bullets = BulletsShown((20, 7, 36)[index % 3], (3, 3, 0)[index % 3])
        deck = DeckShown(None if index == 2 else piles, CARDS[: 12 - index], 120, index % 2 == 0)
        chips = (COLOURS * 12)[: (10, 5, 60)[index % 3]]
    else:
        name, away = NAMES[index], ""
        bullets = BulletsShown((2, 4, 1, 2, 0, 3)[index % 6], int(index == 3))
        deck = DeckShown(piles, ("AS",) * (index == 4), index % 3, index == 1)
        chips = (COLOURS * 2)[index % 5 :][: 3 - index % 4]
    parts = zip(ALL, (bullets, deck, ChipsShown(chips)), strict=True)
    return Plaque(
        index + 1, name, tuple(p for m, p in parts if m in mechanics), away, Avatar(index, index)
    )


def held(plaque, kind):
    return next(each for each in plaque.holdings if isinstance(each, kind))


def table(moment=None, seats=5, mechanics=ALL, npcs=0, crowded=False):
    gm = (BulletsShown(24 if crowded else 3), BacksShown(112 if crowded else 5))
    gm = tuple(held for held in gm if held.mechanic in mechanics)
    move = (
        LatestMove(LONG_NAME, CARDS, False) if crowded else LatestMove("Two-Bit", CARDS[:3], True)
    )
    commons = (BulletsInPlay(15), move, LegendsShown(1))
    return PublicView(
        title=LONG_NAME if crowded else "The Dry Gulch Job",
        session=1234 if crowded else 4,
        seats=tuple(seat(index, mechanics, crowded) for index in range(seats)),
        gm=Plaque(GM_KEY, "GM", gm) if gm else None,
        npcs=tuple(
            Plaque(
                -1 - index,
                LONG_NAME if crowded else "Black Jack",
                (BacksShown(2),),
                "",
                Avatar(9, 12),
            )
            for index in range(npcs)
        ),
        notice="Roll open" if crowded else "",
        moment=moment,
        commons=tuple(each for each in commons if each.mechanic in mechanics),
        hints=tuple(hint for key in mechanics for hint in HINTS[key]),
    )


def moments(seats=5, crowded=False):
    """One of each kind, by name. Their flights agree with `table`'s holdings."""
    who = LONG_NAME if crowded else "Sister Ada"
    view = table(seats=seats, crowded=crowded)
    dealt = [
        Flight(Token("fate", chip), "reserve", s.key)
        for s in view.seats
        for chip in held(s, ChipsShown).chips[:4]
    ]
    earned = tuple(
        Earned(
            s.name,
            (4, 1, 6, 3, 5, 2, 2, 6, 1, 3)[: len(held(s, ChipsShown).chips)],
            s.key % 2,
            1700,
            12_400,
        )
        for s in view.seats
    )
    throws = (
        ThrowShown(who, (6, 5), 11, True),
        ThrowShown("GM", () if crowded else (2, 4), 6, False),
    )
    hand = CARDS if crowded else ("9S", "4D", "QH")
    safe = (*CARDS[:11], "AH") if crowded else CARDS[:4]
    move = f"{who} · Danger 2 · riding tall +1"
    tax = [Flight(BULLET_TOKEN, "stage", GM_KEY)] * 4 + [Flight(BULLET_TOKEN, GM_KEY, "away")] * 2
    kinds = {
        "announce": (move, "", "", "plain", CardsProp((None,) * len(hand))),
        "bust": (move, "BUST", "No, and…", "bad", CardsProp(hand)),
        "perks": (move, "CLEAN", "Yes, and…", "good", CardsProp(safe, 0, len(safe) - 2)),
        "waters": (f"{who} tests the waters", "CLEAN", "Yes, and…", "good", CardsProp(safe, 3, 1)),
        "shuffle": (f"{who} shuffles", "", "A fresh deck", "plain", ShuffleProp()),
        "spend": (
            *(f"{who} spends a Bullet", "", "It goes to the GM", "plain"),
            TokensProp(BULLET_TOKEN, 20 if crowded else 1),
            (Flight(BULLET_TOKEN, 3, GM_KEY),),
        ),
        "tax": (
            *(
                f"{who} is gone",
                "THE TAX",
                "3 Bullets leave play",
                "bad",
                TokensProp(BULLET_TOKEN, 3),
            ),
            (*tax, Flight(BULLET_TOKEN, 2, "away")),
        ),
        "chip": (
            *(f"{who} spends a red chip", "+4 TO THE TOTAL", "The GM draws from the pot", "good"),
            TokensProp(Token("fate", "legend"), 1, 4, 2)
            if crowded
            else TokensProp(Token("fate", "red"), 1, 4),
            (Flight(Token("fate", "red"), 3, "stage"), Flight(CHIP_BACK, "reserve", GM_KEY)),
        ),
        "shine": (
            *(f"{who} gains a Shine", "", "", "gold", TokensProp(SHINE_TOKEN)),
            (Flight(SHINE_TOKEN, "away", 3),),
        ),
        "deal": (
            *("The pot goes round", "THE DEAL", "", "gold", ReserveProp("fate")),
            (*dealt, *[Flight(CHIP_BACK, "reserve", GM_KEY)] * 5),
        ),
        "legend": ("A mighty deed", "A LEGEND", "It goes into the pot", "gold", LegendProp()),
        "contest": ("A contest", f"{who} wins", "The higher 2d6", "gold", ContestProp(throws)),
        "earnings": ("Session 4 is over", "EXPERIENCE", "", "gold", EarningsProp(earned)),
        "gift": (
            *(f"{who} gives", "A GIFT", "", "gold"),
            TokensProp(BULLET_TOKEN, 6 if crowded else 2, giver=Actor(), taker=Actor(Avatar(2, 2))),
        ),
        "reward": (
            *(f"{who} is rewarded", "A REWARD", "", "gold"),
            TokensProp(Token("fate", "red"), taker=Actor(Avatar(2, 2)), prize=True),
        ),
        "death": (
            f"{who} dies",
            "REST IN PEACE",
            "",
            "bad",
            GravesProp((who,) * (1 + 4 * crowded)),
        ),
        "faces": (
            "They join",
            "WELCOME",
            "",
            "good",
            PortraitsProp((Avatar(),) * (1 + 11 * crowded)),
        ),
        "undo": (f"{who}'s move", "TAKEN BACK", "", "plain", TakenBackProp()),
        "plain": (f"{who} sits down", "WELCOME", "Three Bullets join the game", "gold"),
    }
    return {
        name: Moment(
            head, verdict, LONG_TEXT if crowded else detail, *rest, spotlight=(3,), beat=beat
        )
        for beat, (name, (head, verdict, detail, *rest)) in enumerate(kinds.items(), 1)
    }


def texts(frame):
    return [sprite.figure.text for sprite in frame if isinstance(sprite.figure, Words)]


def drawings(frame, paint, taller_than=0):
    """What each drawing of one kind shows, such as a card's name."""
    figures = (sprite.figure for sprite in frame)
    return [
        f.what[0] for f in figures if isinstance(f, Art) and f.paint is paint and f.h > taller_than
    ]
