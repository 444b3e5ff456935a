import "./result.css";
import type { Ladder, Match, Seat } from "banzuke-client";
import { useFormat } from "banzuke-web/src/shared/format";
import { useLanguage } from "banzuke-web/src/shared/language";
import { Failure, useAction } from "../action";
import { Sanctions, useAccess } from "../lobby/access";
import { Grade, gradeAt, Name } from "../parts";
import type { Ranked } from "../ranked";
import { useWords } from "../words";
import { useResultWords } from "./words";

function Change({ by }: { by: number }) {
  return <b class={by > 0 ? "gain" : by < 0 ? "loss" : ""}>{useFormat().signed(by)}</b>;
}

function Receipt({ seat }: { seat: Seat }) {
  const words = useResultWords();
  const format = useFormat();
  const names: Record<string, string> = words.steps;
  return (
    <table class="receipt">
      <caption>{words.receipt}</caption>
      <tbody>
        {seat.receipt.map(({ step, amount, factor }) => (
          <tr key={step}>
            <th scope="row">
              {names[step] ?? step}{" "}
              {factor !== undefined && <span class="note">×{format.number(factor)}</span>}
            </th>
            <td class="number">
              <Change by={amount} />
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            {words.total}{" "}
            <span class="note">
              {seat.before} → {seat.after}
            </span>
          </th>
          <td class="number">
            <Change by={seat.change ?? 0} />
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

function Places({ match, own }: { match: Match; own: Seat | undefined }) {
  const words = useResultWords();
  const seats = [...match.players].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <table class="places">
      <caption class="unseen">{words.table}</caption>
      <thead>
        <tr>
          <th>{words.placeColumn}</th>
          <th>{words.player}</th>
          <th class="number">{words.score}</th>
          <th class="number">{words.change}</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat.player} class={seat === own ? "own" : ""}>
            <td>{(seat.rated && seat.place) || "–"}</td>
            <th scope="row">
              <Name of={seat} />
              {seat.exit && <small class="note">{words.exits[seat.exit]}</small>}
            </th>
            <td class="number">
              {seat.game_scores?.reduce((sum, score) => sum + score, 0)}
              <small class="note">{seat.game_scores?.join(" · ")}</small>
            </td>
            <td class="number">{seat.rated ? <Change by={seat.change ?? 0} /> : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ResultProps {
  ranked: Ranked;
  ladder: Ladder;
  match: Match;
  dismiss: () => void;
  watch: () => void;
}

export function Result({ ranked, ladder, match, dismiss, watch }: ResultProps) {
  const words = useResultWords();
  const { leaderboard } = useWords();
  const lang = useLanguage();
  const queueing = useAction();
  const access = useAccess(ranked);
  const viewers = ladder.rules?.replays?.visible_to ?? "hosts";
  const own = match.players.find(({ player }) => player === ranked.member.name);
  const rated = own?.rated && own.place !== null ? { ...own, place: own.place } : null;
  const reasons: Record<string, string> = words.reasons;
  const height = (points: number | null) => gradeAt(ladder, points ?? 0)?.from ?? 0;
  const climb = rated ? height(rated.after) - height(rated.before) : 0;
  const again = async () => {
    await ranked.client.joinQueue(ladder.id, { tier_room: match.tier_room });
    dismiss();
  };
  return (
    <>
      <Sanctions ladder={ladder} access={access} />
      <section class="panel outcome">
        <div class={`headline ${rated?.place === 1 ? "first" : ""}`}>
          <h2>{rated ? words.place(rated.place) : words.ended}</h2>
          {climb !== 0 && <span class="tag">{climb > 0 ? words.promoted : words.demoted}</span>}
          {rated && <Change by={rated.change ?? 0} />}
        </div>
        {match.reason && <p class="note">{reasons[match.reason]}</p>}
        {rated ? (
          <>
            <Grade ladder={ladder} points={rated.after ?? 0} grade={rated.grade_id} />
            <Receipt seat={rated} />
          </>
        ) : (
          <p>{words.unrated}</p>
        )}
      </section>
      <section class="panel">
        {match.replay_until && viewers !== "hosts" && (
          <button type="button" class="button" onClick={watch}>
            {words.watch}
          </button>
        )}
        <Places match={match} own={own} />
        <a class="button" href={ranked.page({ lang })}>
          {leaderboard}
        </a>
      </section>
      <div class="onward">
        <Failure of={queueing} />
        <div class="pair">
          <button type="button" class="button large" onClick={dismiss}>
            {words.lobby}
          </button>
          <button
            type="button"
            class="button large primary"
            disabled={queueing.busy || access?.queue.open === false}
            onClick={() => queueing.run(again)}
          >
            {words.again}
          </button>
        </div>
      </div>
    </>
  );
}
