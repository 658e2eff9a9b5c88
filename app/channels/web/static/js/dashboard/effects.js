// What a change did to orders and profit, in the journal and on a product's page.

import { startInNewChat } from "../chat/page.js";
import { button, tag } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { explaining, opening } from "./figures.js";
import { paged } from "./frame.js";

const SHOWN = 5;

/** `shown` draws the text of its `orders` or its `profit`. */
export function effectLine(effect, shown = (figure) => effect[figure]) {
  const undo = () => startInNewChat({ kind: "undo", change_id: effect.id });
  const mark = effect.hurt
    ? tag("bad", tr("Навредило", "It hurt"))
    : effect.helped && tag("good", tr("Помогло", "It helped"));
  return h(
    ".effect.small",
    h("p", h("strong", effect.title), " ", mark),
    ["orders", "profit"].map((figure) => effect[figure] && h("p.finding", shown(figure))),
    effect.undo && button("undo", [icon("undo"), effect.undo], undo),
  );
}

export function pastChanges(view, effects) {
  const dated = (effect) => {
    const source = effect.pack_id ? tr("пакет ", "pack ") + effect.pack_id.slice(0, 8) : tr("в кабинете", "in the cabinet");
    const opened = (figure) => opening(effect[figure], explaining(view, "/effect", { change: effect.id, figure }));
    return h("div", h("p.small.faded", `${day(effect.day, "UTC")} · ${source}`), effectLine(effect, opened));
  };
  return card(
    tr("Изменения и что они дали", "Changes and what they did"),
    tr(
      "За две недели после изменения, в сравнении с похожими товарами, которые не менялись. Товары, изменённые вместе, и считаются вместе.",
      "Over the two weeks after each, against similar unchanged products. Products changed together are measured together.",
    ),
    effects.length
      ? paged(effects, SHOWN, (shown) => shown.map(dated))
      : h("p.faded", tr("Цена, реклама и карточка пока не менялись.", "Its price, ads and card have not been changed.")),
  );
}
