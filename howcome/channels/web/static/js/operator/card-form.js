// The card's fields as a form, with the columns that matter most first. A part is built when it is first opened.

import { field, fill, h, select } from "../dom.js";

const MOST_VALUES = 40;
const FEWEST_SEARCHED = 12;
const CHANGES = { free: "Either way", up: "Only up", down: "Only down", never: "Never" };
const EFFORTS = { choice: "A choice", effort: "Effort", time: "Time" };

/** `onedit` gets a path of keys and its new value, and `onopen` the key of the column that is open, if one is. */
export function cardForm(columns, about, { onedit, onopen }) {
  const element = h("div", { class: "card-form" });
  const parts = new Map();
  let [card, shape, bound, openKey] = [null, null, [], undefined];

  const valueAt = (keys) => keys.reduce((holder, key) => holder?.[key], card);

  /** `read` gives what the control should show, where that isn't simply the card's value. */
  function bind(control, keys, read = () => valueAt(keys)) {
    const property = control.type === "checkbox" ? "checked" : "value";
    const show = () => (control[property] = property === "checked" ? read() : [read() ?? ""].flat().join(", "));
    control.addEventListener("input", () => onedit(keys, control[property]));
    bound.push([control, show]);
    show();
    return control;
  }

  const line = (label, keys, example, read) => field(label, bind(h("input", { placeholder: example && `e.g. ${example}`, autocomplete: "off" }), keys, read));
  const long = (...given) => Object.assign(line(...given), { className: "field whole" });
  const list = (label, keys, options) => field(label, bind(select(options), keys));
  const tick = (label, keys) => h("label", { class: "tick whole" }, bind(h("input", { type: "checkbox" }), keys), label);

  function part(heading, build, key) {
    const summary = h("summary");
    const details = h("details", { name: "part of the card" }, summary);
    const fillIn = () => details.children.length === 1 && details.append(h("div", { class: "fields" }, build()));
    summary.addEventListener("click", fillIn);
    details.addEventListener("toggle", () => {
      if (details.open && key !== openKey) onopen((openKey = key));
    });
    bound.push([summary, () => fill(summary, heading())]);
    if (key !== undefined) parts.set(key, { details, fillIn });
    return details;
  }

  function columnPart(key, section) {
    const at = (...keys) => [section, key, ...keys];
    const heading = () => {
      const { name, readable } = valueAt(at());
      return [h("b", {}, name), name !== key && h("code", {}, key), !readable && h("i", { class: "tag warns" }, "needs a name"), section === "unused" && h("i", { class: "tag" }, "not used")];
    };
    return part(heading, () => {
      const { kind, values } = valueAt(at());
      const [isNumber, isUsed, keys] = [kind === "number" || kind === "count", section === "columns", Object.keys(values)];
      const concept = () => Object.keys(card.concepts).find((name) => card.concepts[name].columns.includes(key));
      return [
        line("Name, as in “your …”", at("name")),
        isNumber && line("Unit", at("unit"), "$, %, years"),
        long("Name for young readers", at("easy_name")),
        long("What it means", at("definition")),
        kind !== "yes_no" && long("In a sentence, after “she” or “it”", at("clause"), "has {value} in savings"),
        keys.slice(0, MOST_VALUES).map((value) => [line(`Words for ${value}`, at("values", value)), line(`In a sentence, for ${value}`, at("clauses", value))]),
        keys.length > MOST_VALUES && h("p", { class: "aside whole" }, `The YAML has its other ${keys.length - MOST_VALUES} values.`),
        long("Other words for it, with commas", at("synonyms")),
        isUsed && about?.kind === "table" && [
          long("The bigger idea that it is part of", at("concept"), "payment record", concept),
          list("Advice may change it", at("change"), Object.entries(CHANGES)),
          list("Changing it takes", at("changed_by"), Object.entries(EFFORTS)),
        ],
        tick("It is sensitive, as sex and age are", at("sensitive")),
      ];
    }, key);
  }

  function resultPart() {
    const labels = Object.keys(card.outcomes);
    const outcome = (label) => [
      long(`Name for ${label}`, ["outcomes", label, "name"]),
      line(`For ${label}, “is likely to …”`, ["outcomes", label, "verb"]),
      line(`For ${label}, “a chance of …”`, ["outcomes", label, "noun"]),
    ];
    return [
      !labels.length && card.target && [line("What is estimated", ["target", "name"]), line("Its unit", ["target", "unit"])],
      labels.slice(0, MOST_VALUES).map(outcome),
      labels.length > MOST_VALUES && h("p", { class: "aside whole" }, `The YAML has the other ${labels.length - MOST_VALUES} outcomes.`),
      labels.length > 0 && list("The good outcome", ["favourable"], [["", "None"], ...labels.map((label) => [label, card.outcomes[label].name])]),
      about?.threshold != null && line(`Threshold for “${about.outcomes[1]}”, from 0 to 1`, ["threshold"], "0.5"),
      labels.length > 0 && tick("The model makes the decision", ["decides"]),
    ];
  }

  const modelPart = () => [
    long("What it is for", ["about"]),
    line("One case is a", ["subject", "one"]),
    line("Several are", ["subject", "many"]),
    tick("A case is about a person, who can be “you”", ["subject", "personal"]),
    long("Whom to turn to about a decision", ["contact"], "the loans desk, in any branch"),
    long("Where its data comes from", ["data_note"]),
  ];

  function build() {
    const rank = new Map(columns.map(({ key }, at) => [key, at]));
    const ranked = (section) => Object.keys(card[section]).sort((one, other) => (rank.get(one) ?? 0) - (rank.get(other) ?? 0));
    bound = [];
    parts.clear();
    const listed = ["columns", "unused"].flatMap((section) => ranked(section).map((key) => columnPart(key, section)));
    const find = ({ target }) => listed.forEach((one) => (one.hidden = !one.firstChild.textContent.toLowerCase().includes(target.value.trim().toLowerCase())));
    fill(element,
      part(() => h("b", {}, "The model and its cases"), modelPart),
      (card.target || Object.keys(card.outcomes).length > 0) && part(() => h("b", {}, "Its results"), resultPart),
      listed.length > 0 && h("h2", {}, about?.kind === "table" ? "Columns, by how much they matter" : "What it looks at"),
      listed.length >= FEWEST_SEARCHED && field("Find a column", h("input", { type: "search", oninput: find })),
      listed);
  }

  /** Unless it is wanted `everywhere`, the field that is being typed in is left alone. */
  function show(fields, { everywhere }) {
    const outline = ({ kind, values }) => [kind, Object.keys(values).sort()];
    const next = JSON.stringify(["columns", "unused"].map((section) => Object.entries(fields[section]).map(([key, one]) => [key, outline(one)])));
    card = fields;
    if (next !== shape) {
      build();
      open(openKey, { focus: false });
    }
    shape = next;
    for (const [control, update] of bound) {
      if (everywhere || control !== document.activeElement || control.tagName === "SUMMARY") update();
    }
  }

  function open(key, { focus = true } = {}) {
    if (!parts.has(key)) return;
    const { details, fillIn } = parts.get(key);
    openKey = key;
    fillIn();
    details.open = true;
    if (focus) details.querySelector("input").focus();
  }

  return { element, show, open };
}
