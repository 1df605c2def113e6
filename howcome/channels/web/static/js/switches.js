// The bar above the chat: which model, which case, and in what style.

import { field, fill, form, h, select } from "./dom.js";
import { meaning } from "./questions.js";
import { STYLES, STYLE_OPTIONS, stated } from "./styles.js";

const CHANGE_THE_PROFILE = ["set_profile", "forget_confirmed"];

/** Returns the bar, and a function that brings it into line with an answer and what its model takes. */
export function switches({ api, isOperator, models, profile, send }) {
  const modelChoice = select(Object.keys(models), null, (model) => send("What can I ask?", { model, ...meaning("help") }));
  const styleChoice = select(STYLE_OPTIONS, stated(profile, "style"), async (style) => {
    await api.patch("/api/profile", { style: style || null });
    if (style) await send(STYLES[style].message, meaning("restyle", { style }));
  });
  const casePlace = h("div");
  const turnTo = (id) => id && send("Why?", { model: modelChoice.value, case: id, ...meaning("why") });

  const typedCase = h("input", { size: 10, autocomplete: "off", enterkeyhint: "go" });
  const caseForm = form({}, () => turnTo(typedCase.value.trim()), field("Case", typedCase));
  const ownCase = select([], null, turnTo);
  fill(casePlace, isOperator ? caseForm : field("Case", ownCase));

  async function update(answer, takes) {
    const own = models[answer.model] ?? [];
    modelChoice.value = answer.model;
    typedCase.value = answer.case ?? "";
    const brought = own.filter((id) => id.startsWith("upload-")).reverse();
    const words = (id) => (takes.pictures && brought.includes(id) ? `Picture ${brought.indexOf(id) + 1}` : id);
    fill(ownCase, own.map((id) => h("option", { value: id }, words(id)))).value = answer.case;
    casePlace.hidden = !takes.cases || (!isOperator && own.length < 2);
    if (CHANGE_THE_PROFILE.includes(answer.kind)) styleChoice.value = stated(await api.get("/api/profile"), "style");
  }

  const bar = h("div", { class: "switches", role: "group", "aria-label": "What to talk about" },
    Object.keys(models).length > 1 && field("Model", modelChoice), casePlace, field("Explain with", styleChoice));
  return { bar, update };
}
