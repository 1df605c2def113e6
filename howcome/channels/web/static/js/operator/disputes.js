// What readers say is wrong with their cases: the record beside the claim, what it would change, and an outcome.

import { answerBody } from "../answer.js";
import { button, confirmed, empty, field, fill, form, h, inWords, notify, paged, pills, redrawing, select, when } from "../dom.js";
import { address } from "../panels.js";

const PER_PAGE = 10;
const OUTCOMES = { upheld: "Upheld", rejected: "Not upheld", withdrawn: "Withdrawn by the reader" };

export default async function draw(page, { api, parameters }) {
  const view = { show: parameters.show === "closed" ? "closed" : "open", model: parameters.model, offset: parameters.offset };
  const names = (await api.get("/api/models")).map(({ name }) => name);

  async function load({ show, ...rest }) {
    const found = await api.page("/api/disputes", { open: show === "open", ...rest });
    // A case that is gone, or whose model won't load, leaves its dispute to be closed all the same.
    const beside = (dispute) => api.get(`/api/disputes/${dispute.id}/details`)
      .then((details) => ({ ...dispute, details }), ({ message }) => ({ ...dispute, details: [], problem: message }));
    return { ...found, items: await Promise.all(found.items.map(beside)) };
  }

  // What has been entered on one dispute outlasts the closing of another.
  const drawn = new Map();

  function entry(dispute) {
    const key = JSON.stringify(dispute);
    if (!dispute.open) return closed(dispute, api, list.show);
    if (!drawn.has(key)) drawn.set(key, open(dispute, api, () => (drawn.delete(key), list.show())));
    return drawn.get(key);
  }

  const list = paged(view, load, (disputes, { show }) =>
    (disputes.length ? disputes.map(entry) : empty(show === "open" ? "No disputes are open." : "None has been closed yet.")),
  { limit: PER_PAGE });

  fill(page,
    h("h1", {}, "Disputes"),
    h("p", { class: "lead" }, "Readers who say that their case is wrong. When you close a dispute, its reader is told in their next turn."),
    h("div", { class: "row" },
      pills("Show", [["open", "Open"], ["closed", "Closed"]], view.show, (show) => list.show({ show })),
      field("Model", select([["", "All models"], ...names], view.model, (model) => list.show({ model })))),
    list.place);
  await list.show();
}

const grounds = (dispute) => [
  h("h2", {}, `${dispute.user}, about `,
    h("a", { href: address("case", { model: dispute.model, id: dispute.case }) }, `${dispute.model} case ${dispute.case}`)),
  h("p", { class: "aside" }, when(dispute.time)),
  h("blockquote", {}, dispute.text.split("\n").map((line) => h("p", {}, line))),
  dispute.problem && h("p", { class: "aside" }, `The case can't be shown. ${dispute.problem}`),
  dispute.problem && dispute.corrections.map(({ column, value }) => h("p", {}, `${column}: ${value ?? "said to be wrong"}`)),
];

const side = (heading, words) => h("p", { class: "field" }, h("span", {}, heading), h("b", {}, words));

const comparison = (detail, ...last) => h("div", { class: "detail", role: "group", "aria-label": inWords(detail.name) },
  h("h3", {}, inWords(detail.name)),
  side(detail.was ? "Was on record" : "On record", detail.was ?? detail.recorded),
  side("They say", detail.claimed ?? (detail.disputed ? "it is wrong" : "–")),
  last);

function open(dispute, api, done) {
  const [rows, effect, inputs] = [h("div"), h("div", { class: "example", "aria-live": "polite" }), new Map()];
  const right = () => [...inputs].map(([{ column }, input]) => [column, input.value.trim()]).filter(([, value]) => value);
  const note = h("textarea", { rows: 2, maxlength: 2000 }, dispute.note);
  const correcting = h("input", { type: "checkbox", checked: true });
  const choice = h("label", { class: "check" }, correcting, "Correct the case with these values");
  const offerToCorrect = () => (choice.hidden = !(right().length && outcome === "upheld"));
  let outcome = null;

  const showEffect = redrawing(effect, async () => {
    const changes = right().map(([column, value]) => [column, "set", value]);
    offerToCorrect();
    const question = { case: dispute.case, changes, asks: [{ kind: "prediction" }] };
    return answerBody({ ...(await api.post("/api/query", question, { model: dispute.model, style: "plain" })), chart: null });
  });

  function add(detail) {
    const value = String(detail.value ?? "");
    const choices = new Map([["", "Leave it"], ...detail.choices]);
    const input = detail.choices.length
      ? select([...choices, ...(choices.has(value) ? [] : [value])], value, showEffect)
      : h("input", { value, size: 10, autocomplete: "off", onchange: showEffect });
    inputs.set(detail, input);
    rows.append(comparison(detail, field("Right value", input)));
    return input;
  }

  const others = dispute.details.filter(({ disputed }) => !disputed);
  const another = select([["", "Choose…"], ...others.map(({ column, name }) => [column, inWords(name)])], "", (column) => {
    another.selectedOptions[0].remove();
    add(others.find((one) => one.column === column)).focus();
  });

  async function close() {
    if (!outcome) throw new Error("Choose an outcome: upheld, or not upheld.");
    const correct = outcome === "upheld" && correcting.checked ? right() : [];
    const words = `${dispute.user} will be told, and answers about this case will use the new values. Your own records are not changed.`;
    if (correct.length && !(await confirmed(`Correct case ${dispute.case}?`, words, { yes: "Correct it" }))) return;
    const standing = { open: false, outcome, note: note.value, correct: Object.fromEntries(correct), text: dispute.text };
    await api.patch(`/api/disputes/${dispute.id}`, standing);
    notify(`Closed. ${dispute.user} will be told in their next turn.`);
    await done();
  }

  dispute.details.filter(({ disputed }) => disputed).forEach(add);
  offerToCorrect();
  if (!dispute.problem) showEffect();
  return h("article", { class: "card dispute" }, grounds(dispute), rows,
    others.length > 0 && h("div", { class: "row" }, field("Another detail to correct", another)),
    !dispute.problem && effect,
    form({}, close,
      pills("Outcome", Object.entries(OUTCOMES).slice(0, 2), null, (chosen) => {
        outcome = chosen;
        offerToCorrect();
      }, { name: `outcome of ${dispute.id}` }),
      choice,
      field(`A note for ${dispute.user}`, note),
      h("div", { class: "row" }, h("button", { class: "primary" }, "Close the dispute"))));
}

function closed(dispute, api, done) {
  async function reopen() {
    await api.patch(`/api/disputes/${dispute.id}`, { open: true });
    notify("Opened again.");
    await done();
  }

  const shown = dispute.details.filter(({ disputed, corrected }) => disputed || corrected);
  const heard = dispute.outcome === "withdrawn" || !dispute.closed ? "" : ` · ${dispute.user} ${dispute.is_news ? "has not heard yet" : "has been told"}`;
  return h("article", { class: "card dispute" }, grounds(dispute),
    shown.map((detail) => comparison(detail, side("Corrected to", detail.corrected ?? "–"))),
    h("p", {}, h("b", { class: "tag" }, OUTCOMES[dispute.outcome] ?? "Closed"), dispute.note && ` “${dispute.note}”`),
    h("div", { class: "row" }, button("Open again", reopen), dispute.closed && h("span", { class: "aside" }, when(dispute.closed), heard)));
}
