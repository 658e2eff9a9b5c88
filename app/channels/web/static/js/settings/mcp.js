// Keys that let other programs use Prikazchik's tools over MCP.

import { api } from "../kit/api.js";
import { button, field, form, input, select } from "../kit/controls.js";
import { linkDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { day, tr } from "../kit/language.js";
import { card, entries, entry } from "../kit/layout.js";
import { currentShop, me, redraw } from "../session.js";

const ALL_SHOPS = tr("Все магазины", "All shops");

async function issue({ name, shop }) {
  const { key, config } = await api.post("/mcp-keys", { name, shop_id: shop || null });
  linkDialog(
    tr("Ключ выпущен", "The key is issued"),
    tr(
      "Скопируйте его сейчас: больше он не покажется. С ним программа видит в выбранных магазинах всё, что и вы.",
      "Copy it now: it is not shown again. With it a program sees all that you see in the chosen shops.",
    ),
    { url: key, label: tr("Ключ", "Key") },
    h("p", tr("Готовые настройки для Claude Code и Cursor:", "Ready configuration for Claude Code and Cursor:")),
    h("pre", { tabindex: 0 }, JSON.stringify(config, null, 2)),
  ).addEventListener("close", redraw);
}

export async function mcpSection() {
  const keys = (await api.get("/mcp-keys")).map((key) =>
    entry(
      key.name,
      `${key.shop ?? ALL_SHOPS}. ${tr("Выпущен", "Issued")} ${day(key.created)}`,
      button("quiet", tr("Отозвать", "Revoke"), () => api.delete(`/mcp-keys/${key.id}`).then(redraw)),
    ),
  );
  const name = input("name", { required: true, maxlength: 100, placeholder: "Claude" });
  const shops = [...me.shops.map((shop) => [shop.id, shop.name]), ["", ALL_SHOPS]];
  const fields = [
    field(tr("Для какой программы", "For which program"), name),
    field(tr("Что открывает ключ", "What the key reaches"), select("shop", shops, currentShop()?.id ?? "")),
  ];
  return card(
    tr("Другие программы (MCP)", "Other programs (MCP)"),
    tr(
      "С ключом Claude, Cursor или Qwen читают магазин и готовят изменения. Подтверждает их только владелец.",
      "With a key, Claude, Cursor or Qwen reads the shop and prepares changes. Only the owner approves them.",
    ),
    keys.length ? entries(keys) : null,
    form(fields, tr("Выпустить ключ", "Issue a key"), issue),
  );
}
