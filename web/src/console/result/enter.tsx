import { asApiError } from "../../shared/api";
import { translations } from "../../shared/language";
import { useLoad } from "../../shared/load";
import { useNameIn } from "../../shared/names";
import { Link, navigate, useQuery } from "../../shared/route";
import { Loaded } from "../../shared/states";
import type { Match } from "../../shared/types";
import { refuse, useAction } from "../kit/action";
import { draftKey, idOf, useDraft } from "../kit/draft";
import { Button, Form, SelectField, Submit } from "../kit/form";
import { Card, Page } from "../kit/layout";
import { announce } from "../kit/toast";
import { useCommonWords } from "../kit/words";
import { api } from "../session";
import { ladderPath, type LadderProps } from "../workspace";
import { SheetFields, useSheetReader } from "./fields";
import { Seats } from "./seats";
import { blankSheet, type Sheet } from "./sheet";

const useWords = translations({
  en: {
    title: "Enter a result",
    lead: "For a match that no game server reports. It is rated at once.",
    stakes: (stake: string) => `Each player pays a stake of ${stake} from their wallet.`,
    dateHint: "In your own time zone; now, if blank. It picks the monthly board.",
    roomHint: "Its own points by place apply. The players' grades are not checked.",
    submit: "Record the result",
    clear: "Clear the form",
    recorded: "The result is recorded.",
    changes: "Rating changes",
    another: "Enter another result",
    correct: "Correct it",
    earlier:
      "Your earlier attempt was recorded after all: see the players' recent matches. Send this only if it is another match.",
  },
  ja: {
    title: "結果を入力",
    lead: "ゲームサーバーが報告しない試合を記録します。すぐにレートに反映されます。",
    stakes: (stake) => `各プレイヤーのウォレットから参加費 ${stake} が支払われます。`,
    dateHint: "お使いの端末の時刻です。空欄なら現在。月間ランキングの月を決めます。",
    roomHint: "その卓の順位点で計算します。プレイヤーのランクは確認されません。",
    submit: "結果を記録",
    clear: "入力を消去",
    recorded: "結果を記録しました。",
    changes: "レートの変動",
    another: "続けて入力",
    correct: "訂正する",
    earlier:
      "先ほどの結果は記録されていました。プレイヤーの最近の試合を確認し、別の試合の場合だけ送信してください。",
  },
});

function ResultForm({ ladder }: LadderProps) {
  const words = useWords();
  const common = useCommonWords();
  const read = useSheetReader();
  const action = useAction();
  const { rules } = ladder;
  const draft = useDraft<Sheet>(draftKey("result", ladder.id), blankSheet(rules));
  const sheet = { ...draft.value, games: rules.match.games ?? draft.value.games };
  const roomName = useNameIn(rules.tier_rooms);
  const tier_room = rules.tier_rooms.find(({ id }) => id === sheet.tierRoom)?.id;

  const submit = async () => {
    const body = { ...read(sheet), tier_room, id: idOf(draft) };
    await api("POST", `${ladderPath(ladder.id)}/results`, { body }).catch((error: unknown) => {
      if (asApiError(error).code !== "id_conflict") throw error;
      draft.change({ id: null });
      refuse(null, words.earlier);
    });
    draft.drop();
    announce(words.recorded);
    navigate({ view: "result", ladder: ladder.id, recorded: body.id });
  };

  return (
    <Form action={action} submit={submit} class="card">
      <SheetFields
        {...{ ladder, sheet, action }}
        hint={rules.payout && words.stakes(`${rules.payout.stake} ${rules.payout.currency}`)}
        dateHint={words.dateHint}
        onChange={draft.change}
      />
      {rules.tier_rooms.length > 0 && (
        <div class="short-field">
          <SelectField
            label={common.tierRoom}
            name="tier_room"
            hint={words.roomHint}
            value={tier_room ?? ""}
            options={[
              ["", common.none],
              ...rules.tier_rooms.map(({ id }) => [id, roomName(id)] as const),
            ]}
            onValue={(tierRoom) => draft.change({ tierRoom })}
          />
        </div>
      )}
      <Submit label={words.submit}>
        {draft.edited && (
          <Button look="quiet" onClick={draft.drop}>
            {words.clear}
          </Button>
        )}
      </Submit>
    </Form>
  );
}

function Recorded({ ladder, id }: LadderProps & { id: string }) {
  const words = useWords();
  const route = `${ladderPath(ladder.id)}/matches/${encodeURIComponent(id)}`;
  const load = useLoad((signal) => api<Match>("GET", route, { signal }), [route]);
  return (
    <Card title={words.changes}>
      <Loaded load={load}>{(match) => <Seats match={match} ladder={ladder} />}</Loaded>
      <div class="row">
        <Link class="button primary" to={{ view: "result", ladder: ladder.id }}>
          {words.another}
        </Link>
        <Link class="button" to={{ view: "match", ladder: ladder.id, match: id }}>
          {words.correct}
        </Link>
      </div>
    </Card>
  );
}

export function EnterResult({ ladder }: LadderProps) {
  const words = useWords();
  const recorded = useQuery().get("recorded");
  return (
    <Page title={words.title} within={ladder.name} lead={words.lead}>
      {recorded === null ? (
        <ResultForm ladder={ladder} />
      ) : (
        <Recorded ladder={ladder} id={recorded} />
      )}
    </Page>
  );
}
