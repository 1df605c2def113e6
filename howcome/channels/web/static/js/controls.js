// A case's details as sliders and lists. They write what is tried into a Map, by column.

import { button, h, select } from "./dom.js";

const FIRST_SHOWN = 6;

/** `onmove` gets the column that changed, or nothing if all did. */
export function controls(details, tried, onmove) {
  const byKey = new Map(details.map((detail) => [detail.key, control(detail, set)]));
  const rows = [...byKey.values()].map(({ row }) => row);
  const more = button(`Show all ${details.length}`, showAll, { class: "quiet", hidden: details.length <= FIRST_SHOWN });
  const reset = button("Put everything back", putBack, { class: "quiet" });

  function set(key, value, source) {
    const isOwn = value === details.find((detail) => detail.key === key).value;
    if (isOwn) tried.delete(key);
    else tried.set(key, value);
    byKey.get(key).show(value, source ?? true);
    reset.hidden = !tried.size;
    onmove(key);
  }

  /** A column that is a function of others moves with them. */
  function follow(values) {
    for (const { key, value } of details) {
      if (!tried.has(key)) byKey.get(key).show(Object.hasOwn(values, key) ? values[key] : value);
    }
  }

  function putBack() {
    tried.clear();
    follow({});
    rows[0].querySelector("input, select")?.focus({ preventScroll: true });
    reset.hidden = true;
    onmove();
  }

  function showAll() {
    const first = rows.find((row) => row.hidden);
    for (const row of rows) row.hidden = false;
    more.hidden = true;
    first?.querySelector("input, select")?.focus();
  }

  function mark(inHand) {
    for (const [key, { row }] of byKey) row.classList.toggle("in-hand", key === inHand);
    byKey.get(inHand).row.hidden = false;
  }

  details.forEach(({ key, value }, at) => {
    rows[at].hidden = at >= FIRST_SHOWN && !tried.has(key);
    byKey.get(key).show(tried.has(key) ? tried.get(key) : value);
  });
  reset.hidden = !tried.size;
  return { element: h("div", { class: "controls" }, rows, h("div", { class: "row" }, more, reset)), set, follow, mark };
}

function control(detail, set) {
  const { key, name, value: own, words, range, choices } = detail;
  const { inputs, show } = range ? slider(detail, set) : choices ? list(detail, set) : { inputs: [h("span", {}, words || "–")], show() {} };
  const back = button(`was ${words || "not given"} ↺`, () => (inputs[0].focus(), set(key, own)), { class: "quiet back", "aria-label": `${name} was ${words || "not given"}: put it back` });
  const row = h("div", { class: "control" }, h("span", { class: "name" }, name), back, inputs);
  return {
    row,
    show(value, source) {
      row.classList.toggle("changed", value !== own);
      show(value, source);
    },
  };
}

function slider({ key, name, range: [min, max, step] }, set) {
  const drag = h("input", { type: "range", min, max, step, "aria-label": name, oninput: () => set(key, drag.valueAsNumber, drag) });
  const box = h("input", { type: "number", step: "any", "aria-label": `${name}, as a number`, placeholder: "not given" });
  box.addEventListener("input", () => Number.isFinite(box.valueAsNumber) && set(key, box.valueAsNumber, box));
  return {
    inputs: [drag, box],
    show(value, source) {
      if (source !== drag) drag.value = value ?? min;
      if (source !== box && (source || document.activeElement !== box)) box.value = value ?? "";
    },
  };
}

function list({ key, name, value: own, words, choices }, set) {
  const all = own === null ? [[null, words || "not given"], ...choices] : choices;
  const choice = select(all.map(([, said], at) => [at, said]), null, (at) => set(key, all[at][0]));
  choice.setAttribute("aria-label", name);
  return { inputs: [choice], show: (value) => (choice.selectedIndex = all.findIndex(([one]) => one === value)) };
}
