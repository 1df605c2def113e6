// The frame around the pages: who is signed in, and which page the address names.

import { apiFor } from "./api.js";
import { button, fault, field, fill, h, select } from "./dom.js";

// Each page is a module whose default export draws it.
const FOR_READERS = {
  chat: ["Chat", "./chat.js"],
  profile: ["About me", "./profile.js"],
};
const FOR_OPERATORS = {
  models: ["Models", "./operator/models.js"],
  cases: ["Cases", "./operator/cases.js"],
  disputes: ["Disputes", "./operator/disputes.js"],
  helpfulness: ["Helpfulness", "./operator/helpfulness.js"],
  studies: ["Studies", "./operator/studies.js"],
  questions: ["Missed questions", "./operator/questions.js"],
  analogies: ["Analogies", "./operator/analogies.js"],
  api: ["API", "./api-docs.js"],
};
// These are reached from other pages. The third name is the one that the navigation shows as current.
const CASE = { case: ["Case", "./case.js", "cases"] };
const CARD = { card: ["Card", "./operator/card.js", "models"] };

const main = document.querySelector("main");
const me = await apiFor().get("/api/me");
const isOperator = me.role === "operator";
const pages = { ...FOR_READERS, ...CASE, ...(isOperator ? { ...FOR_OPERATORS, ...CARD } : { api: FOR_OPERATORS.api }) };

const isShared = me.readers.length > 1;
const readerChoice = select(me.readers, null, switchReader);
const readerSwitch = field("Who is reading?", readerChoice);

let reader = isShared ? me.readers.find((name) => name === sessionStorage.getItem("reader")) : me.readers[0];
let leaving = new AbortController();

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path, search] = location.hash.slice(2).split("?");
  const name = Object.hasOwn(pages, path) ? path : "chat";
  const [title, module, section = name] = pages[name];
  const page = h("div", { class: `page ${name}` });
  document.title = `${title} · howcome`;
  drawNavigation(section);
  fill(main, page);
  readerChoice.value = reader;
  readerSwitch.hidden = !(isShared && reader);
  if (!reader) return askWho();
  try {
    const { default: draw } = await import(module);
    const parameters = Object.fromEntries(new URLSearchParams(search));
    await draw(page, { api: apiFor(reader), isOperator, parameters, signal, reload: show });
  } catch (error) {
    if (!page.hasChildNodes()) fill(page, h("h1", {}, title));
    page.append(fault(error, show));
  }
}

/** A shared screen opens on nobody's conversation, so that no one talks under another's name. */
function askWho() {
  const choices = me.readers.map((name) => button(name, () => switchReader(name)));
  fill(main, h("div", { class: "page readers" }, h("h1", {}, "Who is reading?"), choices));
  main.focus();
}

function drawNavigation(current) {
  const link = (name, words, here) => h("a", { href: `#/${name}`, "aria-current": here && "page" }, words);
  const links = (group) => Object.entries(group).map(([name, [words]]) => link(name, words, name === current));
  const inDashboard = isOperator && current in FOR_OPERATORS;
  fill(document.getElementById("sections"), links(FOR_READERS), isOperator && link("models", "Dashboard", inDashboard));
  fill(document.getElementById("dashboard"), links(FOR_OPERATORS)).hidden = !inDashboard;
}

function switchReader(name) {
  reader = name;
  sessionStorage.setItem("reader", name);
  return show();
}

async function signOut() {
  await apiFor().post("/sign-out");
  sessionStorage.clear();
  location.replace("/");
}

fill(
  document.getElementById("who"),
  readerSwitch,
  button("Sign out", signOut, { class: "quiet" }),
);
addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  show();
});
show();
