// The rest of the table, under the hand: the latest news, then everyone else.

import { portrait } from "./art.js";
import { h } from "./dom.js";
import { tinyHeap } from "./heaps.js";
import { faces, state } from "./state.js";

const ONE_LINE = 40; // letters, past which the detail runs on to save a line
const ON_ITS_SIDE = "(min-aspect-ratio: 5/4) and (min-width: 520px) and (max-height: 520px)";

export function tableView(hand) {
  return h("section.table", { "aria-label": "The table" }, around(hand));
}

/** On its side, a phone has no room under the hand, but often has some above the buttons. */
export function glance(hand) {
  const onItsSide = window.matchMedia(ON_ITS_SIDE).matches;
  return onItsSide && h(".glance", { "aria-hidden": "true" }, around(hand));
}

function around(hand) {
  const { news } = state.turning?.page || state.page; // or it would tell of the card under the thumb
  const others = faces().filter((face) => face.key !== hand.seat);
  return [
    h(".news", null, news ? told(news) : h("p.quiet", null, "Around the table")),
    h("ul.faces", null, others.map(plaque)),
  ];
}

function told({ headline, verdict, detail, tone = "plain" }) {
  const long = `${verdict || ""} ${headline}`.length > ONE_LINE;
  return h(
    "p",
    { key: `${headline} ${verdict} ${detail}`, is: { long } },
    verdict && [h(`b.${tone}`, null, verdict), " "],
    h("bdi", null, headline),
    detail && [long ? " · " : " ", h("bdi.quiet", null, detail)],
  );
}

function plaque(face) {
  return h(
    "li",
    { key: face.key, is: { lit: face.lit, away: face.away }, "aria-current": face.lit || null },
    portrait(face, 56),
    h("span.name", { dir: "auto" }, face.name),
    face.away && h("small", null, face.away),
    h("span.tallies", null, (face.heaps || []).map(tinyHeap)),
  );
}
