import type { Client } from "banzuke-client";
import { credential, PageError, path } from "./api";
import { saveFile } from "./download";
import type { Match } from "./types";

export const replayPath = ({ ladder, id }: Match): string =>
  path`/v1/ladders/${ladder}/matches/${id}/replay`;

/** Saves the bytes as they are, whatever they hold. `client` would read them as text. */
export async function saveReplay(client: Client, match: Match): Promise<void> {
  const token = credential.value;
  const headers = token === null ? undefined : { Authorization: `Bearer ${token}` };
  const file = await fetch(replayPath(match), { headers })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) {
    // Asked again through the client, the failure is reported as that of any other call.
    await client.send("GET", replayPath(match));
    throw new PageError("unexpected", "The replay was not received");
  }
  saveFile(`${match.ladder}-${match.id}.replay`, file);
}
