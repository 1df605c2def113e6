// A model as a whole: what matters, each column's curve, its mistakes, its groups and its versions.

import { card, field, fill, h, keepInAddress, select } from "../dom.js";
import { address, afterPause, keepingUp, modelPath, panel } from "../panels.js";
import { modelFrame } from "./model-frame.js";
import { versions } from "./versions.js";

const MOST_RANKED = 8;
const MS_AFTER_DRAGGING = 250;
const RATES = { accuracy: "Accuracy", false_positive_rate: "False positives", false_negative_rate: "False negatives", precision: "Precision" };

export default async function draw(page, context) {
  const { api, parameters } = context;
  const model = await modelFrame(page, "models", "Models", context);
  const waiting = page.appendChild(h("p", { class: "empty", "aria-busy": "true" }, "Loading the model…"));
  const [about, columns] = await Promise.all([api.get(modelPath(model)), api.get(`${modelPath(model)}/columns`)]).finally(() => waiting.remove());
  const panels = [];

  /** `fields` gives the ask's, as things then stand. */
  function answering(kind, fields = () => ({}), options = {}) {
    const one = panel(api, model, () => ({ asks: [{ kind, ...fields() }] }), options);
    panels.push(one);
    return one;
  }

  const parts = about.kind === "table" ? ofATable : ofAnotherKind;
  const history = versions(api, model, about, context.reload);
  page.append(...[
    about.about && h("p", { class: "lead" }, about.about),
    ...parts({ model, about, columns, parameters, answering }),
    h("div", { class: "halves tops" }, card("What its card says", summary(about)), history.section),
  ].filter(Boolean));
  await Promise.all([...panels, history].map(({ show }) => show()));
}

function ofATable(view) {
  const matters = view.answering("importance", () => ({ top: MOST_RANKED }), { teaches: true });
  const first = h("div", { class: "halves" }, card("What matters", matters.place), curves(view));
  const threshold = thresholdSlider(view);
  return [first, mistakes(view, threshold), groups(view, threshold)];
}

function ofAnotherKind({ about: { kind, kinds }, answering }) {
  const titles = kind === "network" ? { describe: "Its graph" } : { importance: "What matters", score: "How often it is right" };
  const cards = Object.entries({ ...titles, about_model: "How it works" }).filter(([name]) => kinds.includes(name));
  return [h("div", { class: "halves" }, cards.map(([name, title]) => card(title, answering(name).place)))];
}

/** A list whose choice is kept in the address under `name`. */
function choice(name, options, parameters, onchange) {
  return select(options, parameters[name], (chosen) => (keepInAddress({ [name]: chosen }), onchange()));
}

const named = (columns) => columns.map(({ key, name }) => [key, name]);

function curves({ model, columns, parameters, answering }) {
  const usable = columns.filter(({ used, kind }) => used && kind !== "text");
  const opening = { column: usable.find(({ kind }) => kind === "number")?.key, ...parameters };
  const column = choice("column", named(usable), opening, () => curve.show());
  if (!column.length) return null;
  const reword = () => links([address("card", { model, column: column.value }), "Change its words"]);
  const curve = answering("dependence", () => ({ features: [column.value] }), { after: reword });
  return card("Each column's curve", h("div", { class: "row" }, field("Column", column)), curve.place);
}

/** `asked` gives the ask's field, and `onmove` takes listeners. A model with no threshold has no slider. */
function thresholdSlider({ about: { threshold: own, outcomes }, parameters }) {
  if (own === null) return { asked: () => ({}), onmove() {} };
  const given = Number(parameters.threshold);
  let value = given > 0 && given < 1 ? given : own;
  const slider = h("input", { type: "range", min: 1, max: 99, value: 100 * value, "aria-label": "Threshold" });
  const figure = h("output");
  const show = () => fill(figure, `${Number((100 * value).toFixed(2))}%`, value === own && h("small", {}, " (the card's)"));
  slider.addEventListener("input", () => {
    value = slider.valueAsNumber === Math.round(100 * own) ? own : slider.valueAsNumber / 100;
    show();
  });
  slider.addEventListener("change", () => keepInAddress({ threshold: value === own ? null : value }));
  show();
  return {
    control: h("div", { class: "threshold" }, h("span", { class: "aside" }, `Threshold for “${outcomes[1]}”`), figure, slider),
    asked: () => (value === own ? {} : { threshold: value }),
    onmove: (listener) => slider.addEventListener("input", listener),
  };
}

function mistakes({ model, about, answering }, threshold) {
  const hasClasses = about.outcomes.length > 0;
  const main = answering(about.has_truth ? "confusion" : "prediction", threshold.asked, { layout: "picture-first" });
  const line = threshold.control && answering("threshold", threshold.asked);
  threshold.onmove(keepingUp(main.show));
  threshold.onmove(afterPause(MS_AFTER_DRAGGING, () => line.show(), line?.place));
  const worst = hasClasses ? [address("cases", { model, only: "wrong" }), "List the mistakes"]
    : [address("cases", { model, order: "@error", descending: true }), "List the largest errors"];
  return card(about.has_truth ? "Right and wrong" : "Its results", h("div", { class: "wide" },
    h("div", {}, threshold.control, main.place),
    h("div", {},
      line?.place,
      about.has_truth && [h("h3", {}, "Where it does worst"), answering("error_patterns").place],
      links(about.has_truth && worst, line && [address("cases", { model, only: "close" }), "List the close calls"]))));
}

function groups({ about, columns, parameters, answering }, threshold) {
  const usable = columns.filter(({ kind }) => kind !== "text" && kind !== "date");
  const rank = ({ sensitive, kind }) => (sensitive ? 0 : 2) + (kind === "number" || kind === "count");
  const both = () => Promise.all([rates.show(), errors?.show()]);
  const by = choice("by", named(usable.toSorted((one, other) => rank(one) - rank(other))), parameters, both);
  if (!by.length) return null;
  const rates = answering("fairness", () => ({ by: [by.value], ...threshold.asked() }), { layout: "picture-first" });
  const metric = about.outcomes.length === 2 && choice("metric", Object.entries(RATES), parameters, () => errors.show());
  const errors = about.has_truth ? answering("score", () => ({ by: [by.value], metric: metric?.value, ...threshold.asked() }), { layout: "picture-first" }) : null;
  threshold.onmove(afterPause(MS_AFTER_DRAGGING, both, rates.place));
  return card("Fairness by group", h("div", { class: "wide" },
    h("div", {}, h("div", { class: "row" }, field("Groups", by)), rates.place),
    errors && h("div", {}, metric && h("div", { class: "row" }, field("Measure", metric)), errors.place)));
}

const links = (...pairs) => h("p", { class: "row links" }, pairs.filter(Boolean).map(([href, words]) => h("a", { href }, words)));

const summary = (about) => h("dl", {}, Object.entries(about.summary).map(([heading, line]) => [h("dt", {}, heading), h("dd", {}, line)]));
