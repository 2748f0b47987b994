// A fan of cards, of which the first that lies face down can be turned by a tap or a drag.

import { take, whyNot } from "./acts.js";
import { drawing, picture } from "./art.js";
import { h } from "./dom.js";
import { change, state } from "./state.js";

const [WIDTH, HEIGHT] = [200, 280]; // as in pieces.css, before each is scaled to fit
export const BACK = "card/back";
const SLACK = 8; // pixels that a tap may wander
const FLICK = 250; // milliseconds, within which a short drag turns it too
const COMMITTED = 70; // degrees; past here the face is asked for
const EDGE_ON = 88; // and here the card waits for it

export function fan(panel) {
  const offer = panel.offers.find((each) => each.role === "turn");
  const next = offer ? panel.cards.findIndex((card) => card.face_down) : -1;
  const held = state.turning?.panel.path === panel.path ? state.turning : null;
  const up = panel.cards.map((card) => {
    const face = !card.face_down && drawing(card.art, HEIGHT);
    return Boolean(face && (face.aspect || face.lost));
  });
  // The fan keeps still while a thumb is on it.
  const spots = spread(
    up.map((each, at) => each && at !== held?.place),
    state.room,
  );
  const cards = panel.cards.map((card, at) => {
    const mine = held?.place === at;
    const asked = !card.face_down || (at === next && state.pending?.path === offer.path);
    const atRest = up[at] ? 180 : asked ? EDGE_ON : 0;
    const angle = mine ? Math.min(held.angle, up[at] ? 180 : EDGE_ON) : atRest;
    const props = {
      key: at,
      role: "img",
      "aria-label": card.name,
      is: { next: at === next, held: mine, up: up[at], [`glow-${card.tone}`]: up[at] && card.tone },
      vars: { ...spots[at], at, angle: `${angle}deg`, lean: Math.sin((angle * Math.PI) / 180) },
      // A thumb anywhere on the face-down cards takes the top one.
      onpointerdown: (event) =>
        card.face_down && (offer ? grip(event, panel, next, offer, spots) : pointToTheButton()),
    };
    const front = !card.face_down && (picture("", card.art, HEIGHT) || h("span", null, card.name));
    const back = picture("", card.face_down ? card.art : BACK, HEIGHT);
    return h(".card", props, h(".leaf", null, h(".back", null, back), h(".front", null, front)));
  });
  return h(".fan", { key: panel.path, is: { live: next >= 0 } }, cards);
}

/** Face-down cards lie close, and turned ones are spread, in the rows that show them largest. */
function spread(up, room) {
  const plans = [1, 2, 3].map((count) => {
    const each = Math.ceil(up.length / count);
    const rows = [];
    up.forEach((isUp, at) => {
      if (at % each === 0) rows.push([]);
      const row = rows[rows.length - 1];
      row.push(row.length ? row[row.length - 1] + (up[at - 1] || isUp ? 0.95 : 0.24) : 0);
    });
    const across = Math.max(...rows.flat()) + 1.16;
    const size = Math.min(room.w / across / WIDTH, room.h / (rows.length + 0.13) / HEIGHT, 1.7);
    return { rows, size };
  });
  const { rows, size } = plans.reduce((best, plan) => (plan.size > best.size * 1.1 ? plan : best));
  const spots = rows.flatMap((row, line) => {
    const half = row[row.length - 1] / 2;
    return row.map((along) => {
      const side = half && (along - half) / half;
      const tilt = side * Math.min(half * 30, rows.length > 1 ? 3 : 7);
      const drop = (Math.abs(side * tilt) - 3) * 1.6;
      return {
        x: `${(along - half) * WIDTH * size}px`,
        y: `${((line - (rows.length - 1) / 2) * HEIGHT * 1.03 + drop) * size}px`,
        tilt: `${tilt}deg`,
        size,
      };
    });
  });
  return spots.map((spot, at) => ({ ...spot, layer: up[at] ? 40 + at : 39 - at }));
}

/** Cards that are not yet drawn stay put, since only the GM can take a draw back. */
function pointToTheButton() {
  const flash = { filter: ["none", "brightness(1.35)", "none"] };
  document.querySelector(".dock .big")?.animate(flash, { duration: 350, iterations: 2 });
}

function grip(down, panel, at, offer, spots) {
  if (state.turning || state.pending || down.button) return;
  const leaf = down.currentTarget.parentNode.children[at];
  const reach = WIDTH * spots[at].size * 1.1; // the drag that turns it right over
  const turning = { page: state.page, panel, place: at, angle: 0 };
  const began = performance.now();
  let way = 0;
  let asked = false;

  function move(event) {
    const moved = event.clientX - down.clientX;
    if (event.pointerId !== down.pointerId || (!way && Math.abs(moved) < SLACK)) return;
    if (!asked) way = Math.sign(moved) || way;
    leaf.style.setProperty("--way", way);
    turning.angle = Math.max(0, (180 * moved * way) / reach);
    if (!asked && turning.angle >= COMMITTED) {
      asked = true;
      if (!take(offer, true)) return letGo();
    }
    change({ turning });
  }

  function lift(event) {
    if (event.pointerId !== down.pointerId) return;
    const tapped = !way && Math.abs(event.clientY - down.clientY) < 2 * SLACK;
    const flicked = turning.angle > 25 && performance.now() - began < FLICK;
    if (event.type === "pointerup" && !asked && (tapped || flicked)) take(offer, flicked);
    letGo();
  }

  function letGo() {
    for (const [name, hear] of listeners) window.removeEventListener(name, hear);
    change({ turning: null });
  }

  const listeners = [
    ["pointermove", move],
    ["pointerup", lift],
    ["pointercancel", lift],
  ];
  for (const [name, hear] of listeners) window.addEventListener(name, hear);
  if (!whyNot(offer)) change({ turning });
}
