// The HTTP API's reference, drawn from its OpenAPI description.

import { card, fill, h, table } from "./dom.js";

export default async function draw(page, { api, isOperator }) {
  const described = await api.get("/openapi.json");
  const resolve = (schema) => (schema.$ref ? described.components.schemas[schema.$ref.split("/").pop()] : schema);
  const operations = Object.entries(described.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })));
  const asking = operations.find(({ path }) => path === "/api/ask");
  fill(page,
    h("h1", {}, "API"),
    h("p", { class: "lead" }, "All that these pages do, a program can do. ",
      h("a", { href: "/openapi.json" }, "The OpenAPI file"), " describes the same for client generators."),
    card("Start here",
      h("h3", {}, "1. Get a token"),
      h("p", {}, withCode(`Every request needs \`Authorization: Bearer TOKEN\`. ${isOperator
        ? "Make one on the server. A member's token reaches only their own cases, and an operator's reaches everything. `howcome user revoke NAME` ends it."
        : "Yours is the one in your sign-in link. It reaches only your own cases."}`)),
      isOperator && block("howcome user add ann --case loan:1042\nhowcome user add backend --role operator", "Making a token"),
      h("h3", {}, "2. Ask"),
      block(example(asking, resolve), "A first request"),
      h("h3", {}, "3. Read the reply"),
      fieldTable("Fields of an answer", fieldsOf(jsonOf(asking.responses[200], resolve)), resolve),
      h("p", {}, withCode("A refusal has a status of 400 or more, and `detail` gives its cause and fix."))),
    [...Map.groupBy(operations, (operation) => operation.tags?.[0] ?? "Other")].map(([tag, group]) =>
      card(tag, group.map((operation) => entry(operation, resolve)))),
  );
}

const withCode = (words = "") => words.split("`").map((part, place) => (place % 2 ? h("code", {}, part) : part));

const block = (text, label) => h("pre", { role: "figure", "aria-label": label }, h("code", {}, text));

const jsonOf = (part, resolve) => resolve(part?.content?.["application/json"]?.schema ?? {});

const fieldsOf = (schema) => Object.entries(schema.properties ?? {}).map(([name, property]) =>
  ({ name, schema: property, required: schema.required?.includes(name), description: property.description }));

const fieldTable = (label, fields, resolve) => table(label, ["Name", "Meaning", "Type"], fields.map((one) =>
  [h("code", {}, one.name), withCode(one.description), typeOf(one.schema, resolve)]));

/** Its tables are drawn only once it is opened. */
function entry(operation, resolve) {
  const { method, path, summary, description, parameters = [], requestBody, responses } = operation;
  const needed = (one) => ({ ...one, description: `${one.required ? "Required. " : ""}${one.description ?? ""}` });
  const listed = (title, fields) => fields.length > 0 && [h("h3", {}, title), fieldTable(`${title} of ${method} ${path}`, fields, resolve)];
  const reply = jsonOf(responses[200], resolve);
  const body = h("div");
  const show = () => fill(body,
    h("p", {}, withCode(description)),
    block(example(operation, resolve), `An example of ${method} ${path}`),
    listed("Parameters", parameters.map(needed)),
    listed("Body", fieldsOf(jsonOf(requestBody, resolve)).map(needed)),
    listed(reply.items ? "Each in the reply" : "Reply", fieldsOf(resolve(reply.items ?? reply))));
  return h("details", { ontoggle: show },
    h("summary", {}, h("code", {}, h("b", {}, method.toUpperCase()), ` ${path}`), h("span", {}, summary)), body);
}

/** A curl command, with what is to be filled in in capitals. */
function example({ method, path, parameters = [], requestBody }, resolve) {
  const needed = parameters.filter((one) => one.required && one.in === "query").map(({ name }) => `${name}=${name.toUpperCase()}`);
  const address = location.origin + path.replace(/\{(\w+)\}/g, (_, name) => name.toUpperCase()) + (needed.length ? `?${needed.join("&")}` : "");
  const json = requestBody?.content["application/json"];
  const given = json && fieldsOf(resolve(json.schema)).filter(({ schema, required }) => required || schema.examples)
    .map(({ name, schema }) => [name, schema.examples?.[0] ?? resolve(schema).enum?.[0] ?? { boolean: true, object: {} }[schema.type] ?? name.toUpperCase()]);
  const body = json ? `--json '${JSON.stringify(json.example ?? Object.fromEntries(given))}'` : requestBody && "--data-binary @FILE";
  const verb = method === "get" ? "" : `-X ${method.toUpperCase()} `;
  return [`curl ${verb}'${address}'`, '-H "Authorization: Bearer $TOKEN"', body].filter(Boolean).join(" \\\n  ");
}

function typeOf(given, resolve) {
  const schema = resolve(given);
  if (schema.anyOf) return schema.anyOf.map((one) => typeOf(one, resolve)).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `list of ${typeOf(schema.items, resolve)}`;
  return given.$ref && Object.keys(schema.properties ?? {}).length
    ? `{${Object.keys(schema.properties).join(", ")}}`
    : schema.type;
}
