// The HTTP API's reference, drawn from its OpenAPI description.

import { fill, h, table } from "./dom.js";

export default async function draw(page, { api }) {
  const described = await api.get("/openapi.json");
  const resolve = (schema) => (schema.$ref ? described.components.schemas[schema.$ref.split("/").pop()] : schema);
  const operations = Object.entries(described.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })));
  fill(page,
    h("h1", {}, "API"),
    h("p", { class: "lead" }, "Send ", h("code", {}, "Authorization: Bearer TOKEN"), " with each request. ",
      h("a", { href: "/openapi.json" }, "The OpenAPI file"), " describes the same for client generators."),
    [...Map.groupBy(operations, (operation) => operation.tags?.[0] ?? "Other")].map(([tag, group]) =>
      h("section", { class: "card" }, h("h2", {}, tag), group.map((operation) => entry(operation, resolve)))),
  );
}

function entry({ method, path, summary, description, parameters = [], requestBody, responses }, resolve) {
  const jsonOf = (part) => resolve(part?.content?.["application/json"]?.schema ?? {});
  const fieldsOf = (schema) => Object.entries(schema.properties ?? {}).map(([name, property]) =>
    ({ name, schema: property, required: schema.required?.includes(name), description: property.description }));
  const listed = (title, fields) => fields.length > 0 && [
    h("h3", {}, title),
    table(`${title} of ${method} ${path}`, ["Name", "Type", "Meaning"], fields.map((one) => [
      [h("code", {}, one.name), one.required && " required"], typeOf(one.schema, resolve), one.description,
    ])),
  ];
  return h("details", {},
    h("summary", {}, h("code", {}, h("b", {}, method.toUpperCase()), ` ${path}`), h("span", {}, summary)),
    h("p", {}, description?.split("`").map((part, place) => (place % 2 ? h("code", {}, part) : part))),
    listed("Parameters", parameters),
    listed("Body", fieldsOf(jsonOf(requestBody))),
    listed("Reply", fieldsOf(jsonOf(responses[200]))));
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
