// The sheet that slides up over the hand: an offer's choices, a list of offers, or the seats.

import { closeSheet, giveUp, openSheet, take, upload } from "./acts.js";
import { bigButton, choices, onEnter, smallButton } from "./controls.js";
import { h } from "./dom.js";
import { seatButtons } from "./door.js";
import { framingView } from "./framing.js";
import { faceOf, frontHand, offerAt, panels, state } from "./state.js";

/** Nothing if what it was opened for has gone. */
export function sheetView() {
  const content = state.sheet && contentOf(state.sheet);
  if (!content) return null;
  const { key, title, body, offer, act = take } = content;
  const props = {
    key,
    role: "dialog",
    tabindex: -1,
    "aria-modal": "true",
    "aria-label": title,
    made: (element) => element.focus({ preventScroll: true }),
    onkeydown: onEnter(() => offer && act(offer)),
  };
  return h(
    ".over",
    null,
    h(".scrim", { onclick: () => state.resting || closeSheet() }),
    h(
      ".sheet",
      props,
      h(
        ".top",
        null,
        h("h2", { dir: "auto" }, title),
        h("button.round.close", { "aria-label": "Close", onclick: closeSheet }),
      ),
      // The second half of a double tap must not pick whatever has slid under the thumb.
      h(".body", { is: { arriving: state.resting } }, body),
      offer && bigButton(offer, () => act(offer)),
    ),
  );
}

function contentOf(sheet) {
  if (sheet.offer) {
    const offer = offerAt(sheet.offer);
    if (offer && sheet.framing) {
      const [body, use] = [framingView(sheet.framing), { ...offer, label: "Use this picture" }];
      return { key: "framing", title: offer.label, body, offer: use, act: upload };
    }
    return offer && { key: offer.path, title: offer.label, body: choices(offer, true), offer };
  }
  if (sheet.seats) return { key: "seats", title: "Ask for another seat", body: seatButtons() };
  if (sheet.menu) return menu(frontHand());
  const panel = panels().find((each) => each.path === sheet.panel);
  const offers = panel?.offers.filter((each) => !sheet.art || each.art === sheet.art);
  if (!offers?.length) return null;
  const title = panel.heaps.find((heap) => heap.art === sheet.art)?.name || sheet.title;
  return {
    key: "list",
    title,
    body: h(
      ".list",
      null,
      offers.map((each) => smallButton(each, true)),
    ),
  };
}

function menu(hand) {
  const { name } = faceOf(hand.seat);
  const body = h(
    ".list",
    null,
    hand.offers.map((offer) => smallButton(offer, true)),
    h("button.small.ask", { onclick: () => openSheet({ seats: true }) }, "Ask for another seat"),
    h("button.small.leave", { onclick: () => giveUp(hand.seat) }, "Give up this seat"),
  );
  return { key: "menu", title: name, body };
}

/** Escape closes a sheet, and Tab stays inside it. */
export function sheetKeys(event) {
  const sheet = document.querySelector(".sheet");
  if (sheet && event.key === "Escape") closeSheet();
  if (!sheet || event.key !== "Tab") return;
  const stops = [...sheet.querySelectorAll("button, canvas, input, select")];
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const at = document.activeElement;
  if (!stops.includes(at) || at === (event.shiftKey ? first : last)) {
    event.preventDefault();
    (event.shiftKey ? last : first).focus();
  }
}
