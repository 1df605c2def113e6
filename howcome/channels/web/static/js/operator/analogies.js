// Writing, approving and rating everyday facts, after He et al.'s authoring page.

import {
  button, card, confirmed, empty, field, fill, form, h, inWords, modal, notify, paged, pills, redrawing, select, table,
} from "../dom.js";

const STATUSES = [["pending", "Waiting"], ["approved", "Approved"], ["rejected", "Rejected"]];

export default async function draw(page, { api, parameters }) {
  const tasks = { write: writing, approve: approving, rate: rating };
  const task = Object.hasOwn(tasks, parameters.task) ? parameters.task : "write";
  const link = (name) => h("a", { href: `#/analogies?task=${name}`, "aria-current": name === task && "true" }, inWords(name));
  fill(page,
    h("h1", {}, "Analogies"),
    h("p", { class: "lead" }, "Everyday facts that answers are compared with. Readers see one only once it is approved."),
    h("nav", { class: "tabs", "aria-label": "Tasks" }, Object.keys(tasks).map(link)),
    await tasks[task](api, await api.get("/api/analogies/form"), parameters));
}

const relationChoice = (templates, onchange, chosen = "typically_associated") =>
  select(templates.map(({ relation, sentence }) => [relation, sentence.replace("{source}", "A").replace("{outcome}", "B")]),
    chosen, onchange);

async function writing(api, { templates, most_words }) {
  const names = (await api.get("/api/models")).map(({ name }) => name);
  const [sentence, hints, outcomeOfSending] = [h("div"), h("div"), h("p", { role: "status" })];
  const slots = {
    "{source}": h("input", { required: true, maxlength: 80, "aria-label": "A: what is seen", placeholder: "A" }),
    "{outcome}": h("input", { required: true, maxlength: 80, "aria-label": "B: its outcome", placeholder: "B" }),
  };
  const domain = select([], "");

  const showHints = redrawing(hints, async () => {
    const found = await api.get("/api/analogies/form", { relation: relation.value, model: model.value });
    const domains = found.hints.map((hint) => h("option", { value: hint.domain }, inWords(hint.domain)));
    const [chosen] = domain.selectedOptions;
    const isGone = chosen?.value && !found.hints.some((hint) => hint.domain === chosen.value);
    fill(domain, h("option", { value: "" }, "Work it out"), domains, isGone ? chosen : null).value = chosen?.value ?? "";
    return [
      found.taboo && h("p", {}, h("b", {}, "Keep away from the model's own words: "), found.taboo),
      table("Hints", ["Domain", "Example", "Topics"],
        found.hints.map((hint) => [inWords(hint.domain), hint.example, hint.topics.join(", ")])),
    ];
  });

  function showTemplate() {
    const template = templates.find((one) => one.relation === relation.value);
    fill(sentence,
      h("p", { class: "template" }, template.sentence.split(/(\{\w+\})/).map((part) => slots[part] ?? part)),
      h("p", { class: "aside" }, `${template.rule} Use up to ${most_words} everyday words in each gap.`));
    return showHints();
  }

  async function send() {
    const [source, outcome] = Object.values(slots).map((slot) => slot.value);
    const chosen = { relation: relation.value, domain: domain.value || null, model: model.value || null };
    fill(outcomeOfSending);
    const added = await api.post("/api/analogies", { source, outcome, ...chosen });
    fill(outcomeOfSending, `Thank you. “${added.statement}” is waiting for approval.`);
    Object.values(slots).forEach((slot) => (slot.value = ""));
  }

  const relation = relationChoice(templates, showTemplate);
  const model = select([["", "Any model"], ...names], "", showHints);
  await showTemplate();
  return [
    form({ class: "card" }, send,
      h("h2", {}, "Write one"),
      h("div", { class: "row" }, field("Relation", relation), field("For", model), field("Domain", domain)),
      sentence, h("button", { class: "primary" }, "Send for approval"), outcomeOfSending),
    card("Hints", hints),
  ];
}

async function approving(api, { templates }, { status, offset }) {
  const view = { status: STATUSES.some(([name]) => name === status) ? status : "pending", offset };

  async function change(sending, words) {
    await sending;
    notify(words);
    await list.show();
  }

  const decide = (fact, approve) =>
    change(api.put(`/api/analogies/${fact.id}/decision`, { approve }), approve ? "Approved. Readers may get it from now on." : "Rejected.");

  async function remove(fact) {
    const isSure = await confirmed("Delete this analogy?", `“${fact.statement}” and its ratings will be gone for good.`, { yes: "Delete it" });
    if (isSure) await change(api.delete(`/api/analogies/${fact.id}`), "Deleted.");
  }

  function edit(fact) {
    const [source, outcome] = [fact.source, fact.outcome].map((value) => h("input", { value, required: true, maxlength: 80 }));
    const relation = relationChoice(templates, undefined, fact.relation);

    async function save() {
      await api.patch(`/api/analogies/${fact.id}`, { relation: relation.value, source: source.value, outcome: outcome.value });
      dialog.close();
      await change(null, "Saved. It is waiting for approval.");
    }

    const dialog = modal("Edit the analogy", form({ class: "stack" }, save,
      field("Relation", relation), field("A: what is seen", source), field("B: its outcome", outcome),
      h("div", { class: "row" }, button("Cancel", () => dialog.close()), h("button", { class: "primary" }, "Save"))));
  }

  const entry = (fact) => h("article", { class: "card entry" },
    h("div", {},
      h("blockquote", {}, fact.statement),
      fact.doubts.map((doubt) => h("p", {}, h("b", { class: "tag" }, "Doubt"), ` ${doubt}`)),
      h("p", { class: "aside" }, `${fact.domain} · level ${fact.level} · ${fact.user ?? fact.origin}`)),
    h("div", { class: "row" },
      fact.status !== "approved" && button("Approve", () => decide(fact, true), { class: "primary" }),
      fact.status !== "rejected" && button("Reject", () => decide(fact, false)),
      button("Edit", () => edit(fact), { class: "quiet" }),
      button("Delete", () => remove(fact), { class: "quiet" })));

  const list = paged(view, (wanted) => api.page("/api/analogies", wanted), (facts) => (facts.length ? facts.map(entry) : empty("There are none.")));
  await list.show();
  return [pills("Show", STATUSES, view.status, (chosen) => list.show({ status: chosen })), list.place];
}

async function rating(api, { templates, dimensions }) {
  const [choosing, scales, agreement] = [h("div"), h("div"), h("div")];
  let fact;

  const showScales = redrawing(scales, async () => {
    const given = await api.get(`/api/analogies/${fact.value}/rating`);
    const scale = ({ name, question, answers }) =>
      pills(question, answers.map((answer) => [answer, inWords(answer)]), given[name], undefined, { name });
    return [
      h("p", { class: "example" }, fact.selectedOptions[0].text, Object.keys(given).length > 0 && h("b", { class: "tag" }, "You have rated this")),
      h("p", { class: "aside" }, "1 is not at all, and 5 is very much. Leave out any that you can't judge."),
      h("div", { class: "halves" }, dimensions.map(scale)),
    ];
  });

  const showFacts = redrawing(choosing, async () => {
    const [waiting, inUse] = await Promise.all([
      api.get("/api/analogies"), api.get("/api/analogies/library", { relation: relation.value }),
    ]);
    const contributedFirst = inUse.toSorted((a, b) => (b.origin === "contributed") - (a.origin === "contributed"));
    const facts = [...waiting.filter((one) => one.relation === relation.value), ...contributedFirst];
    fact = select(facts.map(({ id, statement }) => [id, statement]), null, showScales);
    await showScales();
    return field("Analogy", fact);
  });

  const showAgreement = redrawing(agreement, async () => {
    const shared = (await api.get("/api/analogies/agreement")).filter((row) => row.facts);
    if (!shared.length) return empty("Agreement can be measured once two people have rated the same analogies.");
    return table("Agreement", ["Dimension", "Krippendorff's alpha", "Analogies", "Raters"], shared.map((row) =>
      [inWords(row.dimension), row.alpha?.toFixed(2) ?? "–", String(row.facts), String(row.raters)]));
  });

  async function send({ target }) {
    await api.put(`/api/analogies/${fact.value}/rating`, Object.fromEntries(new FormData(target)));
    fact.selectedIndex = (fact.selectedIndex + 1) % fact.length;
    await showScales();
    fact.focus();
    notify("Rated. Here is the next one.");
    await showAgreement();
  }

  const relation = relationChoice(templates, showFacts);
  await Promise.all([showFacts(), showAgreement()]);
  return [
    form({ class: "card" }, send,
      h("h2", {}, "Rate one"),
      h("div", { class: "row" }, field("Relation", relation), choosing),
      scales, h("button", { class: "primary" }, "Save the rating")),
    card("How far raters agree", agreement),
  ];
}
