// The conversation.

import { answerBody } from "./answer.js";
import { isFinal } from "./api.js";
import { button, fault, fill, form, h, icon, unseen } from "./dom.js";
import { feedback } from "./feedback.js";
import { followUps } from "./follow-ups.js";
import { meaning } from "./questions.js";
import { stated } from "./styles.js";
import { switches } from "./switches.js";
import { uploads } from "./uploads.js";
import { hush, listenButton, microphoneButton, speak } from "./voice.js";

const offering = (words, kind) => ({ title: words, payload: words, question: meaning(kind).meaning });
const AFTER_A_REASON = {
  wrong: offering("A detail is wrong, and I want to dispute it", "contest"),
  dislike_outcome: offering("What would change the result?", "recourse"),
};
const NEWS = { ...offering("What happened to my dispute?", "dispute_status"), title: "There is news of your dispute" };
const NOT_SET_UP = { message: "That isn't set up here. The people who run the model can turn it on." };
const CHANGE_THE_PROFILE = ["set_profile", "forget_confirmed"];

/** `embedded` is for a frame in another site's page, which has no other pages and mustn't take the focus. */
export default async function draw(page, { api, isOperator, parameters, signal, embedded = false }) {
  const [conversation, profile] = await Promise.all([api.get("/api/conversation"), api.get("/api/profile")]);
  if (signal.aborted) return;
  signal.addEventListener("abort", hush);

  const log = h("div", { class: "log", role: "log", "aria-label": "Conversation" });
  const thread = h("div", { class: "thread" }, log);
  const follow = following(thread, log, signal);
  const next = followUps(({ payload, question, again }) => (again ? again() : send(payload, { meaning: question })));
  const input = draftOf(`draft of ${profile.user}`, !embedded);
  const microphone = microphoneButton(api, signal, (words) => send(words, {}, { aloud: true }));
  const about = switches({ api, profile, send, linksOut: !embedded });
  const brought = uploads(api, signal, (words, upload, shown) => send(words, meaning("why"), { upload, shown }));
  const { greeting, turns, buttons } = conversation;
  let offered = buttons.length || turns.length ? buttons : greeting.buttons;
  let latestRated = turns.findLast(canBeRated);
  let earlier = Promise.resolve();

  function show(view) {
    about.update(view);
    brought.offerFor(view.model, view.takes);
    microphone.hidden = !(view.takes.speech && navigator.mediaDevices);
  }

  /** Only the latest explanation can be told again. */
  async function afterReason(answer, reason) {
    if (answer !== latestRated) return;
    // A rating leaves a stated level alone, and asking moves it.
    if (reason === "too_hard" && stated(await api.get("/api/profile"), "level")) return send("Say it more simply", meaning("simpler"));
    if (reason === "other_style") return send("Explain it another way", meaning("restyle"));
    return AFTER_A_REASON[reason] ? next.offer([AFTER_A_REASON[reason]]) : send("Say that again", meaning("repeat"));
  }

  function told(answer, isLatest = true) {
    if (canBeRated(answer) && isLatest) latestRated = answer;
    const rating = canBeRated(answer) ? feedback(answer, api, (reason) => afterReason(answer, reason), isLatest) : null;
    const whyOf = (id) => send(`Why did case ${id} get this result?`, { model: answer.model, meaning: { ...meaning("why").meaning, case: id } });
    const footer = h("footer", {}, rating, listenButton(answer.speech ?? answer.text));
    return h("article", { class: "answer" }, unseen("howcome says:"), answerBody(answer, whyOf), footer);
  }

  function past({ turns, earlier: before }) {
    async function showEarlier({ target }) {
      const found = await api.get("/api/conversation", { before });
      const first = log.firstChild;
      log.prepend(...past(found));
      target.remove();
      if (first) follow(Object.assign(first, { tabIndex: -1 })).focus({ preventScroll: true });
    }

    if (before) thread.prepend(button("Show earlier turns", showEarlier, { class: "quiet earlier" }));
    return turns.map((turn) => h("div", { class: "turn" }, asked(turn.question), told(turn, turn === latestRated)));
  }

  /** Shows the question at once. It goes out once those before it are answered, so they arrive in order. */
  function send(question, turnTo = {}, how = {}) {
    const waiting = h("p", { class: "answer thinking", "aria-hidden": "true" }, h("i"), h("i"), h("i"));
    const turn = h("div", { class: "turn" }, asked(question, how.shown), waiting);
    hush();
    next.offer([]);
    log.append(turn);
    follow(turn);
    earlier = earlier.then(async () => {
      const answer = await ask(question, turnTo, how).catch((error) => {
        const again = { title: "Try again", again: () => send(question, turnTo, how) };
        next.offer(isFinal(error) ? offered : [again, ...offered]);
        waiting.replaceWith(fault(error.status === 501 && !isOperator ? NOT_SET_UP : error));
        if (how.typed && isFinal(error) && !input.value) input.value = question;
      });
      if (answer) {
        if (answer.kind === "forget_confirmed") fill(thread, fill(log, turn));
        waiting.replaceWith(told(answer));
        next.offer((offered = answer.buttons));
        if (how.aloud && !signal.aborted) speak(answer.speech);
      }
      follow(turn);
      await catchUp(answer).catch(console.error);
    });
    return earlier;
  }

  async function ask(question, turnTo, { upload }) {
    return api.post("/api/ask", { question, ...turnTo, ...(await upload?.()) });
  }

  async function catchUp(answer) {
    about.bar.setAttribute("aria-busy", "true");
    try {
      show(await api.get("/api/in-view"));
      if (CHANGE_THE_PROFILE.includes(answer?.kind)) about.showStyleOf(await api.get("/api/profile"));
    } finally {
      about.bar.removeAttribute("aria-busy");
    }
  }

  function sendTyped() {
    if (input.value.trim()) send(input.value.trim(), {}, { typed: true });
    input.value = "";
    input.dispatchEvent(new Event("input"));
  }

  const composer = form({ class: "composer" }, sendTyped,
    input, brought.controls, microphone, h("button", { class: "round primary", "aria-label": "Send" }, icon("send")));
  const skip = button("Skip to your question", () => input.focus(), { class: "skip" });

  fill(log, past(conversation));
  if (!turns.length) fill(log, h("div", { class: "turn" }, told(greeting)));
  next.offer(conversation.news ? [NEWS, ...offered] : offered);
  show(conversation);
  fill(page, h("h1", { class: "unseen" }, "Chat"), about.bar, skip, thread, next.place, composer);
  follow(log.lastChild);
  if (!embedded && matchMedia("(pointer: fine)").matches && !document.activeElement.closest("#who")) input.focus();
  if (parameters.model && parameters.case) {
    if (!embedded) history.replaceState(null, "", "#/chat");
    const isThere = embedded && turns.at(-1)?.model === parameters.model && conversation.case === parameters.case;
    if (!isThere) send("Why?", { model: parameters.model, case: parameters.case, ...meaning("why") });
  }
}

const canBeRated = (answer) => answer.id && (answer.asks_feedback || answer.claims.length > 0);

const asked = (question, shown) => h("p", { class: "question" }, unseen("You said: "), shown, h("span", {}, question));

/** The box for the question. With `kept`, what is half typed outlasts a reload. */
function draftOf(key, kept) {
  const attributes = { "aria-label": "Your question", placeholder: "Ask a question…", autocomplete: "off", enterkeyhint: "send" };
  const input = h("input", { ...attributes, value: kept && sessionStorage.getItem(key) });
  if (kept) input.addEventListener("input", () => sessionStorage.setItem(key, input.value));
  return input;
}

/**
 * Returns a function that scrolls to a turn, and stays on it as its pictures load, until the reader takes over.
 * `scrollIntoView` would scroll the page around a frame too.
 */
function following(thread, log, signal) {
  let followed = null;
  const scroll = () => followed && (thread.scrollTop = followed.offsetTop);
  const sizes = new ResizeObserver(scroll);
  [thread, log].forEach((box) => sizes.observe(box));
  signal.addEventListener("abort", () => sizes.disconnect());
  for (const type of ["wheel", "pointerdown", "focusin"]) thread.addEventListener(type, () => (followed = null), { passive: true });
  return (turn) => ((followed = turn), scroll(), turn);
}
