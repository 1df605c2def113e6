// The share of rated answers that helped, by style, level and model, and over time.

import { empty, field, fill, h, inWords, redrawing, select, table } from "../dom.js";

const PERIODS = [["7", "Last 7 days"], ["30", "Last 30 days"], ["365", "Last year"], ["", "All time"]];
const GROUPS = ["style", "level", "model"];

export default async function draw(page, { api }) {
  const names = (await api.get("/api/models")).map(({ name }) => name);
  const results = h("div");

  const show = redrawing(results, async () => {
    const count = (...by) => api.get("/api/helpfulness", { by, model: model.value, days: days.value });
    const overTime = split.value ? ["day", split.value] : ["day"];
    const [[all], reasons, daily, ...grouped] = await Promise.all([
      count(), count("reason"), count(...overTime), ...GROUPS.map((group) => count(group)),
    ]);
    if (!all.rated && !all.disliked_outcome) return empty("No answer has been rated in this time.");
    const given = reasons.filter(({ reason, rated }) => reason && rated).sort((a, b) => b.rated - a.rated);
    return [
      h("div", { class: "figures" },
        figure(share(all), "of rated answers helped"),
        figure(all.rated.toLocaleString(), "answers rated"),
        figure(all.disliked_outcome.toLocaleString(), "only disliked the result")),
      h("div", { class: "halves" },
        GROUPS.map((group, place) => breakdown(`By ${group}`, [group], grouped[place])),
        card("Why answers didn't help", given.length
          ? table("Reasons", ["Reason", "Answers"], given.map(({ reason, rated }) => [inWords(reason), String(rated)]))
          : empty("Nobody has given a reason."))),
      breakdown("Day by day (UTC)", overTime, daily.toSorted((a, b) => b.day.localeCompare(a.day))),
    ];
  });
  const model = select([["", "All models"], ...names], "", show);
  const days = select(PERIODS, "30", show);
  const split = select([["", "Nothing"], ...GROUPS.map((group) => [group, inWords(group)])], "", show);

  fill(page,
    h("h1", {}, "Helpfulness"),
    h("p", { class: "lead" }, "Readers choose or learn their style and level, so a gap between two is no proof of cause."),
    h("div", { class: "row" }, field("Model", model), field("Period", days), field("Split days by", split)),
    results);
  await show();
}

const share = ({ helped, rated }) => (rated ? `${Math.round((100 * helped) / rated)}%` : "–");

const figure = (number, words) => h("p", { class: "card" }, h("b", {}, number), ` ${words}`);

const card = (title, content) => h("section", { class: "card" }, h("h2", {}, title), content);

function breakdown(title, groups, counts) {
  const rows = counts.filter(({ rated }) => rated).map((count) => [
    ...groups.map((group) => String(count[group])),
    [h("progress", { max: count.rated, value: count.helped, "aria-hidden": "true" }), ` ${share(count)}`],
    String(count.rated),
  ]);
  return card(title, table(title, [...groups.map(inWords), "Helped", "Rated"], rows));
}
