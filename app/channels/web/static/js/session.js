// Who is signed in, with their shops and roles, and which shop the pages are about.

import { api } from "./kit/api.js";
import { select, toast } from "./kit/controls.js";
import { tr } from "./kit/language.js";

const RENEW_WITHIN_DAYS = 14;

export const me = /** @type {Server.Me} */ ({});

export async function loadMe() {
  Object.assign(me, await api.get("/me"));
}

// The shop is `?shop=` in the address, so each tab has its own, and every link to a `#/page` keeps it.
const addressedId = () => new URLSearchParams(location.search).get("shop");
const shopById = (id) => me.shops.find((shop) => shop.id === id);

export const currentShop = () => shopById(addressedId());

/**
 * A shop's name, where there are several to tell apart.
 * @param {string | null} id
 */
export const shopLabel = (id) => me.shops.length > 1 && shopById(id)?.name;

/**
 * Make this tab about that shop. `step` lets Back return to the shop before.
 * @param {string | undefined} id
 */
export function openShop(id, { step = false } = {}) {
  const address = new URL(location.href);
  if (id) address.searchParams.set("shop", id);
  else address.searchParams.delete("shop");
  history[step ? "pushState" : "replaceState"](null, "", address);
  if (id) localStorage.setItem("shop", id);
}

/** An address that names no shop gets the one last used on this device. */
export async function settleShop() {
  // Another tab may have connected it.
  if (addressedId() && !currentShop()) await loadMe();
  if (currentShop()) return;
  const shop = shopById(localStorage.getItem("shop")) ?? me.shops.find((each) => !each.is_demo) ?? me.shops[0];
  if (addressedId() && shop)
    toast("", tr(`Того магазина больше нет. Открыт «${shop.name}».`, `That shop is gone. This is "${shop.name}".`));
  openShop(shop?.id);
}

/**
 * Another device may have added or removed a shop. Only a page about one that is gone is drawn again.
 * @param {string[]} ids
 */
export async function followShops(ids) {
  if (ids.length === me.shops.length && ids.every(shopById)) return;
  const shown = currentShop();
  await loadMe();
  if (!shown || shopById(shown.id)) return;
  if (location.hash.startsWith("#/chat/")) go("/chat");
  else redraw();
}

/**
 * In how many days a shop's token expires, once it is time to replace it.
 * @param {{token_expires: string | null}} shop
 */
export function daysToRenew({ token_expires: expires }) {
  if (!expires) return null;
  const days = Math.ceil((Date.parse(expires) - Date.now()) / 864e5);
  return days <= RENEW_WITHIN_DAYS ? days : null;
}

/**
 * Nothing to pick from a sole shop.
 * @param {() => void} [changed]
 */
export function shopPicker(changed = redraw) {
  if (me.shops.length < 2) return null;
  const onchange = (event) => {
    openShop(event.target.value, { step: true });
    changed();
  };
  const options = me.shops.map((shop) => [shop.id, shop.name]);
  return select("shop", options, currentShop()?.id, { "aria-label": tr("Магазин", "Shop"), onchange });
}

/** Draw the current page again from fresh data. */
export const redraw = () => void dispatchEvent(new Event("redraw"));

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) redraw();
  else location.hash = path;
}

/** After a change to the shops or the roles. */
export const refresh = () => loadMe().then(redraw);
