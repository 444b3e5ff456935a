// What a ticket is doing, or how it ended.
import type { Ticket } from "banzuke-client";
import { translations } from "../../shared/language";

export const useTicketWords = translations({
  en: {
    checking: (accepted: number, of: number) => `Ready check: ${accepted} of ${of} accepted`,
    found: (time: string) => `A table is found. Its players have until ${time} to accept.`,
    refill: "Would substitute",
    latency: "Accepts a latency of",
    gone: "This ticket is no longer waiting.",
    matched: "It was matched.",
    reasons: {
      cancelled: "It was cancelled.",
      timeout: "It found no table in time.",
      "party-member-left": "A player left its party.",
      "party-expired": "Its party expired.",
      "insufficient-funds": "A player could not pay the stake.",
      "stake-raised": "The stake was raised.",
      archived: "The ladder was archived.",
      "no-longer-fits": "The rules changed, and it no longer fits them.",
      declined: "A player declined the ready check.",
      "not-ready": "A player did not answer the ready check in time.",
      banned: "A player was suspended or banned.",
      tournament: "It gave way to a player's tournament match.",
    } satisfies Record<NonNullable<Ticket["reason"]>, string>,
  },
  ja: {
    checking: (accepted, of) => `参加確認中：${of}人中${accepted}人が承諾`,
    found: (time) => `卓が見つかりました。${time} まで全員の承諾を待っています。`,
    refill: "代打も可",
    latency: "許容する遅延",
    gone: "このチケットはもう待機していません。",
    matched: "マッチしました。",
    reasons: {
      cancelled: "取り消されました。",
      timeout: "期限までに卓が見つかりませんでした。",
      "party-member-left": "パーティーのメンバーが抜けました。",
      "party-expired": "パーティーの期限が切れました。",
      "insufficient-funds": "参加費を支払えないプレイヤーがいました。",
      "stake-raised": "参加費が引き上げられました。",
      archived: "ラダーがアーカイブされました。",
      "no-longer-fits": "変更後のルールに合わなくなりました。",
      declined: "プレイヤーが参加確認を辞退しました。",
      "not-ready": "プレイヤーが期限までに参加確認に応じませんでした。",
      banned: "プレイヤーが参加停止または追放になりました。",
      tournament: "プレイヤーの大会の試合が始まるため、取り消されました。",
    },
  },
});
