// Studies of the styles, and what the questionnaires say. Every figure comes with its 95% interval.

import { button, card, confirmed, empty, field, fill, form, h, inWords, notify, pills, redrawing, select, table, when } from "../dom.js";
import { STYLES } from "../styles.js";

const SHARE = [0, 1];
const TITLES = { helped: "Found it helpful", understanding: "Predicts the model", performance: "Judges it well", goodness: "Checklist" };

export default async function draw(page, { api, reload }) {
  const [studies, models] = await Promise.all([api.get("/api/studies"), api.get("/api/models")]);
  const results = h("div");

  const show = redrawing(results, async () => {
    const about = { model: model.value };
    const path = `/api/studies/${encodeURIComponent(study.value)}`;
    const [found, asked] = await Promise.all([study.value ? api.get(path, about) : null, api.get("/api/questionnaires", about)]);
    async function stop() {
      const words = "Its results are kept, but it can't be started again. Its readers go back to the style that suits them.";
      if (await confirmed(`Stop “${study.value}”?`, words, { yes: "Stop it", no: "Keep it running" })) await api.post(`${path}/stop`).then(reload);
    }
    const download = (words, study) => h("a", { class: "button", href: api.url("/api/feedback.csv", { ...about, study }) }, words);
    const enrolled = found && Object.values(found.enrolled).some(Boolean);
    return [
      found && studyCard(found, stop, enrolled && download("Export this study", study.value)),
      enrolled && policyCard(found, (rule, measure) => api.get(`${path}/estimate`, { ...about, rule, measure })),
      asked.responses
        ? [questionnaireCards(asked), download("Export all feedback")]
        : empty("Nobody has answered a questionnaire yet. Readers start one by saying “take a short survey”."),
    ];
  });
  const study = select(studies.map(({ name }) => name), studies[0]?.name, show);
  const model = select([["", "All models"], ...models.map(({ name }) => name)], "", show);

  fill(page,
    h("h1", {}, "Studies"),
    h("p", { class: "lead" }, "In a study, chance decides each reader's style, so a gap between styles is their doing. Brackets and bars are 95% intervals."),
    studies.every(({ ended }) => ended) && newStudy(api, reload),
    h("div", { class: "row" }, studies.length > 0 && field("Study", study), field("Model", model)),
    results);
  await show();
}

function newStudy(api, reload) {
  const name = h("input", { required: true, maxlength: 64, placeholder: "spring-trial" });
  let [styles, who] = [Object.keys(STYLES), "members"];
  async function start() {
    if (styles.length < 2) throw new Error("Pick two styles or more to compare.");
    await api.post("/api/studies", { name: name.value.trim(), styles, members_only: who === "members" });
    notify("The study has started.");
    await reload();
  }
  return card("Start a study", form({}, start,
    h("div", { class: "halves" },
      pills("Styles", styles.map((style) => [style, styleName(style)]), styles, (chosen) => (styles = chosen), { several: true }),
      pills("Readers", [["members", "Members"], ["all", "Operators too"]], who, (chosen) => (who = chosen))),
    h("div", { class: "row" }, field("Name", name), h("button", { class: "primary" }, "Start"))));
}

function studyCard({ study, enrolled, measures, differences, conclusions }, stop, download) {
  const spans = Object.fromEntries(measures.map(({ measure, span }) => [measure, span]));
  const answered = measures.filter(({ styles }) => Object.values(styles).some(({ readers }) => readers));
  const gaps = differences.filter(({ value }) => value !== null).map((gap) => [
    titled(gap.measure), `${inWords(gap.ahead)} over ${gap.behind}`, figure(gap, spans[gap.measure], " points"),
    gap.beyond_chance ? h("b", {}, "Yes") : "No",
  ]);
  return card(study.name,
    h("p", { class: "aside" }, `From ${when(study.started)}${study.ended ? ` to ${when(study.ended)}` : ", still running"}`),
    h("ul", {}, conclusions.map((words) => h("li", {}, words))),
    table("Results", ["Measure", ...study.styles.map((style) => `${styleName(style)}: ${readersIn(enrolled[style])}`)],
      answered.map(({ measure, span, styles }) => [titled(measure, span), ...study.styles.map((style) => drawn(styles[style], span))])),
    gaps.length > 0 && h("details", {}, h("summary", {}, "Every difference"),
      h("p", { class: "aside" }, "Among so many, some intervals miss zero by luck. The last column allows for that."),
      table("Differences", ["Measure", "Styles", "Lead", "Beyond chance"], gaps)),
    h("div", { class: "row" }, download, !study.ended && button("Stop the study", stop, { class: "danger" })));
}

function policyCard({ study, measures }, estimate) {
  const [result, ofAnswers] = [h("div", { "aria-live": "polite" }), measures.filter(({ measure }) => measure !== "performance")];
  const show = redrawing(result, async () => {
    const found = await estimate([`${easy.value}:1-${level.value}`, rest.value], measure.value);
    const { span } = ofAnswers.find((each) => each.measure === measure.value);
    return table("Estimate", ["As the study ran", "With this policy"], [[drawn(found.logged, span), drawn(found.policy, span)]]);
  });
  const [easy, rest] = [study.styles.at(-1), study.styles[0]].map((style) => select(study.styles.map((one) => [one, styleName(one)]), style, show));
  const level = select(Array.from({ length: 17 }, (_, place) => String(place + 1)), "5", show);
  const measure = select(ofAnswers.map(({ measure }) => [measure, titled(measure)]), "helped", show);
  show();
  return card("How would another policy have done?",
    h("div", { class: "row" }, field("Style", easy), field("Up to level", level), field("Above it", rest), field("Measure", measure)),
    result);
}

function questionnaireCards({ items, understanding, performance: { gain, explained, unexplained }, trust }) {
  const acts = Object.keys(explained).map((act) => [inWords(act), drawn(explained[act], SHARE), drawn(unexplained[act], SHARE)]);
  const predicts = Object.entries(understanding).map(([moment, found]) => [inWords(moment), drawn(found, SHARE)]);
  const asked = items.filter(({ readers }) => readers).map((item) => [
    inWords(item.questionnaire), `${item.words}${item.reversed ? " (Lower means more trust.)" : ""}`, drawn(item, item.span),
  ]);
  return [
    h("h2", {}, "All readers, in a study or not"),
    h("div", { class: "halves" },
      card("Trust over time",
        trust.weeks.length
          ? table("Trust by week", ["Week of", "Trust (1 to 5)"], trust.weeks.map((week) => [week.week, drawn(week, trust.span)]))
          : empty("Nobody has said yet."),
        h("p", { class: "aside" }, `From each reader's first answer to their latest: ${figure(trust.change, trust.span)}.`)),
      card("Can they predict the model?",
        table("Predictions", ["When", "Right"], predicts), h("p", { class: "aside" }, "Guessing gives 50%."))),
    card("Do they rely on it when they should?",
      table("Reliance", ["", "With an explanation", "Without"], acts),
      h("p", { class: "aside" }, `Gain from an explanation, within readers: ${figure(gain, SHARE, " points")}.`)),
    asked.length > 0 && card("Each question", table("Questions", ["Questionnaire", "Question", "Mean, or share of yes"], asked)),
  ];
}

const titled = (measure, span) => (TITLES[measure] ?? inWords(measure)) + (span?.[0] ? ` (${span.join(" to ")})` : "");

/** The conclusions and the export have the style's short name. */
const styleName = (style) => `${STYLES[style].words} (${style})`;

const readersIn = (count) => `${count.toLocaleString()} ${count === 1 ? "reader" : "readers"}`;

function figure({ value, low, high, problem }, [lowest], shareUnit = "%") {
  if (value === null) return problem;
  const written = (number) => (lowest ? number.toFixed(1) : String(Math.round(100 * number)));
  return `${written(value)}${lowest ? "" : shareUnit} (${problem ?? `${written(low)} to ${written(high)}`})`;
}

/** The figure, over a line that runs the length of its scale. */
function drawn(found, span) {
  if (found.value === null) return h("span", { class: "aside" }, inWords(found.problem));
  const line = h("span", { class: "interval", "aria-hidden": "true" });
  for (const mark of ["value", "low", "high"]) {
    line.style.setProperty(`--${mark}`, `${(100 * ((found[mark] ?? found.value) - span[0])) / (span[1] - span[0])}%`);
  }
  return [figure(found, span), " ", h("span", { class: "aside" }, `n = ${found.readers}`), line];
}
