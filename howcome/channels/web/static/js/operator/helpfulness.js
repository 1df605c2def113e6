// Which answers helped and which didn't: by kind of question, style, level and model, with the answers themselves.

import { answerBody } from "../answer.js";
import { button, card, empty, field, fill, h, inWords, keepInAddress, paged, redrawing, select, table, when } from "../dom.js";
import { REASONS } from "../feedback.js";
import { kindInWords } from "../kinds.js";
import { address } from "../panels.js";
import { STYLES } from "../styles.js";

const PERIODS = [["7", "Last 7 days"], ["30", "Last 30 days"], ["365", "Last year"], ["all", "All time"]];
const GROUPS = ["style", "level", "model"];
const NAMED = { style: (style) => STYLES[style]?.words ?? style, kind: kindInWords, reason: (reason) => REASONS[reason] };
const FAILURES_A_PAGE = 5;

export default async function draw(page, { api, parameters }) {
  const names = (await api.get("/api/models")).map(({ name }) => name);
  const [counts, trends] = [h("div"), h("div")];
  const among = () => ({ model: model.value, days: period.value === "all" ? null : period.value });
  const count = (...by) => api.get("/api/helpfulness", { by, ...among() });
  const heading = h("h2", { tabindex: -1 });

  const { kind, reason, offset } = parameters;
  const failures = paged({ kind, reason, offset }, (view) => api.page("/api/helpfulness/failures", { ...view, ...among() }), (found, view) => {
    const narrowedTo = ["kind", "reason"].filter((by) => view[by]).map((by) => `: ${NAMED[by](view[by])}`);
    fill(heading, "Answers that didn't help", narrowedTo);
    return [
      narrowedTo.length > 0 && h("div", { class: "row" }, button("Show all of them", () => narrow({}))),
      found.length ? found.map(failure) : empty("There are none."),
    ];
  }, { limit: FAILURES_A_PAGE });

  async function narrow(to) {
    await failures.show({ kind: null, reason: null, ...to });
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }

  const seeing = (by, value, failed) => (failed
    ? button(failed.toLocaleString(), () => narrow({ [by]: value }), { class: "count", "aria-label": `See the ${failed} that didn't help: ${NAMED[by](value)}` })
    : "0");

  const showCounts = redrawing(counts, async () => {
    const [[all], kinds, reasons] = await Promise.all([count(), count("kind"), count("reason")]);
    if (!all.rated && !all.disliked_outcome) return empty("No answer has been rated in this time.");
    const worstFirst = (groups) => groups.filter(({ rated }) => rated).sort((a, b) => failed(b) - failed(a));
    const given = worstFirst(reasons.filter(({ reason }) => reason));
    return [
      h("div", { class: "figures" },
        figure(share(all), "of rated answers helped"),
        figure(all.rated.toLocaleString(), "answers rated"),
        figure(all.disliked_outcome.toLocaleString(), "only disliked the result")),
      h("div", { class: "halves" },
        card("By kind of question", table("By kind of question", ["Asked", "Helped", "Didn't"],
          worstFirst(kinds).map((one) => [kindInWords(one.kind), helped(one), seeing("kind", one.kind, failed(one))]))),
        card("What the trouble was", given.length
          ? table("Reasons", ["Reason", "Answers"], given.map((one) => [REASONS[one.reason], seeing("reason", one.reason, failed(one))]))
          : empty("Nobody has given a reason."))),
    ];
  });

  const showTrends = redrawing(trends, async () => {
    const overTime = split.value ? ["day", split.value] : ["day"];
    const [daily, ...grouped] = await Promise.all([count(...overTime), ...GROUPS.map((group) => count(group))]);
    return daily.length > 0 && [
      h("h2", {}, "Who was helped"),
      h("p", { class: "lead" }, "Readers choose or learn their style and level, so a gap between two is no proof of cause."),
      h("div", { class: "halves" },
        GROUPS.map((group, place) => breakdown(`By ${group}`, [group], grouped[place])),
        breakdown("Day by day (UTC)", overTime, daily.toSorted((a, b) => b.day.localeCompare(a.day)))),
    ];
  });

  function show({ fromTheTop = true } = {}) {
    keepInAddress({ model: model.value, period: period.value, split: split.value });
    return Promise.all([showCounts(), failures.show(fromTheTop && {}), showTrends()]);
  }

  const model = select([["", "All models"], ...names], parameters.model, () => show());
  const period = select(PERIODS, parameters.period ?? "30", () => show());
  const split = select([["", "Nothing"], ...GROUPS.map((group) => [group, inWords(group)])], parameters.split, () => show());

  fill(page,
    h("h1", {}, "Helpfulness"),
    h("p", { class: "lead" }, "What readers said when they were asked “Did this help?”"),
    h("div", { class: "row" }, field("Model", model), field("Period", period), field("Split days by", split)),
    counts, heading, failures.place, trends);
  await show({ fromTheTop: false });
}

function failure(answer) {
  const toCard = (words, column) => h("a", { href: address("card", { model: answer.model, column }) }, words);
  const columns = Object.entries(answer.columns).map(([column, name]) => toCard(name, column));
  return h("article", { class: "card failure" },
    h("h3", {}, answer.question || kindInWords(answer.kind), answer.reason && h("b", { class: "tag" }, REASONS[answer.reason])),
    answerBody(answer),
    h("p", { class: "aside" }, [answer.model, NAMED.style(answer.style), `level ${answer.level}`, when(answer.time)].join(" · ")),
    h("p", { class: "links" }, h("span", {}, "Change the words for:"), columns, toCard(columns.length ? "anything else" : "this model")));
}

const failed = ({ helped, rated }) => rated - helped;

const share = ({ helped, rated }) => (rated ? `${Math.round((100 * helped) / rated)}%` : "–");

const helped = (count) =>
  h("span", { class: "share" }, h("progress", { max: count.rated, value: count.helped, "aria-hidden": "true" }), ` ${share(count)}`);

const figure = (number, words) => h("p", { class: "card" }, h("b", {}, number), ` ${words}`);

function breakdown(title, groups, counts) {
  const rows = counts.filter(({ rated }) => rated).map((count) =>
    [...groups.map((group) => (NAMED[group] ?? String)(count[group])), helped(count), count.rated.toLocaleString()]);
  return card(title, table(title, [...groups.map(inWords), "Helped", "Rated"], rows));
}
