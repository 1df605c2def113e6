// Bringing a picture or a text, where the model in view takes them.

import { button, field, form, h, icon, modal } from "./dom.js";

const THUMBNAIL_PIXELS = 240;
const LETTERS_QUOTED = 300;

/**
 * Returns the buttons, and a function that offers those that a model takes. `bring` gets the reader's side of the turn:
 * its words, a function that uploads, and perhaps something to show.
 */
export function uploads(api, signal, bring) {
  let model = null;
  const chooser = h("input", { type: "file", accept: "image/*", hidden: true });
  const round = (name, words, onclick) => button(icon(name), onclick, { class: "round", "aria-label": words, hidden: true });
  const forPictures = round("picture", "Ask about a picture", () => chooser.click());
  const forTexts = round("text", "Ask about a text", askForText);

  function takePicture(event, { files: [file] }) {
    if (forPictures.hidden || !file) return;
    event.preventDefault();
    const about = { model };
    bring(`What about “${file.name}”?`, () => api.post("/api/pictures", file, about), thumbnail(file));
  }

  function askForText() {
    const typed = h("textarea", { rows: 6, required: true, autofocus: true });

    async function send() {
      const text = typed.value.trim();
      const brought = await api.post("/api/texts", { text }, { model });
      dialog.close();
      const letters = [...text];
      bring(`“${letters.slice(0, LETTERS_QUOTED).join("")}${letters.length > LETTERS_QUOTED ? "…" : ""}”`, async () => brought);
    }

    const dialog = modal("Ask about a text", form({}, send,
      field("Type or paste it here", typed),
      h("div", { class: "row" }, button("Cancel", () => dialog.close()), h("button", { class: "primary" }, "Ask"))));
  }

  chooser.addEventListener("change", (event) => (takePicture(event, chooser), (chooser.value = "")));
  document.addEventListener("dragover", (event) => forPictures.hidden || event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => takePicture(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => takePicture(event, event.clipboardData), { signal });

  function offerFor(name, { pictures, texts }) {
    [model, forPictures.hidden, forTexts.hidden] = [name, !pictures, !texts];
  }

  return { controls: [forPictures, forTexts, chooser], offerFor };
}

/** It stays hidden for a file that the browser can't read. The server says what is wrong with that. */
function thumbnail(file) {
  const canvas = h("canvas", { role: "img", "aria-label": "Your picture", hidden: true });
  createImageBitmap(file, { resizeWidth: THUMBNAIL_PIXELS }).then((picture) => {
    Object.assign(canvas, { width: picture.width, height: picture.height, hidden: false });
    canvas.getContext("2d").drawImage(picture, 0, 0);
  }, () => {});
  return canvas;
}
