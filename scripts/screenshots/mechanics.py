"""The pictures of each mechanic's page, from the steps that the page gives."""

from scripts.screenshots.prints import PAIR, TV, keep, side_by_side


def bullets(gm):
    gm.begin("Ctrl+2", 1)
    gm.press("1 S 2 E 3 P 4 D 4 G 2 2")
    gm.expect("Marshal Pike gives Rattler a Bullet")
    keep(gm.laptop(), "bullets")
    gm.press("X 1 P 2 P 4 Del")
    keep(gm.front(), "tax")


def decks(gm):
    gm.begin("Ctrl+3", 53, scene=("The lights of Port Sorrow", "City"))
    gm.press("1 L Return S S 2 H Return 3 S 4 M Return .")
    gm.choose("Sleeve a card", "Spades", "Ace")
    gm.press("1 M + Space Space")
    half_turned = gm.tv()
    gm.press("Space T")
    gm.expect("Doc Mercy tests the waters")
    keep(gm.laptop(), "decks")
    gm.press("V 2 M Return 4 M + Return")
    keep(side_by_side(half_turned, gm.tv()), "table-cards", PAIR)


def fate_pot(gm):
    gm.begin("Ctrl+4", 20, scene=("Under the old mission", "Crypt"))
    gm.press("D 2 Shift+D 3 W F7 1 R T")
    gm.write("11")
    gm.press("Return")
    gm.expect("Doc Mercy spends a red chip: +5")
    keep(gm.both(), "fate-pot", PAIR)


def tokens_and_turns(gm):
    gm.begin("Ctrl+7", 15)
    gm.press("D 3 A 1 R 2")
    keep(gm.laptop(), "tokens")
    gm.press("Ctrl+5 F")
    gm.write("Bandit x2, Ogre")
    gm.press("Return Space H Shift+T")
    gm.choose("1 min")
    gm.press("Esc")
    gm.expect("Doc Mercy holds")
    keep(gm.laptop(), "turns")
    gm.ui.screen.playback.countdown.left = 41
    keep(gm.tv(), "table-fight", TV)


def pools(gm):
    crew = ("Captain Imre", "Vesper", "Chief Okoro", "Six")
    gm.begin("Ctrl+0", 1, "The Long Dark", crew, ("Adrift off Tethys", "Stars"))
    gm.give_emblems(dict(enumerate(("Aviator", "Singer", "Astronaut", "Robot"), 1)))
    gm.press("D P + + + + A 2 S Esc")
    keep(gm.tv(), "table-pools", TV)


SHOOTS = (bullets, decks, fate_pot, tokens_and_turns, pools)
