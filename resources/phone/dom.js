// Describes elements, and brings the document into line with as few changes as it can, so that the
// focus, typed text and running animations survive. Text only ever becomes a text node.

const OWN = ["vars", "made", "value", "checked"]; // props that are not attributes
const described = new WeakMap();

/**
 * `what` is a tag with classes, such as "p.note". Among the props, `key` tells siblings apart,
 * `is` switches classes, `vars` sets CSS variables, `made` is given the new element, and `onX`
 * listens. Children that are false, null or "" are left out.
 */
export function h(what, props, ...children) {
  const [tag, ...classes] = what.split(".");
  const { key = "", is = {}, ...rest } = props || {};
  const names = [...classes, ...Object.keys(is).filter((name) => is[name])];
  return {
    tag: tag || "div",
    key: `${what} ${key}`,
    props: { ...rest, class: names.join(" ") || null },
    children: children.flat(Infinity).filter((child) => child || child === 0),
  };
}

export function patch(parent, children) {
  const spare = [...parent.childNodes].filter((node) => !node.tagName || described.has(node));
  const nodes = children
    .filter((child) => child || child === 0)
    .map((child) => {
      const at = spare.findIndex((node) => described.get(node)?.key === child.key);
      if (at >= 0) return [spare.splice(at, 1)[0], child];
      return [child.tag ? document.createElement(child.tag) : document.createTextNode(""), child];
    });
  spare.forEach((node) => node.remove());
  nodes.forEach(([node, child], at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] || null);
    if (child.tag) update(node, child);
    else if (node.textContent !== String(child)) node.textContent = child;
  });
}

function update(element, next) {
  const before = described.get(element)?.props;
  const { props } = next;
  const { vars = {}, made, value, checked } = props;
  described.set(element, next);
  for (const name of Object.keys({ ...before, ...props })) {
    const now = props[name];
    if (now === before?.[name] || OWN.includes(name)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
    else if (now === null || now === undefined) element.removeAttribute(name);
    else element.setAttribute(name, now);
  }
  for (const [name, each] of Object.entries(vars)) element.style.setProperty(`--${name}`, each);
  patch(element, next.children);
  if (value !== undefined && element.value !== String(value)) element.value = value;
  if (checked !== undefined) element.checked = checked;
  if (!before) made?.(element);
}

function dispatch(event) {
  described.get(event.currentTarget).props[`on${event.type}`]?.(event);
}
