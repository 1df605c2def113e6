// The card as a form or as YAML, beside the answer that it would give.

import { answerBody } from "../answer.js";
import { button, card, fault, field, fill, h, keepInAddress, notify, pills, redrawing, select } from "../dom.js";
import { afterPause, keepingUp, modelPath } from "../panels.js";
import { STYLES } from "../styles.js";
import { draftOf } from "./card-draft.js";
import { cardForm } from "./card-form.js";
import { modelFrame } from "./model-frame.js";

const MS_AFTER_TYPING = 250;
const QUESTIONS = { why: "Why?", recourse: "What would change it?", importance: "What matters most?", about_model: "How does it work?" };
const ABOUT_COLUMN = "column";

export default async function draw(page, context) {
  const { api, parameters, signal } = context;
  page.className = "page editor";
  const model = await modelFrame(page, "card", "Card", context);
  const path = modelPath(model);
  let saved = await api.get(`${path}/card`);
  // A card with a fault in its file keeps the model from loading, and has to be mended as YAML.
  const [about, columns] = await Promise.all([api.get(path), api.get(`${path}/columns`)]).catch(() => [null, []]);
  const draft = draftOf(model, saved);
  let [text, column] = [draft.now().card, parameters.column];

  const [status, problem] = [h("span", { class: "aside", role: "status" }), h("div")];
  const undo = button("Undo", () => step(-1), { "data-repeats": true });
  const redo = button("Redo", () => step(1), { "data-repeats": true });
  const form = cardForm(columns, about, { onedit: edit, onopen: opened });
  const yaml = yamlBox((typed) => changed(draft.rewrite(typed)));
  const preview = previewer(api, path, about, () => text, () => columns.find(({ key, used }) => used && key === column));

  /** Has the server make the edits, and returns whether the card is sound. */
  async function resolve({ everywhere = false } = {}) {
    const asked = draft.now();
    try {
      const found = await api.post(`${path}/card/edits`, { card: asked.card, edits: Object.values(asked.edits) });
      if (asked !== draft.now()) return false;
      text = found.card;
      form.show(found.fields, { everywhere });
      if (everywhere || document.activeElement !== yaml.box) yaml.show(text);
      fill(problem);
      return true;
    } catch (error) {
      if (asked !== draft.now()) return false;
      if (!Object.keys(asked.edits).length) yaml.show((text = asked.card));
      const line = Number(error.message.match(/\bline (\d+)/)?.[1]);
      fill(problem, fault(error), line > 0 && button(`Go to line ${line}`, () => (turnTo("yaml"), yaml.goTo(line)), { class: "quiet" }));
      return false;
    } finally {
      showState();
    }
  }

  const isUnsaved = () => text !== saved.card || (problem.hasChildNodes() && Object.keys(draft.now().edits).length > 0);
  const refresh = keepingUp(async () => (await resolve()) ? preview.show() : preview.place.removeAttribute("aria-busy"));
  const refreshSoon = afterPause(MS_AFTER_TYPING, refresh, preview.place);

  function showState() {
    [undo.disabled, redo.disabled] = [!draft.can(-1), !draft.can(1)];
    fill(status, isUnsaved() && "Not saved yet");
    draft.keep(isUnsaved());
  }

  function changed() {
    showState();
    draft.keep(true);
    refreshSoon();
  }

  function edit(keys, value) {
    changed(draft.edit(keys, value));
  }

  async function step(by) {
    if (!draft.can(by)) return;
    draft.step(by);
    if (await resolve({ everywhere: true })) await preview.show();
  }

  function opened(key) {
    column = key;
    keepInAddress({ column });
    return preview.turnToColumn();
  }

  async function save() {
    if (!await resolve()) return notify("Not saved. Mend the card first.", { isFault: true });
    saved = await api.put(`${path}/card`, { card: text, revision: draft.revision() });
    draft.wasSaved(saved);
    showState();
    notify("Saved. Readers get these words from their next answer.");
  }

  async function discard() {
    saved = await api.get(`${path}/card`);
    draft.startFrom(saved);
    if (await resolve({ everywhere: true })) await preview.show();
  }

  function turnTo(view) {
    [form.element.hidden, yaml.element.hidden] = [view !== "form", view !== "yaml"];
    views.querySelector(`[value="${view}"]`).checked = true;
    keepInAddress({ view: view === "yaml" ? view : null });
  }

  function onkeydown(event) {
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
    event.preventDefault();
    step(event.shiftKey || event.key === "y" ? 1 : -1);
  }

  const views = pills("Edit as", [["form", "Form"], ["yaml", "YAML"]], "form", turnTo);
  page.append(
    h("div", { class: "toolbar" },
      h("div", { class: "row" }, button("Save", save, { class: "primary" }), undo, redo, button("Discard edits", discard, { class: "quiet" }), status),
      problem),
    h("div", { class: "halves tops" },
      h("section", { class: "card", "aria-label": "The card", onkeydown }, views, form.element, yaml.element),
      preview.section));
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault(), { signal });
  preview.place.setAttribute("aria-busy", "true");
  const isSound = await resolve({ everywhere: true });
  signal.throwIfAborted();
  turnTo(parameters.view === "yaml" || !isSound ? "yaml" : "form");
  if (!isSound) return preview.place.removeAttribute("aria-busy");
  form.open(column);
  await preview.turnToColumn();
}

function previewer(api, path, about, cardText, openColumn) {
  const place = h("div", { class: "example", "aria-live": "polite" });
  const show = redrawing(place, async () => {
    const asked = kind.value === ABOUT_COLUMN ? { kind: "importance", features: [openColumn().key] } : { kind: kind.value };
    const manner = { style: style.value, level: Number(level.value), case: id.value.trim() || null };
    return answerBody(await api.post(`${path}/preview`, { card: cardText(), ...asked, ...manner }));
  });
  const questions = Object.entries(QUESTIONS).filter(([name]) => about?.kinds.includes(name) ?? true);
  const kind = select([...questions, [ABOUT_COLUMN, "Does this column matter?"]], "why", show);
  const style = select(Object.entries(STYLES).map(([value, { words }]) => [value, words]), "plain", show);
  const level = h("input", { type: "number", min: 1, max: 18, value: 8, onchange: show });
  const id = h("input", { size: 5, placeholder: "default", onchange: show });

  /** A "why" may not mention the column that is being reworded. */
  function turnToColumn() {
    const isOpen = about?.kind === "table" && Boolean(openColumn());
    Object.assign(kind.lastChild, { hidden: !isOpen, disabled: !isOpen });
    if (isOpen || kind.value === ABOUT_COLUMN) kind.value = isOpen ? ABOUT_COLUMN : "why";
    return show();
  }

  const section = card("What a reader would get", place,
    h("div", { class: "row" }, field("Question", kind), field("Style", style), field("Level", level), field("Case", id)));
  section.classList.add("preview");
  return { section, place, show, turnToColumn };
}

function yamlBox(oninput) {
  const numbers = h("pre", { "aria-hidden": "true" });
  const box = h("textarea", { "aria-label": "The card, as YAML", spellcheck: "false", wrap: "off", autocapitalize: "off" });
  const count = () => fill(numbers, box.value.split("\n").map((_, at) => at + 1).join("\n"));
  box.addEventListener("input", () => (count(), oninput(box.value)));
  box.addEventListener("scroll", () => (numbers.scrollTop = box.scrollTop));

  function show(text) {
    if (box.value !== text) box.value = text;
    count();
  }

  function goTo(line) {
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = ((line - 4) * box.scrollHeight) / lines.length;
  }

  return { element: h("div", { class: "yaml" }, numbers, box), box, show, goTo };
}
