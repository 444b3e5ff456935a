// node swiss.js SWISS_BENCH: Banzuke's Swiss rounds beside those that tournament-pairings draws
// from the same points and earlier opponents. Fails if Banzuke's have a rematch or miss an entrant.

import { execFileSync } from "node:child_process";
import console from "node:console";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { runInNewContext } from "node:vm";

import { Swiss } from "tournament-pairings";

/** @typedef {{ ms: number, points: number[], pairs: number[][] }} Round */

const rounds = 9;
const comparedRounds = [2, 9];
const patienceMs = 30_000;
const target = 20;

/**
 * @param {Round[]} earlier
 * @param {number} size
 */
function opponentsIn(earlier, size) {
  const met = Array.from({ length: size }, () => /** @type {number[]} */ ([]));
  for (const [a, b] of earlier.flatMap(({ pairs }) => pairs)) {
    met[a].push(b);
    met[b].push(a);
  }
  return met;
}

/**
 * Without ratings and sides, which would slow it down and compete with its gaps.
 * @param {number[]} points
 * @param {number[][]} met
 * @returns {Round | undefined} Nothing, if it runs out of time.
 */
function drawWithPeer(points, met) {
  const players = points.map((score, id) => ({ id, score, avoid: met[id] }));
  const draw = () => {
    const start = performance.now();
    const matches = Swiss(players, met[0].length + 1);
    const ms = performance.now() - start;
    return { ms, points, pairs: matches.map((m) => [Number(m.player1), Number(m.player2)]) };
  };
  try {
    return runInNewContext("draw()", { draw }, { timeout: patienceMs });
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") {
      throw error;
    }
    return undefined;
  }
}

/**
 * @param {Round} round
 * @param {number[][]} met
 */
function qualityOf({ points, pairs }, met) {
  const gaps = pairs.map(([a, b]) => Math.abs(points[a] - points[b]));
  return {
    rematches: pairs.filter(([a, b]) => met[a].includes(b)).length,
    largestGap: Math.max(...gaps),
    totalGap: gaps.reduce((sum, gap) => sum + gap, 0),
  };
}

/** @param {(string | number)[]} cells */
function printRow(cells) {
  console.log(cells.map((cell) => String(cell).padStart(12)).join(""));
}

/**
 * @param {Round[]} event
 * @param {number} number
 * @param {Round | undefined} peer
 * @param {number[][]} met
 */
function report(event, number, peer, met) {
  const round = event[number - 1];
  const ours = qualityOf(round, met);
  const theirs = peer && qualityOf(peer, met);
  const keys = /** @type {const} */ (["rematches", "largestGap", "totalGap"]);
  const ratio = peer && peer.ms / round.ms;
  const isMet = theirs && Number(ratio) >= target && keys.every((key) => ours[key] <= theirs[key]);
  printRow([
    round.points.length,
    number,
    round.ms.toFixed(1),
    peer?.ms.toFixed(0) ?? "-",
    ratio ? `${ratio.toFixed(0)}x` : "-",
    ...keys.map((key) => `${ours[key]}; ${theirs?.[key] ?? "-"}`),
    theirs ? `${target}x ${isMet ? "met" : "missed"}` : "-",
  ]);
}

/**
 * @param {Round[]} event
 * @param {number} size
 */
function checkEvent(event, size) {
  event.forEach((round, at) => {
    const { rematches } = qualityOf(round, opponentsIn(event.slice(0, at), size));
    if (rematches === 0 && new Set(round.pairs.flat()).size === size) return;
    console.error(`Round ${at + 1} for ${size} has a rematch, or misses an entrant`);
    process.exitCode = 1;
  });
  const slowest = Math.max(...event.map(({ ms }) => ms));
  console.log(`The slowest of the ${rounds} rounds for ${size} took ${slowest.toFixed(1)} ms`);
}

console.log(`A Swiss round on one core, as "banzuke; peer" (Node ${process.version})`);
printRow([
  ...["entrants", "round", "banzuke ms", "peer ms", "ratio"],
  ...["rematches", "largest gap", "total gap", "target"],
]);
const sizes = process.env["BENCH_USUAL_ONLY"] === undefined ? [500, 1000, 10_000] : [500, 1000];
// The peer weighs every pair, so its time grows at least as the square of the size.
let peerMsPerPair = 0;
for (const size of sizes) {
  const lines = execFileSync(process.argv[2], [String(size), String(rounds)], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const event = lines
    .trim()
    .split("\n")
    .map((line) => /** @type {Round} */ (JSON.parse(line)));
  const isHopeless = peerMsPerPair * size ** 2 > 2 * patienceMs;
  for (const number of comparedRounds) {
    const met = opponentsIn(event.slice(0, number - 1), size);
    const peer = isHopeless ? undefined : drawWithPeer(event[number - 1].points, met);
    if (!isHopeless) peerMsPerPair = (peer?.ms ?? patienceMs) / size ** 2;
    report(event, number, peer, met);
    if (!isHopeless && !peer) console.log(`The peer was stopped after ${patienceMs / 1000} s`);
  }
  if (isHopeless) console.log(`The peer was not run for ${size}, going by its time for fewer`);
  checkEvent(event, size);
}
