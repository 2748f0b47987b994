// What a tap does, and what the player is told of it.

import { answers, forget, lacking } from "./drafts.js";
import { h, patch } from "./dom.js";
import { framed, framingOf } from "./framing.js";
import { send } from "./link.js";
import { upright } from "./photo.js";
import { change, state } from "./state.js";

const DOUBLE_TAP = 500;
const HEAVIEST_PHOTO = 20 * 1024 ** 2;
const UPLOAD_TIME = 120000; // as in phones/limits.py
const OFFLINE = "Not connected, so nothing was sent.";

let restTimer, toastTimer;
let touched = false;
let said = 0;
document.addEventListener("click", (event) => (touched ||= event.isTrusted), true);

/** Ignores taps for a moment, since what is under the thumb has just changed. */
export function rest() {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => change({ resting: false }), DOUBLE_TAP);
  change({ resting: true });
}

export function buzz(pattern) {
  // A browser complains of a buzz before the first tap, and Safari has none.
  if (touched && "vibrate" in navigator) navigator.vibrate(pattern);
}

export function toast(words, tone = "bad") {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => change({ toast: null }), 3500 + 50 * words.length);
  change({ toast: { words, tone, key: ++said } });
}

/** For a screen reader only. */
export function speak(words) {
  patch(document.getElementById("spoken"), [h("p", { key: ++said }, words)]);
}

export const whyNot = (offer) => (state.link === "open" ? offer.why || "" : "Not connected.");

export function openSheet(sheet) {
  if (state.resting) return;
  rest();
  change({ sheet, toast: null });
}

export function closeSheet() {
  change({ sheet: null });
}

/** An offer's own button: it acts, unless there is something to ask first. */
export function press(offer) {
  if (whyNot(offer) || !offer.choices.length) take(offer);
  else if (offer.choices[0].type === "photo") pickPhoto(offer);
  else openSheet({ offer: offer.path });
}

/** Whether it was sent. A drag is never half of a double tap. */
export function take(offer, dragged = false) {
  if (state.pending || (state.resting && !dragged)) return false;
  const why = state.link === "open" ? offer.why || lacking(offer) : OFFLINE;
  if (why) toast(why);
  if (why || !say({ type: "take", offer: offer.id, choices: answers(offer) })) return false;
  change({ pending: { ...offer, sheet: state.sheet } });
  buzz(12);
  return true;
}

export function askFor(seat) {
  if (!state.resting && say({ type: "ask", seat })) closeSheet();
}

export function giveUp(seat) {
  if (!state.resting && say({ type: "leave", seat })) closeSheet();
}

function say(tap) {
  if (!send(tap)) {
    toast(state.link === "open" ? "That was too quick. Try again." : OFFLINE);
    return false;
  }
  change({ toast: null });
  rest();
  return true;
}

export function answered({ offer = "", why = "" }) {
  const { pending } = state;
  if (why) toast(why);
  if (!pending || (offer && offer !== pending.id)) return;
  change({ pending: null });
  if (why) return;
  forget(pending.path);
  if (state.sheet === pending.sheet) closeSheet();
}

export function lostTheAnswer() {
  if (!state.pending) return;
  change({ pending: null });
  toast("The connection dropped. See whether that happened before you tap again.");
}

function pickPhoto(offer) {
  if (state.uploading) return toast("Your picture is still on its way.", "plain");
  const input = document.getElementById("photo");
  input.value = "";
  input.onchange = () => input.files[0] && frame(offer, input.files[0]);
  input.click();
}

async function frame(offer, file) {
  if (file.size > HEAVIEST_PHOTO) return toast("That picture is over 20 MB. Pick a smaller one.");
  const photo = await upright(file).catch(() => null);
  if (!photo) return toast("That is not a JPEG, PNG or WebP picture, or it is damaged.");
  rest();
  change({ sheet: { offer: offer.path, framing: framingOf(photo), type: file.type }, toast: null });
}

/** What the sheet has framed. It can take minutes, so other taps go on meanwhile. */
export async function upload(offer) {
  if (state.resting || state.uploading) return;
  if (whyNot(offer)) return toast(whyNot(offer));
  const { sheet } = state;
  change({ uploading: offer.path });
  toast("Sending your picture…", "plain");
  const body = await framed(sheet.framing, sheet.type);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), UPLOAD_TIME);
  const options = { method: "POST", body, signal: stop.signal };
  const { why } = await fetch(`photo/${encodeURIComponent(offer.id)}`, options)
    .then((reply) => reply.json())
    .catch(() => ({ why: "The picture did not get through. Try again." }));
  clearTimeout(timer);
  change({ uploading: null });
  if (why) return toast(why);
  toast("That is your portrait now.", "good");
  if (state.sheet === sheet) closeSheet();
}
