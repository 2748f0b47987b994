// What a phone shows when it shows no hand.

import { askFor, giveUp } from "./acts.js";
import { portrait } from "./art.js";
import { h } from "./dom.js";
import { faceOf, faces, hands, state } from "./state.js";

export const TURNED_AWAY = {
  refused: "The GM did not let this phone in. You can ask again.",
  removed: "The GM removed this phone. You can ask again.",
  moved: "Your seat has moved to another phone.",
  gone: "That seat has left the table.",
};

const SAME_WIFI = "Stay on the same Wi-Fi as the GM's computer. This page keeps trying.";
const TROUBLE = {
  connecting: ["Finding the table…", ""],
  offline: ["Offline", SAME_WIFI],
  outdated: ["This code is out of date", "Ask the GM to show the code, and scan it again."],
  barred: ["Too many wrong codes", "Wait a minute, then scan the code on the table screen."],
  full: ["The table is full", "Too many phones are connected. This page keeps trying."],
};

// Fetched at once, since it is shown when the GM's computer cannot be reached.
const emblem = new Image();
emblem.src = "icon.svg";
emblem.alt = "";

const title = (words) => h("h1", { tabindex: -1, dir: "auto" }, words);

function notice(key, headline, detail) {
  const mark = h(".emblem", { made: (frame) => frame.append(emblem) });
  return h(`main.door.${key}`, null, mark, title(headline), detail && h("p", null, detail));
}

export const troubleView = () => notice(state.link, ...TROUBLE[state.link]);

export const blankView = () =>
  notice("blank", "Eyes on the GM", "The table screen is blank. Your hand comes back with it.");

/** Over a page that is out of date. */
export function troubleBar() {
  const words =
    state.link === "offline" ? "Offline. Trying to reach the table…" : TROUBLE[state.link][0];
  return h(
    ".bar.trouble",
    null,
    h("p", null, words, state.closing && h("small", null, state.closing)),
  );
}

export function pickerView() {
  const { title: game, turned_away: turnedAway } = state.page;
  return h(
    "main.door.picker",
    null,
    h("p.game", { dir: "auto" }, game),
    title("Who are you playing?"),
    turnedAway && h("p.turned-away", { role: "alert" }, TURNED_AWAY[turnedAway]),
    seatButtons(),
  );
}

export function seatButtons() {
  const free = faces().filter(({ key }) => key > 0 && !hands().some((hand) => hand.seat === key));
  const seat = (face) => {
    const note = face.on_phone ? "On another phone" : face.away;
    return h(
      "button.seat",
      { key: face.key, "aria-label": face.name, title: note, onclick: () => askFor(face.key) },
      portrait(face, 88),
      h("span.name", { dir: "auto" }, face.name),
      note && h("small", null, note),
    );
  };
  return free.length
    ? h(".seats", null, free.map(seat))
    : h("p", null, "No seat is left to ask for.");
}

export function waitingView({ seat, code }) {
  const face = faceOf(seat);
  return h(
    "main.door.asking",
    null,
    portrait(face, 140),
    h("p.game", { dir: "auto" }, face.name),
    title("Waiting for the GM"),
    h("p.code", null, code),
    h("p", null, "The GM sees the same code."),
    h("button.small", { onclick: () => giveUp(seat) }, "Pick another seat"),
  );
}
