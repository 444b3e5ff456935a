// Exporting all that is kept about a player, and erasing it.
import { useState } from "preact/hooks";
import { path } from "../../shared/api";
import { translations } from "../../shared/language";
import { navigate } from "../../shared/route";
import { Refusal, refuse, useAction } from "../kit/action";
import { Confirm } from "../kit/dialog";
import { saveFile } from "../../shared/download";
import { Button, TextField } from "../kit/form";
import { Card } from "../kit/layout";
import { announce } from "../kit/toast";
import { api, orNone } from "../session";

const useWords = translations({
  en: {
    title: "Personal data",
    about:
      "The export is one JSON file with their name, standings, matches, statement and audit entries, from every ladder.",
    download: "Download the export",
    erase: "Erase this player",
    question: "Erase this player?",
    final: "This applies to every ladder, and cannot be undone.",
    goes: "What goes",
    going: [
      "Their name, and their id, which is replaced by an alias everywhere.",
      "Their standings, titles and places on the boards. The same id afterwards is a newcomer, so end their sign-in too.",
    ],
    stays: "What stays",
    staying: [
      "Their matches, under the alias. Nobody else's rating changes.",
      "Their wallet's balance and statement, and the audit log, under the alias. Debit the wallet first if it should be empty.",
      "Reasons, team names and the ids of matches and transfers, as they were written. Earlier backups too.",
    ],
    typed: "Type the player's id to confirm",
    differs: "This is not the player's id. Nothing was erased.",
    unknown: "Nothing is kept under this id. The player may have been erased already.",
    confirm: "Erase for good",
    erased: "The player is erased.",
  },
  ja: {
    title: "個人データ",
    about:
      "名前と、すべてのラダーの成績・試合・明細・監査ログを、1つの JSON ファイルに書き出します。",
    download: "データをダウンロード",
    erase: "このプレイヤーを消去",
    question: "このプレイヤーを消去しますか？",
    final: "すべてのラダーが対象です。元に戻すことはできません。",
    goes: "消えるもの",
    going: [
      "名前と ID。ID はすべて匿名 ID に置き換わります。",
      "成績、称号、ランキングの順位。以後、同じ ID は新規プレイヤーになるため、ゲームのサインインも無効にしてください。",
    ],
    stays: "残るもの",
    staying: [
      "試合の記録（匿名 ID）。ほかのプレイヤーのレートは変わりません。",
      "ウォレットの残高と明細、監査ログ（匿名 ID）。残高を残さない場合は、先に出金してください。",
      "理由、チーム名、試合と入出金の ID（入力されたまま）。過去のバックアップにも残ります。",
    ],
    typed: "確認のため、プレイヤーの ID を入力",
    differs: "プレイヤーの ID と一致しません。消去は行われていません。",
    unknown: "この ID のデータはありません。すでに消去された可能性があります。",
    confirm: "完全に消去",
    erased: "プレイヤーを消去しました。",
  },
});

async function downloadExport(player: string): Promise<void> {
  const data = await api<object>("GET", path`/v1/players/${player}/export`);
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  saveFile(`player-${player}.json`, file);
}

function Consequences({ title, lines }: { title: string; lines: string[] }) {
  return (
    <div class="consequences">
      <h3>{title}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

interface PlayerProps {
  ladder: string;
  player: string;
}

function EraseDialog({ ladder, player, onClose }: PlayerProps & { onClose: () => void }) {
  const words = useWords();
  const [typed, setTyped] = useState("");
  const erase = async () => {
    if (typed.trim() !== player.trim()) refuse("typed", words.differs);
    const { alias } =
      (await api<{ alias: string }>("DELETE", path`/v1/players/${player}`).catch(orNone)) ??
      refuse(null, words.unknown);
    announce(words.erased);
    navigate({ view: "player", ladder, player: alias }, { replace: true, stay: false });
  };
  return (
    <Confirm title={words.question} label={words.confirm} danger confirm={erase} onClose={onClose}>
      <p class="note bad">{words.final}</p>
      <Consequences title={words.goes} lines={words.going} />
      <Consequences title={words.stays} lines={words.staying} />
      <TextField
        label={words.typed}
        name="typed"
        hint={<code>{player}</code>}
        value={typed}
        onValue={setTyped}
      />
    </Confirm>
  );
}

export function PersonalData({ ladder, player }: PlayerProps) {
  const words = useWords();
  const download = useAction();
  const [erasing, setErasing] = useState(false);
  return (
    <Card title={words.title}>
      <p class="muted">{words.about}</p>
      <Refusal error={download.error} />
      <div class="row">
        <Button busy={download.busy} onClick={() => download.run(() => downloadExport(player))}>
          {words.download}
        </Button>
        <Button look="danger" onClick={() => setErasing(true)}>
          {words.erase}
        </Button>
      </div>
      {erasing && <EraseDialog ladder={ladder} player={player} onClose={() => setErasing(false)} />}
    </Card>
  );
}
