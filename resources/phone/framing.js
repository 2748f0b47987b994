// Which square of a photo is the portrait. What the frame shows is what is sent.

import { h } from "./dom.js";
import { change } from "./state.js";

const SIDE = 512; // pixels, as a portrait is kept
const CLOSEST = 5;
const NUDGE = 0.05; // of the frame
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `x` and `y` are the square's middle. In a tall picture, the face is nearer the top. */
export function framingOf(photo) {
  return { photo, x: photo.width / 2, y: photo.height / 3, zoom: 1, finger: null };
}

const sideOf = ({ photo, zoom }) => Math.min(photo.width, photo.height) / zoom;

/** The square never leaves the picture. */
function paint(canvas, framing) {
  const [{ photo }, side] = [framing, sideOf(framing)];
  const within = (middle, length) => Math.max(side / 2, Math.min(length - side / 2, middle));
  [framing.x, framing.y] = [within(framing.x, photo.width), within(framing.y, photo.height)];
  canvas.width = canvas.height = SIDE;
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  // Safari draws nothing of a part that overhangs by a hair, so the whole is drawn.
  pen.scale(SIDE / side, SIDE / side);
  pen.drawImage(photo, side / 2 - framing.x, side / 2 - framing.y);
}

/** As a file. A JPEG would lose what is see-through. */
export function framed(framing, type) {
  const canvas = document.createElement("canvas");
  paint(canvas, framing);
  return new Promise((done) =>
    canvas.toBlob(done, type === "image/jpeg" ? type : "image/png", 0.95),
  );
}

export function framingView(framing) {
  const repaint = () => paint(document.querySelector(".framing canvas"), framing);
  const slide = (right, down) => {
    framing.x -= right * sideOf(framing);
    framing.y -= down * sideOf(framing);
    repaint();
  };
  const frame = {
    role: "application", // so that a screen reader passes the arrows on
    tabindex: 0,
    "aria-label": "Your picture. Drag it, or move it with the arrow keys",
    made: (canvas) => paint(canvas, framing),
    onpointerdown: (event) => {
      event.target.setPointerCapture(event.pointerId);
      framing.finger = event;
    },
    onpointermove: (event) => {
      const [from, across] = [framing.finger, event.target.clientWidth];
      if (from?.pointerId !== event.pointerId) return;
      framing.finger = event;
      slide((event.clientX - from.clientX) / across, (event.clientY - from.clientY) / across);
    },
    onpointerup: () => (framing.finger = null),
    onpointercancel: () => (framing.finger = null),
    onkeydown: (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      slide(...ARROWS[event.key].map((way) => way * NUDGE));
    },
  };
  const zoom = {
    type: "range",
    min: 1,
    max: CLOSEST,
    step: 0.1,
    value: framing.zoom,
    "aria-valuetext": `${Math.round(framing.zoom * 100)}%`,
    oninput: (event) => {
      framing.zoom = Number(event.target.value);
      repaint();
      change();
    },
  };
  return h(
    ".framing",
    null,
    h("canvas", frame),
    h(
      ".zoom",
      null,
      h("p", null, "Drag the picture to frame it"),
      h("label.field", null, h("span.caption", null, "Zoom"), h("input", zoom)),
    ),
  );
}
