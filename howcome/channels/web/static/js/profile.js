// How a reader likes things explained, and their data.

import { answerBody } from "./answer.js";
import { button, field, fill, form, h, inWords, notify, pills, redrawing, reporting } from "./dom.js";
import { STYLE_OPTIONS, stated } from "./styles.js";

const LEVEL_NAMES = [
  [3, "A young child"],
  [5, "An older child"],
  [9, "Everyday words"],
  [12, "A confident reader"],
  [15, "University"],
  [18, "A specialist"],
];
const LENGTH_OPTIONS = [["", "Choose for me"], ["short", "Short"], ["normal", "Medium"], ["long", "Long"]];

export default async function draw(page, { api, reload }) {
  const profile = await api.get("/api/profile");
  let earlier = Promise.resolve();

  /** One after another, so that the last choice is the one that holds. */
  function save(statement) {
    const saved = earlier.then(() => api.patch("/api/profile", statement));
    earlier = saved.catch(() => {});
    return saved.then(() => notify("Saved."));
  }

  const choice = (legend, part, options) =>
    pills(legend, options, stated(profile, part), (value) => save({ [part]: value || null }));

  fill(page,
    h("h1", {}, "About me"),
    h("p", { class: "lead" }, "Tell me how you like things explained. It changes my words, never the facts."),
    levels(profile, api, save, reload),
    h("section", { class: "card" }, h("h2", {}, "How I explain"),
      choice("Explain with", "style", STYLE_OPTIONS), choice("Length", "length", LENGTH_OPTIONS)),
    h("section", { class: "card" }, h("h2", {}, "What you like and know"),
      topics("I like (for comparisons)", "interests", profile, save),
      topics("I know the words of", "knows", profile, save)),
    ownData(api, reload),
  );
}

function levels(profile, api, save, reload) {
  const slider = h("input", { type: "range", min: 1, max: 18, value: profile.level });
  const name = h("output");
  const example = h("div", { class: "example", "aria-live": "polite" });
  const showExample = redrawing(example, async () => {
    const answer = await api.get("/api/profile/example", { level: slider.value });
    return answerBody({ ...answer, chart: null });
  });

  function showName() {
    const words = `${LEVEL_NAMES.find(([highest]) => slider.value <= highest)[1]} (level ${slider.value})`;
    slider.setAttribute("aria-valuetext", words);
    fill(name, words);
  }

  slider.addEventListener("input", showName);
  slider.addEventListener("change", reporting(showExample));
  showName();
  showExample();
  return h("section", { class: "card" },
    h("h2", {}, "Which one reads best?"),
    field("Slide from easy words to exact ones", slider), name, example,
    h("div", { class: "row" },
      button("Use this level", () => save({ level: Number(slider.value) }), { class: "primary" }),
      button("Let my feedback choose", () => save({ level: null }).then(reload), { class: "quiet" })));
}

function topics(legend, part, profile, save) {
  const place = h("div");
  const typed = h("input", { maxlength: 100, autocomplete: "off" });
  const offered = new Set([...profile.suggested[part], ...profile[part]]);
  let chosen = profile[part];

  function choose(values) {
    chosen = values;
    return save({ [part]: values });
  }

  const show = () =>
    fill(place, pills(legend, [...offered].map((topic) => [topic, inWords(topic)]), chosen, choose, { several: true }));

  async function add() {
    const topic = typed.value.trim().toLowerCase();
    if (!topic) return;
    await choose([...chosen, topic]);
    offered.add(topic);
    typed.value = "";
    show();
  }

  const adding = form({ class: "row" }, add, field("Something else you like", typed), h("button", {}, "Add"));
  return [show(), part === "interests" && adding];
}

function ownData(api, reload) {
  async function erase() {
    await api.delete("/api/profile");
    await reload();
    notify("Your data has been erased.");
  }

  const confirming = h("dialog", { "aria-labelledby": "erase-title" },
    h("h2", { id: "erase-title" }, "Erase your data?"),
    h("p", {}, "Your conversation, ratings, disputes and these settings will be gone for good."),
    h("div", { class: "row" },
      button("Keep it", () => confirming.close(), { autofocus: true }),
      button("Erase it", erase, { class: "danger" })));
  return h("section", { class: "card" },
    h("h2", {}, "Your data"),
    h("p", {}, "I keep your questions, my answers, your ratings and these settings. I never keep your voice."),
    h("div", { class: "row" },
      h("a", { class: "button", href: api.url("/api/profile/export"), download: true }, "Download my data"),
      button("Erase my data", () => confirming.showModal(), { class: "danger" })),
    confirming);
}
