#include "banzuke/service/import/plan.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include <fmt/format.h>

#include "banzuke/base/text.hpp"
#include "banzuke/service/import/alignment.hpp"

namespace banzuke::service {
namespace {

constexpr std::size_t few = 2;
constexpr const char* another_file = "if this is another file, give it a name with --source";

/// Such as `2026-03-01T00:00:00Z: ann 3, bob 1`, or `ann #1, bob #2`.
std::string in_brief(const Report& report, bool with_date) {
  constexpr std::size_t most_shown = 8;
  std::string text =
      with_date && report.played_at ? formats::format_instant(*report.played_at) + ": " : "";
  for (const SeatReport& seat :
       std::span(report.seats).first(std::min(report.seats.size(), most_shown))) {
    text += (&seat == report.seats.data() ? "" : ", ") + seat.player;
    if (seat.place) text += fmt::format(" #{}", *seat.place);
    if (seat.score) text += fmt::format(" {}", *seat.score);
    if (seat.game_scores) text += fmt::format(" [{}]", fmt::join(*seat.game_scores, " "));
    if (seat.exit != Exit::none) text += fmt::format(" ({})", name_of(seat.exit));
  }
  return report.seats.size() > most_shown ? text + ", ..." : text;
}

Error conflict(std::size_t line, std::string message) {
  return {ErrorCode::id_conflict, line > 0 ? fmt::format("line {}", line) : "", std::move(message)};
}

class Planner {
 public:
  Planner(std::vector<FileMatch>& file, const LadderMatches& ladder, const Rules& rules,
          const ImportRequest& request)
      : file_(file),
        ladder_(ladder),
        request_(request),
        likeness_(rules, !file.empty() && file.front().report.played_at),
        undated_(rules, false),
        paired_(file.size()) {
    for (const LadderMatch& match : ladder.matches) {
      by_id_.emplace(match.report.id, &match);
      if (!match.source.empty()) sources_[match.source].matches.push_back(&match);
    }
    std::unordered_set<std::string_view> ids{""};
    trusts_ids_ = std::ranges::all_of(
        file, [&](const FileMatch& row) { return ids.insert(row.report.id).second; });
  }

  Result<Plan> run() && {
    if (const auto named = sources_.find(request_.source); named != sources_.end())
      named->second.is_the_files = true;
    BANZUKE_TRY(pair_by_id());
    for (auto& [name, source] : sources_) {
      if (source.is_the_files || (request_.source.empty() && number_of_source(name) > 0))
        pair_by_content(source);
    }
    if (likeness_.has_dates()) pair_withdrawn();
    plan_.report.source = source_for_new_rows();
    BANZUKE_TRY(name_new_rows());
    decide_rows();
    decide_the_rest();
    BANZUKE_TRY(request_.sync ? check_sync() : check_only_grown());
    BANZUKE_TRY(check_not_doubled());
    warn();
    return std::move(plan_);
  }

 private:
  struct Source {
    std::vector<const LadderMatch*> matches;
    /// The file is a version of this source.
    bool is_the_files = false;
    /// How many of its matches a sync would void, or turn into quite other ones.
    std::size_t lost = 0;
  };

  void pair(std::size_t row, const LadderMatch& match) {
    paired_[row] = &match;
    claimed_.insert(&match);
  }

  [[nodiscard]] bool may_change(const LadderMatch& match) const {
    return !match.source.empty() && (request_.source.empty() || request_.source == match.source);
  }

  /// Whether the row can be taken for the same game.
  [[nodiscard]] bool resembles(const Report& was, const Report& now) const {
    return likeness_.has_dates() ? likeness_.same_date(was, now) && Likeness::same_players(was, now)
                                 : likeness_.same(was, now);
  }

  Result<void> pair_by_id() {
    for (std::size_t row = 0; row < file_.size(); ++row) {
      const auto& [report, line] = file_[row];
      const auto found = by_id_.find(report.id);
      if (found == by_id_.end() || claimed_.contains(found->second)) continue;
      const LadderMatch& match = *found->second;
      const bool is_same = likeness_.same(match.report, report);
      if (!trusts_ids_ && (!is_same || match.withdrawn)) continue;
      if (may_change(match)) {
        sources_[match.source].is_the_files = true;
      } else if (!is_same || match.withdrawn) {
        return conflict(line, fmt::format("the ladder has another match {} ({}), which is not from "
                                          "this file; a name with --source keeps their ids apart",
                                          in_quotes(report.id), in_brief(match.report, true)));
      }
      pair(row, match);
    }
    return {};
  }

  void pair_by_content(Source& source) {
    // Ids that are all new say more than results that happen to be equal.
    if (trusts_ids_ && !likeness_.has_dates() && !source.is_the_files) return;
    std::vector<const LadderMatch*> matches;
    for (const LadderMatch* match : source.matches) {
      if (!match->withdrawn && !claimed_.contains(match) &&
          (!trusts_ids_ || match->id_is_made_up()))
        matches.push_back(match);
    }
    if (matches.empty()) return;
    std::vector<std::size_t> places;
    std::vector<const Report*> rows;
    for (std::size_t row = 0; row < file_.size(); ++row) {
      if (paired_[row] != nullptr) continue;
      places.push_back(row);
      rows.push_back(&file_[row].report);
    }
    const std::vector<const LadderMatch*> aligned = align(matches, rows, likeness_);
    std::size_t shared = 0;
    for (std::size_t at = 0; at < rows.size(); ++at)
      shared += aligned[at] != nullptr && resembles(aligned[at]->report, *rows[at]) ? 1 : 0;
    // Without dates, any two files of one club share a few results.
    source.is_the_files |= shared > 0 && (likeness_.has_dates() ||
                                          2 * shared >= std::min(matches.size(), rows.size()));
    if (!source.is_the_files) return;
    goes_by_order_ = !likeness_.has_dates();
    for (std::size_t at = 0; at < rows.size(); ++at) {
      if (aligned[at] != nullptr) pair(places[at], *aligned[at]);
    }
  }

  /// A row that is put back takes its old place in the history.
  void pair_withdrawn() {
    std::unordered_multimap<std::size_t, const LadderMatch*> withdrawn;
    for (const LadderMatch& match : ladder_.matches) {
      if (match.withdrawn && sources_[match.source].is_the_files && !claimed_.contains(&match) &&
          (!trusts_ids_ || match.id_is_made_up())) {
        withdrawn.emplace(likeness_.result(match.report), &match);
      }
    }
    for (std::size_t row = 0; row < file_.size() && !withdrawn.empty(); ++row) {
      const auto found = withdrawn.find(likeness_.result(file_[row].report));
      if (paired_[row] == nullptr && found != withdrawn.end())
        pair(row, *withdrawn.extract(found).mapped());
    }
  }

  [[nodiscard]] std::string source_for_new_rows() const {
    if (!request_.source.empty()) return request_.source;
    const auto last = std::find_if(paired_.rbegin(), paired_.rend(), [&](const LadderMatch* match) {
      return match != nullptr && may_change(*match);
    });
    if (last != paired_.rend()) return (*last)->source;
    std::size_t highest = 0;
    for (const auto& [name, source] : sources_) highest = std::max(highest, number_of_source(name));
    return unnamed_source(highest + 1);
  }

  Result<void> name_new_rows() {
    std::unordered_set<std::string> used{""};
    const auto take = [&](const std::string& id) {
      return !by_id_.contains(id) && !ladder_.live_ids.contains(id) && used.insert(id).second;
    };
    std::vector<Report*> nameless;
    for (std::size_t row = 0; row < file_.size(); ++row) {
      auto& [report, line] = file_[row];
      if (paired_[row] != nullptr || take(report.id)) continue;
      if (trusts_ids_)
        return conflict(line, "the match " + in_quotes(report.id) + " is being played");
      nameless.push_back(&report);
    }
    const auto first = by_id_.find(made_up_id(plan_.report.source, 1));
    if (!nameless.empty() && first != by_id_.end() && first->second->source.empty()) {
      return conflict(
          0,
          fmt::format(
              "the ladder has copies of the matches of {}, which cannot be told from new rows "
              "without ids. Import into the ladder that they were copied from, and copy again; {}",
              plan_.report.source, another_file));
    }
    std::size_t number = 0;
    for (Report* report : nameless) {
      while (!take(report->id = made_up_id(plan_.report.source, ++number))) {
      }
    }
    return {};
  }

  void note(Fate fate, const LadderMatch* match, const FileMatch* row) {
    if (!plan_.report.count(fate)) return;
    const bool dates = likeness_.has_dates();
    plan_.report.list({fate, match != nullptr ? match->report.id : row->report.id,
                       row != nullptr ? row->line : 0,
                       match == nullptr   ? ""
                       : match->withdrawn ? "voided by a sync"
                                          : in_brief(match->report, dates),
                       row != nullptr ? in_brief(row->report, dates) : ""});
  }

  void decide_rows() {
    for (std::size_t at = 0; at < file_.size(); ++at) {
      FileMatch& row = file_[at];
      const LadderMatch* match = paired_[at];
      if (match == nullptr) {
        plan_.added.push_back(&row);
        note(Fate::added, nullptr, &row);
        continue;
      }
      late_ = plan_.added.size();
      if (!match->withdrawn && likeness_.same(match->report, row.report)) {
        note(Fate::unchanged, match, &row);
      } else if (match->overruled) {
        note(Fate::kept, match, &row);
      } else {
        plan_.edits.push_back({match, &row});
        note(Fate::amended, match, &row);
        const bool stays_itself = likeness_.has_dates()
                                      ? likeness_.same_date(match->report, row.report)
                                      : Likeness::same_players(match->report, row.report);
        sources_[match->source].lost += stays_itself ? 0 : 1;
      }
    }
  }

  void decide_the_rest() {
    for (auto& [name, source] : sources_) {
      if (!source.is_the_files) continue;
      for (const LadderMatch* match : source.matches) {
        if (match->withdrawn || claimed_.contains(match)) continue;
        if (match->overruled) {
          if (match->rewritten) note(Fate::kept, match, nullptr);
          continue;
        }
        note(request_.sync ? Fate::voided : Fate::missing, match, nullptr);
        if (request_.sync) plan_.edits.push_back({match});
        ++source.lost;
      }
    }
  }

  [[nodiscard]] Result<void> check_only_grown() const {
    if (!plan_.edits.empty()) {
      const auto& first =
          *std::ranges::find(plan_.report.changes, Fate::amended, &ImportReport::Change::fate);
      return conflict(
          first.line,
          fmt::format("the match {} is on the ladder as ({}), and in the file as ({}). Rows "
                      "that differ: {}. --sync corrects them; {}",
                      in_quotes(first.id), first.was, first.now, plan_.edits.size(), another_file));
    }
    if (!goes_by_order_ || (plan_.report[Fate::missing] == 0 && late_ == 0)) return {};
    return conflict(0,
                    fmt::format("with no dates or ids, the file cannot be told from an edit of {}, "
                                "whose results it shares. --sync takes it for one; {}",
                                plan_.report.source, another_file));
  }

  /// A file that covers one month does not say that the others never happened.
  [[nodiscard]] std::size_t voided_outside_dates(const std::string& source) const {
    if (!likeness_.has_dates()) return 0;
    const auto [first, last] = std::ranges::minmax_element(
        file_, {}, [](const FileMatch& row) { return row.report.played_at; });
    return std::ranges::count_if(plan_.edits, [&, from = first->report.played_at,
                                               to = last->report.played_at](const auto& edit) {
      const auto& [match, row] = edit;
      return row == nullptr && match->source == source &&
             (match->report.played_at < from || match->report.played_at > to);
    });
  }

  /// How many of the new rows the source seems to have, or 0 if no more than chance would give.
  [[nodiscard]] std::size_t repeated_from(const Source& source) const {
    constexpr std::size_t fewest_by_order = 12;
    const auto& added = plan_.added;
    std::unordered_set<std::size_t> results;
    std::size_t in_order = 0;
    const std::size_t most = std::min(added.size(), source.matches.size());
    for (std::size_t at = 0; at < source.matches.size() && most > 0; ++at) {
      const LadderMatch& match = *source.matches[at];
      if (match.withdrawn) continue;
      if (likeness_.has_dates()) results.insert(likeness_.result(match.report));
      if (at < most && undated_.same(match.report, added[at]->report)) ++in_order;
    }
    // Its dates or its ids may all have been rewritten.
    if (most >= fewest_by_order && 10 * in_order >= 9 * most) return in_order;
    if (results.empty()) return 0;
    const std::size_t same = std::ranges::count_if(added, [&](const FileMatch* row) {
      return results.contains(likeness_.result(row->report));
    });
    return same > few && 2 * same > most ? same : 0;
  }

  [[nodiscard]] Result<void> check_not_doubled() {
    for (const auto& [name, source] : sources_) {
      const std::size_t repeated = source.is_the_files ? 0 : repeated_from(source);
      if (repeated == 0) continue;
      const std::string finding = fmt::format(
          "{} of the new matches seem to be on the ladder already, from {}", repeated, name);
      if (request_.source.empty()) {
        return conflict(
            0, fmt::format(
                   "{}. If this is that file, give --source {}, with --sync if it was edited; {}",
                   finding, name, another_file));
      }
      plan_.report.warnings.push_back(finding);
    }
    return {};
  }

  [[nodiscard]] Result<void> check_sync() const {
    if (!request_.source.empty()) return {};
    for (const auto& [name, source] : sources_) {
      const auto standing = static_cast<std::size_t>(
          std::ranges::count(source.matches, false, &LadderMatch::withdrawn));
      if (source.lost <= few || (2 * source.lost <= standing && voided_outside_dates(name) <= few))
        continue;
      return conflict(
          0, fmt::format("this would void or replace {0} of the {1} matches of {2}. If the file "
                         "takes its place, say so with --source {2}; {3}",
                         source.lost, standing, name, another_file));
    }
    return {};
  }

  void warn() {
    std::vector<std::string>& warnings = plan_.report.warnings;
    if (late_ > 0) {
      warnings.push_back(fmt::format(
          "new matches that come before imported ones, and are rated after them: {}", late_));
    }
    if (request_.sync && !sources_.empty() && !sources_.contains(plan_.report.source)) {
      warnings.emplace_back(
          "the file is no version of one that was imported before, so --sync has nothing to "
          "correct");
    }
  }

  std::vector<FileMatch>& file_;
  const LadderMatches& ladder_;
  const ImportRequest& request_;
  Likeness likeness_;
  Likeness undated_;
  /// Every row has an id of its own.
  bool trusts_ids_ = false;
  /// Rows were paired with nothing but their order and their results to go by.
  bool goes_by_order_ = false;
  std::unordered_map<std::string_view, const LadderMatch*> by_id_;
  std::map<std::string, Source> sources_;
  /// By row.
  std::vector<const LadderMatch*> paired_;
  std::unordered_set<const LadderMatch*> claimed_;
  std::size_t late_ = 0;
  Plan plan_;
};

}  // namespace

Result<Plan> make_plan(std::vector<FileMatch>& file, const LadderMatches& ladder,
                       const Rules& rules, const ImportRequest& request) {
  return Planner(file, ladder, rules, request).run();
}

}  // namespace banzuke::service
