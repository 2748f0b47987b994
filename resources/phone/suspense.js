// Holds back a page that would give away cards which the table screen is still turning.

import { hands, state } from "./state.js";

const TURNING_TIME = 1300; // milliseconds: as long as the table screen ever takes

let showHeld = null;
let timer;

/** Calls `show` now, or once the cards are over. Whoever turned them has nothing to wait for. */
export function inItsTime(page, show) {
  clearTimeout(timer);
  showHeld = () => show(page);
  const watching = hands().length > 0 && !state.pending;
  if (watching && page.news?.late && outcome(page) !== outcome(state.page)) {
    timer = setTimeout(catchUp, TURNING_TIME);
  } else catchUp();
}

export function catchUp() {
  const show = showHeld;
  clearTimeout(timer);
  showHeld = null;
  show?.();
}

function outcome(page) {
  const cards = page.hands.flatMap((hand) => hand.panels.flatMap((panel) => panel.cards));
  return JSON.stringify([page.news, cards]);
}
