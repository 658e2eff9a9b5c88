// What a page about a shop shows while there is none.

import { h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { empty } from "../kit/layout.js";
import { me } from "../session.js";

export function noShop() {
  const connect =
    me.person.is_owner && h("a.button.primary", { href: "#/shops" }, tr("Подключить магазин", "Connect a shop"));
  return empty(
    "shop",
    tr("Сначала нужен магазин", "A shop comes first"),
    tr("Этот раздел оживёт, когда он будет подключён.", "This section comes alive once one is connected."),
    connect,
  );
}
