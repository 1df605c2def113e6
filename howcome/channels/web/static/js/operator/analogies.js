// Writing, approving and rating everyday facts, after He et al.'s authoring page.

import { button, empty, fault, field, fill, form, h, inWords, notify, pills, redrawing, select, table } from "../dom.js";

const STATUSES = [["pending", "Waiting"], ["approved", "Approved"], ["rejected", "Rejected"]];

export default async function draw(page, { api, parameters }) {
  const tasks = { write: writing, approve: approving, rate: rating };
  const task = Object.hasOwn(tasks, parameters.task) ? parameters.task : "write";
  const link = (name) => h("a", { href: `#/analogies?task=${name}`, "aria-current": name === task && "true" }, inWords(name));
  fill(page,
    h("h1", {}, "Analogies"),
    h("p", { class: "lead" }, "Everyday facts that answers are compared with. Readers see one only once it is approved."),
    h("nav", { class: "tabs", "aria-label": "Tasks" }, Object.keys(tasks).map(link)),
    await tasks[task](api, await api.get("/api/analogies/form")));
}

const relationChoice = (templates, onchange) =>
  select(templates.map(({ relation, sentence }) => [relation, sentence.replace("{source}", "A").replace("{outcome}", "B")]),
    "typically_associated", onchange);

async function writing(api, { templates, most_words }) {
  const names = (await api.get("/api/models")).map(({ name }) => name);
  const [sentence, hints, outcomeOfSending] = [h("div"), h("div"), h("div")];
  const slots = {
    "{source}": h("input", { required: true, maxlength: 80, "aria-label": "A: what is seen", placeholder: "A" }),
    "{outcome}": h("input", { required: true, maxlength: 80, "aria-label": "B: its outcome", placeholder: "B" }),
  };
  const domain = select([], "");

  const showHints = redrawing(hints, async () => {
    const found = await api.get("/api/analogies/form", { relation: relation.value, model: model.value });
    const domains = found.hints.map((hint) => h("option", { value: hint.domain }, inWords(hint.domain)));
    fill(domain, h("option", { value: "" }, "Work it out"), domains);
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
    try {
      const added = await api.post("/api/analogies", { source, outcome, ...chosen });
      fill(outcomeOfSending, h("p", { role: "status" }, `Thank you. “${added.statement}” is waiting for approval.`));
      Object.values(slots).forEach((slot) => (slot.value = ""));
    } catch (error) {
      fill(outcomeOfSending, fault(error));
    }
  }

  const relation = relationChoice(templates, showTemplate);
  const model = select([["", "Any model"], ...names], "", showHints);
  await showTemplate();
  return [
    form({ class: "card" }, send,
      h("h2", {}, "Write one"),
      h("div", { class: "row" }, field("Relation", relation), field("For", model), field("Domain", domain)),
      sentence, h("button", { class: "primary" }, "Send for approval"), outcomeOfSending),
    h("section", { class: "card" }, h("h2", {}, "Hints"), hints),
  ];
}

async function approving(api) {
  const results = h("div");
  let status = "pending";

  async function decide(fact, approve) {
    await api.put(`/api/analogies/${fact.id}/decision`, { approve });
    notify(approve ? "Approved. Readers may get it from now on." : "Rejected.");
    await list();
  }

  const entry = (fact) => h("article", { class: "card entry" },
    h("div", {},
      h("blockquote", {}, fact.statement),
      fact.doubts.map((doubt) => h("p", {}, h("b", { class: "tag" }, "Doubt"), ` ${doubt}`)),
      h("p", { class: "aside" }, `${fact.domain} · level ${fact.level} · ${fact.user ?? fact.origin}`)),
    h("div", { class: "row" },
      status !== "approved" && button("Approve", () => decide(fact, true), { class: "primary" }),
      status !== "rejected" && button("Reject", () => decide(fact, false))));

  const list = redrawing(results, async () => {
    const facts = await api.get("/api/analogies", { status });
    return facts.length ? facts.map(entry) : empty("There are none.");
  });

  await list();
  const filter = pills("Show", STATUSES, status, (value) => {
    status = value;
    return list();
  });
  return [filter, results];
}

async function rating(api, { templates, dimensions }) {
  const [choosing, whole, agreement] = [h("div"), h("p", { class: "example" }), h("div")];
  let fact;
  const showWhole = () => fill(whole, fact.selectedOptions[0]?.text);

  const showFacts = redrawing(choosing, async () => {
    const [waiting, inUse] = await Promise.all([
      api.get("/api/analogies"), api.get("/api/analogies/library", { relation: relation.value }),
    ]);
    const contributedFirst = inUse.toSorted((a, b) => (b.origin === "contributed") - (a.origin === "contributed"));
    const facts = [...waiting.filter((one) => one.relation === relation.value), ...contributedFirst];
    fact = select(facts.map(({ id, statement }) => [id, statement]), null, showWhole);
    showWhole();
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
    target.querySelectorAll("input:checked").forEach((input) => (input.checked = false));
    fact.selectedIndex = (fact.selectedIndex + 1) % fact.length;
    showWhole();
    fact.focus();
    notify("Rated. Here is the next one.");
    await showAgreement();
  }

  const relation = relationChoice(templates, showFacts);
  const scales = dimensions.map(({ name, question, answers }) =>
    pills(question, answers.map((answer) => [answer, inWords(answer)]), null, undefined, { name }));
  await Promise.all([showFacts(), showAgreement()]);
  return [
    form({ class: "card" }, send,
      h("h2", {}, "Rate one"),
      h("div", { class: "row" }, field("Relation", relation), choosing),
      whole,
      h("p", { class: "aside" }, "1 is not at all, and 5 is very much. Leave out any that you can't judge."),
      h("div", { class: "halves" }, scales), h("button", { class: "primary" }, "Save the rating")),
    h("section", { class: "card" }, h("h2", {}, "How far raters agree"), agreement),
  ];
}
