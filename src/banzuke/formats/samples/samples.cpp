#include "banzuke/formats/samples/samples.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "banzuke/base/limits.hpp"
#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/ladder/literals.hpp"
#include "banzuke/formats/samples/exact_row.hpp"
#include "banzuke/payout/pattern.hpp"
#include "banzuke/payout/shares.hpp"

namespace banzuke::formats::samples {
namespace {

using history::line_name;

struct Sample {
  std::size_t line = 0;
  TiePattern pattern;
  /// Best place first.
  std::vector<Fraction> shares;
  /// One unit's part of the pot, for amounts. They may be the rounding of any row that is nearer.
  double slack = 0;
};

template <class Item, class Spell>
std::string listed(const std::vector<Item>& items, Spell spell) {
  constexpr std::size_t most = 12;
  std::string text;
  for (std::size_t at = 0; at < std::min(items.size(), most); ++at) {
    text += (at == 0 ? "" : ", ") + spell(items[at]);
  }
  return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

std::string listed(const std::vector<Fraction>& shares) {
  return listed(shares, ladder::format_exact);
}

Result<std::vector<int>> read_places(const Case& sample, bool by_place,
                                     history::NumberReader& numbers) {
  if (sample.scores.size() > limits::players_in_match) {
    return invalid("", fmt::format("has over {} players", limits::players_in_match));
  }
  std::vector<double> scores;
  for (const std::string& cell : sample.scores) {
    if (cell.empty()) return invalid("", "a player has a payout, and no score");
    if (by_place) {
      BANZUKE_ASSIGN(const int place, history::parse_place(cell));
      scores.push_back(-place);
    } else {
      BANZUKE_ASSIGN(scores.emplace_back(), numbers.read(cell));
    }
  }
  if (scores.size() < 2) {
    return invalid("",
                   "a sample needs two scores or more; where each player has a row, a column "
                   "\"case\" says which belong together");
  }
  if (scores.size() != sample.payouts.size()) {
    return invalid(
        "", fmt::format("has {} scores, and payouts for {}", scores.size(), sample.payouts.size()));
  }
  return places_by_score(scores);
}

class Deriver {
 public:
  Deriver(const Headings& headings, history::NumberReader numbers, const history::Options& options)
      : headings_(headings), numbers_(std::move(numbers)), mark_(options.decimal_mark) {}

  void add(const Case& text) {
    const Result<void> added = try_add(text);
    if (!added) faults_.emplace(text.line, added.error().message);
  }

  Derived finish() && {
    Derived derived;
    for (const auto& [pattern, alike] : by_pattern_) derived.table[pattern] = reconcile(alike);
    for (const auto& [line, note] : notes_) derived.notes.push_back(line_name(line) + ": " + note);
    if (!unchecked_lines_.empty()) {
      derived.notes.insert(
          derived.notes.begin(),
          fmt::format(
              "amounts without a pot are taken as parts of their own sum: line{} {}",
              unchecked_lines_.size() == 1 ? "" : "s",
              listed(unchecked_lines_, [](std::size_t line) { return std::to_string(line); })));
    }
    for (const auto& [line, fault] : faults_)
      derived.faults.push_back(invalid(line_name(line), fault));
    return derived;
  }

 private:
  Result<void> try_add(const Case& text) {
    BANZUKE_ASSIGN(const std::vector<int> places, read_places(text, headings_.by_place, numbers_));
    BANZUKE_ASSIGN(const Figures figures, read_figures(text, headings_.unit, mark_));
    BANZUKE_ASSIGN(const std::vector<Fraction> shares, exact_row(text, places, figures));
    if (shares != figures.shares) {
      const auto as_written = [](const std::string& cell) { return cell.empty() ? "0" : cell; };
      notes_.emplace(text.line, fmt::format("read {} as {}", listed(text.payouts, as_written),
                                            listed(shares)));
    }

    Sample sample{text.line, pattern_of(places), std::vector<Fraction>(shares.size())};
    for (std::size_t player = 0; player < places.size(); ++player) {
      const int place = places[player] - 1;
      std::fill_n(sample.shares.begin() + place, sample.pattern[place], shares[player]);
    }
    if (!std::ranges::is_sorted(sample.shares, std::ranges::greater{}, &Fraction::to_double)) {
      notes_.emplace(text.line, "warning: a worse place gets more than a better one");
    }
    // Numbers that add up to 100 may as well be percentages, and then they are exact.
    const bool may_be_percent = figures.kind == Kind::amounts_of_their_sum && figures.step == 0.01;
    if (figures.kind != Kind::shares && !may_be_percent) sample.slack = figures.step;
    if (figures.kind == Kind::amounts_of_their_sum && !may_be_percent)
      unchecked_lines_.push_back(text.line);
    by_pattern_[sample.pattern].push_back(std::move(sample));
    return {};
  }

  /// The most precise sample of a pattern gives its row, and the others must agree with it.
  std::vector<Fraction> reconcile(const std::vector<Sample>& alike) {
    const Sample& best = *std::ranges::min_element(alike, {}, &Sample::slack);
    for (const Sample& other : alike) {
      if (other.shares == best.shares) continue;
      const auto is_near = [&](Fraction a, Fraction b) {
        return std::abs(a.to_double() - b.to_double()) < 0.999 * other.slack;
      };
      if (other.slack > best.slack && std::ranges::equal(other.shares, best.shares, is_near)) {
        notes_.emplace(other.line,
                       fmt::format("read as the shares of line {}, rounded", best.line));
        continue;
      }
      faults_.emplace(
          other.line,
          fmt::format(
              "contradicts line {}: both have the pattern {}, and this pays {} where that pays {}",
              best.line, pattern_text(best.pattern), listed(other.shares), listed(best.shares)));
    }
    return best.shares;
  }

  const Headings& headings_;
  history::NumberReader numbers_;
  std::optional<history::DecimalMark> mark_;
  std::map<TiePattern, std::vector<Sample>> by_pattern_;
  std::vector<std::size_t> unchecked_lines_;
  std::multimap<std::size_t, std::string> notes_;
  std::map<std::size_t, std::string> faults_;
};

std::vector<std::size_t> used_columns(const Headings& headings) {
  std::vector<std::size_t> used{headings.pot, headings.case_id};
  used.insert(used.end(), headings.scores.begin(), headings.scores.end());
  used.insert(used.end(), headings.payouts.begin(), headings.payouts.end());
  return used;
}

Result<Headings> headings_of(const history::Header& header) {
  const std::vector<std::string>& names = header.names();
  BANZUKE_ASSIGN(Headings headings,
                 recognise_headings({header.line(), {names.begin(), names.end()}}));
  BANZUKE_TRY(header.check_map_is_used(used_columns(headings)));
  headings.names = header.headings();
  return headings;
}

std::string describe(const history::Sheet& sheet, const Headings& headings, const Cases& cases) {
  return fmt::format("{} sample{}; {}; one row a {}{}", cases.all.size(),
                     cases.all.size() == 1 ? "" : "s", sheet.format,
                     cases.one_row_a_player ? "player" : "sample",
                     sheet.header.describe_unused(used_columns(headings)));
}

}  // namespace

Result<Derived> derive_table(std::FILE* file, const history::Options& options) {
  const auto check = [](const history::Sheet& sheet) -> Result<void> {
    BANZUKE_TRY(headings_of(sheet.header));
    return {};
  };
  BANZUKE_ASSIGN(const auto sheet,
                 history::open_sheet(file, options, {count_known_headings, check}));
  BANZUKE_ASSIGN(const Headings headings, headings_of(sheet.header));
  BANZUKE_ASSIGN(const Cases cases, read_cases(sheet, headings));
  if (cases.all.empty()) return invalid("", "has no samples below its header");

  // A file that leaves the decimal mark open is searched once, and not again for every sample.
  const auto scan_scores = [&, searched = false](const auto& visit) mutable -> Result<void> {
    if (std::exchange(searched, true)) return invalid("", "needs --decimal too");
    for (const Case& sample : cases.all) {
      if (!std::ranges::all_of(sample.scores, visit)) break;
    }
    return {};
  };
  Deriver deriver(headings, {sheet, scan_scores, options.decimal_mark}, options);
  for (const Case& sample : cases.all) deriver.add(sample);
  Derived derived = std::move(deriver).finish();
  if (derived.table.size() > most_payout_rows) {
    return Error{
        ErrorCode::too_large, "",
        fmt::format("has over {} patterns, which is the most in a ladder", most_payout_rows)};
  }
  derived.description = describe(sheet, headings, cases);
  return derived;
}

}  // namespace banzuke::formats::samples
