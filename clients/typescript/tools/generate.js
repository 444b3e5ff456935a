// Writes src/schema.ts from docs/openapi.json. With --check, fails if that would change it.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";

/** @typedef {Record<string, any>} Json */

const target = "src/schema.ts";
/** @type {Json} */
const api = JSON.parse(readFileSync("../../docs/openapi.json", "utf8"));

const quote = JSON.stringify;
/** @type {(name: string) => string} */
const typeName = (name) => (name === "Event" ? "ServerEvent" : name); // browsers have an Event
/** @type {(reference: Json) => string} */
const nameIn = (reference) => reference.$ref.split("/").pop();
/** @type {(types: string[]) => string} */
const union = (types) => [...new Set(types)].join(" | ");
/** @type {(text?: string) => string} */
const comment = (text) => (text ? `/** ${text.replaceAll("*/", "*\\/")} */\n` : "");
/** @type {(name: string, type: string, required: boolean, about?: string) => string} */
const member = (name, type, required, about) =>
  `${comment(about)}${quote(name)}${required ? "" : "?"}: ${type};\n`;

/** @type {(schema: Json) => string} */
function objectOf({ properties = {}, required = [], additionalProperties: rest }) {
  const members = Object.entries(properties).map(([name, each]) =>
    member(name, typeOf(each), required.includes(name), each.description),
  );
  if (members.length > 0) return `{\n${members.join("")}}`;
  return `Record<string, ${typeof rest === "object" ? typeOf(rest) : "unknown"}>`;
}

/** @type {(schema: Json) => string} */
function typeOf(schema) {
  if (schema.$ref) return typeName(nameIn(schema));
  if (schema.format === "binary") return "Blob";
  if (schema.enum) return union(schema.enum.map((/** @type {unknown} */ each) => quote(each)));
  if ("const" in schema) return quote(schema.const);
  if (schema.anyOf ?? schema.oneOf) return union((schema.anyOf ?? schema.oneOf).map(typeOf));
  if (schema.allOf) return `(${schema.allOf.map(typeOf).join(") & (")})`;
  /** @type {(type: string) => string} */
  const one = (type) => {
    if (type === "object") return objectOf(schema);
    if (type === "array") return `(${typeOf(schema.items)})[]`;
    return type === "integer" ? "number" : type;
  };
  return union([schema.type ?? "unknown"].flat().map(one));
}

/**
 * A union that `type` narrows, from the `x-schemas` of an event's data.
 * @type {(schema: Json) => string}
 */
function eventOf({ properties: { type, data, ...common }, required }) {
  /** @type {Map<string, string[]>} */
  const types = new Map();
  for (const name of type.enum) {
    const word = name.split(".")[0];
    const more = { match: " & { match: Id }", standing: " & { match: Id | null }" };
    const shape =
      typeOf(data["x-schemas"][name] ?? data["x-schemas"][word]) + (Reflect.get(more, word) ?? "");
    types.set(shape, [...(types.get(shape) ?? []), quote(name)]);
  }
  const cases = [...types].map(([shape, names]) => `{ type: ${union(names)}; data: ${shape} }`);
  return `${objectOf({ properties: common, required })} & (${union(cases)})`;
}

/** @type {(content?: Json) => string[]} */
const typesIn = (content = {}) =>
  Object.entries(content)
    .filter(([media]) => /json|toml|plain|csv|octet-stream/.test(media))
    .flatMap(([, { schema }]) => (schema.anyOf ?? [schema]).map(typeOf));

/**
 * Nothing for a page, a redirect or a route that is only a WebSocket.
 * @type {(route: string, operation: Json) => string}
 */
function routeOf(route, { parameters = [], requestBody: body, responses, summary }) {
  const replies = Object.entries(responses)
    .filter(([status]) => status.startsWith("2"))
    .flatMap(([, { content }]) => (content ? typesIn(content) : ["null"]));
  if (replies.length === 0) return "";
  /** @type {Json[]} */
  const all = parameters.map((/** @type {Json} */ each) =>
    each.$ref ? api.components.parameters[nameIn(each)] : each,
  );
  const parts = Object.entries({ path: "path", query: "query", header: "headers" }).map(
    ([place, name]) => {
      const here = all.filter((each) => each.in === place);
      if (here.length === 0) return "";
      const members = here.map(({ name, schema, required, description }) => {
        const none = place === "query" && !required ? " | null" : ""; // which is left out
        return member(name, typeOf(schema) + none, required, description);
      });
      const required = here.some((each) => each.required);
      return member(name, `{${members.join("")}}`, required);
    },
  );
  if (body) parts.push(member("body", union(typesIn(body.content)), body.required));
  const input = parts.some(Boolean) ? `{${parts.join("")}}` : "unknown";
  return member(route, `{\ninput: ${input}; reply: ${union(replies)} }`, true, summary);
}

const schemas = Object.entries(api.components.schemas).map(([name, schema]) => {
  const type = name === "Event" ? eventOf(schema) : typeOf(schema);
  return `${comment(schema.description)}export type ${typeName(name)} = ${type};\n`;
});
const routes = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, each]) => routeOf(`${method.toUpperCase()} ${path}`, each)),
);
const text = await format(
  `// Generated from docs/openapi.json by \`npm run generate\`. Do not edit.\n
  ${schemas.join("\n")}\nexport interface Routes {\n${routes.join("")}}`,
  { ...(await resolveConfig(target)), filepath: target },
);

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8") !== text) {
  console.error(`${target} departs from docs/openapi.json: run \`npm run generate\``);
  process.exitCode = 1;
}
