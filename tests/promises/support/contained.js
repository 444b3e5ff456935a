/** Stands in a recorded reply for an id that the server makes afresh each time. */
export const anyId = "<any id>";

/** Text for people, and cursors: only whether there is any is promised. */
const free =
  /(^|\.)(detail|description|error|message|notice|next|(refusals|warnings)\[\d+\]|evidence\[\d+\]\.text)$/;

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Each way in which `today` lacks what was recorded. It may have more members.
 * @param {any} recorded
 * @param {any} today
 * @returns {string[]}
 */
export function differences(recorded, today, path = "") {
  if (Array.isArray(recorded) && Array.isArray(today)) {
    if (recorded.length !== today.length) {
      return [`${path} had ${recorded.length} items, and has ${today.length}`];
    }
    return recorded.flatMap((item, at) => differences(item, today[at], `${path}[${at}]`));
  }
  if (isObject(recorded) && isObject(today)) {
    // An audit entry's is an object, and as free as the text.
    if (path.endsWith(".detail")) return [];
    return Object.keys(recorded).flatMap((name) =>
      differences(recorded[name], today[name], path ? `${path}.${name}` : name),
    );
  }
  if (recorded === today) return [];
  if (typeof recorded === "string" && typeof today === "string") {
    if (recorded === anyId || free.test(path)) return [];
  }
  // As in `verify`, since two maths libraries may round differently.
  if (typeof recorded === "number" && typeof today === "number" && !Number.isInteger(recorded)) {
    if (Math.abs(recorded - today) <= 1e-9 * Math.max(1, Math.abs(recorded))) return [];
  }
  return [`${path} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(today) ?? "gone"}`];
}

/**
 * The same for CSV, whose rows may gain columns at the end.
 * @param {string} recorded
 * @param {string} today
 */
export function sheetDifferences(recorded, today) {
  const rows = recorded.split(/\r?\n/);
  const shortened = today
    .split(/\r?\n/)
    .map((row, at) => (row.startsWith(`${rows[at]},`) ? rows[at] : row));
  return differences(rows, shortened, "rows");
}
