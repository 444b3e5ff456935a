// node tune.js BANZUKE FOLDER: the time that `banzuke tune` takes from start to exit, beside the
// time that ts-trueskill takes to rate the same duels five times, once they have been read.

import { execFileSync } from "node:child_process";
import console from "node:console";
import { readFileSync, writeFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";

import { Rating, TrueSkill } from "ts-trueskill";

/** @typedef {{ players: string[], places: number[] }} Duel */

const [program, folder] = process.argv.slice(2);

/**
 * Writes a league of 300 whose skills drift, with goals and a home advantage, and gives its path.
 * @param {number} matches
 */
function invent(matches) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const goals = (/** @type {number} */ lead) => Math.floor(-Math.log(random()) * Math.exp(lead));
  const skills = Array.from({ length: 300 }, () => 1.5 * random());
  const rows = ["match,played_at,player,team,place,score"];
  for (let match = 0; match < matches; match++) {
    const home = Math.floor(random() * skills.length);
    const away = (home + 1 + Math.floor(random() * (skills.length - 1))) % skills.length;
    skills[home] += 0.1 * (random() - 0.5) + 0.001 * (0.75 - skills[home]);
    const scored = goals(skills[home] - skills[away] + 0.7);
    const conceded = goals(skills[away] - skills[home] + 0.4);
    const date = new Date(Date.UTC(1980, 0, 1 + match / 10)).toISOString().slice(0, 10);
    rows.push(`${match},${date},t${home},,${scored < conceded ? 2 : 1},${scored}`);
    rows.push(`${match},${date},t${away},,${conceded < scored ? 2 : 1},${conceded}`);
  }
  const path = `${folder}/invented.csv`;
  writeFileSync(path, rows.join("\n"));
  return path;
}

/**
 * Reads the long form, with two rows for each match and no quotes.
 * @param {string} path
 * @returns {Duel[]}
 */
function readDuels(path) {
  const rows = readFileSync(path, "utf8").trim().split("\n").slice(1);
  return Array.from({ length: rows.length / 2 }, (_, match) => {
    const seats = rows.slice(2 * match, 2 * match + 2).map((row) => row.split(","));
    return { players: seats.map((cells) => cells[2]), places: seats.map((cells) => +cells[4]) };
  });
}

/** @param {Duel[]} duels */
function rateOnce(duels) {
  const trueSkill = new TrueSkill();
  /** @type {Map<string, Rating>} */
  const ratings = new Map();
  for (const { players, places } of duels) {
    const teams = players.map((player) => [ratings.get(player) ?? new Rating()]);
    trueSkill.rate(teams, places).forEach(([rating], seat) => ratings.set(players[seat], rating));
  }
}

/** @param {() => void} work */
function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/**
 * @param {string} name
 * @param {string} path
 * @param {number} timedPasses Fewer than five are scaled up to five.
 */
function compare(name, path, timedPasses) {
  const duels = readDuels(path);
  const call = ["tune", path, "--out", `${folder}/tuned.toml`, "--format", "json"];
  let output = "";
  const ours = seconds(() => {
    output = execFileSync(program, call, { encoding: "utf8", stdio: "pipe" });
  });
  /** @type {{ matches: number, model: string, log_loss: number }} */
  const tuned = JSON.parse(output);
  if (tuned.matches !== duels.length) throw new Error("The two read different matches");
  let theirs = 0;
  for (let pass = 0; pass < timedPasses; pass++) {
    theirs += (seconds(() => rateOnce(duels)) * 5) / timedPasses;
  }
  console.log(
    `${name}, ${duels.length} duels: tune ${ours.toFixed(1)} s` +
      ` (${tuned.model}, log loss ${tuned.log_loss.toFixed(4)});` +
      ` five passes of ts-trueskill ${theirs.toFixed(1)} s (${timedPasses} timed);` +
      ` ${(theirs / ours).toFixed(1)}x, target 1x ${ours < theirs ? "met" : "missed"}`,
  );
}

const reference = process.env["BANZUKE_REFERENCE"];
if (reference === undefined) compare("Invented", invent(50_000), 5);
else compare("Football", `${reference}/data/football.csv`, 5);
if (process.env["BENCH_USUAL_ONLY"] === undefined) compare("Invented", invent(500_000), 1);
