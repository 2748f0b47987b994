"""Any screen, any name, and no thumb."""

from tablehand.mechanics.bullets.rules.actions import spend
from tablehand.mechanics.decks.state import Ability
from tests.houses import house
from tests.mechanics.turns.fights import house_of
from tests.phones.browser.chromium import expect

SIZES = ((320, 454), (390, 664), (568, 270), (844, 340), (820, 1100), (1180, 750))
NAMES = ("<b>Doc</b> & Co", "W" * 24, "שרה הזריזה", '"><img src=x> 🤠')
# Every control is large enough, within the screen's width, and not hidden behind another.
FAULTS = """() => {
  const scope = document.querySelector(".sheet") || document.querySelector("main");
  const faults = [...scope.querySelectorAll("button, input, select")].flatMap((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, right, top, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return [
      Math.min(width, height) < 43.5 && "small",
      (left < 0 || right > innerWidth) && "cut off",
      !control.contains(hit) && "covered",
    ].filter(Boolean).map((fault) => `${fault}: ${control.ariaLabel || control.outerHTML}`);
  });
  const content = document.querySelector(".content");
  content.scrollTop = 0;
  const big = scope.querySelector(".big")?.getBoundingClientRect();
  if (big?.bottom > innerHeight) faults.push("the large button needs a scroll");
  for (const card of document.querySelectorAll(".card")) {
    const { left, right } = card.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push("a card is cut off");
  }
  return faults;
}"""


def fits(player):
    player.ready()
    faults = {}
    for size in SIZES:
        player.resize(*size)
        faults[size] = player.page.evaluate(FAULTS)
    assert {size: found for size, found in faults.items() if found} == {}


def test_every_view_fits_every_screen(make_gm, make_room, make_player, no_hurry):
    gm = make_gm(names=NAMES, house=house(house_of("all-three"), abilities=(Ability(1, "Grit"),)))
    gm.hand(2, "white", "white", "green", "red", "blue")
    player = make_player(make_room(gm.ui))
    player.shows("Who are you playing?")
    fits(player)
    fits(player.sit(NAMES[1]))
    player.tap("Give a Bullet")
    fits(player)
    player.tap("Close")
    player.tap("Chips", "tab")
    fits(player)
    gm.press("Ctrl+2 2 H + + + + Shift+Return")
    player.shows("Draw 7", "button")
    fits(player)
    player.tap("Draw 7")
    player.tap("Turn the rest")
    expect(player.page.locator(".card.up")).to_have_count(7)
    fits(player)


def test_a_fight_by_numbers_fits_every_screen(seated):
    gm, player = seated("bennies", method="numbers", pays_with="", real_dice=True)
    gm.press("Ctrl+5 Space")
    player.shows("Your number", "spinbutton")
    fits(player)


def test_on_its_side_the_table_is_in_sight_as_far_as_there_is_room(seated):
    gm, player = seated("bennies")
    gm.press("Ctrl+4 D")
    player.shows("For", "combobox")
    glance = player.page.locator(".glance")
    player.resize(844, 390)
    expect(glance.locator(".faces")).to_be_in_viewport(ratio=0.99)
    player.resize(568, 270)
    expect(glance.locator(".news")).to_be_in_viewport(ratio=0.99)
    expect(glance.locator("li").first).not_to_be_in_viewport()
    player.resize(390, 664)
    expect(glance).to_have_count(0)


def test_no_line_of_long_news_is_sliced_and_a_scroll_shows_it_all(seated):
    gm, player = seated("bullets")
    gm.ui.play.act(spend, 1, "", "Over the wall and far away. " * 6)
    player.sees("Over the wall")
    news = player.page.locator(".table .news p")
    for size in ((320, 568), (390, 664), (390, 844)):
        player.resize(*size)
        expect(news).to_be_in_viewport(ratio=1)
    player.resize(390, 664)
    player.page.locator(".content").evaluate("each => each.scrollTo(0, 999)")
    player.until(lambda: news.evaluate("each => each.clientHeight > 50"))
    expect(news).to_be_in_viewport(ratio=1)


def test_names_stay_text(make_gm, make_room, make_player, no_hurry):
    player = make_player(make_room(make_gm(names=NAMES).ui)).sit(NAMES[0])
    assert player.page.title() == f"{NAMES[0]} · Tablehand"
    player.tap("Give a Bullet")
    player.tap(NAMES[3], "radio")
    player.tap("Give a Bullet")
    expect(player.page.locator(".news")).to_contain_text(NAMES[0])
    expect(player.page.locator(".faces .name")).to_contain_text(list(NAMES[1:]))
    expect(player.page.locator("b:text-is('Doc'), img[src=x]")).to_have_count(0)


def test_a_keyboard_is_enough(gm, room, make_player):
    player = make_player(room)

    def reach(name, role="button"):
        player.shows(name, role)
        for _ in range(20):
            if player.named(role, name).evaluate("each => each === document.activeElement"):
                return
            player.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    reach("Rattler")
    player.press("Enter")
    expect(player.named("heading", "Waiting for the GM")).to_be_focused()
    room.link.admit(room.link.requests[0].id)
    reach("Give a Bullet")
    player.press("Enter")
    player.press("Escape")
    expect(player.button("Give a Bullet")).to_be_focused()
    player.press("Enter")
    reach("Doc Mercy", "radio")
    player.press("ArrowDown")
    player.press("Enter")
    player.shows("2 Bullets")
    assert gm.bullets[:3] == [3, 2, 4]
    reach("Bullets", "tab")
    player.press("ArrowRight")
    player.shows("Cards", "tabpanel")
