// The cards about what a player may do.
import { useEffect } from "preact/hooks";
import { useLoad } from "../../shared/load";
import { Loaded } from "../../shared/states";
import { client } from "../session";
import { type LadderProps, useWorkspace } from "../workspace";
import { ConductCard } from "./conduct";
import { Doors } from "./doors";
import { Blocks, Plans } from "./membership";

interface AccessProps extends LadderProps {
  player: string;
  /** Counts the changes made on the page, any of which may open or close a room. */
  saves: number;
  onSaved: () => void;
}

export function PlayerAccess({ ladder, player, saves, onSaved }: AccessProps) {
  const { unlimited } = useWorkspace();
  const load = useLoad(
    (signal) =>
      Promise.all([
        client.request("GET /v1/ladders/{ladder}/players/{player}/access", {
          path: { ladder: ladder.id, player },
          signal,
        }),
        unlimited
          ? client.request("GET /v1/players/{player}/membership", { path: { player }, signal })
          : null,
      ]),
    [ladder.id, player, unlimited],
  );
  const { reload } = load;
  useEffect(() => {
    if (saves > 0) reload();
  }, [saves, reload]);
  return (
    <Loaded load={load}>
      {([access, member]) => (
        <div class="columns access">
          <div class="stack">
            <ConductCard conduct={access.conduct} onSaved={onSaved} />
            {member && <Blocks ladder={ladder} member={member} />}
          </div>
          <div class="stack">
            <Doors ladder={ladder} access={access} />
            {member && <Plans {...{ ladder, member, onSaved }} />}
          </div>
        </div>
      )}
    </Loaded>
  );
}
