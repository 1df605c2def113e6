// Builds the page from elements and text nodes only, so that nobody's words can become markup.

import { isFinal, query } from "./api.js";

const PER_PAGE = 25;

// The second half of a double click, or a held key, would land on whatever has taken the button's place.
addEventListener("click", (event) => event.detail > 1 && refuseRepeat(event), { capture: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && refuseRepeat(event), { capture: true });

function refuseRepeat(event) {
  if (!event.target.closest?.("button:not([data-repeats]), input")) return;
  if (event.type === "click" && event.target.matches("input")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Attributes named on… are listeners. Attributes and children that are null or false are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const unseen = (words) => h("span", { class: "unseen" }, words);

export const icon = (name) => h("span", { class: `icon ${name}`, "aria-hidden": "true" });

/** It does one thing at a time, unless it has `data-repeats`, as "Next" and "Undo" do. */
export function button(words, onclick, attributes = {}) {
  const handler = attributes["data-repeats"] ? onclick : oneAtATime(onclick);
  return h("button", { type: "button", onclick: reporting(handler), ...attributes }, words);
}

function oneAtATime(handler) {
  return async (event) => {
    const control = event.currentTarget;
    if (control.hasAttribute("data-working")) return;
    control.toggleAttribute("data-working", true);
    try {
      await handler(event);
    } finally {
      control.toggleAttribute("data-working", false);
    }
  };
}

export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** It is sent once at a time. A refusal stays in it, with what was typed, until the next try. */
export function form(attributes, onsubmit, ...children) {
  const send = oneAtATime(async (event) => {
    element.querySelector(":scope > .fault")?.remove();
    try {
      await onsubmit(event);
    } catch (error) {
      notify("");
      element.appendChild(fault(error)).scrollIntoView({ block: "nearest" });
    }
  });
  const element = h("form", { ...attributes, onsubmit: (event) => (event.preventDefault(), send(event)) }, children);
  return element;
}

/** A listener for a control whose choice does something. If that fails, `show` puts back the last choice that held. */
function holding(held, read, show, onchange) {
  return reporting(async () => {
    const chosen = read();
    try {
      await onchange(chosen);
      held = chosen;
    } catch (error) {
      show(held);
      throw error;
    }
  });
}

/** Each option is a value, or a pair of a value and its words. */
export function select(options, chosen, onchange = () => {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const choices = pairs.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  const list = h("select", { onkeydown: openList }, choices);
  list.addEventListener("change", holding(list.value, () => list.value, (held) => (list.value = held), onchange));
  return list;
}

/** In a closed list, an arrow key would choose each option that it passes, and each choice does something. */
function openList(event) {
  if (!event.key.startsWith("Arrow") || event.altKey || !event.target.showPicker) return;
  event.preventDefault();
  event.target.showPicker();
}

/** Radio buttons or, with `several`, checkboxes, that look like pills. `onchange` gets the value or the values. */
export function pills(legend, options, chosen, onchange = () => {}, { several = false, name = legend } = {}) {
  const type = several ? "checkbox" : "radio";
  const inputs = options.map(([value]) => h("input", { type, name, value, checked: [chosen].flat().includes(value) }));
  const show = (held) => inputs.forEach((input) => (input.checked = [held].flat().includes(input.value)));
  const read = () => {
    const values = inputs.filter((input) => input.checked).map((input) => input.value);
    return several ? values : values[0];
  };
  const labels = options.map(([, words], place) => h("label", {}, inputs[place], h("span", {}, words)));
  return h("fieldset", { class: "pills", onchange: holding(chosen, read, show, onchange) }, h("legend", {}, legend), labels);
}

export const card = (title, ...content) => h("section", { class: "card" }, h("h2", {}, title), content);

export function table(label, headings, rows) {
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading))));
  const body = h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)))));
  return h("div", { class: "scrolls", role: "region", "aria-label": label, tabindex: 0 }, h("table", {}, head, body));
}

export const empty = (words) => h("p", { class: "empty" }, words);

/** Having no access yet is nobody's mistake, so it isn't shown as one. `retry` is offered where it could help. */
export const fault = (error, retry) =>
  h("p", { class: error.status === 403 ? "empty" : "fault", role: "alert" },
    error.message, retry && !isFinal(error) && button("Try again", retry));

export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** Returns a function that fills `place` with what `draw` gives, or with its error. Of several, the last one wins. */
export function redrawing(place, draw) {
  let latest = 0;
  return async function redraw() {
    const mine = ++latest;
    place.setAttribute("aria-busy", "true");
    const content = await draw().catch((error) => fault(error, redraw));
    if (mine !== latest) return;
    const focused = place.contains(document.activeElement) && document.activeElement;
    fill(place, content).removeAttribute("aria-busy");
    if (!focused) return;
    const { keepsFocus } = focused.dataset;
    const same = keepsFocus && place.querySelector(`[data-keeps-focus="${CSS.escape(keepsFocus)}"]:not(:disabled)`);
    (same || Object.assign(place, { tabIndex: -1 })).focus({ preventScroll: true });
  };
}

/** Puts the page's view in the address, for Back, a reload or a link. Empty values are left out. */
export function keepInAddress(view) {
  const [path, search] = location.hash.split("?");
  const kept = String(query({ ...Object.fromEntries(new URLSearchParams(search)), ...view }));
  history.replaceState(null, "", kept ? `${path}?${kept}` : path);
}

export function pager({ offset, limit, total }, turnTo) {
  const turn = (words, to, disabled) =>
    button(words, () => turnTo(to), { disabled, "data-repeats": true, "data-keeps-focus": words });
  const [first, last, all] = [offset + 1, Math.min(offset + limit, total), total].map((count) => count.toLocaleString());
  return total > limit && h("div", { class: "row pager" },
    turn("Previous", Math.max(0, offset - limit), !offset),
    turn("Next", offset + limit, offset + limit >= total),
    h("span", { class: "aside" }, `${first} to ${last} of ${all}`));
}

/**
 * A list that comes a page at a time, with its view in the address. `load` takes the view, with `offset` and `limit`,
 * and gives `items` and their `total`. `show` draws it again: where it is or, given changes to the view, from the top.
 */
export function paged(view, load, draw, { limit = PER_PAGE } = {}) {
  const place = h("div");
  let offset = Math.max(0, Number.parseInt(view.offset) || 0);
  const redraw = redrawing(place, async () => {
    keepInAddress({ ...view, offset: offset || null });
    let found = await load({ ...view, offset, limit });
    if (offset && offset >= found.total) {
      offset = Math.max(0, Math.ceil(found.total / limit) - 1) * limit;
      found = await load({ ...view, offset, limit });
    }
    return [draw(found.items, view, found), pager({ offset, limit, total: found.total }, turnTo)];
  });

  async function turnTo(next) {
    offset = next;
    await redraw();
    if (place.getBoundingClientRect().top < 0) place.scrollIntoView();
  }

  function show(changes) {
    if (changes) [view, offset] = [{ ...view, ...changes }, 0];
    return redraw();
  }

  return { place, show };
}

/** Opens a dialog, which is gone once it closes or the page changes. */
export function modal(title, ...content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, h("h2", {}, title), content);
  addEventListener("hashchange", () => dialog.close(), { once: true });
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Asks before something that can't be undone. Escape and the button that has the focus both mean no. */
export function confirmed(title, words, { yes, no = "Cancel" }) {
  const dialog = modal(title,
    h("p", {}, words),
    h("div", { class: "row" },
      button(no, () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "danger" })));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

let noticeTimer;

export function notify(words, { isFault = false } = {}) {
  const notice = fill(document.getElementById("notice"), words);
  notice.classList.toggle("is-fault", isFault);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(notice), isFault ? 12000 : 4000);
}

export function reporting(handler) {
  return async (...args) => {
    try {
      await handler(...args);
    } catch (error) {
      notify(error.message, { isFault: true });
    }
  };
}
