// The styles of explanation: a reader's words for each, and the message that asks for it.

export const STYLES = {
  plain: { words: "Plain facts", message: "Say it plainly" },
  concept: { words: "Big picture", message: "Give me the big picture" },
  analogy: { words: "A comparison", message: "Give me an analogy" },
};

export const STYLE_OPTIONS = [["", "Choose for me"], ...Object.entries(STYLES).map(([name, { words }]) => [name, words])];

/** What the reader said outright, or "" where it is left to their feedback. */
export const stated = (profile, part) => (profile.basis[part] === "stated" ? profile[part] : "");
