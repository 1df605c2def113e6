// An answer's text and chart.

import { chart } from "./charts.js";
import { button, h } from "./dom.js";

const BULLET = /^\s*• /;

/** With `onCase`, each case of a list is a button that gives it its id. */
export const answerBody = (answer, onCase) => [prose(answer, onCase), answer.chart && chart(answer.chart)];

function prose({ text, claims }, onCase) {
  const listed = onCase ? claims.filter(({ kind }) => kind === "row").map((row) => row.case) : [];
  const item = (words) => {
    const id = listed.find((one) => words.startsWith(`${one}:`));
    return id ? [button(id, () => onCase(id), { class: "link", "aria-label": `Ask why about ${id}` }), words.slice(id.length)] : words;
  };
  const blocks = [];
  for (const line of text.split("\n")) {
    if (!BULLET.test(line)) {
      if (line.trim()) blocks.push(h("p", {}, line));
      continue;
    }
    if (blocks.at(-1)?.tagName !== "UL") blocks.push(h("ul"));
    blocks.at(-1).append(h("li", {}, item(line.replace(BULLET, ""))));
  }
  return h("div", { class: "prose" }, blocks);
}
