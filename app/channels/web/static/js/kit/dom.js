// Building elements. Strings always become text nodes, so nobody's words can turn into markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * `h("a.link.small", {href, onclick}, ...children)`. The attributes are optional; empty children are skipped.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {[(Attributes | Child)?, ...Child[]]} children
 * @returns {ElementOf<Selector>}
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  const attributes = /** @type {object} */ (children[0]?.constructor === Object ? children.shift() : {});
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return /** @type {ElementOf<Selector>} */ (fill(element, /** @type {Child[]} */ (children)));
}

/**
 * @template {Element} Filled
 * @param {Filled} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
  return element;
}

/**
 * For a value that the types allow to be missing, where it cannot be.
 * @template Value
 * @param {Value | null | undefined} value
 */
export function sure(value) {
  if (value == null) throw new TypeError("A value that the page relies on is missing.");
  return value;
}

/** @param {"app" | "toasts" | "announcer"} id An element of index.html. */
export const byId = (id) => sure(document.getElementById(id));

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}
