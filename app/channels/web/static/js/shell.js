// The sidebar, which is a drawer on a phone, and the frame that pages are shown in.

import { button, iconButton } from "./kit/controls.js";
import { fill, h } from "./kit/dom.js";
import { icon } from "./kit/icons.js";
import { tr } from "./kit/language.js";
import { brand } from "./kit/layout.js";
import { SECTIONS } from "./sections.js";
import { go, me, shopLabel } from "./session.js";

function age(iso) {
  const days = (new Date().setHours(0, 0, 0, 0) - new Date(iso).setHours(0, 0, 0, 0)) / 864e5;
  return days < 0.5 ? tr("Сегодня", "Today") : days < 1.5 ? tr("Вчера", "Yesterday") : tr("Раньше", "Earlier");
}

/** @param {Server.Pulse} pulse */
function chatLinks({ chats, unread, expired }) {
  if (!chats.length) return h("p.small.faded", tr("Здесь появятся ваши разговоры.", "Your chats will appear here."));
  const links = chats.map((chat, index) => {
    const isIn = (list) => list.some((each) => each.chat_id === chat.id);
    const mark = isIn(unread) ? tr("новое", "new") : isIn(expired) && tr("срок истёк", "expired");
    const shop = shopLabel(chat.shop_id);
    return [
      (!index || age(chat.updated) !== age(chats[index - 1].updated)) && h("h2.eyebrow", age(chat.updated)),
      h(
        "a.link",
        { href: `#/chat/${chat.id}`, title: chat.title },
        h("span.grow", h("span.chat-title", chat.title), shop && h("span.chat-shop.clip.faded", shop)),
        mark && h("span.badge", mark),
      ),
    ];
  });
  return [links, h("a.link.faded", { href: "#/chats" }, tr("Все чаты", "All chats"))];
}

export function createShell() {
  const badges = [h("span.badge", { hidden: true }), h("span.badge", { hidden: true, "aria-hidden": "true" })];
  const chats = h("nav.chat-list", { "aria-label": tr("Чаты", "Chats") });
  const open = SECTIONS.filter(
    ({ ownerOnly, ofMoney, unlisted }) => !unlisted && (me.person.is_owner || !ownerOnly) && (me.person.sees_money || !ofMoney),
  );
  const sectionLink = (section) =>
    h(
      "a.link",
      { href: `#/${section.name}` },
      icon(section.icon),
      h("span.grow", section.title),
      section.name === "inbox" && badges[0],
    );
  const [figures, sections] = [open.filter((each) => each.ofMoney), open.filter((each) => !each.ofMoney)];
  const newChat = button("", [icon("plus"), tr("Новый чат", "New chat")], () => go("/chat"));
  const searchLabel = tr("Найти чат", "Find a chat");
  const search = h("a.button.square", { href: "#/chats", title: searchLabel, "aria-label": searchLabel }, icon("search"));
  const sidebar = h(
    "aside.sidebar",
    brand(),
    figures.length > 0 && h("nav", { "aria-label": tr("Сводка", "Dashboard") }, figures.map(sectionLink)),
    h(".chat-actions", newChat, search),
    chats,
    h("nav.sections", { "aria-label": tr("Разделы", "Sections") }, sections.map(sectionLink)),
  );
  const opener = iconButton("menu", tr("Меню", "Menu"), () => setMenu(true));
  const menu = h(".menu-button", opener, badges[1]);
  const main = h("main", { tabindex: -1 });
  const skip = button("skip", tr("К содержимому", "Skip to content"), () =>
    (main.querySelector(".composer textarea") ?? main).focus(),
  );
  const element = h(".shell", skip, sidebar, h(".scrim", { onclick: () => setMenu(false) }), main);

  function setMenu(open) {
    element.classList.toggle("menu-open", open);
    main.inert = open;
    (open ? newChat : opener).focus();
  }

  function markCurrent() {
    for (const link of sidebar.querySelectorAll("a.link"))
      link.ariaCurrent = link.hash === location.hash.split("?")[0] ? "page" : null;
  }

  const closeMenu = () => main.inert && setMenu(false);
  sidebar.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && closeMenu());
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());
  addEventListener("resize", () => !opener.offsetParent && closeMenu());

  let listed;
  addEventListener("pulse", ({ detail }) => {
    const waiting = me.person.is_owner ? detail.inbox.length + detail.expired.length : 0;
    // On a phone the list of chats is behind the menu, so its button also counts what staff have not seen.
    const counts = [waiting, waiting + detail.unread.filter((each) => each.is_answer).length];
    for (const [place, badge] of badges.entries()) fill(badge, counts[place]).hidden = !counts[place];
    const latest = JSON.stringify([detail.chats, detail.unread, detail.expired, me.shops.map((shop) => shop.name)]);
    if (latest !== listed) fill(chats, chatLinks(detail));
    listed = latest;
    markCurrent();
  });

  return {
    element,
    show(view) {
      closeMenu();
      fill(main, menu, view);
      markCurrent();
    },
  };
}
