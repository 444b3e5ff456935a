import type { ComponentChildren } from "preact";
import { translations } from "../../shared/language";
import { Link } from "../../shared/route";
import { Loaded } from "../../shared/states";
import { Refusal } from "../kit/action";
import { Button } from "../kit/form";
import { LadderSiteLink, Page } from "../kit/layout";
import type { LadderProps } from "../workspace";
import { Faults } from "./editor";
import { type RulesFile, useRulesFile, writeRules } from "./file";
import { useReview } from "./review";
import { withKey, withoutKey } from "./toml-edit";

const useWords = translations({
  en: {
    title: "Rules",
    rules: "Editor",
    history: "History",
    compare: "Compare",
    site: "As players see them",
    archive: {
      label: "Archive",
      title: "Archive this ladder?",
      lead: "It stops taking new tickets, rooms and results. Its boards and history stay, and you can reopen it.",
    },
    reopen: {
      label: "Reopen",
      title: "Reopen this ladder?",
      lead: "It takes tickets, rooms and results again.",
    },
  },
  ja: {
    title: "ルール",
    rules: "エディター",
    history: "履歴",
    compare: "比較",
    site: "公開ページ",
    archive: {
      label: "アーカイブ",
      title: "このラダーをアーカイブしますか？",
      lead: "新しいチケット、ルーム、結果の受け付けを止めます。ランキングと履歴は残り、後から再開できます。",
    },
    reopen: {
      label: "再開",
      title: "このラダーを再開しますか？",
      lead: "チケット、ルーム、結果の受け付けを再開します。",
    },
  },
});

interface FrameProps extends LadderProps {
  tab: "rules" | "history" | "compare";
  children: (current: RulesFile, reload: () => void) => ComponentChildren;
}

/** The heading and tabs of the rules, with archiving and reopening. */
export function RulesFrame({ ladder, tab, children }: FrameProps) {
  const words = useWords();
  const file = useRulesFile(ladder.id);
  const { action, propose, dialog } = useReview(ladder, file.reload);
  const toggle = words[ladder.archived ? "reopen" : "archive"];
  const flip = (current: RulesFile) => {
    const { text } = current;
    // A file needs at least one key, so "false" stays where it would be the only one.
    const without = withoutKey(text, ["archived"]);
    const flipped =
      ladder.archived && without.includes("=")
        ? without
        : withKey(text, ["archived"], String(!ladder.archived));
    propose({ ...toggle, write: (dryRun) => writeRules(ladder.id, current, flipped, dryRun) });
  };
  const current = file.data;
  const tools = (
    <>
      <LadderSiteLink ladder={ladder} query={{ view: "rules" }}>
        {words.site}
      </LadderSiteLink>
      {current && (
        <Button busy={action.busy} onClick={() => flip(current)}>
          {toggle.label}
        </Button>
      )}
    </>
  );
  return (
    <Page title={words.title} within={ladder.name} tools={tools}>
      <Refusal error={action.error} />
      <Faults faults={action.error?.faults ?? []} />
      <nav class="tabs" aria-label={words.title}>
        {(["rules", "history", "compare"] as const).map((view) => (
          <Link key={view} to={{ view, ladder: ladder.id }} current={view === tab}>
            {words[view]}
          </Link>
        ))}
      </nav>
      <Loaded load={file}>{(loaded) => children(loaded, file.reload)}</Loaded>
      {dialog}
    </Page>
  );
}
