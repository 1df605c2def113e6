// The chat alone, in another site's frame. Its token is in the address's fragment, which is sent to no server.

import { apiFor } from "./api.js";
import draw from "./chat.js";
import { fault, fill, h } from "./dom.js";

const main = document.querySelector("main");

async function show() {
  const { token = "", user, ...parameters } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const page = h("div", { class: "page chat" });
  fill(main, page);
  await draw(page, { api: apiFor(user, token), parameters, signal: new AbortController().signal, embedded: true })
    .catch((error) => page.append(fault(error, show)));
}

addEventListener("hashchange", () => location.reload());
show();
