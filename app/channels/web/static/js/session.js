// Who is signed in, with their shops and roles, and which shop the pages are about.

import { api } from "./kit/api.js";
import { select } from "./kit/controls.js";
import { tr } from "./kit/language.js";

const RENEW_WITHIN_DAYS = 14;

export const me = {};

export async function loadMe() {
  Object.assign(me, await api.get("/me"));
}

export function currentShop() {
  const remembered = me.shops.find((shop) => shop.id === localStorage.getItem("shop"));
  return remembered ?? me.shops.find((shop) => !shop.is_demo) ?? me.shops[0];
}

/** In how many days a shop's token expires, once it is time to replace it. */
export function daysToRenew({ token_expires: expires }) {
  const days = expires && Math.ceil((new Date(expires) - Date.now()) / 864e5);
  return expires && days <= RENEW_WITHIN_DAYS ? days : null;
}

export const rememberShop = (id) => localStorage.setItem("shop", id);

/** Nothing to pick from a sole shop. */
export function shopPicker(changed = redraw) {
  if (me.shops.length < 2) return null;
  const onchange = (event) => {
    rememberShop(event.target.value);
    changed();
  };
  const options = me.shops.map((shop) => [shop.id, shop.name]);
  return select("shop", options, currentShop().id, { "aria-label": tr("Магазин", "Shop"), onchange });
}

/** Draw the current page again from fresh data. */
export const redraw = () => void dispatchEvent(new Event("redraw"));

export function go(path) {
  if (location.hash === `#${path}`) redraw();
  else location.hash = path;
}

/** After a change to the shops or the roles. */
export const refresh = () => loadMe().then(redraw);
