// Models, and a card editor that shows the answer an edit would give.

import { answerBody } from "../answer.js";
import { button, field, fill, h, notify, redrawing, select } from "../dom.js";
import { STYLES } from "../styles.js";

const MS_AFTER_TYPING = 600;
const QUESTIONS = [
  ["why", "Why?"],
  ["recourse", "What would change it?"],
  ["importance", "What matters most?"],
  ["about_model", "How does it work?"],
];

export default async function draw(page, { api, parameters, signal }) {
  const models = await api.get("/api/models");
  const chosen = models.find(({ name }) => name === parameters.model) ?? models[0];
  const path = `/api/models/${encodeURIComponent(chosen.name)}`;
  const about = h("section", { class: "card" });
  const describe = redrawing(about, async () => description(await api.get(path), chosen));
  const links = models.map(({ name, demo }) =>
    h("a", { href: `#/models?model=${encodeURIComponent(name)}`, "aria-current": name === chosen.name && "true" },
      name, demo && h("small", {}, " demo")));
  fill(page,
    h("h1", {}, "Models"),
    h("p", { class: "lead" }, "A card holds a model's words and its rule. Add a model with ",
      h("code", {}, "howcome add"), "."),
    h("nav", { class: "tabs", "aria-label": "Models" }, links),
    about);
  await describe();
  page.append(editor(api, chosen.name, path, await api.get(`${path}/card`), signal, describe));
}

function description({ name, version, about, summary }, { versions }) {
  const lines = { ...summary, Version: `${version} (of ${Math.max(1, versions.length)} kept)` };
  return [
    h("h2", {}, name),
    about && h("p", {}, about),
    h("dl", {}, Object.entries(lines).map(([heading, line]) => [h("dt", {}, heading), h("dd", {}, line)])),
  ];
}

function editor(api, name, path, saved, signal, onSaved) {
  const text = h("textarea", { spellcheck: "false", wrap: "off", autocapitalize: "off" });
  const unsaved = h("span", { class: "aside", role: "status" });
  const answer = h("div", { class: "example", "aria-live": "polite" });
  const preview = redrawing(answer, async () => answerBody(await api.post(`${path}/preview`, {
    card: text.value,
    kind: kind.value,
    style: style.value,
    level: Number(level.value),
    case: id.value.trim() || null,
  })));
  const kind = select(QUESTIONS, "why", preview);
  const style = select(Object.entries(STYLES).map(([value, { words }]) => [value, words]), "plain", preview);
  const level = h("input", { type: "number", min: 1, max: 18, value: 8, onchange: preview });
  const id = h("input", { size: 8, placeholder: "default", onchange: preview });

  // An edit outlives a visit to another page, with the revision that it was made to.
  const key = `card of ${name}`;
  let edit = JSON.parse(sessionStorage.getItem(key)) ?? saved;
  let timer;

  function settle(next) {
    edit = next;
    const differs = edit.card !== saved.card;
    if (differs) sessionStorage.setItem(key, JSON.stringify(edit));
    else sessionStorage.removeItem(key);
    fill(unsaved, differs && "Not saved yet");
  }

  async function save() {
    saved = await api.put(`${path}/card`, edit);
    settle({ ...saved, card: text.value });
    notify("Saved. Readers get these words from their next answer.");
    await onSaved();
  }

  async function discard() {
    saved = await api.get(`${path}/card`);
    text.value = saved.card;
    settle(saved);
    await preview();
  }

  text.addEventListener("input", () => {
    settle({ ...edit, card: text.value });
    clearTimeout(timer);
    timer = setTimeout(preview, MS_AFTER_TYPING);
  });
  addEventListener("beforeunload", (event) => edit.card !== saved.card && event.preventDefault(), { signal });
  text.value = edit.card;
  settle(edit);
  preview();
  return h("div", { class: "halves" },
    h("section", { class: "card" }, h("h2", {}, "Card"), field("The card, as YAML", text),
      h("div", { class: "row" },
        button("Save the card", save, { class: "primary" }), button("Discard edits", discard), unsaved)),
    h("section", { class: "card" }, h("h2", {}, "Preview"),
      h("div", { class: "row" }, field("Question", kind), field("Style", style), field("Level", level), field("Case", id)),
      answer));
}
