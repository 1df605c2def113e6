// The conversation.

import { answerBody } from "./answer.js";
import { isFinal } from "./api.js";
import { button, fault, fill, form, h, icon, unseen } from "./dom.js";
import { feedback } from "./feedback.js";
import { pictureButton } from "./pictures.js";
import { meaning } from "./questions.js";
import { stated } from "./styles.js";
import { switches } from "./switches.js";
import { hush, listenButton, microphoneButton, speak } from "./voice.js";

const AFTER_A_REASON = {
  wrong: ["A detail is wrong, and I want to dispute it", "contest"],
  dislike_outcome: ["What would change the result?", "recourse"],
};

export default async function draw(page, { api, isOperator, parameters, signal }) {
  const [conversation, profile, takes] = await Promise.all(["conversation", "profile", "takes"].map((name) => api.get(`/api/${name}`)));
  if (signal.aborted) return;
  signal.addEventListener("abort", hush);

  const log = h("div", { class: "log", role: "log", "aria-label": "Conversation" });
  const followUps = h("div", { class: "follow-ups", role: "group", "aria-label": "Things to ask" });
  const input = h("input", {
    "aria-label": "Your question",
    placeholder: "Ask a question…",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const { bar, update } = switches({ api, isOperator, models: conversation.models, profile, send });
  const pictures = pictureButton(api, signal, (brought) => {
    conversation.models[brought.model].unshift(brought.case);
    return send("Why?", { ...brought, ...meaning("why") });
  });
  const takenBy = new Map([[conversation.model, takes]]);
  let inView = conversation;
  let offered = conversation.buttons.length ? conversation.buttons : conversation.greeting.buttons;
  let latestRated = null;
  let earlier = Promise.resolve();

  async function showWhatIsInView() {
    const { model } = inView;
    if (!takenBy.has(model)) takenBy.set(model, await api.get("/api/takes", { model }));
    pictures.offerFor(takenBy.get(model).pictures ? model : null);
    await update(inView, takenBy.get(model));
  }

  function offer(buttons) {
    const hadFocus = followUps.contains(document.activeElement);
    fill(followUps, buttons.map(({ title, payload, question, turnTo }) => button(title, () => send(payload, turnTo ?? { meaning: question }))));
    followUps.scrollLeft = 0;
    if (hadFocus) Object.assign(followUps, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  /** Only the latest explanation can be told again. */
  async function afterReason(answer, reason) {
    if (answer !== latestRated) return;
    // A rating leaves a stated level alone, and asking moves it.
    if (reason === "too_hard" && stated(await api.get("/api/profile"), "level")) return send("Say it more simply", meaning("simpler"));
    if (reason === "other_style") return send("Explain it another way", meaning("restyle"));
    const [words, kind] = AFTER_A_REASON[reason] ?? [];
    return kind ? offer([{ title: words, payload: words, turnTo: meaning(kind) }]) : send("Say that again", meaning("repeat"));
  }

  function told(answer) {
    const canBeRated = answer.id && (answer.asks_feedback || answer.claims.length > 0);
    if (canBeRated) latestRated = answer;
    const rating = canBeRated ? feedback(answer, api, (reason) => afterReason(answer, reason)) : null;
    const footer = h("footer", {}, rating, listenButton(answer.speech ?? answer.text));
    return h("article", { class: "answer" }, unseen("howcome says:"), answerBody(answer), footer);
  }

  /** Shows the question at once. It goes out once those before it are answered, so they arrive in order. */
  function send(question, turnTo = {}, { aloud = false } = {}) {
    const turn = h("div", { class: "turn" }, asked(question));
    const waiting = h("p", { class: "answer thinking", "aria-hidden": "true" }, h("i"), h("i"), h("i"));
    hush();
    offer([]);
    turn.append(waiting);
    log.append(turn);
    turn.scrollIntoView();
    earlier = earlier.then(async () => {
      try {
        inView = await api.post("/api/ask", { question, ...turnTo });
        if (inView.kind === "forget_confirmed") fill(log, turn);
        waiting.replaceWith(told(inView));
        offered = inView.buttons;
        offer(offered);
        if (aloud && !signal.aborted) speak(inView.speech);
      } catch (error) {
        waiting.replaceWith(fault(error));
        offer(isFinal(error) ? offered : [{ title: "Try again", payload: question, turnTo }, ...offered]);
      }
      turn.scrollIntoView();
      await showWhatIsInView().catch(console.error);
    });
    return earlier;
  }

  function sendTyped() {
    if (input.value.trim()) send(input.value.trim());
    input.value = "";
  }

  const composer = form({ class: "composer" }, sendTyped,
    input,
    pictures.controls,
    microphoneButton(api, signal, (words) => send(words, {}, { aloud: true })),
    h("button", { class: "round primary", "aria-label": "Send" }, icon("send")));

  const { greeting, turns } = conversation;
  const past = turns.map((turn) => h("div", { class: "turn" }, asked(turn.question), told(turn)));
  fill(log, past.length ? past : h("div", { class: "turn" }, told(greeting)));
  offer(offered);
  showWhatIsInView();
  const skip = button("Skip to your question", () => input.focus(), { class: "skip" });
  fill(page, h("h1", { class: "unseen" }, "Chat"), bar, skip, h("div", { class: "thread" }, log, followUps), composer);
  log.lastChild.scrollIntoView();
  if (matchMedia("(pointer: fine)").matches && !document.activeElement.closest("#who")) input.focus();
  if (parameters.model && parameters.case) {
    history.replaceState(null, "", "#/chat");
    send("Why?", { model: parameters.model, case: parameters.case, ...meaning("why") });
  }
}

const asked = (question) => h("p", { class: "question" }, unseen("You said: "), h("span", {}, question));
