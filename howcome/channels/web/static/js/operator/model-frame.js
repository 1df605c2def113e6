// The head of the pages about one model: which model, and its overview, cases and card.

import { field, fill, h, keepInAddress, select } from "../dom.js";
import { address } from "../panels.js";

const VIEWS = { models: "Overview", cases: "Cases", card: "Card" };

/** Draws it, and returns the model's name: the one in the address, or else the last one seen. */
export async function modelFrame(page, view, title, { api, parameters, signal }) {
  const models = await api.get("/api/models");
  signal.throwIfAborted();
  const last = models.find(({ name }) => name === sessionStorage.getItem("model"));
  const model = parameters.model ?? (last ?? models[0]).name;
  const choices = models.map(({ name, demo }) => [name, demo ? `${name} (demo)` : name]);
  const links = Object.entries(VIEWS).map(([name, words]) =>
    h("a", { href: address(name, { model }), "aria-current": name === view && "true" }, words));
  fill(page, h("header", { class: "model-head" },
    h("h1", {}, title),
    field("Model", select(choices, model, (chosen) => location.assign(address(view, { model: chosen })))),
    h("nav", { "aria-label": "This model" }, links)));
  sessionStorage.setItem("model", model);
  keepInAddress({ model });
  return model;
}
