// "Did this help?", with a reason after a no.

import { button, fill, h } from "./dom.js";

export const REASONS = {
  too_hard: "Too hard",
  too_simple: "Too simple",
  too_long: "Too long",
  too_short: "Too short",
  other_style: "Explain it another way",
  wrong: "Something is wrong",
  dislike_outcome: "I just don't like the result",
};

/** `onReason` hears the reason for a no, once it is stored. Only the latest answer is still asked for one after a reload. */
export function feedback(answer, api, onReason, isLatest) {
  const place = h("div", { class: "feedback", role: "group", "aria-label": "Your feedback" });
  const rate = (helpful, reason) => api.put(`/api/answers/${answer.id}/rating`, { helpful, reason });

  function show(...content) {
    const hadFocus = place.contains(document.activeElement);
    fill(place, content);
    if (!hadFocus) return;
    place.querySelector("button").focus({ preventScroll: true });
    place.scrollIntoView({ block: "nearest" });
  }

  const ask = () => show(
    h("span", { class: "asking" }, "Did this help?"),
    button("Yes", () => rate(true).then(() => thank(true)), { "aria-label": "Yes, this helped" }),
    button("No", () => rate(false).then(askWhy), { "aria-label": "No, this didn't help" }),
  );

  const askWhy = () => show(
    h("span", { class: "whole-line" }, "Sorry about that. What was the trouble?"),
    Object.entries(REASONS).map(([reason, words]) => button(words, async () => {
      await rate(false, reason);
      thank(false);
      await onReason(reason);
    })),
    button("Skip", () => thank(false), { class: "quiet" }),
  );

  const thank = (helpful) => show(
    h("span", {}, helpful ? "Glad it helped." : "Thanks for telling me."),
    button("Change", ask, { class: "quiet", "aria-label": "Change your rating" }),
  );

  if (answer.helpful === false && !answer.reason && isLatest) askWhy();
  else if (answer.helpful != null) thank(answer.helpful);
  else if (answer.asks_feedback) ask();
  else show(button("Give feedback", ask, { class: "quiet" }));
  return place;
}
