// Conditions on a list of cases: a form that adds one, and a chip for each that takes it off.

import { button, field, fill, form, h, select } from "../dom.js";

const SAME = { "=": "is", "!=": "is not" };
const ORDERED = { ">=": "is at least", "<=": "is at most", ">": "is over", "<": "is under", ...SAME };
const IN_TIME = { ">=": "is from", "<=": "is up to", ...SAME };
const COMPARISONS = { numbers: ORDERED, chances: ORDERED, dates: IN_TIME, times: { "=": "is on" }, choices: SAME, text: SAME };
const MS_A_DAY = 86_400_000;
const MISSING = "missing";

/** `fields` are those of the list. `onchange` gets all the conditions, as a Question has them. */
export function filters(fields, conditions, onchange) {
  const byKey = new Map(fields.map((one) => [one.key, one]));
  const [chips, rest] = [h("div", { class: "row conditions" }), h("div", { class: "row" })];
  const column = select(fields.map(({ key, name }) => [key, name]), fields[1].key, offer);
  const opener = button("Add a filter", () => open(adding.hidden), { "aria-expanded": "false", "data-repeats": true });
  let comparison, value;

  function offer() {
    const { holds, choices } = byKey.get(column.value);
    const type = { numbers: "number", chances: "number", dates: "date", times: "date" }[holds] ?? "text";
    const comparisons = [...Object.entries(COMPARISONS[holds]), ...(holds === "times" ? [] : [[MISSING, "is missing"]])];
    comparison = select(comparisons, null, (chosen) => (value.disabled = chosen === MISSING));
    value = choices ? select(choices.map(([, words], at) => [at, words])) : h("input", { type, step: type === "number" && "any", required: true });
    fill(rest, field("Comparison", comparison), field(holds === "chances" ? "Value, in %" : "Value", value), h("button", { class: "primary" }, "Apply"));
  }

  function typed() {
    const { key, holds, choices } = byKey.get(column.value);
    if (comparison.value === MISSING) return [key, "=", null];
    if (holds === "times") return [key, "=", `${value.value}/${new Date(value.valueAsNumber + MS_A_DAY).toISOString().slice(0, 10)}`];
    const number = holds === "chances" ? Number(`${value.valueAsNumber.toFixed(10)}e-2`) : value.valueAsNumber;
    return [key, comparison.value, choices ? choices[value.value][0] : value.type === "number" ? number : value.value];
  }

  function inWords([key, sign, given]) {
    const { name = key, holds, choices } = byKey.get(key) ?? {};
    if (given === null) return `${name} ${SAME[sign]} missing`;
    if (holds === "times") return `${name} is on ${String(given).split("/")[0]}`;
    const words = choices?.find(([one]) => one === given)?.[1] ?? (holds === "chances" ? `${Number((100 * given).toFixed(10))}%` : given);
    return `${name} ${COMPARISONS[holds]?.[sign] ?? sign} ${words}`;
  }

  function open(isOpen) {
    adding.hidden = !isOpen;
    opener.setAttribute("aria-expanded", isOpen);
    (isOpen ? column : opener).focus();
  }

  function change(next) {
    conditions = next;
    drawChips();
    open(false);
    return onchange(conditions);
  }

  function drawChips() {
    const chip = (one) => button([inWords(one), h("span", { "aria-hidden": "true" }, "×")],
      () => change(conditions.filter((other) => other !== one)), { class: "condition", "aria-label": `Remove: ${inWords(one)}` });
    fill(chips, opener, conditions.map(chip));
  }

  const adding = form({ class: "card row", hidden: true }, () => change([...conditions, typed()]), field("Column", column), rest);
  offer();
  drawChips();
  return [chips, adding];
}
