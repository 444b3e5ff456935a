import { BanzukeError, errorFrom, unreachable } from "./errors.js";
import type { Problem } from "./schema.js";

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed, if it is JSON. A replay is a Blob. */
  body: unknown;
}

/** Undefined if it is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Banzuke gives seconds; a proxy may give a date. */
function retryAfterMs(headers: Headers): number | null {
  const given = headers.get("Retry-After") ?? "";
  if (/^\d+$/.test(given)) return Number(given) * 1000;
  const wait = Date.parse(given) - (Date.parse(headers.get("Date") ?? "") || Date.now());
  return wait >= 0 ? wait : null;
}

/** For what a proxy in front, or another program at that address, has answered. */
function foreign(url: string, status: number): BanzukeError {
  if (status === 429) return new BanzukeError("rate_limited", "Too many calls (HTTP 429)");
  if (status === 408 || status >= 500) return unreachable(url, `HTTP ${status}`);
  const what = status === 0 ? "a redirect" : `HTTP ${status}`;
  return new BanzukeError("bad_reply", `${url} gave ${what}, which is not Banzuke's reply`);
}

/** Throws unless it is a success, and looks like Banzuke's. */
export async function answerOf(url: string, response: Response): Promise<Answer> {
  const { ok, status, headers } = response;
  const type = headers.get("Content-Type") ?? "";
  if (ok && type.includes("octet-stream") && url.endsWith("/replay")) {
    return { status, headers, body: await response.blob() };
  }
  const text = await response.text();
  const isText = /toml|csv/.test(type) || (type.includes("plain") && url.endsWith("/metrics"));
  const json = type.includes("json") ? parsed(text) : undefined;
  const body = status === 204 ? null : isText ? text : json;
  if (ok && body !== undefined) return { status, headers, body };

  const problem = (json ?? {}) as Problem;
  const error =
    type.includes("problem") && typeof problem.code === "string"
      ? errorFrom(problem)
      : foreign(url, status);
  throw Object.assign(error, { status, retryAfterMs: retryAfterMs(headers) });
}
