/** Each icon is an SVG path, to be stroked on a grid of 24 by 24. */
const PATHS = {
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M7.5 6h2v12h-2zm7 0h2v12h-2z",
  next: "m9.5 6 6 6-6 6",
  previous: "m14.5 6-6 6 6 6",
  forwards: "m6 6 6 6-6 6m7-12 6 6-6 6",
  backwards: "m18 6-6 6 6 6M11 6l-6 6 6 6",
  end: "m7 6 6 6-6 6M17.5 6v12",
  start: "m17 6-6 6 6 6M6.5 6v12",
  star: "m12 4 2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7z",
  plus: "M6 12h12m-6-6v12",
  minus: "M6 12h12",
  close: "m7 7 10 10m0-10L7 17",
  follow: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0m6-9v5m0 8v5m-9-9h5m8 0h5",
  theme: "M19.5 14A8 8 0 1 1 10 4.5a6.8 6.8 0 0 0 9.5 9.5z",
  globe: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0h16m-8-8c-4.5 4-4.5 12 0 16 4.5-4 4.5-12 0-16",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3m0 4.4v.1",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
  redo: "m15 5 4 4-4 4m4-4h-9a5 5 0 0 0 0 10h3",
  bulb: "M9.5 16.5c0-3-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4-3.5 7zm.5 4h4",
  shuffle: "M4 7h3l8 10h5M4 17h3l8-10h5m-2.5-2.5L20 7l-2.5 2.5m0 5L20 17l-2.5 2.5",
  link: "M10 8H7a4 4 0 0 0 0 8h3m4-8h3a4 4 0 0 1 0 8h-3m-5-4h6",
  save: "M12 4v11m-4-4 4 4 4-4M5 19h14",
  open: "M4 18V6h6l2 2h8v10z",
  erase: "m13 5 7 7-7 7H8l-4-4zm-4 5 6.5 6.5M13 19h7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon-${name}`);
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
