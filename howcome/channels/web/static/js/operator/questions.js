// Questions that were not understood. Labelling one teaches the parser.

import { button, empty, field, fill, form, h, inWords, notify, pills, redrawing, select, when } from "../dom.js";

export default async function draw(page, { api }) {
  const kinds = await api.get("/api/questions/kinds");
  const options = Object.entries(kinds).map(([kind, [example]]) => [kind, `${inWords(kind)}: “${example}”`]);
  const results = h("div");
  let labelled = false;

  async function teach(question, label) {
    await api.patch(`/api/questions/${question.id}`, { label });
    notify(label ? "Learned. It will be understood from now on." : "The label has been taken back.");
    await list();
  }

  function labelling(question) {
    if (question.label) {
      return h("div", { class: "row" },
        h("b", { class: "tag" }, inWords(question.label)), button("Take back", () => teach(question, null)));
    }
    const kind = Object.assign(select([["", "Choose…"], ...options], ""), { required: true });
    return form({ class: "row" }, () => teach(question, kind.value), field("It meant", kind), h("button", {}, "Teach"));
  }

  const entry = ([question, ...repeats]) => h("article", { class: "card entry" },
    h("div", {},
      h("blockquote", {}, question.text),
      h("p", { class: "aside" },
        `${question.model} · ${when(question.time)}`, repeats.length > 0 && ` · asked ${repeats.length + 1} times`)),
    labelling(question));

  const list = redrawing(results, async () => {
    const alike = Map.groupBy(await api.get("/api/questions", { labelled }), (question) => question.text);
    return alike.size ? [...alike.values()].map(entry) : empty(labelled ? "None has a label yet." : "None is waiting.");
  });

  const lost = h("div");
  const listLost = redrawing(lost, async () => {
    const lessons = await api.get("/api/questions/lost");
    async function dismiss() {
      await Promise.all(lessons.map((lesson) => api.patch(`/api/questions/${lesson.id}`, { label: null })));
      await listLost();
    }
    const taught = [...new Set(lessons.map((lesson) => inWords(lesson.label)))].join(", ");
    return lessons.length === 0 ? [] : h("article", { class: "card entry" },
      h("p", {}, `Lessons that went when readers erased their data: ${lessons.length} (${taught}).`),
      button("Dismiss", dismiss));
  });

  fill(page,
    h("h1", {}, "Missed questions"),
    h("p", { class: "lead" }, "howcome didn't understand these. Say what one meant, and it learns."),
    lost,
    pills("Show", [["waiting", "Waiting"], ["labelled", "Labelled"]], "waiting", (value) => {
      labelled = value === "labelled";
      return list();
    }),
    results);
  await Promise.all([list(), listLost()]);
}
