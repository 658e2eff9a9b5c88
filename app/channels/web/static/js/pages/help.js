// The sellers' guide. The server renders it from docs/guide, where nobody else's text can be.

import { chosen } from "../dashboard/frame.js";
import { api } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { tr } from "../kit/language.js";
import { page } from "../kit/layout.js";

export default async function helpPage() {
  const { page: name, at } = chosen();
  /** @type {Record<string, {title: string, html: string}>} */
  const pages = await api.get("/guide");
  const shown = Object.hasOwn(pages, name) ? pages[name] : pages.README;
  const text = h("article.prose.guide");
  text.lang = "ru";
  text.innerHTML = shown.html;
  // A picture that came later would push the wanted heading off the screen.
  await Promise.allSettled([...text.querySelectorAll("img")].map((picture) => picture.decode()));
  const contents = () =>
    shown !== pages.README && h(".row", h("a.button", { href: "#/help" }, icon("left"), tr("Оглавление", "Contents")));
  const lead = tr("", "This guide is in Russian. The English manual is in the project's docs folder.");
  const view = page({ title: shown.title, lead, actions: contents() }, text, contents());
  view.addEventListener("shown", () => at && document.getElementById(at)?.scrollIntoView());
  return view;
}
