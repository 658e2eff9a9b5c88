// Starts the page and routes by the address's fragment.

import { chatPage } from "./chat/page.js";
import { download } from "./kit/api.js";
import { button, complain } from "./kit/controls.js";
import { byId, fill, h } from "./kit/dom.js";
import { PRODUCT, tr } from "./kit/language.js";
import { empty } from "./kit/layout.js";
import { joinPage, signInPage } from "./pages/sign-in.js";
import { startPulse } from "./pulse.js";
import { SECTIONS } from "./sections.js";
import { loadMe, me, redraw, settleShop } from "./session.js";
import { createShell } from "./shell.js";

const root = byId("app");
let shell;
let visit = new AbortController();
let shownAddress;
/** @type {HTMLElement | undefined} */
let shownView;

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  let [, name = "", argument] = location.hash.split("?")[0].split("/");
  if (name === "join") return fill(root, joinPage(argument));
  try {
    if (!me.person) await loadMe();
    await settleShop();
    const firstRun = !name && me.person.is_owner && !me.shops.length && !localStorage.getItem("setup-seen");
    if (name === "setup" || firstRun) {
      const wizard = await (await import("./pages/setup.js")).setupPage(argument);
      if (signal.aborted) return;
      fill(root, wizard).querySelector("h1")?.focus({ preventScroll: true });
      return scrollTo(0, 0);
    }
    if (!shell) {
      shell = createShell();
      startPulse();
    }
    if (!name && me.person.sees_money && me.shops.length && !signal.aborted) {
      name = "home";
      history.replaceState(null, "", "#/home");
    }
    const section = SECTIONS.find((each) => each.name === name);
    const view = section
      ? await (await import(`./pages/${name}.js`)).default(signal)
      : await chatPage(argument, signal);
    if (!signal.aborted) show(view);
  } catch (error) {
    if (signal.aborted || error.status === 401) return;
    const retry = error.status
      ? h("a.button", { href: "#/" }, tr("На главную", "Home"))
      : button("", tr("Повторить", "Try again"), redraw);
    show(empty("alert", tr("Страница не открылась", "The page did not open"), error.message, retry));
  }
}

function show(view) {
  if (!shell) return void fill(root, view);
  const same = shownAddress === location.hash;
  const scrolled = same ? root.querySelector(".page")?.scrollTop : 0;
  shownAddress = location.hash;
  shownView = view;
  if (!shell.element.isConnected) fill(root, shell.element);
  shell.show(view);
  if (scrolled) view.scrollTop = scrolled;
  const heading = view.querySelector("h1");
  document.title = heading?.textContent ? `${heading.textContent} · ${PRODUCT}` : PRODUCT;
  if (!same) heading?.focus({ preventScroll: true });
  view.dispatchEvent(new Event("shown"));
}

// Not `hashchange`, which Back and Forward do not fire when the shop in the address changes.
addEventListener("popstate", () => {
  // The page that was left stays on screen until the next has loaded, and that one would not know of a click on it.
  if (shownView) Object.assign(shownView, { inert: true, ariaDisabled: "true" });
  route();
});
addEventListener("redraw", route);
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download][href^='/api/']");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  download(link).catch(complain);
});
addEventListener("signed-out", () => {
  visit.abort();
  Reflect.deleteProperty(me, "person");
  if (!root.querySelector(".sign-in")) fill(root, signInPage());
});
route();
