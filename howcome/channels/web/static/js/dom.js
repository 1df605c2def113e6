// Builds the page from elements and text nodes only, so that nobody's words can become markup.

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

export const button = (words, onclick, attributes = {}) =>
  h("button", { type: "button", onclick: reporting(onclick), ...attributes }, words);

export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

export const form = (attributes, onsubmit, ...children) =>
  h("form", { ...attributes, onsubmit: reporting((event) => (event.preventDefault(), onsubmit(event))) }, children);

/** Each option is a value, or a pair of a value and its words. */
export function select(options, chosen, onchange = () => {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const choices = pairs.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  return h("select", { onchange: reporting((event) => onchange(event.target.value)), onkeydown: openList }, choices);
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
  const changed = () => {
    const values = inputs.filter((input) => input.checked).map((input) => input.value);
    return onchange(several ? values : values[0]);
  };
  const labels = options.map(([, words], place) => h("label", {}, inputs[place], h("span", {}, words)));
  return h("fieldset", { class: "pills", onchange: reporting(changed) }, h("legend", {}, legend), labels);
}

export function table(label, headings, rows) {
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading))));
  const body = h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)))));
  return h("div", { class: "scrolls", role: "region", "aria-label": label, tabindex: 0 }, h("table", {}, head, body));
}

export const empty = (words) => h("p", { class: "empty" }, words);

/** Having no access yet is nobody's mistake, so it isn't shown as one. */
export const fault = ({ message, status }) => h("p", { class: status === 403 ? "empty" : "fault", role: "alert" }, message);

export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** Returns a function that fills `place` with what `draw` gives, or with its error. Of several, the last one wins. */
export function redrawing(place, draw) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    const hadFocus = place.contains(document.activeElement);
    place.setAttribute("aria-busy", "true");
    const content = await draw().catch(fault);
    if (mine !== latest) return;
    fill(place, content).removeAttribute("aria-busy");
    if (hadFocus) Object.assign(place, { tabIndex: -1 }).focus({ preventScroll: true });
  };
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
