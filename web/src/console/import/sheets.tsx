// Downloading a ladder's history and board.
import { Refusal, useAction } from "../kit/action";
import { saveSheet } from "../../shared/download";
import { Button } from "../kit/form";
import { Card } from "../kit/layout";
import { api } from "../session";
import { ladderPath } from "../workspace";
import { useImportWords } from "./words";

const sheets = ["history", "leaderboard"] as const;

export async function downloadSheet(
  ladder: string,
  sheet: (typeof sheets)[number],
  season?: string,
): Promise<void> {
  const text = await api<string>("GET", `${ladderPath(ladder)}/${sheet}.csv`, {
    query: { season },
    timeoutMs: 600_000,
  });
  saveSheet(`${[ladder, season, sheet].filter(Boolean).join("-")}.csv`, text);
}

export function Sheets({ ladder }: { ladder: string }) {
  const words = useImportWords();
  const action = useAction();
  return (
    <Card title={words.save}>
      <p class="muted">{words.aboutSheets}</p>
      <Refusal error={action.error} />
      <div class="row">
        {sheets.map((sheet) => (
          <Button
            key={sheet}
            busy={action.busy}
            onClick={() => action.run(() => downloadSheet(ladder, sheet))}
          >
            {words[sheet]}
          </Button>
        ))}
      </div>
    </Card>
  );
}
