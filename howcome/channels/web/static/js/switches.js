// The bar above the chat: what it is about, and the switches of model, case and style.

import { button, field, fill, form, h, select } from "./dom.js";
import { address } from "./panels.js";
import { meaning } from "./questions.js";
import { STYLES, STYLE_OPTIONS, stated } from "./styles.js";

/** Returns the bar, and a function that brings it into line with what is in view. `linksOut` is false in a frame. */
export function switches({ api, profile, send, linksOut }) {
  const modelChoice = select([], null, (model) => turn("What can I ask?", { model, ...meaning("help") }));
  const styleChoice = select(STYLE_OPTIONS, stated(profile, "style"), async (style) => {
    await api.patch("/api/profile", { style: style || null });
    if (style) await turn(STYLES[style].message, meaning("restyle", { style }));
  });
  const turnTo = (id) => id && turn("Why?", { model: modelChoice.value, case: id, ...meaning("why") });
  const typedCase = h("input", { size: 10, autocomplete: "off", enterkeyhint: "go" });
  const ownCase = select([], null, turnTo);
  const [modelField, ownField] = [field("Model", modelChoice), field("Case", ownCase)];
  const caseForm = form({}, () => turnTo(typedCase.value.trim()), field("Case", typedCase));
  const trying = h("a", {}, "Try changes");
  const chips = h("ul", { class: "chips", "aria-label": "What this is about" });
  const unfold = button("Options", () => fold(unfold.ariaExpanded === "true"), { class: "quiet unfold", "data-repeats": true });
  const fold = (folded) => (unfold.ariaExpanded = String(!folded));

  function turn(words, turnTo) {
    fold(true);
    return send(words, turnTo);
  }

  function chip({ kind, words, remove }) {
    const setAside = () => send(remove.payload, { meaning: remove.question });
    return h("li", { class: `chip ${kind}` },
      h("span", {}, words), remove && button("×", setAside, { "aria-label": `Remove: ${words}` }));
  }

  function update(view) {
    const { model, models, takes } = view;
    const options = (values, words) => values.map((value) => h("option", { value }, words(value)));
    fill(modelChoice, options(Object.keys(models), String)).value = model;
    modelField.hidden = modelChoice.length < 2;

    const own = models[model] ?? [];
    const brought = own.filter((id) => id.startsWith("upload-")).reverse();
    const called = (id) => (brought.includes(id) ? `${takes.pictures ? "Picture" : "Text"} ${brought.indexOf(id) + 1}` : id);
    fill(ownCase, options(own, called)).value = view.case;
    typedCase.value = view.case ?? "";
    caseForm.hidden = !(takes.cases && view.sees_all);
    ownField.hidden = view.sees_all || own.length < 2;

    trying.hidden = !(linksOut && takes.details && view.case);
    trying.href = address("case", { model, id: view.case });
    const hadFocus = chips.contains(document.activeElement);
    fill(chips, view.chips.map(chip));
    if (hadFocus) Object.assign(chips, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  fold(true);
  const bar = h("div", { class: "about" }, chips, unfold,
    h("div", { class: "switches", role: "group", "aria-label": "What to talk about" },
      trying, modelField, caseForm, ownField, field("Explain with", styleChoice)));
  return { bar, update, showStyleOf: (changed) => (styleChoice.value = stated(changed, "style")) };
}
