// The public headers' declarations, as Universal Ctags reads them.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";

import { captures, output } from "../support/program.js";

/**
 * @typedef {Partial<Record<"scope" | "access" | "typeref" | "signature" | "properties" | "template"
 *   | "specialization" | "inherits", string>>
 *   & {name: string, kind: string, path: string, line: number, end?: number}} Tag
 */

/** The server's codes are added before these, which are never stored. */
const unnumbered = /^banzuke::ErrorCode::(unreachable|aborted|unknown)$/;

/** @param {string} code */
const tidy = (code) =>
  code
    .replace(/\s+/g, " ")
    .replace(/ ?([&*(<,]) ?/g, "$1")
    .replaceAll(",", ", ")
    .trim();

/**
 * Splits at each separator that is in no brackets.
 * @param {string} code
 * @param {string} separator
 */
function splitOutside(code, separator) {
  const parts = [""];
  let depth = 0;
  for (const token of code.match(/"(?:\\.|[^"])*"|<<|->|[^]/g) ?? []) {
    if (token === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
    if (/^[<({[]$/.test(token)) depth++;
    if (/^[>)}\]]$/.test(token)) depth--;
  }
  return parts;
}

/**
 * One fact for each part of a list, so that it may grow at the end.
 * @type {(part: string, list: string) => string[]}
 */
const inOrder = (part, list) =>
  splitOutside(list, ",").map((each, at) => `has as ${part} ${at + 1} ${each.trim()}`);

/** @type {(verb: string, type: string) => string[] | undefined} */
function asVariant(verb, type) {
  const alternatives = /^std::variant<(.*)>$/.exec(type)?.[1];
  return alternatives ? [`${verb} a variant`, ...inOrder("alternative", alternatives)] : undefined;
}

/** @param {Tag} tag */
const typeOf = (tag) => tidy(tag.typeref?.replace(/^\w+:/, "") ?? "");
/** @param {Tag} tag */
const nameOf = (tag) => (tag.scope ? `${tag.scope}::${tag.name}` : tag.name);
/** @param {Tag} tag */
const isFunction = (tag) => tag.kind === "function" || tag.kind === "prototype";
/** @type {(tag: Tag, property: string) => boolean} */
const is = (tag, property) => !!tag.properties?.split(",").includes(property);

/** @param {string} parameter */
function withoutName(parameter) {
  const [, type, last = ""] = /^(.*[\w>&*.][ &*>.])(\w+)$/.exec(tidy(parameter)) ?? [];
  const isType = type?.trim() === "const" || /^(int|long|char|double|short)$/.test(last);
  return type && !isType ? type.trim() : tidy(parameter);
}

/**
 * One fact for each number of arguments that it can be called with, so that it may gain one with
 * a default. Parameters' names are no part of a call.
 * @param {Tag} tag
 */
function functionFacts(tag) {
  if (is(tag, "delete")) return [];
  const [, list = "", after = ""] = /^\((.*)\)([^)]*)$/.exec(tag.signature ?? "") ?? [];
  const parameters = list ? splitOutside(list, ",").map((each) => splitOutside(each, "=")) : [];
  const qualities = ["static", "explicit", "virtual"].filter((quality) => is(tag, quality));
  const result = [tidy(tag.template ?? ""), ...qualities, typeOf(tag) || "callable"];

  /** @param {number} count */
  const call = (count) => {
    const types = parameters.slice(0, count).map(([declared = ""]) => withoutName(declared));
    return `c++ ${nameOf(tag)}(${types.join(", ")})${after.includes("const") ? " const" : ""}`;
  };
  const facts = [];
  for (let count = parameters.length; ; count--) {
    facts.push(`${call(count)}: is ${result.join(" ").trim()}`);
    const usual = parameters[count - 1]?.slice(1).join("=");
    if (!usual) break;
    facts.push(`${call(count)}: its last argument defaults to ${tidy(usual)}`);
  }
  if (is(tag, "pure")) facts.push(`c++ ${tag.scope}: needs an override of ${tag.name}`);
  return facts;
}

/** @param {string[]} lines */
const codeOf = (lines) => lines.join("\n").replace(/(^|\s)\/\/.*/g, "");

/**
 * Ctags leaves out a very long type.
 * @param {Tag} tag
 * @param {string[]} lines Of its header.
 */
function typeBefore(tag, lines) {
  const code = codeOf(lines.slice(0, tag.line));
  return tidy(/[^;{}]*$/.exec(code.slice(0, code.lastIndexOf(tag.name)))?.[0] ?? "");
}

/**
 * Ctags leaves out what follows a variable's name.
 * @param {Tag} tag
 * @param {string[]} lines Of its header.
 */
function initialValue(tag, lines) {
  const code = codeOf(lines.slice(tag.line - 1, tag.end ?? tag.line));
  const start = new RegExp(`\\b${tag.name}\\s*(?:=|(?=\\{))([^]*)`).exec(code)?.[1] ?? "";
  return tidy(splitOutside(start, ";")[0] ?? "");
}

/**
 * @param {Tag} tag
 * @param {Tag[]} tags Of its header.
 * @param {string[]} lines
 * @returns {string[]}
 */
function statementsAbout(tag, tags, lines) {
  const position =
    tags
      .filter(({ scope, kind }) => scope === tag.scope && kind === tag.kind && !is(tag, "static"))
      .indexOf(tag) + 1;
  switch (tag.kind) {
    case "macro":
      return [`is a macro of ${tag.signature?.split(",").length ?? 0} arguments`];
    case "typedef": {
      const type = typeOf(tag) || initialValue({ ...tag, end: lines.length }, lines);
      return asVariant("stands for", type) ?? [`stands for ${tidy(tag.template ?? "")}${type}`];
    }
    case "enum":
      return [`is an enum${is(tag, "scopedenum") ? " class" : ""}`];
    case "enumerator":
      return [unnumbered.test(nameOf(tag)) ? "is an enumerator" : `is enumerator ${position}`];
    case "member":
    case "variable": {
      const value = initialValue(tag, lines);
      const limit = /^(?:[\w:]+\{)?(\d+)\}?(?:<<(\d+))?$/.exec(value.replaceAll("'", ""));
      if (limit && tag.scope?.endsWith("::limits")) {
        return [
          `is ${typeOf(tag)}`,
          `needs maximum ${Number(limit[1]) * 2 ** Number(limit[2] ?? 0)}`,
        ];
      }
      if (tag.kind === "variable" && typeOf(tag).startsWith("std::array")) {
        const withoutSize = typeOf(tag).replace(/, \d+>$/, ">");
        return [`is ${withoutSize}`, ...inOrder("item", value.slice(1, -1))];
      }
      const isOrdered = tag.kind === "member" && position > 0;
      const verb = isOrdered ? `is member ${position},` : "is";
      const type = typeOf(tag) || typeBefore(tag, lines);
      return [
        ...(asVariant(verb, type) ?? [`${verb} ${type}`]),
        ...(value ? [`starts as ${value}`] : []),
      ];
    }
    case "name":
      return ["is brought in by using"];
    default: {
      const isAggregate = !tags.some(
        (part) =>
          part.scope === nameOf(tag) &&
          (part.name === tag.name ||
            is(part, "virtual") ||
            (part.kind === "member" && part.access !== "public")),
      );
      // Ctags passes over friends.
      const body = lines.slice(tag.line - 1, tag.end).join("\n");
      return [
        ...captures(body, /friend .*(operator[^\w(]+)\(/g).map((operator) => `has ${operator}`),
        `is a type${tidy(tag.template ?? "")}${tag.specialization ?? ""}`,
        ...(isAggregate ? ["is an aggregate"] : []),
        ...(tag.inherits ? splitOutside(tag.inherits, ",") : []).map(
          (base) => `derives from ${base}`,
        ),
      ];
    }
  }
}

/**
 * @param {string} folder What the headers' names start from.
 * @param {string[]} headers
 */
export function cppFacts(folder, headers) {
  const options = ["--options=NONE", "--output-format=json", "--sort=no", "--language-force=C++"];
  const wanted = ["--kinds-C++=+pN-n", "--fields=+aiSne", "--fields-C++=*", "-o", "-"];
  const paths = headers.map((header) => join(folder, header));
  /** @type {Tag[]} */
  const all = output("ctags-universal", [...options, ...wanted, ...paths])
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

  return paths.flatMap((path) => {
    const header = relative(folder, path);
    const lines = readFileSync(path, "utf8").split("\n");
    const tags = all.filter((tag) => tag.path === path);
    const hidden = tags.filter((tag) => tag.access === "private" && !isFunction(tag)).map(nameOf);
    const facts = [`c++ header ${header}: exists`];
    for (const tag of tags) {
      const name = nameOf(tag);
      if (tag.access === "private" || /\bdetail::|__anon/.test(name)) continue;
      if (hidden.some((scope) => name.startsWith(`${scope}::`))) continue;
      if (!tag.access && tag.kind !== "enumerator") facts.push(`c++ ${name}: is in ${header}`);
      if (isFunction(tag)) facts.push(...functionFacts(tag));
      else facts.push(...statementsAbout(tag, tags, lines).map((said) => `c++ ${name}: ${said}`));
    }
    return facts;
  });
}
