// An answer's text and chart.

import { chart } from "./charts.js";
import { h } from "./dom.js";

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
