import { useState } from "preact/hooks";
import { useFormat } from "../../shared/format";
import { translations } from "../../shared/language";
import { replayPath, saveReplay } from "../../shared/replay";
import type { Match } from "../../shared/types";
import { Refusal, useAction } from "../kit/action";
import { Confirm } from "../kit/dialog";
import { Button } from "../kit/form";
import { Card } from "../kit/layout";
import { announce } from "../kit/toast";
import { api, client } from "../session";

const useWords = translations({
  en: {
    title: "Replay",
    kept: (time: string) => `It is kept until ${time}.`,
    download: "Download the replay",
    remove: "Delete the replay",
    question: "Delete this replay?",
    final: "Only the game server that recorded it can attach it again. The result stays.",
    confirm: "Delete",
    removed: "The replay is deleted.",
  },
  ja: {
    title: "リプレイ",
    kept: (time) => `${time} まで保存されます。`,
    download: "リプレイをダウンロード",
    remove: "リプレイを削除",
    question: "このリプレイを削除しますか？",
    final: "記録したゲームサーバーが再送しない限り、元に戻せません。試合の結果は残ります。",
    confirm: "削除する",
    removed: "リプレイを削除しました。",
  },
});

export function Replay({ match, onRemoved }: { match: Match; onRemoved: () => void }) {
  const words = useWords();
  const format = useFormat();
  const saving = useAction();
  const [asking, setAsking] = useState(false);
  if (match.replay_until === null) return null;
  const remove = async () => {
    await api("DELETE", replayPath(match));
    announce(words.removed);
    onRemoved();
  };
  return (
    <Card title={words.title}>
      <p class="muted">{words.kept(format.dateTime(match.replay_until))}</p>
      <Refusal error={saving.error} />
      <div class="row">
        <Button busy={saving.busy} onClick={() => saving.run(() => saveReplay(client, match))}>
          {words.download}
        </Button>
        <Button look="danger" onClick={() => setAsking(true)}>
          {words.remove}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={words.question}
          label={words.confirm}
          danger
          confirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{words.final}</p>
        </Confirm>
      )}
    </Card>
  );
}
