// A chart in a chat, drawn from its figures. The server makes the picture only if it is downloaded.

import { api } from "../kit/api.js";
import { barRows, chart } from "../kit/chart.js";
import { notice, tag } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

const TONES = ["berry", "brass", "teal", "bad", "good", "sky", "violet", "ink", "soft", "olive"];

/** @param {Server.Chart} drawn */
function figure({ kind, title, names, labels, places, series: values, texts, dots }) {
  const series = Object.keys(values).map((name, place) => ({
    title: name,
    values: values[name],
    kind: kind === "bar" ? "bars" : "line",
    tone: TONES[place],
    format: (_, at) => texts[name][at] || "—",
  }));
  if (kind === "bar" && !places) return barRows({ names, series, dots });
  const sideBySide = kind === "bar" && series.length > 1;
  return chart({ title, days: names, labels, places: places ?? undefined, series, sideBySide });
}

/** @param {Server.FileEvent} file */
export function chartCard(file) {
  const caption = h(".row.grow", h("h2", file.title));
  const save = h("a.button.quiet", { href: `/api/files/${file.id}`, download: file.name }, icon("download"), "PNG");
  const card = h("section.sheet.chart-card", h("header", caption, save));
  api.get(`/files/${file.id}/chart`).then(
    /** @param {Server.Chart} drawn */
    (drawn) => {
      if (drawn.note) caption.append(tag(drawn.dots ? "" : "warn", drawn.note));
      card.append(figure(drawn));
    },
    (error) => card.append(notice("bad", error.message)),
  );
  return card;
}
