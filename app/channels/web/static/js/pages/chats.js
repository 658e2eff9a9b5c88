// Every chat of this person, searched by its title and by what was said in it.

import { api, withQuery } from "../kit/api.js";
import { button, complain, input, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { day, time, tr } from "../kit/language.js";
import { empty, entries, entry, page } from "../kit/layout.js";
import { shopLabel } from "../session.js";

const TYPING_MS = 250;

/** @param {Server.ListedChat} chat */
function chatEntry(chat) {
  const shop = shopLabel(chat.shop_id);
  return entry(
    h("a", { href: `#/chat/${chat.id}` }, chat.title),
    [`${day(chat.updated)}, ${time(chat.updated)}`, chat.excerpt].filter(Boolean).join(" · "),
    shop && tag("clip", shop),
  );
}

/** @param {AbortSignal} signal */
export default async function chatsPage(signal) {
  const label = tr("Поиск по чатам", "Search the chats");
  const search = input("query", {
    type: "search",
    value: new URLSearchParams(location.hash.split("?")[1]).get("query"),
    maxlength: 200,
    placeholder: tr("Слова из названия или переписки", "Words from a title or a message"),
    "aria-label": label,
  });
  const results = h(".stack", { "aria-live": "polite" });
  let asked = 0;
  let typing;

  async function find() {
    const [mine, query] = [++asked, search.value.trim()];
    const list = entries([]);
    const more = button("", tr("Показать ещё", "Show more"), addPage);
    // A chat that goes on meanwhile moves to the top, which pushes one already listed onto the next page.
    const listed = new Set();
    let offset = 0;

    async function addPage() {
      /** @type {Server.ChatList} */
      const found = await api.get("/chats", { query, offset });
      offset += found.chats.length;
      for (const chat of found.chats.filter(({ id }) => !listed.has(id))) {
        listed.add(chat.id);
        list.append(chatEntry(chat));
      }
      more.hidden = !found.has_more;
    }

    await addPage();
    if (mine !== asked || signal.aborted) return;
    history.replaceState(null, "", `#${withQuery("/chats", { query })}`);
    const none = query
      ? [tr("Ничего не нашлось", "Nothing found"), tr("Попробуйте меньше слов или начало слова.", "Try fewer words, or a word's start.")]
      : [tr("Чатов пока нет", "No chats yet"), tr("Здесь появятся ваши разговоры.", "Your chats will appear here.")];
    fill(results, listed.size ? [h(".card", list), more] : empty("search", none[0], none[1]));
  }

  search.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(() => find().catch(complain), TYPING_MS);
  });
  await find();
  const view = page({ title: tr("Чаты", "Chats") }, search, results);
  view.addEventListener("shown", () => search.focus({ preventScroll: true }));
  return view;
}
