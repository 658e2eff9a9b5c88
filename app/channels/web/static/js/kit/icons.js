// Line icons on a 24-unit grid.

const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
export const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
  attach: "M19 11l-7.5 7.5a4.6 4.6 0 0 1-6.5-6.5l8-8a3.1 3.1 0 0 1 4.4 4.4l-7.9 7.9a1.5 1.5 0 0 1-2.2-2.2L14.5 7",
  box: "M12 3 4 7v10l8 4 8-4V7zM4 7l8 4 8-4M12 11v10",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  check: `${CIRCLE}M8 12.3l2.8 2.7L16 9.5`,
  clock: `${CIRCLE}M12 7v5l3.5 2`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  expand: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  home: "M3.5 11 12 4l8.5 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5",
  info: `${CIRCLE}M12 11v5.5M12 7.7v.1`,
  journal: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  left: "M14.5 6l-6 6 6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  note: "M4 4h16v10l-6 6H4zM14 20v-6h6M8 9h8M8 13h3",
  pause: "M9 5v14M15 5v14",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20c.5-7 12.5-7 13 0M16 4.8a3.4 3.4 0 0 1 0 6.4M18 15c2 .8 3.3 2.5 3.5 5",
  phone: "M7 3h10v18H7zM11 17.5h2",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  recipe: "M13 3 5 13.5h6L10.5 21 19 10.5h-6z",
  right: "M9.5 6l6 6-6 6",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3 20 20",
  send: "M12 19V5M6 11l6-6 6 6",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  shop: "M3 9l2-5h14l2 5c0 3.5-6 3.5-6 0 0 3.5-6 3.5-6 0 0 3.5-6 3.5-6 0M5 12v8h14v-8M10 20v-4.5h4V20",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
  stop: "M6 6h12v12H6z",
  tag: "M4 4h8l9 9-8 8-9-9zM8.5 8.5v.1",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  wallet: "M4 7v12h16V9H6a2 2 0 0 1 0-4h11v4M16 14v.1",
};

/** @param {IconName} name */
export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(make("path")).setAttribute("d", PATHS[name]);
  return svg;
}
