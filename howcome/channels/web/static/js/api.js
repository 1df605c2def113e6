// Calls the server. Each page gets a client bound to one reader, so a late reply can't land with the next one.

export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  return new URLSearchParams(given.flatMap(([name, value]) => [value].flat().map((one) => [name, one])));
}

/** With no `token`, the browser's cookie signs it in. */
export function apiFor(user, token = null) {
  const call = (method, url, body) => request(method, url, body, token);
  const url = (path, parameters = {}) => `${path}?${query({ ...parameters, user })}`;
  const sending = (method) => (path, body, parameters) => call(method, url(path, parameters), body).then(contentOf);
  return {
    url,
    get: (path, parameters) => call("GET", url(path, parameters)).then(contentOf),
    page: (path, parameters) => call("GET", url(path, parameters)).then(pageOf),
    post: sending("POST"),
    put: sending("PUT"),
    patch: sending("PATCH"),
    delete: sending("DELETE"),
  };
}

/** Sending the same again would get the same refusal. */
export const isFinal = ({ status }) => status < 500 && status !== 429;

const contentOf = (response) => (response.status === 204 ? null : response.json());

const pageOf = async (response) => ({ items: await response.json(), total: Number(response.headers.get("X-Total-Count")) });

async function request(method, url, body, token) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const headers = { ...(isJson && { "Content-Type": "application/json" }), ...(token !== null && { Authorization: `Bearer ${token}` }) };
  const content = { headers, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(url, { method, ...content }).catch(() => {
    throw new Error("I can't reach the server. Check the connection, and try again.");
  });
  if (response.status === 401) {
    if (token === null) location.reload();
    throw Object.assign(new Error("You are not signed in. Ask the people who run the model to let you in."), { status: 401 });
  }
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  const words = detail ?? `The server answered with error ${response.status}. Try again in a moment.`;
  throw Object.assign(new Error(words), { status: response.status });
}
