// A chart of days, drawn at the size that it is shown in. A tap, the pointer or the arrow keys give a day's values.

import { fill, h, sure } from "./dom.js";
import { compact, number, shortDay } from "./language.js";

const [TOP, BOTTOM, RIGHT, LABEL_WIDTH] = [14, 24, 4, 72];

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

/** Round, whole values that span all of these. */
function ticksFor(values, count) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) / 10 || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(([1, 2, 5].find((each) => each * power >= rough) ?? 10) * power, 1);
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

/** A missing day is a gap. */
function linePath(values, x, y, stepped) {
  const part = (value, at) => {
    if (value == null) return "";
    if (values[at - 1] == null) return `M${x(at)} ${y(value)}`;
    return stepped ? `H${x(at)}V${y(value)}` : `L${x(at)} ${y(value)}`;
  };
  return values.map(part).join("");
}

/** @param {ChartOptions} options */
export function chart({ title, days, series, marks = [], markTitle, height = 240, fromZero = true }) {
  const tip = h(".chart-tip", { hidden: true, role: "status" });
  const picture = shape("svg", { height, "aria-hidden": "true" });
  const plot = h(".chart-plot", { tabindex: 0, role: "group", "aria-label": title }, picture, tip);
  const key = (tone, text) => h("span.chart-key", h(`i.${tone}`), text);
  const legend = (series.length > 1 || marks.length > 0) && [
    series.map((each) => key(each.tone, each.title)),
    marks.length > 0 && key("mark", markTitle),
  ];
  const bars = series.filter((each) => each.kind === "bars");
  const stacked = (count, at) => bars.slice(0, count).reduce((sum, each) => sum + (each.values[at] ?? 0), 0);
  const known = [
    ...series.flatMap((each) => each.values).filter((value) => value != null),
    ...(bars.length ? days.map((_, at) => stacked(bars.length, at)) : []),
  ];
  const ticks = ticksFor(fromZero || !known.length ? [0, ...known] : known, height / 45);
  const label = (tick) => (ticks[1] - ticks[0] < 1000 ? number : compact)(tick).replace("-", "−");
  const left = 12 + 6.5 * Math.max(...ticks.map((tick) => label(tick).length));
  const highest = sure(ticks.at(-1));
  const y = (value) => TOP + ((highest - value) / (highest - ticks[0])) * (height - TOP - BOTTOM);
  const x = (at) => left + (at + 0.5) * slot;
  const cursor = shape("rect", { class: "cursor", y: TOP, height: height - TOP - BOTTOM, rx: 3 });
  let slot = 0;
  /** @type {number | null} */
  let picked = null;

  function draw(width) {
    slot = (width - left - RIGHT) / days.length;
    const thickness = Math.min(Math.max(slot * 0.68, 1), 36);
    const bar = (each, place) => (value, at) => {
      const ends = [y(stacked(place, at)), y(stacked(place + 1, at))];
      const box = { x: x(at) - thickness / 2, y: Math.min(...ends), height: Math.abs(ends[0] - ends[1]) };
      const tone = value < 0 ? "bad" : each.tone;
      return value
        ? shape("rect", { ...box, width: thickness, rx: Math.min(2, slot / 6), class: `bar ${tone}` })
        : null;
    };
    const line = ({ values, kind, tone }) => [
      shape("path", { class: `line ${tone}`, d: linePath(values, x, y, kind === "steps") }),
      values.map((value, at) => {
        const isAlone = value != null && values[at - 1] == null && values[at + 1] == null;
        return isAlone && shape("circle", { class: `dot ${tone}`, cx: x(at), cy: y(value), r: 3.5 });
      }),
    ];
    const every = Math.ceil(LABEL_WIDTH / slot);
    const isLabelled = (at) => at % every === 0 && x(at) < width - 22;
    picture.setAttribute("width", width);
    fill(
      picture,
      cursor,
      ticks.map((tick) => [
        shape("path", { class: tick ? "rule" : "rule zero", d: `M${left} ${Math.round(y(tick)) + 0.5}H${width}` }),
        shape("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, label(tick)),
      ]),
      days.map((day, at) => isLabelled(at) && shape("text", { x: x(at), y: height - 5, class: "day" }, shortDay(day))),
      bars.map((each, place) => each.values.map(bar(each, place))),
      series.filter((each) => each.kind !== "bars").map(line),
      marks.map(({ day }) => shape("path", { class: "mark", d: `M${x(days.indexOf(day)) - 5} 2h10l-5 8z` })),
    );
    pick(picked);
  }

  function pick(at) {
    picked = at == null ? null : Math.max(0, Math.min(days.length - 1, at));
    tip.hidden = picked == null;
    cursor.setAttribute("width", tip.hidden ? 0 : Math.max(slot, 2));
    if (picked == null) return;
    const shown = picked;
    cursor.setAttribute("x", x(picked) - slot / 2);
    fill(
      tip,
      h("strong", shortDay(days[picked], { weekday: "short" })),
      series.map((each) => h("p", key(each.tone, each.title), h("b", each.format(each.values[shown])))),
      marks.filter(({ day }) => day === days[shown]).map(({ text }) => h("p", key("mark", text))),
    );
    const beside = x(picked) > plot.clientWidth / 2 ? x(picked) - tip.offsetWidth - 12 : x(picked) + 12;
    tip.style.left = `${Math.max(0, Math.min(plot.clientWidth - tip.offsetWidth, beside))}px`;
  }

  const point = (event) => pick(Math.floor((event.clientX - plot.getBoundingClientRect().left - left) / slot));
  plot.addEventListener("pointerdown", point);
  plot.addEventListener("pointermove", point);
  plot.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pick(null));
  plot.addEventListener("blur", () => pick(null));
  plot.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) pick(picked == null ? days.length - 1 : picked + step);
  });
  new ResizeObserver(([{ contentRect }]) => contentRect.width > left + RIGHT && draw(contentRect.width)).observe(plot);
  return h("figure.chart", plot, legend && h("figcaption", legend));
}
