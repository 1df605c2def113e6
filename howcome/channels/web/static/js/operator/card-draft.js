// Unsaved edits to a card, with undo. A state is some YAML and the form's edits to it, which the server puts together.

const MOST_STATES = 200;
const MS_IN_ONE_STEP = 1500;

/** The latest state outlives a visit to another page, with the revision of the card that it was made from. */
export function draftOf(model, saved) {
  const key = `draft of ${model}`;
  const kept = JSON.parse(sessionStorage.getItem(key));
  const states = [{ card: saved.card, edits: {} }, ...(kept ? [kept.state] : [])];
  let [at, revision] = [states.length - 1, kept?.revision ?? saved.revision];
  let last = {};

  /** Typing on in one field is one step. */
  function add(state, field) {
    const goesOn = field && field === last.field && performance.now() - last.time < MS_IN_ONE_STEP;
    states.splice(goesOn ? at : at + 1, Infinity, state);
    if (states.length > MOST_STATES) states.shift();
    at = states.length - 1;
    last = { field, time: performance.now() };
  }

  return {
    now: () => states[at],
    revision: () => revision,
    can: (by) => at + by in states,
    step(by) {
      at += by;
      last = {};
    },
    edit(keys, value) {
      const [{ card, edits }, field] = [states[at], JSON.stringify(keys)];
      add({ card, edits: { ...edits, [field]: [keys, value] } }, field);
    },
    rewrite: (card) => add({ card, edits: {} }, "yaml"),
    startFrom(found) {
      add({ card: found.card, edits: {} });
      revision = found.revision;
    },
    wasSaved(found) {
      revision = found.revision;
      last = {};
    },
    keep: (isUnsaved) => (isUnsaved ? sessionStorage.setItem(key, JSON.stringify({ state: states[at], revision })) : sessionStorage.removeItem(key)),
  };
}
