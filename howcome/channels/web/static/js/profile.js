// How a reader likes things explained, and their data.

import { answerBody } from "./answer.js";
import { button, card, confirmed, field, fill, form, h, inWords, notify, pills, redrawing, reporting } from "./dom.js";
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
  async function save(statement, what) {
    notify("");
    const saving = earlier.then(() => api.patch("/api/profile", statement));
    earlier = saving.catch(() => {});
    const saved = await saving;
    notify(`Saved: ${what}.`);
    return saved;
  }

  const choice = (legend, part, options) =>
    pills(legend, options, stated(profile, part), (value) => save({ [part]: value || null }, `the ${part} of my answers`));

  fill(page,
    h("h1", {}, "About me"),
    h("p", { class: "lead" }, `Tell me how you like things explained, ${profile.user}. It changes my words, never the facts.`),
    levels(profile, api, save),
    card("How I explain", choice("Explain with", "style", STYLE_OPTIONS), choice("Length", "length", LENGTH_OPTIONS)),
    card("What you like and know",
      topics("I like (for comparisons)", "interests", profile, save),
      topics("I know the words of", "knows", profile, save)),
    ownData(profile.user, api, reload),
  );
}

/** Sliding only tries a level, so the page says throughout which one is in use. */
function levels(inUse, api, save) {
  const slider = h("input", { type: "range", min: 1, max: 18, value: inUse.level });
  const [name, standing] = [h("output"), h("p", { class: "aside standing", role: "status" })];
  const example = h("div", { class: "example", "aria-live": "polite" });
  const showExample = redrawing(example, async () => {
    const answer = await api.get("/api/profile/example", { level: slider.value });
    return answerBody({ ...answer, chart: null });
  });

  function showLevel() {
    const words = `${LEVEL_NAMES.find(([highest]) => slider.value <= highest)[1]} (level ${slider.value})`;
    const isOnlyTried = Number(slider.value) !== inUse.level;
    slider.setAttribute("aria-valuetext", words);
    fill(name, words);
    fill(standing, isOnlyTried
      ? `Not saved yet. I still use level ${inUse.level}.`
      : `I use this level${stated(inUse, "level") ? ", as you chose" : " for now, and your feedback moves it"}.`);
    standing.classList.toggle("unsaved", isOnlyTried);
  }

  async function use(level) {
    inUse = await save({ level }, level ? `level ${level}` : "your feedback chooses the level");
    if (!level) slider.value = inUse.level;
    showLevel();
    if (!level) await showExample();
  }

  slider.addEventListener("input", showLevel);
  slider.addEventListener("change", reporting(showExample));
  showLevel();
  showExample();
  return card("Which one reads best?",
    field("Slide from easy words to exact ones", slider), name, example, standing,
    h("div", { class: "row" },
      button("Use this level", () => use(Number(slider.value)), { class: "primary" }),
      button("Let my feedback choose", () => use(null), { class: "quiet" })));
}

function topics(legend, part, profile, save) {
  const place = h("div");
  const typed = h("input", { maxlength: 100, autocomplete: "off" });
  const offered = new Set([...profile.suggested[part], ...profile[part]]);
  let chosen = profile[part];

  async function choose(values) {
    chosen = (await save({ [part]: values }, part === "interests" ? "what you like" : "the words you know"))[part];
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

function ownData(user, api, reload) {
  async function erase() {
    const words = `The conversation, ratings, disputes, uploads and settings of ${user} will be gone for good. Nobody else's will.`;
    if (!(await confirmed(`Erase ${user}'s data?`, words, { yes: "Erase it", no: "Keep it" }))) return;
    await api.delete("/api/profile");
    sessionStorage.removeItem(`draft of ${user}`);
    await reload();
    notify(`${user}'s data has been erased.`);
  }

  return card("Your data",
    h("p", {}, "I keep your questions, my answers, your ratings and these settings. I never keep your voice."),
    h("div", { class: "row" },
      h("a", { class: "button", href: api.url("/api/profile/export"), download: true }, "Download my data"),
      button("Erase my data", erase, { class: "danger" })));
}
