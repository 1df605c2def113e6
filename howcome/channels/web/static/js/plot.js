// Lines over one axis, on uPlot. The pointer and the arrow keys read out each point.

import uPlot from "../vendor/uplot/uPlot.esm.js";
import { fill, h } from "./dom.js";

const COLOURS = ["var(--towards)", "light-dark(#7a5bb5, #b79cf0)", "light-dark(#2a6fb5, #7db7f0)", "var(--edge)"];
const FONT = "12px system-ui, sans-serif";
const LETTER_WIDTH = 7.5;
const MOST_DOTS = 12;

// A canvas doesn't follow the page's colours by itself.
const repaints = new WeakMap();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const frame of document.querySelectorAll(".plot")) repaints.get(frame)?.();
});

export function plot(described, title, onpick) {
  const { across, places, lines } = described;
  const reading = (at) => `${places[at][1]}: ${lines.map(({ name, notes }) => `${lines[1] ? `${name} ` : ""}${notes[at] || "none"}`).join(", ")}`;
  const readout = h("p", { class: "readout", "aria-live": "polite" });
  const label = `${title}. From ${reading(0)}, to ${reading(places.length - 1)}. The arrow keys read each point.`;
  const frame = h("div", { class: "plot", role: "img", "aria-label": label, tabindex: 0, onkeydown: step });
  let drawn;

  function step(event) {
    const [at, last] = [drawn.cursor.idx, places.length - 1];
    if (event.key === "Enter" && at != null) return onpick?.(places[at][0]);
    const next = { ArrowLeft: (at ?? last + 1) - 1, ArrowRight: (at ?? -1) + 1, Home: 0, End: last }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    drawn.setCursor({ left: drawn.valToPos(places[Math.max(0, Math.min(next, last))][0], "x"), top: 0 });
  }

  new ResizeObserver(() => {
    const size = { width: frame.clientWidth, height: frame.clientHeight };
    if (!frame.isConnected) return drawn = void drawn?.destroy();
    if (!size.width) return;
    if (drawn) return drawn.setSize(size);
    const hooks = { setCursor: [({ cursor: { idx } }) => fill(readout, idx != null && reading(idx))] };
    const data = [places.map(([x]) => x), ...lines.map(({ ys }) => ys)];
    drawn = new uPlot({ ...size, ...options(described, frame), hooks }, data, frame);
    drawn.over.append(...overlays(described));
    drawn.over.addEventListener("click", ({ offsetX }) => onpick?.(places[drawn.posToIdx(offsetX)][0]));
    repaints.set(frame, () => drawn?.redraw(false));
  }).observe(frame);
  return [readout, frame, h("p", { class: "across" }, across), key(described)];
}

const ends = (ticks) => [ticks[0][0], ticks.at(-1)[0]];
const widest = (ticks) => LETTER_WIDTH * Math.max(...ticks.map(([, words]) => words.length));

function options({ places, lines, x_ticks: xTicks, y_ticks: yTicks }, frame) {
  const paint = (colour) => () => {
    frame.style.color = colour;
    return getComputedStyle(frame).color;
  };
  const axis = (ticks, shown) => ({
    font: FONT,
    stroke: paint("var(--faint-ink)"),
    grid: { stroke: paint("var(--line)"), width: 1 },
    ticks: { show: false },
    splits: () => ticks.map(([at]) => at),
    filter: (_, splits) => splits,
    values: () => ticks.map(([, words], at) => (shown(at) ? words : null)),
  });
  const room = () => (frame.clientWidth - widest(yTicks) - widest(xTicks) / 2) / xTicks.length;
  const series = lines.map(({ stepped, ys }, at) => ({
    stroke: paint(COLOURS[at % COLOURS.length]),
    width: 2.5,
    paths: stepped ? uPlot.paths.stepped({ align: 1 }) : undefined,
    points: { show: ys.length <= MOST_DOTS, size: 6, fill: paint(COLOURS[at % COLOURS.length]) },
  }));
  return {
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false } },
    padding: [10, Math.max(10, widest(xTicks) / 2), 0, 0],
    scales: { x: { time: false, range: ends(places) }, y: { range: ends(yTicks) } },
    axes: [
      { ...axis(xTicks, (at) => at % Math.ceil((widest(xTicks) + 6) / room()) === 0), size: 26, gap: 8 },
      { ...axis(yTicks, () => true), size: Math.max(widest(yTicks) + 16, widest(xTicks.slice(0, 1)) / 2), gap: 10 },
    ],
    series: [{}, ...series],
  };
}

function overlays({ places, y_ticks: yTicks, rule, marks, spans }) {
  const along = ([from, to]) => (value) => (100 * (value - from)) / (to - from || 1);
  const [x, y] = [along(ends(places)), along(ends(yTicks).reverse())];
  const placed = (name, shares) => {
    const shape = h("span", { class: name });
    for (const [side, share] of Object.entries(shares)) shape.style[side] = `${share}%`;
    return shape;
  };
  const [[first, last], pointer] = [ends(places), h("span", { class: "pointer" })];
  pointer.style.left = `clamp(0%, (var(--pointer) - ${first}) / ${last - first || 1} * 100%, 100%)`;
  return [
    pointer,
    ...spans.map(([from, to]) => placed("span", { left: x(from), right: 100 - x(to) })),
    ...(rule ? [placed("rule", { top: y(rule[0]) })] : []),
    ...marks.map(([left, top], at) => placed(at ? "mark" : "mark first", { left: x(left), top: y(top) })),
  ];
}

function key({ lines, rule, marks, spans, spans_mean: spansMean }) {
  const names = lines.map(({ name }, at) => {
    const entry = h("span", { class: "series" }, name);
    entry.style.setProperty("--colour", COLOURS[at % COLOURS.length]);
    return entry;
  });
  return h("p", { class: "key" },
    lines.length > 1 && names,
    marks.map(([, , words], at) => h("span", { class: at ? "mark" : "mark first" }, words)),
    rule && h("span", { class: "rule" }, rule[1]),
    spans.length > 0 && h("span", { class: "span" }, spansMean));
}
