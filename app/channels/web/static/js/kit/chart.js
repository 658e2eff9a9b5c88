// Charts, drawn at the size that they are shown in. A tap, the pointer or the arrow keys give a point's values.

import { fill, h, sure } from "./dom.js";
import { compact, number, shortDay } from "./language.js";

const [TOP, BOTTOM, RIGHT, LABEL_WIDTH] = [14, 24, 4, 72];

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return fill(element, children);
}

/** Round values that span all of these, and whole ones if these are. */
function ticksFor(values, count) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) / 10 || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(([1, 2, 5].find((each) => each * power >= rough) ?? 10) * power, values.every(Number.isInteger) ? 1 : 1e-4);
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

const key = (tone, text) => h("span.chart-key", h(`i.${tone}`), text);

/** @param {ChartOptions} options */
export function chart(options) {
  const { title, days, series, marks = [], markTitle, height = 240, fromZero = true, sideBySide = false } = options;
  const { labels = days.map((day) => shortDay(day)), places = days.map((_, at) => at) } = options;
  const nameOf = (at) => (options.labels ? days[at] : shortDay(days[at], { weekday: "short" }));
  const tip = h(".chart-tip", { hidden: true, role: "status" });
  const picture = shape("svg", { height, "aria-hidden": "true" });
  const plot = h(".chart-plot", { tabindex: 0, role: "group", "aria-label": title }, picture, tip);
  const legend = (series.length > 1 || marks.length > 0) && [
    series.map((each) => key(each.tone, each.title)),
    marks.length > 0 && key("mark", markTitle),
  ];
  const bars = series.filter((each) => each.kind === "bars");
  const stacked = (count, at) =>
    bars.slice(0, sideBySide ? 0 : count).reduce((sum, each) => sum + (each.values[at] ?? 0), 0);
  const known = [
    ...series.flatMap((each) => each.values).filter((value) => value != null),
    ...(bars.length ? days.map((_, at) => stacked(bars.length, at)) : []),
  ];
  const ticks = ticksFor(fromZero || !known.length ? [0, ...known] : known, height / 45);
  const [step, least] = [ticks[1] - ticks[0], Math.min(...known)];
  // A slight dip under zero is not worth a whole step of empty chart.
  const isSlightDip = ticks.length > 2 && least < 0 && least > -step / 4;
  if (isSlightDip) ticks.shift();
  const decimals = Math.min(Math.max(Math.ceil(-Math.log10(step * 1.001)), 0), 4);
  const label = (tick) => (step < 1000 ? number(tick, decimals) : compact(tick)).replace("-", "−");
  const left = 12 + 6.5 * Math.max(...ticks.map((tick) => label(tick).length));
  const [lowest, highest] = [isSlightDip ? least : ticks[0], sure(ticks.at(-1))];
  const y = (value) => TOP + ((highest - value) / (highest - lowest)) * (height - TOP - BOTTOM);
  const x = (at) => left + (places[at] + 0.5) * slot;
  const cursor = shape("rect", { class: "cursor", y: TOP, height: height - TOP - BOTTOM, rx: 3 });
  let slot = 0;
  /** @type {number | null} */
  let picked = null;

  function draw(width) {
    slot = (width - left - RIGHT) / ((places.at(-1) ?? 0) + 1);
    const thickness = Math.min(Math.max((slot * 0.68) / (sideBySide ? bars.length : 1), 1), 36);
    const bar = (each, place) => (value, at) => {
      const ends = [y(stacked(place, at)), y(stacked(place, at) + (value ?? 0))];
      const shift = sideBySide ? place - bars.length / 2 : -0.5;
      const box = { x: x(at) + shift * thickness, y: Math.min(...ends), height: Math.abs(ends[0] - ends[1]) };
      const tone = value < 0 && !sideBySide ? "bad" : each.tone;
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
    const room = Math.max(LABEL_WIDTH, 16 + 6.5 * Math.max(...labels.map((each) => each.length)));
    let free = 0;
    const axisLabel = (text, at) => {
      const half = 3.25 * text.length;
      if (x(at) < Math.max(free, half) || x(at) > width - half) return null;
      free = x(at) + room;
      return shape("text", { x: x(at), y: height - 5, class: "day" }, text);
    };
    picture.setAttribute("width", width);
    fill(
      picture,
      cursor,
      ticks.map((tick) => [
        shape("path", { class: tick ? "rule" : "rule zero", d: `M${left} ${Math.round(y(tick)) + 0.5}H${width}` }),
        shape("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, label(tick)),
      ]),
      labels.map(axisLabel),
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
      h("strong", nameOf(picked)),
      series.map((each) => h("p", key(each.tone, each.title), h("b", each.format(each.values[shown], shown)))),
      marks.filter(({ day }) => day === days[shown]).map(({ text }) => h("p", key("mark", text))),
    );
    const beside = x(picked) > plot.clientWidth / 2 ? x(picked) - tip.offsetWidth - 12 : x(picked) + 12;
    tip.style.left = `${Math.max(0, Math.min(plot.clientWidth - tip.offsetWidth, beside))}px`;
  }

  function point(event) {
    const distances = places.map((_, at) => Math.abs(x(at) - event.clientX + plot.getBoundingClientRect().left));
    pick(distances.indexOf(Math.min(...distances)));
  }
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

/**
 * Bars that lie down, each under its name and beside its value, since names do not fit under a phone's columns.
 * @param {{names: string[], series: Series[], dots?: number[][] | null}} options
 */
export function barRows({ names, series, dots }) {
  const known = [0, ...series.flatMap((each) => each.values), ...(dots ?? []).flat()].filter((each) => each != null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const share = (value) => `${(100 * value) / (most - least || 1)}%`;
  const placed = (selector, from, width) => {
    const element = h(selector);
    Object.assign(element.style, { left: share(from - least) }, width != null && { width: share(width) });
    return element;
  };
  const bar = (each, at) => {
    const value = each.values[at];
    const tone = dots ? "soft" : value < 0 && series.length === 1 ? "bad" : each.tone;
    return [
      h(
        ".bar-track",
        placed("i.axis", 0),
        value ? placed(`i.${tone}`, Math.min(value, 0), Math.abs(value)) : null,
        dots?.[at].map((dot) => placed("i.spot.berry", dot)),
      ),
      h("b", h("span.hidden-visually", `${each.title}: `), each.format(value, at)),
    ];
  };
  const row = (name, at) => [h("span.bar-name", name), series.map((each) => bar(each, at))];
  const legend = series.length > 1 && series.map((each) => key(each.tone, each.title));
  return h("figure.chart", h(".bar-rows", names.map(row)), legend && h("figcaption", legend));
}
