// Questions that were not understood. Labelling one teaches the parser.

import { button, empty, field, fill, form, h, notify, paged, pills, redrawing, select, when } from "../dom.js";
import { KIND_GROUPS, kindInWords } from "../kinds.js";
import { address } from "../panels.js";

const LISTS = {
  waiting: { words: "Waiting", which: { labelled: false }, none: "None is waiting." },
  taught: { words: "Taught", which: { labelled: true }, none: "None has been taught yet." },
  dismissed: { words: "Dismissed", which: { dismissed: true }, none: "None has been dismissed." },
};

export default async function draw(page, { api, parameters }) {
  const view = { show: Object.hasOwn(LISTS, parameters.show) ? parameters.show : "waiting", offset: parameters.offset };
  const kindsOf = {};

  async function load({ show, ...paging }) {
    const found = await api.page("/api/questions", { ...LISTS[show].which, ...paging });
    for (const { model } of show === "waiting" ? found.items : []) {
      // Of a model that won't load, a question can still be dismissed.
      kindsOf[model] ??= await api.get("/api/questions/kinds", { model }).catch(() => ({}));
    }
    return found;
  }

  async function change(sending, words) {
    await sending;
    notify(words);
    await list.show();
  }

  function actions(question) {
    const path = `/api/questions/${question.id}`;
    const teach = (label, words) => change(api.patch(path, { label }), words);
    const dismiss = (dismissed) => change(api.put(`${path}/dismissal`, { dismissed }), dismissed ? "Dismissed." : "It is waiting again.");
    if (question.dismissed) return button("Bring back", () => dismiss(false));
    if (question.label) {
      return h("div", { class: "row" },
        h("b", { class: "tag" }, kindInWords(question.label)), button("Take back", () => teach(null, "It is waiting again.")));
    }
    const [kinds, example] = [kindsOf[question.model], h("p", { class: "aside", "aria-live": "polite" })];
    const kind = kindChoice(kinds, (chosen) => fill(example, chosen ? `Like “${kinds[chosen][0]}”` : null));
    return form({ class: "row" }, () => teach(kind.value, `Learned as “${kindInWords(kind.value)}”.`),
      field("It meant", kind), h("button", { class: "primary" }, "Teach"), button("Dismiss", () => dismiss(true)), example);
  }

  const entry = (question) => h("article", { class: "card entry" },
    h("div", {},
      h("blockquote", {}, question.text),
      h("p", { class: "aside" },
        `${question.model} · ${when(question.time)}`, question.times > 1 && ` · asked ${question.times} times`, " · ",
        h("a", { href: address("card", { model: question.model }) }, "Add a word to the card"))),
    actions(question));

  const list = paged(view, load, (questions, { show }) => (questions.length ? questions.map(entry) : empty(LISTS[show].none)));

  const lost = h("div");
  const listLost = redrawing(lost, async () => {
    const lessons = await api.get("/api/questions/lost");
    async function dismiss() {
      await Promise.all(lessons.map((lesson) => api.patch(`/api/questions/${lesson.id}`, { label: null })));
      await listLost();
    }
    const taught = [...new Set(lessons.map((lesson) => kindInWords(lesson.label)))].join("; ");
    return lessons.length > 0 && h("article", { class: "card entry" },
      h("p", {}, `Lessons that went when readers erased their data: ${lessons.length} (${taught}).`),
      button("Got it", dismiss));
  });

  fill(page,
    h("h1", {}, "Missed questions"),
    h("p", { class: "lead" },
      "howcome didn't understand these. Say what one meant, and it learns. If it has a new word for a detail, add that to the card."),
    lost,
    pills("Show", Object.entries(LISTS).map(([name, { words }]) => [name, words]), view.show, (show) => list.show({ show })),
    list.place);
  await Promise.all([list.show(), listLost()]);
}

/** Only the kinds that the model answers, under headings. */
function kindChoice(answered, onchange) {
  const choice = Object.assign(select([["", "Choose…"]], "", onchange), { required: true });
  for (const [label, kinds] of Object.entries(KIND_GROUPS)) {
    const options = Object.entries(kinds).filter(([kind]) => answered[kind]).map(([value, words]) => h("option", { value }, words));
    if (options.length) choice.append(h("optgroup", { label }, options));
  }
  return choice;
}
