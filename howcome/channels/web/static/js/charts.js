// Draws an answer's chart. The server has put every figure into the reader's words, so none is formatted here.

import { button, h, unseen } from "./dom.js";
import { plot } from "./plot.js";

/** Takes `answer.chart`. `onpick` gets the x at which a plot is pressed. */
export function chart(described, { onpick } = {}) {
  const { title, bars, matrix } = described;
  const drawn = matrix ? grid(matrix, title) : described.plot ? plot(described.plot, title, onpick) : bars.length > 0 && barList(described);
  return h("figure", { class: "chart" },
    drawn && [h("figcaption", {}, title), drawn],
    (described.picture || !drawn) && picture(described));
}

function barList({ bars, positive, negative }) {
  const ends = bars.flatMap(({ size, interval }) => [size, ...(interval ?? [])]);
  const [low, high] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const share = (size) => `${(100 * size) / (high - low)}%`;
  const rows = bars.map(({ label, size, note, interval }) => {
    const shape = h("span", { class: size < 0 ? "bar against" : "bar" });
    Object.assign(shape.style, { marginLeft: share(Math.min(size, 0) - low), width: share(Math.abs(size)) });
    const whisker = interval && h("span", { class: "whisker" });
    if (whisker) Object.assign(whisker.style, { left: share(interval[0] - low), width: share(interval[1] - interval[0]) });
    const track = h("span", { class: "track" }, shape, whisker, unseen(size < 0 ? negative : positive));
    track.style.setProperty("--zero", share(-low));
    return h("li", {}, h("span", { class: "label" }, label), track, h("span", { class: "note" }, note));
  });
  const key = positive
    ? [h("span", { class: "against" }, negative), h("span", {}, positive)]
    : bars.some(({ interval }) => interval) && "The thin lines are 95% intervals.";
  return [h("ul", {}, rows), key && h("p", { class: "key", "aria-hidden": "true" }, key)];
}

/** Each cell is shaded by its share of its row, so that a rare class's mistakes show. */
function grid({ names, counts, down, across }, title) {
  const rows = counts.map((line, real) => {
    const total = line.reduce((sum, count) => sum + count, 0);
    const cells = line.map((count, given) => {
      const cell = h("td", { class: given === real && "right" }, count.toLocaleString("en"));
      cell.style.setProperty("--share", total && count / total);
      return cell;
    });
    return h("tr", {}, h("th", { scope: "row" }, names[real]), cells);
  });
  const head = h("thead", {},
    h("tr", {}, h("td"), h("th", { class: "axis", scope: "colgroup", colspan: names.length }, across)),
    h("tr", {}, h("th", { class: "axis", scope: "col" }, down), names.map((name) => h("th", { scope: "col" }, name))));
  return h("div", { class: "scrolls", role: "region", "aria-label": title, tabindex: 0 },
    h("table", { class: "matrix" }, head, h("tbody", {}, rows)));
}

/** As an image, an SVG can run no script and fetch nothing. One that had to shrink can be seen at its own size. */
function picture({ title, svg }) {
  const width = Number(svg.match(/viewBox="0 0 ([\d.]+)/)?.[1] ?? 0);
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: title });
  const frame = h("div", { class: "scrolls" }, image);
  const enlarge = button("Enlarge", toggle, { class: "quiet", "aria-pressed": "false", hidden: true });

  function toggle() {
    const isLarge = frame.classList.toggle("enlarged");
    enlarge.setAttribute("aria-pressed", isLarge);
    image.style.width = isLarge ? `${width}px` : "";
    frame.tabIndex = isLarge ? 0 : -1;
  }

  new ResizeObserver(() => {
    enlarge.hidden = !frame.classList.contains("enlarged") && image.offsetWidth > 0.85 * width;
  }).observe(image);
  return [frame, enlarge];
}
