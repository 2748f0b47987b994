// Things that are counted: large in the hand, small under a face, and in flight between counts.

import { openSheet } from "./acts.js";
import { drawing, picture } from "./art.js";
import { h } from "./dom.js";
import { state } from "./state.js";

const MOST_DRAWN = 14;
const MOST_FLYING = 5;
const [TALLEST, WIDEST] = [280, 210]; // pixels, of one piece
const GOLDEN_ANGLE = 2.39996;

const usesOf = (panel, art) => panel.offers.filter((offer) => offer.art === art);

/** Whether a tap on some heap opens that offer's choices. */
export const isHeaped = (panel, offer) =>
  offer.choices.length > 0 &&
  usesOf(panel, offer.art).length === 1 &&
  panel.heaps.some((heap) => heap.art === offer.art);

function heapOf(what, panel, heap, vars, ...children) {
  const key = `${heap.art} ${heap.caption || ""}`;
  const props = { key, vars, "aria-label": heap.name, "data-heap": key, "data-count": heap.count };
  const uses = usesOf(panel, heap.art);
  if (!uses.length) {
    return h(`span${what}`, { ...props, role: "img" }, children);
  }
  const sheet =
    uses[1] || uses[0].why ? { panel: panel.path, art: heap.art } : { offer: uses[0].path };
  const onclick = () => openSheet({ ...sheet, title: heap.name });
  const title = uses.map((offer) => offer.label).join(", ");
  return h(`button${what}`, { ...props, title, "aria-haspopup": "dialog", onclick }, children);
}

/** Beside cards, which need the room. */
export function smallHeaps(panel) {
  const small = (heap) =>
    heapOf(
      ".tally",
      panel,
      heap,
      {},
      picture(".piece", heap.art, 32),
      h("b", null, heap.count),
      heap.caption && h("small", null, heap.caption),
    );
  return h(".tallies", { key: panel.path }, panel.heaps.map(small));
}

export function tinyHeap(heap) {
  const props = { key: heap.art, role: "img", "aria-label": heap.name };
  return h("span.tally", props, picture("", heap.art, 24), h("b", null, heap.count));
}

export function largeHeaps(panel) {
  const { room } = state;
  const counted = panel.heaps.length > 1 || !panel.headline?.includes(panel.heaps[0].name);
  const figure = counted ? Math.min(panel.heaps.length > 2 ? 28 : 44, room.h / 7) : 0;
  const words = figure * 1.25 + (panel.heaps.some((heap) => heap.caption) ? 18 : 0);
  const cells = panel.heaps.map((_, at) => ({
    w: room.w / (at + 1),
    h: room.h / Math.ceil(panel.heaps.length / (at + 1)),
  }));
  // Side by side reads better than one above another, and is worth a little of their size.
  const most = Math.max(...cells.map((each) => roomIn(each, words)));
  const cell = cells.reverse().find((each) => roomIn(each, words) >= most - Math.abs(most) / 5);
  const [wide, high] = [cell.w - 14, Math.max(24, cell.h - words - 8)];
  const laid = panel.heaps.map((heap) => {
    const { aspect, src } = drawing(heap.art, TALLEST);
    const spots = lie(Math.max(1, Math.min(heap.count, MOST_DRAWN)), aspect || 1, wide / high);
    const [across, down] = [extent(spots, "x"), extent(spots, "y")];
    const fits = Math.min(
      wide / (across.size + (aspect || 1)),
      high / (down.size + 1),
      TALLEST,
      WIDEST / (aspect || 1),
    );
    return { heap, aspect, src, spots, across, down, fits };
  });
  // Things of one hand are nearly of one size, however many there are of each.
  const largest = 1.2 * Math.min(...laid.map((each) => each.fits));
  const tallest = Math.max(
    ...laid.map((each) => Math.min(each.fits, largest) * (each.down.size + 1)),
  );
  const large = ({ heap, aspect, src, spots, across, down, fits }) => {
    const size = Math.min(fits, largest);
    const piece = (spot, at) => {
      const vars = {
        x: `${(spot.x - across.middle) * size}px`,
        y: `${(spot.y - down.middle) * size}px`,
        tilt: `${spot.tilt}deg`,
        size: `${size}px`,
      };
      const is = {
        piece: heap.count,
        socket: !heap.count,
        stacked: at && heap.art.startsWith("card/"),
      };
      return h("img", { key: at, src, alt: "", draggable: "false", is, vars });
    };
    const vars = { wide: `${Math.floor(cell.w)}px`, high: `${tallest}px`, figure: `${figure}px` };
    return heapOf(
      ".heap",
      panel,
      heap,
      vars,
      h("span.pile", null, aspect > 0 && spots.map(piece)),
      counted && h("b", null, heap.count),
      heap.caption && h("small", null, heap.caption),
    );
  };
  return h(".heaps", { key: panel.path }, laid.map(large));
}

const roomIn = (cell, words) => Math.min(cell.w / 1.15, cell.h - words);

function extent(spots, axis) {
  const along = spots.map((spot) => spot[axis]);
  const [least, most] = [Math.min(...along), Math.max(...along)];
  return { size: most - least, middle: (least + most) / 2 };
}

/** Where each lies, in heights of one: thin things stand in ranks, cards stack, the rest spill. */
function lie(count, aspect, shape) {
  const ranks = count * aspect > 2.4 * shape ? 2 : 1;
  const each = Math.ceil(count / ranks);
  return Array.from({ length: count }, (_, at) => {
    const wobble = Math.sin(at * 12.9 + 0.4);
    if (aspect < 0.6) {
      const rank = Math.floor(at / each);
      const x = ((at % each) - (each - 1) / 2 + rank / 2) * aspect * 1.08;
      return { x, y: rank * 0.42 + x * x * 0.06, tilt: x * 7 };
    }
    if (aspect < 0.85) return { x: at * 0.008, y: at * -0.009, tilt: wobble * 1.6 };
    const [far, turn] = [0.5 * Math.sqrt(at && at + 1.2), at * GOLDEN_ANGLE - 2.1];
    const squash = Math.max(0.8, Math.min(1.25, Math.sqrt(shape)));
    return {
      x: far * Math.cos(turn) * squash,
      y: (far * Math.sin(turn)) / squash,
      tilt: wobble * 16,
    };
  });
}

/** Runs `update`, then flies what the hand has lost up to the table, and what it has won down. */
export function withFlights(update) {
  const before = pieces();
  update();
  const after = pieces();
  const still = window.matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (still || !before.panel || before.panel !== after.panel) return;
  for (const key of new Set([...before.heaps.keys(), ...after.heaps.keys()])) {
    const [old, now] = [before.heaps.get(key), after.heaps.get(key)];
    const gain = (now?.count || 0) - (old?.count || 0);
    const top = -Math.min(Math.abs(gain), MOST_FLYING);
    if (key.startsWith("card/")) continue; // piles of cards change by drawing, which has its own show
    if (gain < 0) old.pieces.slice(top).reverse().forEach(flyAway);
    if (gain > 0) now.pieces.slice(top).forEach(flyIn);
  }
}

function pieces() {
  const measured = (image) => ({ image, box: image.getBoundingClientRect() });
  const heaps = [...document.querySelectorAll("[data-heap]")].map((heap) => [
    heap.dataset.heap,
    {
      count: Number(heap.dataset.count),
      pieces: [...heap.querySelectorAll(".piece")].map(measured),
    },
  ]);
  return { panel: document.querySelector("[data-panel]")?.dataset.panel, heaps: new Map(heaps) };
}

function fly({ image, box }, timing) {
  const flier = new Image();
  flier.src = image.src;
  flier.style.height = `${image.offsetHeight || box.height}px`;
  document.getElementById("air").append(flier);
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const at = (left, top, spin, size) => ({
    transform: `translate(${left}px, ${top}px) translate(-50%, -50%) rotate(${spin}deg) scale(${size})`,
  });
  const path = [
    at(x, y, 0, 1),
    at(x, y - 24, -12, 1.22),
    at(window.innerWidth / 2, -120, 320, 0.5),
  ];
  const flight = flier.animate(path, { duration: 650, easing: "ease-in", fill: "both", ...timing });
  flight.onfinish = () => flier.remove();
}

function flyAway(piece, order) {
  fly(piece, { delay: order * 90 });
}

function flyIn(piece, order) {
  fly(piece, { delay: order * 90, direction: "reverse" });
  piece.image.animate({ opacity: [0, 0] }, 650 + order * 90);
}
