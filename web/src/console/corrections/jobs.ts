// Corrections and copies run as jobs, which may outlast the call that began them.
import type { Job } from "banzuke-client";
import { type Load, useLoad } from "../../shared/load";
import { navigate } from "../../shared/route";
import { usePolling } from "../kit/time";
import { api, client } from "../session";
import { ladderPath } from "../workspace";

export type { Job };

/** `route` is under the ladder's path. A corrected match comes back with its job inside. */
export async function startJob(ladder: string, route: string, body: object, dry_run?: true) {
  const reply = await api<Job | { job: Job }>("POST", ladderPath(ladder) + route, {
    body,
    query: { dry_run },
  });
  return "job" in reply ? reply.job : reply;
}

export const showJob = ({ ladder, id }: Job): void => navigate({ view: "job", ladder, job: id });

export async function copyHistory(ladder: string, from: string): Promise<void> {
  showJob(await startJob(ladder, "/history", { from }));
}

/** Reads it again until it has ended. */
export function useJob(ladder: string, id: string): Load<Job> {
  const load = useLoad(
    (signal) =>
      client.request("GET /v1/ladders/{ladder}/jobs/{id}", { path: { ladder, id }, signal }),
    [ladder, id],
  );
  usePolling(load.data?.state === "running" ? load.reload : null, 1000);
  return load;
}
