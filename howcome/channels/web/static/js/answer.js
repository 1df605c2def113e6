// An answer's text and chart.

import { h, unseen } from "./dom.js";

const BULLET = /^\s*• /;

export const answerBody = (answer) => [prose(answer.text), answer.chart && chart(answer.chart)];

function prose(text) {
  const blocks = [];
  for (const line of text.split("\n")) {
    if (!BULLET.test(line)) {
      if (line.trim()) blocks.push(h("p", {}, line));
      continue;
    }
    if (blocks.at(-1)?.tagName !== "UL") blocks.push(h("ul"));
    blocks.at(-1).append(h("li", {}, line.replace(BULLET, "")));
  }
  return h("div", { class: "prose" }, blocks);
}

function chart({ title, svg, bars, positive, negative }) {
  const caption = h("figcaption", {}, title);
  if (!bars.length) {
    // As an image, an SVG can run no script and fetch nothing.
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    return h("figure", { class: "chart" }, h("img", { src, alt: title }));
  }
  const reach = (sign) => Math.max(0, ...bars.map((bar) => sign * bar.size));
  const [left, whole] = [reach(-1), reach(-1) + reach(1)];
  const rows = bars.map(({ label, size, note }) => {
    const shape = h("span", { class: size < 0 ? "bar against" : "bar" });
    shape.style.marginLeft = `${(100 * (left + Math.min(size, 0))) / whole}%`;
    shape.style.width = `${(100 * Math.abs(size)) / whole}%`;
    const track = h("span", { class: "track" }, shape, unseen(size < 0 ? negative : positive));
    track.style.setProperty("--zero", `${(100 * left) / whole}%`);
    return h("li", {}, h("span", { class: "label" }, label), track, h("span", { class: "note" }, note));
  });
  const key = h("p", { class: "key", "aria-hidden": "true" },
    h("span", { class: "against" }, negative), h("span", {}, positive));
  return h("figure", { class: "chart" }, caption, h("ul", {}, rows), positive ? key : null);
}
