// A model's cases: search, filter, sort and export, with the view in the address.

import { button, empty, field, fill, h, keepInAddress, paged, pills, table, unseen, when } from "../dom.js";
import { address, afterPause, fromAddress, modelPath } from "../panels.js";
import { filters } from "./filters.js";
import { modelFrame } from "./model-frame.js";

const MS_AFTER_TYPING = 150;
const MOST_COLUMNS = 40;
const LONGEST_WHOLE = 24;
const ONLY = { close: ["@close", "Close calls"], wrong: ["@wrong", "Mistakes"] };
const FLAGS = Object.values(ONLY).map(([key]) => key);

export default async function draw(page, context) {
  const { api, parameters } = context;
  const model = await modelFrame(page, "cases", "Cases", context);
  const [tools, pin] = [h("div"), h("div", { role: "status" })];
  let pinned = parameters.pinned;

  const asked = ({ search, where, only, order, descending }) => {
    const conditions = [...fromAddress(where, []), ...(Object.hasOwn(ONLY, only) ? [[ONLY[only][0], "=", true]] : [])];
    return { search, order, descending, where: conditions.length ? JSON.stringify([conditions]) : null };
  };

  async function load(view) {
    const wanted = { offset: view.offset, limit: view.limit, most_columns: view.columns ? null : MOST_COLUMNS };
    const found = await api.get(`${modelPath(model)}/cases`, { ...asked(view), ...wanted });
    if (!tools.hasChildNodes() && found.kind === "table") fill(tools, narrowing(found.fields));
    return { ...found, items: found.cases };
  }

  const { pinned: _, ...view } = parameters;
  const list = paged(view, load, (cases, now, found) => {
    const { total, fields, kind, noun: [one, many] } = found;
    if (!total) return empty(now.search || asked(now).where ? `No ${one} matches.` : "This model has no stored cases.");
    const hidden = fields.filter(({ shown }) => !shown).length;
    return [
      h("div", { class: "row tally" },
        h("b", { role: "status" }, `${total.toLocaleString("en")} ${total === 1 ? one : many}`),
        hidden > 0 && button(`Show ${hidden} more columns`, () => list.show({ columns: "all" }), { class: "quiet" }),
        kind === "table" && h("a", { class: "button", download: true, href: api.url(`${modelPath(model)}/cases.csv`, asked(now)) }, "Export as CSV")),
      cases.some((one) => one.decided_by) && h("p", { class: "aside" },
        "Results are those of the version in use. A case marked with another version was decided by that one: open it for that result."),
      sheet(cases, found),
    ];
  });

  function narrowing(fields) {
    const has = (key) => fields.some((one) => one.key === key);
    const choices = Object.entries(ONLY).filter(([, [key]]) => has(key)).map(([name, [, words]]) => [name, words]);
    const narrowed = (conditions) => list.show({ where: conditions.length ? JSON.stringify(conditions) : null });
    return [
      choices.length > 0 && pills("Show", [["", "All"], ...choices], parameters.only ?? "", (only) => list.show({ only, order: null, descending: null })),
      filters(fields, fromAddress(parameters.where, []), narrowed),
    ];
  }

  function sheet(cases, { fields, kind, order, descending }) {
    const shown = fields.filter(({ key, shown }) => shown && !FLAGS.includes(key));
    const heading = ({ key, name }) => kind !== "table" ? name
      : button(name, () => list.show({ order: key, descending: (key === order && !descending) || null }), { class: "sorts", "data-repeats": true, "data-keeps-focus": `sort ${key}` });
    const rows = cases.map((one) => [...shown.map(({ key }) => cell(one, key, kind)), kind === "table" && compareButton(one.id)].filter((cell) => cell !== false));
    const region = table("Cases", [...shown.map(heading), ...(kind === "table" ? [unseen("Compare")] : [])], rows);
    for (const row of region.querySelectorAll("tr")) {
      shown.forEach(({ holds }, at) => row.cells[at].classList.toggle("figure", holds === "numbers" || holds === "chances"));
    }
    for (const sorts of region.querySelectorAll(".sorts")) sorts.style.minWidth = `${Math.min(sorts.textContent.length / 2, 16)}ch`;
    const sorted = region.querySelectorAll("th")[shown.findIndex(({ key }) => key === order)];
    sorted?.setAttribute("aria-sort", descending ? "descending" : "ascending");
    region.classList.add("sheet", `of-${kind}`);
    return region;
  }

  function cell(one, key, kind) {
    if (key === "@case") return caseLink(one, kind);
    const words = one.words[key] || "–";
    const tag = (said, warns) => h("b", { class: warns ? "tag warns" : "tag" }, said);
    return [
      h("span", { title: words.length > LONGEST_WHOLE && words }, words),
      key === "@prediction" && one.flags.includes("@close") && tag("close"),
      key === "@prediction" && one.logged !== null && one.logged !== one.result?.label && tag(`logged: ${one.logged}`, true),
      key === "@label" && one.flags.includes("@wrong") && tag("mistake", true),
    ];
  }

  function caseLink({ id, uploader, time, posted, decided_by: earlier }, kind) {
    const name = uploader ? `From ${uploader}, ${when(time)}` : id;
    return [
      h("a", { href: address("case", { model, id }) },
        kind === "image" && h("img", { src: api.url("/api/case/picture", { model, id }), alt: "", loading: "lazy" }), name),
      posted && !uploader && h("b", { class: "tag" }, earlier ? `version ${earlier}` : "posted"),
    ];
  }

  const compareButton = (id) => button("Compare", () => compare(id), { class: "quiet", "aria-label": `Compare ${id}` });

  function compare(id) {
    if (pinned && id && id !== pinned) return location.assign(address("case", { model, id: pinned, with: id }));
    pinned = id;
    keepInAddress({ pinned });
    fill(pin, pinned && h("p", { class: "pinned" }, `Press Compare on another case to set it beside ${pinned}.`, button("Cancel", () => compare(null), { class: "quiet" })));
  }

  const search = h("input", { type: "search", value: parameters.search, maxlength: 200, placeholder: "A name, an id or a value" });
  search.addEventListener("input", afterPause(MS_AFTER_TYPING, () => list.show({ search: search.value }), list.place));
  page.append(h("div", { class: "finding" }, field("Search", search), tools), list.place, pin);
  compare(pinned);
  await list.show();
  if (!tools.hasChildNodes() && list.place.querySelector(".fault")) tools.append(h("a", { href: address("cases", { model }) }, "Start afresh"));
}
