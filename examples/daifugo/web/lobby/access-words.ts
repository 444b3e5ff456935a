import { translations } from "banzuke-web/src/shared/language";

export const useAccessWords = translations({
  en: {
    space: " ",
    warned: "This is a warning.",
    strikes: (count: number) =>
      `You have ${count === 1 ? "1 strike" : `${count} strikes`} for leaving sets.`,
    limit: (count: number) => `At ${count}, you are suspended.`,
    fades: (time: string) => `The oldest fades on ${time}.`,
    barredUntil: (time: string) => `You are suspended until ${time}.`,
    barred: "You are banned for good.",
    reason: (text: string) => `Reason: ${text}`,
    cooling: (time: string) => `You did not accept a table, so you cannot queue until ${time}.`,
    tierRooms: "Tier rooms",
    enter: "Enter",
    enterRoom: (name: string) => `Enter ${name}`,
    needsGrade: (grade: string, points: number) =>
      `Needs ${grade}${points > 0 ? ` (${points} more pts)` : ""}`,
    outgrown: (grade: string) => `Only up to ${grade}`,
    needsPlacement: (sets: number) => `Play ${sets} more in placement`,
    needsPlan: (plan: string) => `Needs the ${plan} plan`,
  },
  ja: {
    space: "",
    warned: "警告です。",
    strikes: (count) => `途中退出による違反点が${count}点あります。`,
    limit: (count) => `${count}点で参加停止になります。`,
    fades: (time) => `最も古いものは${time}に消えます。`,
    barredUntil: (time) => `${time}まで参加停止です。`,
    barred: "無期限の参加禁止です。",
    reason: (text) => `理由：${text}`,
    cooling: (time) => `対戦を承諾しなかったため、${time}まで待合室に入れません。`,
    tierRooms: "段位別の部屋",
    enter: "入室",
    enterRoom: (name) => `${name}に入室`,
    needsGrade: (grade, points) => `${grade}以上${points > 0 ? `（あと${points}pt）` : ""}`,
    outgrown: (grade) => `${grade}まで`,
    needsPlacement: (sets) => `認定戦があと${sets}戦`,
    needsPlan: (plan) => `${plan}プランが必要`,
  },
});
