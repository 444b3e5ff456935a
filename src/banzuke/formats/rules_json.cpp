#include "banzuke/formats/rules_json.hpp"

#include <array>

#include "banzuke/formats/ladder/literals.hpp"
#include "banzuke/formats/report_json.hpp"
#include "banzuke/leaderboard/board.hpp"
#include "banzuke/pairing/round.hpp"
#include "banzuke/payout/pattern.hpp"

namespace banzuke::formats {
namespace {

using ladder::format_exact;

/// A list of objects, whose members `write_members` writes.
template <class Rows, class WriteMembers>
void write_rows(JsonWriter& json, const Rows& rows, const WriteMembers& write_members) {
  json.begin_array();
  for (const auto& row : rows) {
    json.begin_object();
    write_members(row);
    json.end_object();
  }
  json.end_array();
}

void write(JsonWriter& json, const Translations& names) {
  json.begin_object();
  for (const auto& [language, name] : names) json.any_key(language).value(name);
  json.end_object();
}

void write(JsonWriter& json, const std::vector<Fraction>& fractions) {
  json.begin_array();
  for (const Fraction fraction : fractions) json.value(format_exact(fraction));
  json.end_array();
}

void write(JsonWriter& json, Range range) {
  json.begin_object().field("min", range.min).field("max", range.max).end_object();
}

void write(JsonWriter& json, const MatchRules& match) {
  write(json.begin_object().key("sides"), match.sides);
  write(json.key("side_size"), match.side_size);
  json.field("games", match.games).field("draws", match.draws);
  json.field("reported_by", match.reported_by == ReportedBy::host ? "host" : "players");
  json.field("min_duration_s", to_seconds(match.min_duration)).end_object();
}

void write(JsonWriter& json, const SkillRules& skill) {
  json.begin_object().field("model", name_of(skill.model));
  json.field("start", skill.start).field("floor", skill.floor);
  const auto* elo = std::get_if<rating::Elo>(&skill.model);
  const bool one_k = elo != nullptr && skill.k.empty();
  write_rows(json.key("k"), one_k ? std::vector<KRow>{{.k = elo->k}} : skill.k,
             [&](const KRow& row) {
               json.field("matches_below", row.matches_below);
               json.field("rating_below", row.rating_below).field("k", row.k);
             });
  json.end_object();
}

void write(JsonWriter& json, const GapRules& gap) {
  json.begin_object().field("per", gap.per).field("boost", format_exact(gap.boost));
  json.field("cap", format_exact(gap.cap)).end_object();
}

void write(JsonWriter& json, const RematchRules& rematch) {
  json.begin_object().field("within_s", to_seconds(rematch.within));
  json.field("until_waited_s", to_seconds(rematch.until_waited)).end_object();
}

void write(JsonWriter& json, const PairingRules& pairing) {
  write_rows(json.begin_object().key("rules"), pairing.rules, [&](const PairingRow& row) {
    json.field("alive_from", row.alive_from).field("shape", name_of(row.shape));
    json.field("no_repeat", row.no_repeat);
  });
  json.end_object();
}

void write(JsonWriter& json, const PayoutRules& payout) {
  json.begin_object().field("currency", payout.currency).field("stake", payout.stake);
  json.field("rake", format_exact(payout.rake));
  json.field("remainder", payout.remainder == Remainder::players ? "players" : "house");
  write_rows(json.key("shares"), payout.shares, [&](const auto& row) {
    write(json.field("pattern", pattern_text(row.first)).key("shares"), row.second);
  });
  json.end_object();
}

void write(JsonWriter& json, const ReadyCheckRules& check) {
  json.begin_object().field("within_s", to_seconds(check.within));
  json.field("cooldown_s", to_seconds(check.cooldown)).end_object();
}

void write(JsonWriter& json, Duration duration) { json.value(to_seconds(duration)); }

void write(JsonWriter& json, const SeasonRules& seasons) {
  const Reset& reset = seasons.reset;
  json.begin_object().field("months", seasons.months).field("reset", reset.hard ? "hard" : "soft");
  json.field("keep", format_exact(reset.hard ? Fraction{} : reset.keep))
      .field("toward", reset.toward);
  write_rows(json.field("currency", seasons.currency).key("prizes"), seasons.prizes,
             [&](const SeasonPrize& prize) {
               json.field("to_rank", prize.to_rank).field("amount", prize.amount);
               json.key("title").text_or_null(prize.title);
             });
  json.end_object();
}

void write(JsonWriter& json, const Decay& decay) {
  json.begin_object().field("points", decay.points).field("every_s", to_seconds(decay.every));
  json.field("floor", decay.floor).end_object();
}

void write(JsonWriter& json, const BanRules& bans) {
  json.begin_object().field("window_s", to_seconds(bans.window));
  json.field("disconnect", bans.disconnect).field("concede", bans.concede);
  json.field("warn_at", bans.warn_at)
      .field("suspend_at", bans.suspend_at)
      .field("ban_at", bans.ban_at);
  json.field("suspend_for_s", to_seconds(bans.suspend_for)).end_object();
}

void write(JsonWriter& json, const ReplayRules& replays) {
  constexpr std::array viewers{"anyone", "players", "hosts"};
  json.begin_object().field("keep_s", to_seconds(replays.keep));
  json.field("visible_to", viewers.at(static_cast<std::size_t>(replays.visible_to)));
  json.key("plan").text_or_null(replays.plan).end_object();
}

void write(JsonWriter& json, const PointsRules& points);
void write(JsonWriter& json, const InactivityRules& inactivity);

template <class Section>
void write(JsonWriter& json, const std::optional<Section>& section) {
  section ? write(json, *section) : void(json.null());
}

void write(JsonWriter& json, const PointsRules& points) {
  json.begin_object().key("by_place").array(points.by_place);
  write(json.field("start", points.start).field("floor", points.floor).key("gap"), points.gap);
  json.field("in_placement", format_exact(points.in_placement));
  json.field("against_placement", format_exact(points.against_placement));
  write(json.key("with_bots"), points.with_bots);
  write_rows(json.key("start_tiers"), points.start_tiers, [&](const StartTier& tier) {
    json.field("id", tier.id).field("points", tier.points);
  });
  json.end_object();
}

void write(JsonWriter& json, const InactivityRules& inactivity) {
  json.begin_object().field("after_s", to_seconds(inactivity.after));
  json.field("notice_s", to_seconds(inactivity.notice)).field("unlist", inactivity.unlist);
  write(json.key("decay"), inactivity.decay);
  json.end_object();
}

void write_access(JsonWriter& json, const Rules& rules) {
  write_rows(json.key("plans"), rules.plans, [&](const MemberPlan& plan) {
    write(json.field("id", plan.id).field("name", plan.name).key("names"), plan.names);
  });
  write_rows(json.key("tier_rooms"), rules.tier_rooms, [&](const TierRoom& room) {
    write(json.field("id", room.id).field("name", room.name).key("names"), room.names);
    json.field("from_grade", rules.grades[room.grades.min].id).key("to_grade");
    json.text_or_null(
        room.grades.max + 1 < std::ssize(rules.grades) ? rules.grades[room.grades.max].id : "");
    room.by_place.empty() ? json.key("by_place").null() : json.key("by_place").array(room.by_place);
    json.key("plan").text_or_null(room.plan);
  });
  write(json.key("replays"), rules.replays);
}

void write(JsonWriter& json, const LeaverRules& leavers) {
  json.begin_object().field("grace_s", to_seconds(leavers.grace));
  json.field("disconnect", leavers.disconnect == OnDisconnect::last ? "last" : "unrated");
  json.field("concede", leavers.concede == OnConcede::seat ? "seat" : "match");
  json.field("penalty", leavers.penalty).end_object();
}

void write(JsonWriter& json, const QueueRules& queue) {
  write_rows(json.begin_object().key("window"), queue.window, [&](const WindowStep& step) {
    json.field("after_s", to_seconds(step.after)).field("gap", step.gap);
  });
  json.field("placement_window", queue.placement_window);
  write(json.key("avoid_rematch"), queue.avoid_rematch);
  write_rows(json.key("bots"), queue.bots, [&](const BotStep& step) {
    json.field("after_s", to_seconds(step.after)).field("up_to", step.up_to);
  });
  json.field("short_handed_after_s", to_seconds(queue.short_handed_after));
  write(json.field("timeout_s", to_seconds(queue.timeout)).key("ready_check"), queue.ready_check);
  write_rows(json.key("regions").array(queue.regions).key("latency"), queue.latency,
             [&](const LatencyStep& step) {
               json.field("after_s", to_seconds(step.after)).field("ms", step.ms);
             });
  write_rows(json.key("attributes"), queue.attributes, [&](const Attribute& attribute) {
    json.field("id", attribute.id).key("values").array(attribute.values);
    write(json.key("prefer_for_s"), attribute.prefer_for);
  });
  write_rows(json.key("roles"), queue.roles,
             [&](const RoleRow& role) { json.field("id", role.id).field("seats", role.seats); });
  write(json.key("prefer_roles_for_s"), queue.prefer_roles_for);
  json.field("blocks", queue.blocks).field("refill", queue.refill);
  json.key("plan").text_or_null(queue.plan).end_object();
}

}  // namespace

void write_names_and_honours(JsonWriter& json, const Rules& rules) {
  write(json.key("names"), rules.names);
  write_rows(json.key("grades"), rules.grades, [&](const Grade& grade) {
    json.field("id", grade.id).field("name", grade.name).field("from", grade.from);
    write(json.key("color").text_or_null(grade.color).key("names"), grade.names);
  });
  write_rows(json.key("titles"), rules.titles, [&](const Title& title) {
    json.field("id", title.id).field("name", title.name).field("permanent", title.permanent);
    write(json.key("names"), title.names);
  });
}

void write_public_rules(JsonWriter& json, const Rules& rules) {
  write(json.begin_object().key("match"), rules.match);
  write(json.key("skill"), rules.skill);
  write(json.key("points"), rules.points);
  json.key("placement").begin_object().field("matches", rules.placement.matches);
  json.field("hide_grade", rules.placement.hide_grade).end_object();
  json.key("confidence").begin_object();
  write_rows(json.key("stars"), rules.confidence.stars, [&](const StarRow& star) {
    json.field("matches", star.matches).field("sigma", star.sigma);
  });
  write(json.end_object().key("leavers"), rules.leavers);
  json.key("leaderboard").begin_object().field("sort", name_of(rules.leaderboard.sort));
  json.field("min_matches", rules.leaderboard.min_matches);
  json.field("max_bots", rules.leaderboard.max_bots);
  json.field("min_opponents", rules.leaderboard.min_opponents).end_object();
  write(json.key("queue"), rules.queue);
  json.key("rooms").begin_object().field("rated_per_day", rules.rooms.rated_per_day);
  json.key("plan").text_or_null(rules.rooms.plan);
  const PassphraseRules& passphrase = rules.rooms.passphrase;
  json.key("passphrase").begin_object().field("max_length", passphrase.max_length);
  json.field("script", passphrase.script == Script::hiragana ? "hiragana" : "any")
      .end_object()
      .end_object();
  write(json.key("pairing"), rules.pairing);
  write(json.key("payout"), rules.payout);
  write(json.field("protected_matches", rules.protected_matches).key("seasons"), rules.seasons);
  write(json.key("inactivity"), rules.inactivity);
  write(json.key("bans"), rules.bans);
  json.field("collusion", rules.collusion.has_value());
  write_access(json, rules);
  json.end_object();
}

}  // namespace banzuke::formats
