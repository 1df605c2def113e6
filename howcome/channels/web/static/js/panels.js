// Parts of a page that each show the answer to a Question, so that a page and the chat can't disagree.

import { answerBody } from "./answer.js";
import { query } from "./api.js";
import { chart } from "./charts.js";
import { h, redrawing } from "./dom.js";

// A member may send 20 requests a second, on average over a minute. A long drag slows down to stay within that.
const MS_A_REQUEST = 60;
const MS_OF_CREDIT = 20_000;

export const address = (page, view) => `#/${page}?${query(view)}`;

export const modelPath = (name) => `/api/models/${encodeURIComponent(name)}`;

/** What an address holds as JSON, or `otherwise` where it has nothing of that shape. */
export function fromAddress(text, otherwise) {
  try {
    const found = JSON.parse(text);
    return found?.constructor === otherwise.constructor ? found : otherwise;
  } catch {
    return otherwise;
  }
}

/** An answer ends with the meanings of its hard terms, which a page needs only once. */
export function withoutMeanings({ text, claims }) {
  const end = claims.some(({ kind }) => kind === "definition") ? text.lastIndexOf("\n\n") : -1;
  return end < 0 ? text : text.slice(0, end);
}

/** `question` gives the Question as things then stand, and `after` what to show below its answer. */
export function panel(api, model, question, { teaches = false, layout = "", after, onpick } = {}) {
  const place = h("div", { class: `panel ${layout}` });
  const show = redrawing(place, async () => {
    const answer = await api.post("/api/query", question(), { model });
    const words = answerBody({ text: teaches ? answer.text : withoutMeanings(answer), claims: [] });
    const picture = answer.chart && chart(answer.chart, { onpick });
    return [words, picture, after?.(answer)];
  });
  return { place, show };
}

/** For a control that is dragged: one job runs at a time, and the last call is never lost. */
export function keepingUp(job) {
  let [running, isWanted, spentUntil] = [null, false, 0];

  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        spentUntil = Math.max(spentUntil, performance.now()) + MS_A_REQUEST;
        await job();
        const owed = spentUntil - performance.now() - MS_OF_CREDIT;
        if (owed > 0) await new Promise((resolve) => setTimeout(resolve, owed));
      }
    } finally {
      running = null;
    }
  }

  return () => {
    isWanted = true;
    return (running ??= run());
  };
}

/** Runs `job` once the calls have paused. `place` counts as busy from the first. */
export function afterPause(ms, job, place) {
  let timer;
  return () => {
    place?.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(() => (place?.isConnected ?? true) && job(), ms);
  };
}
