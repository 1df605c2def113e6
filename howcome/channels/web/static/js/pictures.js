// Choosing, dropping or pasting a picture, where the model in view takes them.

import { button, h, icon, reporting } from "./dom.js";

/** Returns the button, and a function that offers it for a model, or for none. `brought` gets the model and the new case. */
export function pictureButton(api, signal, brought) {
  let model = null;
  const chooser = h("input", { type: "file", accept: "image/*", hidden: true });
  const control = button(icon("picture"), () => chooser.click(), {
    class: "round",
    "aria-label": "Ask about a picture",
    hidden: true,
  });
  const bring = reporting(async (file) => brought(await api.post("/api/pictures", file, { model })));

  function take(event, { files }) {
    if (control.hidden || !files.length) return;
    event.preventDefault();
    bring(files[0]);
  }

  chooser.addEventListener("change", (event) => (take(event, chooser), (chooser.value = "")));
  document.addEventListener("dragover", (event) => control.hidden || event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });

  function offerFor(name) {
    model = name;
    control.hidden = !name;
  }

  return { controls: [control, chooser], offerFor };
}
