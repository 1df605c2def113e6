// What readers say is wrong with their cases.

import { button, empty, fill, h, notify, pills, redrawing, when } from "../dom.js";
import { chatLink } from "./cases.js";

export default async function draw(page, { api }) {
  const results = h("div");
  let open = true;

  async function settle(dispute) {
    await api.patch(`/api/disputes/${dispute.id}`, { open: !dispute.open });
    notify(dispute.open ? "Closed." : "Opened again.");
    await list();
  }

  const entry = (dispute) => h("article", { class: "card entry" },
    h("div", {},
      dispute.text.split("\n").map((line) => h("blockquote", {}, line)),
      dispute.corrections.map(({ column, value }) =>
        h("p", {}, h("code", {}, column), value === null ? " is wrong" : ` should be ${value}`)),
      h("p", { class: "aside" },
        `${dispute.user} · ${dispute.model}, case `, chatLink(dispute.model, dispute.case), ` · ${when(dispute.time)}`)),
    button(dispute.open ? "Close" : "Open again", () => settle(dispute)));

  const list = redrawing(results, async () => {
    const disputes = await api.get("/api/disputes", { open });
    return disputes.length ? disputes.map(entry) : empty(open ? "No disputes are open." : "None has been closed yet.");
  });

  fill(page,
    h("h1", {}, "Disputes"),
    h("p", { class: "lead" }, "Readers who say that a detail of their case is wrong. Closing one changes no case."),
    pills("Show", [["open", "Open"], ["closed", "Closed"]], "open", (value) => {
      open = value === "open";
      return list();
    }),
    results);
  await list();
}
