// Ladders that have run for a while, for the tests of seasons, fair play, plans and replays.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { rename, TestLadder } from "./support/ladders";
import type { Server } from "./support/server";

export const markup = "<i id=x>Ann</i>";
export const seasonName = "<i id=x>Launch</i>";
/** Not text in any encoding, so that reading it as text would change it. */
export const replayBytes = Buffer.from([0, 255, 254, 128, 13, 10, 239, 187]);

const wishes = `
attributes.map = { values = ["harbour", "quarry"], prefer_for = "20s" }
roles = { dealer = 1 }
blocks = true`;

/** The preset in UTC, with short terms of listing and a season that ends at `ends`. */
async function plusRules(ends: Date): Promise<string> {
  const time = ends.toISOString().slice(0, 19).replace("T", " ");
  const launch = `{ id = "launch", name = "${seasonName}", starts = "2020-01-01", ends = "${time}" }`;
  // The next is named as those that repeat are, but cannot end during a test.
  const next = `{ id = "2098-01", starts = "${time}", ends = "2099-01-01" }`;
  return (await readFile("../ladders/daifugo-plus.toml", "utf8"))
    .replace("Asia/Tokyo", "UTC")
    .replace("min_matches = 5", "min_matches = 1")
    .replace("min_opponents = 8", "min_opponents = 4")
    .replace("[placement]\nmatches = 10", "[placement]\nmatches = 1")
    .replace(/^bots = \[\n[^\]]*\]/m, "")
    .replace('concede = "match"', 'concede = "seat"')
    .replace('within = "15s"', 'within = "2m"')
    .replace("\nblocks = true", wishes)
    .replace("months = 3", `calendar = [${launch}, ${next}]\nmonths = 3`);
}

export async function attachReplay({ server, id }: TestLadder, match: string): Promise<void> {
  await server.call("PUT", `/v1/ladders/${id}/matches/${match}/replay`, replayBytes);
}

/** `plus`, whose first season Ann has won. Those from `eve` on have met too few to be listed. */
export async function addPlus(server: Server): Promise<void> {
  const plus = new TestLadder(server, "plus");
  const applyEnding = async (in_ms: number) =>
    server.call("PUT", "/v1/ladders/plus/rules", await plusRules(new Date(Date.now() + in_ms)));
  await applyEnding(3_600_000);
  await rename(server, "ann", markup);
  await plus.play(["ann", "bob", "cat", "eve"]);
  await plus.play(["ann", "bob", "cat", "fay"]);
  await applyEnding(3000);
  const deadline = Date.now() + 30_000;
  for (let after = 0, paid = false; !paid;) {
    assert(Date.now() < deadline, "The season's prizes were not paid");
    const { events, next } = await server.call<{ events: { type: string }[]; next: number }>(
      "GET",
      `/v1/ladders/plus/events?after=${after}&wait_s=5`,
    );
    [after, paid] = [next, events.some(({ type }) => type === "season.prize")];
  }
}

/** `club`, where `mule` concedes to Ann and `pawn` to `king`, among players who trade wins. */
export async function addClub(server: Server): Promise<void> {
  const club = new TestLadder(server, "club");
  const rules = 'name = "Club"\n[match]\nsides = 2\n[skill]\nmodel = "elo"\n[collusion]\n';
  await server.call("PUT", "/v1/ladders/club/rules", rules);
  const players = [
    "ann",
    "mule",
    "king",
    "pawn",
    ...Array.from({ length: 12 }, (_, at) => `member${at}`),
  ];
  const honest = players.flatMap((one) =>
    players.flatMap((other) => (one === other ? [] : [[one, other]])),
  );
  await Promise.all(honest.map((pair) => club.play(pair)));
  const throwTo = (taker: string, giver: string) =>
    club.play([taker, { player: giver, exit: "concede" }]);
  for (let round = 0; round < 25; round++)
    await Promise.all([throwTo("ann", "mule"), throwTo("king", "pawn")]);
}
