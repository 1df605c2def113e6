// One case: its reasons, controls that move its result, the curve of the detail in hand, and another case beside it.

import { controls } from "./controls.js";
import { button, card, fault, field, fill, form, h, inWords, keepInAddress, select } from "./dom.js";
import { address, afterPause, fromAddress, keepingUp, panel, withoutMeanings } from "./panels.js";

const MS_AFTER_DRAGGING = 250;
const HINT = "Move a control, or press on the curve, to see what the model would give. Nothing is saved.";
const NEAREST = 3;

export default async function draw(page, { api, isOperator, parameters, signal }) {
  const { model, id } = parameters;
  if (!(model && id)) throw Object.assign(new Error("This address names no case. Open one from the chat or from Cases."), { status: 400 });
  const about = await api.get("/api/case", { model, id });
  signal.throwIfAborted();
  const tried = new Map(Object.entries(fromAddress(parameters.tried, {})));
  const changes = (but) => [...tried].filter(([key]) => key !== but).map(([key, value]) => [key, "set", value]);
  const asking = (kind, fields = {}, but = null) => ({ case: id, changes: changes(but), asks: [{ kind, ...fields }] });
  const movable = about.details.filter((detail) => detail.range || detail.choices);
  const opening = movable.find(({ key }) => key === parameters.column) ?? movable.find(({ range }) => range);
  const inHand = select(movable.map(({ key, name }) => [key, name]), opening?.key, showCurve);
  let curveAsked = [];

  const [gauge, sentence] = [h("section", { class: "gauge", "aria-label": "Result" }), h("div", { class: "verdict", "aria-live": "polite" })];
  // The reasons above the controls stay as they are, so that nothing shifts under the pointer.
  const why = panel(api, model, () => ({ case: id, asks: [{ kind: "why" }] }), { teaches: true, layout: "wide" });
  const whyThen = panel(api, model, () => asking("why"), { layout: "wide" });
  const then = card("Why, with these changes", whyThen.place);
  const curve = panel(api, model, () => asking("dependence", { features: [inHand.value] }, inHand.value), {
    layout: "picture-first",
    onpick: (value) => board.set(curveAsked[0], value),
  });
  const board = controls(about.details, tried, moved);
  const explainSoon = afterPause(MS_AFTER_DRAGGING, explain, whyThen.place);

  const showResult = keepingUp(async () => {
    try {
      const result = await api.post("/api/case/result", { changes: changes() }, { model, id });
      drawGauge(gauge, result.gauge, Object.keys(result.values).length > 0);
      fill(sentence, tried.size ? h("p", {}, withoutMeanings(result)) : h("p", { class: "aside" }, HINT));
      board.follow(result.values);
    } catch (error) {
      drawGauge(gauge, null);
      fill(sentence, fault(error, showResult));
    }
  });

  function moved(key) {
    if (key) inHand.value = key;
    point();
    explainSoon();
    showResult();
  }

  function explain() {
    then.hidden = !tried.size;
    return Promise.all([showCurve(), tried.size ? whyThen.show() : whyThen.place.removeAttribute("aria-busy")]);
  }

  /** The curve leaves its own column as it is on record, so a drag only moves a line across it. */
  async function showCurve() {
    const wanted = [inHand.value, changes(inHand.value)];
    if (signal.aborted || !movable.length) return;
    keepInAddress({ tried: tried.size ? JSON.stringify(Object.fromEntries(tried)) : null, column: inHand.value });
    if (JSON.stringify(wanted) === JSON.stringify(curveAsked)) return;
    curveAsked = wanted;
    board.mark(inHand.value);
    await curve.show();
    point();
  }

  function point() {
    const value = tried.get(curveAsked[0]);
    curve.place.classList.toggle("points", typeof value === "number");
    curve.place.style.setProperty("--pointer", value ?? 0);
  }

  const compared = about.kind === "table" && (about.sees_all || about.own_others.length > 0) && comparing(api, model, id, about, parameters.with);
  const title = `${inWords(about.noun)} ${id}`;
  document.title = `${title} · howcome`;
  fill(page,
    h("header", { class: "model-head" },
      h("h1", {}, title),
      h("nav", { "aria-label": "This case" },
        isOperator && h("a", { href: address("models", { model }) }, `The model “${model}”`),
        h("a", { href: address("chat", { model, case: id }) }, "Ask in the chat"))),
    about.on_record.length > 0 && h("p", { class: "lead on-record" }, about.on_record.map(([name, words]) => h("span", {}, `${name}: `, h("b", {}, words)))),
    gauge,
    parameters.with && compared?.section,
    card("Why", about.text && h("blockquote", {}, about.text), why.place),
    movable.length > 0 && card("Try a change", h("div", { class: "wide" }, board.element, h("div", {}, sentence, field("The curve of", inHand), curve.place))),
    Object.assign(then, { hidden: true }),
    !parameters.with && compared?.section);
  await showResult();
  await Promise.all([why.show(), explain(), compared && compared.show()]);
}

function drawGauge(place, gauge, isSupposed) {
  const { outcome, tipped, measure, figure, now, before, line } = gauge ?? {};
  const at = (name, share) => {
    const shape = h("span", { class: name });
    shape.style.setProperty("--at", `${100 * share}%`);
    return shape;
  };
  place.classList.toggle("tipped", Boolean(tipped));
  fill(place,
    (outcome || !figure) && h("p", {}, h("span", {}, isSupposed ? "With the changes" : "The model's result"), h("b", {}, outcome ? outcome[0].toUpperCase() + outcome.slice(1) : "–")),
    figure && h("p", {}, h("span", {}, measure, isSupposed && !outcome && ", with the changes"), h("b", {}, figure)),
    now != null && h("div", { class: "meter", "aria-hidden": "true" },
      at("filled", now), before !== now && at("was", before), line != null && at("line", line)));
}

function comparing(api, model, id, { sees_all: seesAll, own_others: own, noun }, other) {
  const sides = panel(api, model, () => ({ asks: [{ kind: "compare", scopes: [{ case: id }, { case: other }] }] }), {
    layout: "wide",
    after: () => h("p", {}, h("a", { href: address("case", { model, id: other }) }, `Open ${noun} ${other}`)),
  });
  const [offers, typed] = [h("div", { class: "row" }), h("input", { size: 10, required: true })];

  function choose(chosen) {
    other = chosen;
    keepInAddress({ with: other });
    return sides.show();
  }

  async function show() {
    const shown = other && sides.show();
    const alike = seesAll && await api.post("/api/query", { case: id, asks: [{ kind: "similar", top: NEAREST }] }, { model });
    const ids = alike ? alike.claims.filter(({ kind }) => kind === "row").map((row) => row.case) : own.slice(0, 12);
    fill(offers, ids.length > 0 && h("span", { class: "aside" }, alike ? "The most alike:" : "Your others:"),
      ids.map((one) => button(one, () => choose(one), { "aria-label": `Compare with ${one}` })));
    await shown;
  }

  const any = seesAll && form({ class: "row" }, () => choose(typed.value.trim()), field("Any id", typed), h("button", {}, "Compare"));
  return { section: card("Side by side", h("div", { class: "offers" }, offers, any), sides.place), show };
}
