// One seat's hand. It is laid out from the bottom, so that the large button never moves.

import { giveUp, openSheet, take } from "./acts.js";
import { picture, portrait } from "./art.js";
import { BACK, fan } from "./cards.js";
import { bigButton, choices, onEnter, smallButton } from "./controls.js";
import { h } from "./dom.js";
import { isHeaped, largeHeaps, smallHeaps } from "./heaps.js";
import { bringForward, change, faceOf, frontPanel, hands, state } from "./state.js";
import { glance } from "./table.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const measuring = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width) change({ room: { w: contentRect.width, h: contentRect.height } });
});

export function handView(hand) {
  const panel = frontPanel(hand);
  const tabbed = hand.panels.length > 1;
  const props = {
    id: "panel",
    role: tabbed ? "tabpanel" : null,
    "aria-label": tabbed ? panel.title : null,
    "data-panel": panel?.path,
  };
  return h(
    "main.hand",
    { is: { tabbed } },
    heading(hand),
    h(".panel", props, panel ? [stage(hand, panel), dock(hand, panel)] : idle(hand)),
    tabbed && tabs(hand, panel),
  );
}

function heading(hand) {
  const face = faceOf(hand.seat);
  const other = (each) => {
    const { name } = faceOf(each.seat);
    const cued = each.panels.some((panel) => panel.cue);
    const props = {
      key: each.seat,
      is: { cued },
      "aria-label": `Switch to ${name}`,
      onclick: () => bringForward(each.seat),
    };
    return h("button.round", props, portrait(faceOf(each.seat), 44));
  };
  const others = hands().filter((each) => each !== hand);
  const menu = {
    "aria-label": "Seats and portrait",
    "aria-haspopup": "dialog",
    onclick: () => openSheet({ menu: true }),
  };
  return h(
    "header",
    null,
    h(".own", { onclick: menu.onclick }, portrait(face, 64)),
    h(
      ".who",
      null,
      h("h1", { dir: "auto", tabindex: -1, is: { long: face.name.length > 14 } }, face.name),
      h("p", { dir: "auto" }, face.away || state.page.title),
    ),
    others.length > 0 && h(".others", null, others.map(other)),
    h("button.round.dots", menu),
  );
}

function stage(hand, panel) {
  const { cards } = panel;
  // The words must not give away a card that is still on its way over.
  const { headline, detail, heaps, notes, tone = "plain" } = state.turning?.panel || panel;
  const measure = (element) => {
    measuring.disconnect();
    measuring.observe(element);
  };
  const bare = !cards.length && !heaps.length;
  const things = cards.length ? fan(panel) : heaps.length > 0 && largeHeaps(panel);
  return h(
    ".stage",
    { is: { bare, [`lamp-${tone}`]: cards.length } },
    bare && h(".cameo", { is: { called: panel.cue } }, portrait(faceOf(hand.seat), 160)),
    h(
      ".saying",
      null,
      headline && h(`h2.${tone}`, { key: headline, is: { long: headline.length > 16 } }, headline),
      detail && h("p", null, detail),
    ),
    h(".room", { made: measure }, state.room.w > 0 && things),
    h(
      ".foot",
      null,
      cards.length > 0 && heaps.length > 0 && smallHeaps({ ...panel, heaps }),
      notes.map((note) => h("p.note", null, note)),
    ),
  );
}

function dock(hand, panel) {
  const { offers } = panel;
  const large = offers.filter((offer) => offer.role !== "other");
  const main = large.find((offer) => !offer.why) || large[0];
  // Cards and choices together leave no room for what cannot be done.
  const crowded = panel.cards.length > 0 && main?.choices.length > 0 && !main.why;
  // Where a hand is only heaps to pick from, they are the buttons, and get the room.
  const heaped =
    main?.art || panel.cards.length ? [] : offers.filter((each) => isHeaped(panel, each));
  const rest = offers.filter(
    (offer) => offer !== main && !(crowded && offer.why) && !(heaped[1] && heaped.includes(offer)),
  );
  const most = (window.innerHeight < 620 ? 2 : 4) + (main ? 0 : 2);
  // When some must wait behind More, those that can be taken come first.
  const shown = rest.length > most ? rest.filter((offer) => !offer.why).slice(0, most - 1) : rest;
  const more = {
    "aria-haspopup": "dialog",
    onclick: () => openSheet({ panel: panel.path, title: panel.title }),
  };
  return h(
    ".dock",
    { onkeydown: onEnter(() => main && take(main)) },
    glance(hand),
    h(
      ".extras",
      null,
      rest.length > 0 &&
        h(
          ".offers",
          null,
          shown.map((offer) => smallButton(offer)),
          shown.length < rest.length && h("button.small.more", more, "More…"),
        ),
      main && !main.why && choices(main, false),
    ),
    main && bigButton(main),
  );
}

function idle(hand) {
  const words = "There is nothing in your hand just now.";
  return h(".door", null, portrait(faceOf(hand.seat), 140), h("p", null, words));
}

function tabs(hand, front) {
  const tab = (panel, at) => {
    const art = panel.cards.length ? BACK : panel.heaps[0]?.art;
    const props = {
      key: panel.key,
      role: "tab",
      is: { cued: panel.cue && panel !== front },
      tabindex: panel === front ? 0 : -1,
      "aria-selected": panel === front,
      "aria-controls": "panel",
      "aria-description": panel.cue,
      onclick: () => bringForward(hand.seat, panel.key),
      onkeydown: (event) => {
        if (!(event.key in ARROWS)) return;
        const to = (at + ARROWS[event.key] + hand.panels.length) % hand.panels.length;
        bringForward(hand.seat, hand.panels[to].key);
        event.currentTarget.parentNode.children[to].focus();
      },
    };
    return h("button", props, art && picture("", art, 24), h("span", null, panel.title));
  };
  const props = {
    role: "tablist",
    "aria-label": "Your hand",
    is: { many: hand.panels.length > 3 },
  };
  return h(".tabs", props, hand.panels.map(tab));
}

/** While a phone that has a seat waits for another. */
export function askingBar({ seat, code }) {
  return h(
    ".bar.plain",
    { key: "asking" },
    h(
      "p",
      null,
      "Waiting for the GM: ",
      h("bdi", null, faceOf(seat).name),
      " ",
      h("b", null, code),
    ),
    h("button.small", { onclick: () => giveUp(seat) }, "Cancel"),
  );
}
