// Drawings, which the GM's computer paints at a few heights.

import { h } from "./dom.js";
import { change } from "./state.js";

const HEIGHTS = [96, 192, 384, 768];
const GM = 0;
const fetched = new Map();

/** For one that is about `px` high. `aspect` is 0 until it has come, and if it is `lost`. */
export function drawing(name, px) {
  const wanted = px * Math.min(window.devicePixelRatio, 2.5);
  const height = HEIGHTS.find((each) => each >= wanted) || 768;
  const src = `art/${encodeURIComponent(name)}?h=${height}`;
  if (!fetched.has(src)) {
    const image = new Image();
    const known = { src, image, aspect: 0, lost: false };
    image.onload = () => {
      known.aspect = image.naturalWidth / image.naturalHeight;
      change();
    };
    image.onerror = () => {
      known.lost = true;
      change();
    };
    image.src = src;
    fetched.set(src, known);
  }
  return fetched.get(src);
}

export function fetchLostAgain() {
  fetched.forEach((known, src) => known.lost && fetched.delete(src));
}

/** Words always go with it, so it has none of its own. */
export function picture(what, name, px, props) {
  const { src, aspect } = drawing(name, px);
  return aspect > 0 && h(`img${what}`, { src, alt: "", draggable: "false", ...props });
}

export function portrait(face, px) {
  const initials = h("span.initials", null, [...face.name.replace(/^The /, "")][0]);
  const art = face.key === GM ? "seal" : face.art;
  const shown = art ? picture("", art, px) : initials;
  return h("span.portrait", { "aria-hidden": "true" }, shown);
}
