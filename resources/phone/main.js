// Takes in what the GM's computer sends, and puts the page together.

import { answered, buzz, lostTheAnswer, rest, speak, toast } from "./acts.js";
import { fetchLostAgain, picture } from "./art.js";
import { h, patch } from "./dom.js";
import * as door from "./door.js";
import { askingBar, handView } from "./hand.js";
import { withFlights } from "./heaps.js";
import { start } from "./link.js";
import { sheetKeys, sheetView } from "./sheets.js";
import {
  bringForward,
  change,
  faceOf,
  filledIn,
  frontHand,
  frontPanel,
  hands,
  renderWith,
  state,
} from "./state.js";
import { catchUp, inItsTime } from "./suspense.js";
import { tableView } from "./table.js";

const app = document.getElementById("app");
let lastSeen = null; // the last page that was not blank
let opener = null; // the control that opened the sheet

function hear(message) {
  if (message.type === "page") inItsTime(filledIn(message), turnTo);
  if (message.type === "answer") {
    catchUp(); // an answer speaks of the page that came before it
    answered(message);
  }
  if (message.type === "closing") change({ closing: message.why });
}

function linked(link) {
  catchUp();
  change({ link });
  if (link === "open") {
    fetchLostAgain();
    change({ closing: "" });
  } else lostTheAnswer();
  if (link === "outdated") {
    change({ page: null, sheet: null });
    speak("");
  }
}

function turnTo(page) {
  change({ page });
  if (page.blank) return speak("Eyes on the GM");
  const before = lastSeen;
  const inFront = frontPanel(frontHand());
  const earlier = (panel) =>
    before?.hands.flatMap((hand) => hand.panels).find((each) => each.path === panel.path);
  lastSeen = page;

  for (const hand of hands()) {
    if (before && !before.hands.some((each) => each.seat === hand.seat)) bringForward(hand.seat);
  }
  const changed = (what) =>
    hands()
      .flatMap((hand) => hand.panels.map((panel) => ({ hand, panel })))
      .filter(({ panel }) => panel[what] && panel[what] !== earlier(panel)?.[what]);
  // Mere news, such as a card that is dealt, gives way to whatever the table is waiting for.
  const awaited = (panel) => panel?.cue && (panel.tone || "plain") !== "plain";
  const urgent = changed("cue").filter(({ panel }) => awaited(panel));
  const cued = urgent.length || awaited(inFront) ? urgent : changed("cue");
  const cue = cued.find(({ panel }) => panel === inFront) || cued[0];
  // Nothing takes the place of cards that are being turned.
  if (cue && cue.panel !== inFront && !inFront?.offers.some((offer) => offer.role === "turn")) {
    bringForward(cue.hand.seat, cue.panel.key);
    if (before) rest();
  }
  // A panel that comes or goes must not change which one is in front.
  const [hand, panel] = [frontHand(), frontPanel(frontHand())];
  if (panel) bringForward(hand.seat, panel.key);
  if (!before) return;

  if (cue && !state.pending) buzz([90, 60, 90]);
  if (cue && state.toast?.tone === "good") change({ toast: null }); // a nudge that is overtaken
  const nudged = changed("nudge").find((each) => each.panel !== panel);
  if (nudged) {
    const whose = nudged.hand === hand ? "" : `${faceOf(nudged.hand.seat).name}: `;
    toast(whose + nudged.panel.nudge, "good");
    if (!cue) buzz(60);
  }
  if (hand && page.turned_away && page.turned_away !== before.turned_away) {
    toast(door.TURNED_AWAY[page.turned_away]);
  }
  if (state.sheet && !(hand && sheetView())) {
    if (hand && !state.pending) toast("That is no longer on offer.");
    change({ sheet: null });
  }
  const known = tidings(before, panel && earlier(panel));
  const fresh = [cue?.panel.cue, ...tidings(page, panel).filter((each) => !known.includes(each))];
  if (fresh.some(Boolean)) speak([...new Set(fresh)].filter(Boolean).join(". "));
}

function tidings({ news }, panel) {
  const things = panel ? [...panel.cards.filter((card) => !card.face_down), ...panel.heaps] : [];
  const latest = news && [news.headline, news.verdict, news.detail].filter(Boolean).join(". ");
  return [...things.map((thing) => thing.name), panel?.headline, panel?.detail, latest];
}

function screen() {
  const { page } = state;
  if (!page) return [door.troubleView()];
  if (page.blank) return [door.blankView()];
  const hand = frontHand();
  if (hand) return [handView(hand), tableView(hand)];
  return [page.asking ? door.waitingView(page.asking) : door.pickerView()];
}

function render() {
  const { page, link, toast: told } = state;
  const hand = frontHand();
  const sheet = hand && sheetView();
  const [focused, hadSheet] = [document.activeElement, app.querySelector(".sheet")];
  const [hadScreen, stale] = [app.querySelector("main"), Boolean(page) && link !== "open"];
  const scene = page?.scene && page.scene !== "scene/felt/" && page.scene;
  const content = {
    key: hand ? "hand" : "door",
    is: { stale, seated: hand },
    "aria-hidden": sheet ? "true" : null,
    onscroll: ({ target }) => target.toggleAttribute("data-scrolled", target.scrollTop > 0),
  };
  withFlights(() =>
    patch(app, [
      scene && picture(".scene", scene, 768, { key: scene }),
      h(".content", content, screen()),
      sheet,
      h(
        ".bars",
        null,
        h(
          "",
          { role: "status", key: "link" },
          stale && door.troubleBar(),
          hand && page.asking && askingBar(page.asking),
        ),
        h(
          "",
          { role: "alert", key: "toast" },
          told && h(`p.bar.toast.${told.tone}`, { key: told.key }, told.words),
        ),
      ),
    ]),
  );
  app.toggleAttribute("data-busy", Boolean(state.resting || state.pending));
  document.title = hand ? `${faceOf(hand.seat).name} · Tablehand` : "Tablehand";

  if (sheet && !hadSheet) opener = focused;
  const lost = focused !== document.body && !focused.isConnected;
  if (lost || (hadScreen && !hadScreen.isConnected)) {
    const back = hadSheet && opener?.isConnected && opener !== document.body && opener;
    // Never the large button: a second Enter would then do something else.
    (app.querySelector(".sheet") || back || app.querySelector("h1")).focus({ preventScroll: true });
  }
}

document.addEventListener("keydown", (event) => {
  document.body.classList.add("keyboard"); // Safari 15.0 has no :focus-visible
  if (event.repeat && event.key === "Enter") event.preventDefault();
  sheetKeys(event);
});
document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
document.addEventListener("touchstart", () => {}, { passive: true }); // or Safari shows no :active
window.addEventListener("resize", () => change());
renderWith(render);
render();
start(hear, linked);
