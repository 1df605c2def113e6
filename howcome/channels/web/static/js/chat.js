// The conversation.

import { answerBody } from "./answer.js";
import { button, fault, fill, form, h, icon, unseen } from "./dom.js";
import { feedback } from "./feedback.js";
import { pictureButton } from "./pictures.js";
import { switches } from "./switches.js";
import { hush, listenButton, microphoneButton, speak } from "./voice.js";

const LONGEST_MESSAGE = 2000;
const AFTER_A_REASON = {
  wrong: "A detail is wrong, and I want to dispute it",
  dislike_outcome: "What would change the result?",
};

export default async function draw(page, { api, isOperator, parameters, signal }) {
  const [conversation, profile] = await Promise.all([api.get("/api/conversation"), api.get("/api/profile")]);
  if (signal.aborted) return;
  signal.addEventListener("abort", hush);

  const log = h("div", { class: "log", role: "log", "aria-label": "Conversation" });
  const followUps = h("div", { class: "follow-ups", role: "group", "aria-label": "Things to ask" });
  const input = h("input", {
    "aria-label": "Your question",
    placeholder: "Ask a question…",
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const { bar, update } = switches({ api, isOperator, models: conversation.models, profile, send });
  const pictures = pictureButton(api, signal, (brought) => {
    conversation.models[brought.model].unshift(brought.case);
    return send("Why?", brought);
  });
  let inView = conversation;
  let latestRated = null;
  let earlier = Promise.resolve();

  function offer(buttons) {
    const hadFocus = followUps.contains(document.activeElement);
    fill(followUps, buttons.map(({ title, payload, turnTo }) => button(title, () => send(payload, turnTo))));
    if (hadFocus) Object.assign(followUps, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  /** Only the latest explanation can be told again. */
  function afterReason(answer, reason) {
    if (answer !== latestRated) return;
    const next = AFTER_A_REASON[reason];
    return next ? offer([{ title: next, payload: next }]) : send("Say that again");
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
        offer(inView.buttons);
        if (aloud && !signal.aborted) speak(inView.speech);
      } catch (error) {
        waiting.replaceWith(fault(error));
        offer([{ title: "Try again", payload: question, turnTo }, ...(inView.buttons ?? [])]);
      }
      turn.scrollIntoView();
      await Promise.all([update(inView), pictures.turnTo(inView.model)]).catch(console.error);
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
  offer(greeting.buttons);
  update(conversation);
  pictures.turnTo(conversation.model).catch(console.error);
  fill(page, h("h1", { class: "unseen" }, "Chat"), bar, h("div", { class: "thread" }, log, followUps), composer);
  log.lastChild.scrollIntoView();
  if (matchMedia("(pointer: fine)").matches && !document.activeElement.closest("#who")) input.focus();
  if (parameters.model && parameters.case) {
    history.replaceState(null, "", "#/chat");
    send("Why?", { model: parameters.model, case: parameters.case });
  }
}

const asked = (question) => h("p", { class: "question" }, unseen("You said: "), h("span", {}, question));
