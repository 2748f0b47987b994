// Half-made choices, kept by the offer's path so that they outlast any number of pages.

import { send } from "./link.js";
import { change, offerAt } from "./state.js";

const BETWEEN_SENDS = 200;
const ECHO = 1500; // how long a live choice stands before the server's word for it does
const drafts = new Map();

/** As its control shows it. A number that is being typed may be out of bounds. */
export function draftOf(offer, question) {
  const drafted = drafts.get(offer.path)?.values[question.key];
  const gone = question.options && !question.options.some((each) => each.value === drafted);
  return (gone ? undefined : drafted) ?? question.start ?? "";
}

export function draft(offer, question, value) {
  const mine = drafts.get(offer.path) || { values: {} };
  drafts.set(offer.path, mine);
  mine.values[question.key] = value;
  if (offer.live) mine.sending ??= setTimeout(sendLive, mine.echo ? BETWEEN_SENDS : 0, offer.path);
  change();
}

function sendLive(path) {
  const [offer, mine] = [offerAt(path), drafts.get(path)];
  clearTimeout(mine.echo);
  mine.sending = null;
  if (!offer) return forget(path);
  if (lacking(offer)) return;
  send({ type: "choose", offer: offer.id, choices: answers(offer) });
  mine.echo = setTimeout(() => mine.sending || forget(path), ECHO);
}

export function forget(path) {
  clearTimeout(drafts.get(path)?.sending);
  clearTimeout(drafts.get(path)?.echo);
  drafts.delete(path);
  change();
}

/** What the player must still do before the offer can be taken, if anything. */
export function lacking(offer) {
  for (const question of offer.choices) {
    const { type, label, lowest, highest } = question;
    const value = draftOf(offer, question);
    if (type === "pick" && !question.options.some((each) => each.value === value)) {
      return `${label.replace(/[?:]$/, "")}: pick one.`;
    }
    const whole = value !== "" && Number.isInteger(Number(value));
    if (type === "number" && !(whole && value >= lowest && value <= highest)) {
      return `${label.replace(/[?:]$/, "")}: enter ${lowest} to ${highest}.`;
    }
  }
  return "";
}

export function answers(offer) {
  return Object.fromEntries(
    offer.choices.map((question) => {
      const value = draftOf(offer, question);
      return [question.key, question.type === "number" ? Number(value) : value];
    }),
  );
}
