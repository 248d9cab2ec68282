// Building and updating the page. A string only ever becomes a text node, so a user's words stay words.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/**
 * Attributes by name. `true` sets an empty one, and `false` or nothing leaves it out.
 * A function under a name such as `onclick` handles that event.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/** @type {WeakMap<Element, Record<string, unknown>>} */
const handlers = new WeakMap();

/**
 * Makes an element: `h('button', { class: 'primary', onclick: save }, 'Save')`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Makes an SVG element, as `h` makes an HTML one.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Returns an element that the page's HTML is known to hold.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

/**
 * Makes `parent` hold `children`, changing only what differs. A button under a finger and a field that is
 * being typed in therefore survive a redraw. Elements with different `data-key`s are never taken for each other.
 * Handlers may end up on an older element, so they should use `event.currentTarget`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  patchChildren(parent, toNodes(children));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  /** @type {Record<string, unknown>} */
  const events = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      events[name] = value;
    } else if (value === true) {
      element.setAttribute(name, '');
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  setHandlers(element, events);
  element.append(...toNodes(children));
  return element;
}

/**
 * @param {Element} element
 * @param {Record<string, unknown>} events
 */
function setHandlers(element, events) {
  for (const name of Object.keys(handlers.get(element) ?? {})) Reflect.set(element, name, null);
  Object.assign(element, events);
  handlers.set(element, events);
}

/** @param {Child[]} children */
function toNodes(children) {
  return children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined && child !== '')
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/** @param {Node} node */
function kindOf(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute('data-key') ?? ''}` : node.nodeName;
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((fresh) => {
    const index = spare.findIndex((old) => kindOf(old) === kindOf(fresh));
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    patch(old, fresh);
    return old;
  });
  for (const old of spare) old.remove();
  kept.forEach((node, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (old === fresh) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const valueChanged = old.getAttribute('value') !== fresh.getAttribute('value');
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : '';
  patchAttributes(old, fresh);
  setHandlers(old, handlers.get(fresh) ?? {});
  patchChildren(old, [...fresh.childNodes]);

  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) {
    old.checked = fresh.checked;
    if (valueChanged && old !== document.activeElement) old.value = fresh.value;
  }
  if (old instanceof HTMLSelectElement && old !== document.activeElement) old.value = chosen;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    const setByUser = name === 'open' && old instanceof HTMLDetailsElement;
    if (!fresh.hasAttribute(name) && !setByUser) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
