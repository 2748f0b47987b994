// The rest of the table, under the hand: the latest news, then everyone else.

import { portrait } from "./art.js";
import { h } from "./dom.js";
import { tinyHeap } from "./heaps.js";
import { faces, state } from "./state.js";

export function tableView(hand) {
  const { news } = state.page;
  const others = faces().filter((face) => face.key !== hand.seat);
  return h(
    "section.table",
    { "aria-label": "The table" },
    h(".news", null, news ? told(news) : h("p.quiet", null, "Around the table")),
    h("ul.faces", null, others.map(plaque)),
  );
}

function told({ headline, verdict, detail, tone = "plain", late }) {
  return h(
    "p",
    { key: `${headline} ${verdict} ${detail}`, is: { late } },
    verdict && [h(`b.${tone}`, null, verdict), " "],
    h("bdi", null, headline),
    detail && [" ", h("bdi.quiet", null, detail)],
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
