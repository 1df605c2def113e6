// The buttons that offer what to ask next.

import { button, fill, h } from "./dom.js";

const LETTERS_A_ROW = 32;
const PADDING_IN_LETTERS = 3;

/** Returns their place, and a function that fills it. A narrow screen shows about a row of them, until more are asked for. */
export function followUps(press) {
  const place = h("div", { class: "follow-ups", role: "group", "aria-label": "Things to ask" });

  function offer(buttons) {
    let letters = 0;
    const isAScale = buttons.every(({ title }) => title.length <= PADDING_IN_LETTERS);
    const controls = buttons.map((one, at) => {
      letters += one.title.length + PADDING_IN_LETTERS;
      return button(one.title, () => press(one), { class: !isAScale && at > 0 && letters > LETTERS_A_ROW && "later" });
    });
    const later = controls.filter((control) => control.matches(".later"));
    const more = button(`+${later.length}`, () => {
      later.forEach((control) => control.classList.remove("later"));
      later[0].focus();
      more.remove();
    }, { class: "more", "aria-label": "More things to ask" });
    const hadFocus = place.contains(document.activeElement);
    fill(place, controls, later.length > 0 && more);
    if (hadFocus) Object.assign(place, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  return { place, offer };
}
