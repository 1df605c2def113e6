// A model's cases, each with a way into the chat.

import { query } from "../api.js";
import { button, empty, field, fill, h, redrawing, select, table } from "../dom.js";

const PER_PAGE = 25;
const MOST_COLUMNS = 30;

export const chatLink = (model, id) =>
  h("a", { href: `#/chat?${query({ model, case: id })}`, "aria-label": `Ask why about case ${id}` }, id);

export default async function draw(page, { api }) {
  const names = (await api.get("/api/models")).map(({ name }) => name);
  const results = h("div");
  let offset = 0;

  const turnTo = (next) => {
    offset = next;
    return list();
  };
  const model = select(names, names[0], () => turnTo(0));
  const search = h("input", { type: "search", oninput: () => turnTo(0) });

  const list = redrawing(results, async () => {
    const name = model.value;
    const wanted = { search: search.value, offset, limit: PER_PAGE };
    const { total, columns, cases } = await api.get(`/api/models/${encodeURIComponent(name)}/cases`, wanted);
    if (!total) return empty(search.value ? "No case has such an id." : "This model has no stored cases.");
    const keys = Object.keys(columns).slice(0, MOST_COLUMNS);
    const rows = cases.map((one) => [chatLink(name, one.id), result(one), ...keys.map((key) => cell(one.values[key]))]);
    return [
      table("Cases", ["Case", "Result", ...keys.map((key) => columns[key])], rows),
      h("div", { class: "row" },
        button("Previous", () => turnTo(offset - PER_PAGE), { disabled: !offset }),
        button("Next", () => turnTo(offset + PER_PAGE), { disabled: offset + PER_PAGE >= total }),
        h("span", { class: "aside" }, `${offset + 1} to ${offset + cases.length} of ${total.toLocaleString()}`)),
    ];
  });

  fill(page,
    h("h1", {}, "Cases"),
    h("p", { class: "lead" }, "Those posted lately come first. Choose one to ask why it got its result."),
    h("div", { class: "row" }, field("Model", model), field("Find an id", search)),
    results);
  await list();
}

function result({ result, outcome, logged }) {
  if (!result) return "–";
  if (result.label === null) return cell(result.value);
  const differs = logged !== null && logged !== result.label;
  return [`${outcome} (${percent(result.value)})`, differs && h("b", { class: "tag" }, `logged: ${logged}`)];
}

/** Rounding never makes a chance look like a certainty. */
const percent = (chance) => (chance >= 0.995 && chance < 1 ? "over 99%" : `${Math.round(100 * chance)}%`);

function cell(value) {
  if (typeof value !== "number") return String(value ?? "–");
  return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(6)));
}
