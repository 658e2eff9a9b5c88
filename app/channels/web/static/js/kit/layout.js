// The parts that pages are laid out from.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { PRODUCT } from "./language.js";

export const brand = () => h("a.brand", { href: "#/" }, h("img", { src: "/static/icon.svg", alt: "" }), PRODUCT);

/** @param {{title: Child, lead?: Child, actions?: Child}} heading @param {...Child} content */
export function page({ title, lead, actions }, ...content) {
  const head = h("header.page-head", h(".grow", h("h1", { tabindex: -1 }, title), h("p", lead)), actions);
  return h(".page", h(".page-column", head, content));
}

/** @param {Child} title @param {Child} lead @param {...Child} content */
export const card = (title, lead, ...content) =>
  h("section.card", h("header", h("h2", title), lead && h("p", lead)), content);
/** @param {IconName} name @param {string} title @param {Child} text @param {Child} [action] */
export const empty = (name, title, text, action) => h(".empty", icon(name), h("h2", title), h("p", text), action);
/** @param {Child} items */
export const entries = (items) => h("ul.entries", items);
/** @param {Child} title @param {Child} [detail] @param {...Child} actions */
export const entry = (title, detail, ...actions) =>
  h("li.entry", h(".grow", h("p", title), detail && h("p.small.faded", detail)), actions);
/** @param {Child[]} steps */
export const howTo = (steps) =>
  h(
    "ol.how",
    steps.map((step) => h("li", step)),
  );
/** @param {Child} summary @param {...Child} content */
export const more = (summary, ...content) => h("details.more", h("summary", summary), h(".stack", content));
