// What the phone knows: the last page it was sent, and what its player is in the middle of.

export const state = {
  link: "connecting", // or open, offline, outdated, barred, full
  closing: "", // why the server last hung up
  page: null,
  seat: null, // the hand in front
  tabs: {}, // each hand's panel in front
  sheet: null,
  toast: null,
  pending: null, // the offer that awaits its answer
  uploading: null, // the path of the offer whose photo is on its way
  resting: false, // just after a tap, when another would be half of a double tap
  turning: null, // the card under the thumb
  room: { w: 0, h: 0 }, // for cards and heaps
  ...recalled(),
};

let render = () => {};
let due = false;

export function renderWith(how) {
  render = how;
}

export function change(changes = {}) {
  Object.assign(state, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    render();
  });
}

export function bringForward(seat, panel = state.tabs[seat]) {
  change({ seat, tabs: { ...state.tabs, [seat]: panel } });
  try {
    sessionStorage.setItem("front", JSON.stringify({ seat, tabs: state.tabs }));
  } catch {
    // Storage may be switched off. A reload then opens on the first hand.
  }
}

function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem("front"));
  } catch {
    return null;
  }
}

export const hands = () => state.page?.hands || [];
export const faces = () => state.page?.faces || [];
export const faceOf = (key) => faces().find((face) => face.key === key) || { name: "" };
export const frontHand = () => hands().find((hand) => hand.seat === state.seat) || hands()[0];
export const frontPanel = (hand) =>
  hand?.panels.find((panel) => panel.key === state.tabs[hand.seat]) || hand?.panels[0];

/** The page with what the server leaves out filled in, and a lasting `path` to each offer. */
export function filledIn(page) {
  const offers = (owner, path) =>
    (owner.offers || []).map((offer) => ({
      role: "other",
      choices: [],
      ...offer,
      path: `${path}/${offer.key}`,
    }));
  const hand = (each) => ({
    seat: each.seat,
    offers: offers(each, `${each.seat}/`),
    panels: (each.panels || []).map((sent) => ({
      cards: [],
      heaps: [],
      notes: [],
      ...sent.panel,
      key: sent.key,
      path: `${each.seat}/${sent.key}`,
      offers: offers(sent, `${each.seat}/${sent.key}`),
    })),
  });
  return { ...page, hands: (page.hands || []).map(hand) };
}

export const panels = () => hands().flatMap((hand) => hand.panels);
export const offerAt = (path) =>
  [...hands(), ...panels()].flatMap((each) => each.offers).find((each) => each.path === path);
