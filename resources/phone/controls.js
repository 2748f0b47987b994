// The buttons of offers, and the controls of their choices.

import { press, take, whyNot } from "./acts.js";
import { picture } from "./art.js";
import { h } from "./dom.js";
import { draft, draftOf } from "./drafts.js";
import { state } from "./state.js";

const MOST_KEYS = 12; // a number with no more values than this, and no start, is one tap

/** A disabled button keeps the focus, and says why when it is tapped. */
function button(what, offer, props, ...children) {
  const why = whyNot(offer);
  const all = {
    type: "button",
    "aria-label": offer.label,
    "aria-disabled": why ? "true" : null,
    "aria-description": why || null,
    title: why || null,
    ...props,
    is: { waiting: [state.pending?.path, state.uploading].includes(offer.path), ...props.is },
  };
  return h(`button${what}`, all, children);
}

function words(offer, withWhy) {
  const why = withWhy && whyNot(offer);
  return h("span.words", null, h("span.label", null, offer.label), why && h("small", null, why));
}

export function bigButton(offer, act = () => take(offer)) {
  const is = { long: offer.label.length > 16, longer: offer.label.length > 26 };
  return button(".big", offer, { is, onclick: act }, words(offer, true));
}

export function smallButton(offer, withWhy = false) {
  const props = {
    key: offer.path,
    "aria-haspopup": offer.choices.length ? "dialog" : null,
    onclick: () => press(offer),
  };
  const art = offer.art && picture(".mark", offer.art, 32);
  return button(".small", offer, props, art, words(offer, withWhy));
}

/** In a sheet they are `roomy`. Above the large button, each has one line. */
export function choices(offer, roomy) {
  return offer.choices.map((question) => {
    const field = {
      ...question,
      id: `${roomy ? "sheet" : "dock"}/${offer.path}/${question.key}`.replace(/\s/g, "_"),
      value: draftOf(offer, question),
      set: (value) => draft(offer, question, value),
    };
    if (question.type === "words") return line(field);
    if (question.type === "pick") return roomy ? radios(field) : menu(field);
    if (question.type !== "number") return null;
    const values = question.highest - question.lowest + 1;
    if ((question.start ?? null) !== null || values > (roomy ? MOST_KEYS : 6))
      return stepper(field);
    const numbers = Array.from({ length: values }, (_, at) => question.lowest + at);
    return radios({ ...field, options: numbers.map((value) => ({ value, label: `${value}` })) });
  });
}

function caption({ id, label, hint }) {
  return h(
    "span.caption",
    null,
    h("label", { for: id }, label),
    hint && h("small", { id: `${id}/hint` }, hint),
  );
}

function radios({ id, type, label, hint, options, value, set }) {
  const option = (each) =>
    h(
      "label.option",
      { key: each.value },
      h("input", {
        type: "radio",
        name: id,
        checked: each.value === value,
        onchange: () => set(each.value),
      }),
      h("span", null, each.art && picture(".mark", each.art, 40), h("bdi", null, each.label)),
    );
  return h(
    ".radios",
    { key: id, role: "radiogroup", "aria-label": label, is: { keys: type === "number" } },
    h("p.caption", null, label, hint && h("small", null, hint)),
    h(".options", null, options.map(option)),
  );
}

function menu(field) {
  const { id, options, value, set } = field;
  const picked = options.find((each) => each.value === value);
  return h(
    ".field.menu",
    { key: id },
    caption(field),
    h("span.picked", { "aria-hidden": "true" }, picked?.label || "Pick one"),
    h(
      "select",
      { id, value, onchange: (event) => set(event.target.value) },
      !picked && h("option", { key: "none", value: "", disabled: "" }, "Pick one"),
      options.map((each) => h("option", { key: `=${each.value}`, value: each.value }, each.label)),
    ),
  );
}

function stepper(field) {
  const { id, label, hint, lowest, highest, value, set } = field;
  const step = (by, sign, name) => {
    const next = Math.max(lowest, Math.min(highest, Math.round(Number(value)) + by));
    const props = {
      key: by,
      type: "button",
      "aria-label": `${label}: ${name}`,
      "aria-disabled": `${next}` === `${value}` ? "true" : null,
      onclick: () => `${next}` === `${value}` || set(next),
    };
    return h("button.step", props, sign);
  };
  const input = h("input", {
    id,
    value,
    type: "number",
    inputmode: lowest < 0 ? null : "numeric", // the number pad has no minus
    min: lowest,
    max: highest,
    placeholder: "?",
    "aria-describedby": hint ? `${id}/hint` : null,
    vars: { digits: Math.max(`${lowest}`.length, `${highest}`.length) },
    onfocus: (event) => event.target.select(),
    oninput: (event) => set(event.target.value),
  });
  const [less, more] = [step(-1, "−", "one less"), step(1, "+", "one more")];
  return h(".field", { key: id }, caption(field), less, input, more);
}

function line(field) {
  const { id, value, longest, set } = field;
  const input = h("input", {
    id,
    value,
    type: "text",
    dir: "auto",
    maxlength: longest,
    autocomplete: "off",
    enterkeyhint: "done",
    oninput: (event) => set(event.target.value),
  });
  return h(".field.line", { key: id }, caption(field), input);
}

/** Enter in a field of the form does what its large button does. */
export function onEnter(act) {
  return (event) => {
    if (event.key === "Enter" && event.target.tagName === "INPUT" && !event.isComposing) {
      event.preventDefault();
      act();
    }
  };
}
