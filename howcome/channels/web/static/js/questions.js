// Questions that the page asks for the reader.

/** The part of a request to /api/ask that says what its words mean, so that they are not parsed. */
export const meaning = (kind, fields = {}) => ({ meaning: { asks: [{ kind, ...fields }] } });
