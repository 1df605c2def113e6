// A model's versions: what changed since each, and going back to one.

import { button, card, confirmed, h, notify, redrawing, table, when } from "../dom.js";
import { modelPath, panel } from "../panels.js";

export function versions(api, model, { kinds }, reload) {
  const [path, list] = [`${modelPath(model)}/versions`, h("div")];
  let earlier;
  const change = panel(api, model, () => ({ version: String(earlier), asks: [{ kind: "version_change" }] }));

  function compare(number) {
    earlier = number;
    return change.show();
  }

  async function restore(number) {
    const words = "New answers will come from it. The version in use now is kept.";
    if (!await confirmed(`Go back to version ${number}?`, words, { yes: "Go back" })) return;
    const { notes } = await api.post(`${path}/${number}/restore`);
    notify([`Version ${number} is in use.`, ...notes].join(" "));
    await reload();
  }

  const actions = (number) => [
    kinds.includes("version_change") && button("What changed", () => compare(number), { class: "quiet", "aria-label": `What changed since version ${number}` }),
    button("Go back", () => restore(number), { class: "quiet", "aria-label": `Go back to version ${number}` }),
  ];

  const show = redrawing(list, async () => {
    const rows = (await api.get(path)).toReversed().map(({ number, added, in_use: inUse }) =>
      [number, when(added), inUse ? h("b", { class: "tag" }, "in use") : actions(number)]);
    return [
      table("Versions", ["No.", "Added", "Status"], rows),
      rows.length === 1 && h("p", { class: "aside" }, "Running ", h("code", {}, "howcome add"), " again with this name makes a new version."),
    ];
  });
  return { section: card("Versions", list, change.place), show };
}
