#include "banzuke/formats/samples/headings.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/header.hpp"
#include "banzuke/formats/history/numbers.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::samples {
namespace {

using history::no_column;
using Words = std::span<const std::string_view>;

// Where a file has several of one list, the earliest is used.
constexpr auto score_words = std::to_array<std::string_view>(
    {"score", "point", "pt", "得点", "点数", "スコア", "持ち点", "ポイント"});
constexpr auto place_words = std::to_array<std::string_view>(
    {"place", "placement", "rank", "position", "finish", "順位", "着順"});
constexpr auto share_words = std::to_array<std::string_view>(
    {"share", "split", "fraction", "ratio", "配当率", "配分率", "分配率", "割合", "比率"});
constexpr auto amount_words = std::to_array<std::string_view>(
    {"payout",  "payment", "pay",  "paid",   "prize", "winning",  "reward", "get",
     "receive", "amount",  "配当", "配分",   "分配",  "払い戻し", "払戻",   "支払い",
     "支払",    "賞金",    "報酬", "取り分", "獲得",  "金額"});
constexpr auto percent_words = std::to_array<std::string_view>({"percentage", "percent", "pct"});
constexpr auto pot_words =
    std::to_array<std::string_view>({"pot", "potsize", "totalpot", "prizepool", "pool", "ポット",
                                     "賞金総額", "総額", "total", "合計"});
constexpr auto case_words = std::to_array<std::string_view>(
    {"case", "sample", "example", "scenario", "match", "game", "table", "ケース", "サンプル",
     "事例", "例", "試合", "対局", "id", "no", "番号"});
/// What may stand beside a word without changing it.
constexpr auto fillers = std::to_array<std::string_view>(
    {"players",    "player",  "seat", "place",  "final",      "expected",   "each",   "what",
     "percentage", "percent", "pct",  "amount", "coins",      "ofpot",      "number", "name",
     "for",        "of",      "id",   "no",     "プレイヤー", "プレーヤー", "人目",   "番号",
     "の",         "位",      "着",   "席",     "金",         "額"});

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Drops a unit in brackets, and spells `%` out so that it outlasts the other punctuation.
std::string key_of(std::string_view heading) {
  constexpr std::size_t longest = 200;
  std::string text = history::folded(heading.substr(0, longest));
  const bool is_percent = contains(text, "%") || contains(text, "percent");
  const std::size_t bracket = text.find_first_of("([", 1);
  if (bracket != std::string::npos &&
      text.find_first_of("0123456789", bracket) == std::string::npos) {
    text.resize(bracket);
  }
  return history::heading_key(text) + (is_percent ? "percent" : "");
}

/// Tells players apart, from 1, in keys such as `score2`, `p2score`, `2ndscore` and `scoreb`; 0
/// where it names none. Nothing if the key is not that word.
std::optional<int> player_in(std::string key, std::string_view word) {
  const std::size_t at = key.find(word);
  if (at == std::string::npos) return std::nullopt;
  const bool is_plural =
      key[at + word.size()] == 's' && !key.substr(at + word.size()).starts_with("seat");
  key.erase(at, word.size() + (is_plural ? 1 : 0));
  for (const std::string_view filler : fillers) {
    while (contains(key, filler)) key.erase(key.find(filler), filler.size());
  }
  if (key.empty()) return 0;
  if (key.size() == 1 && key[0] >= 'a' && key[0] <= 'j') return key[0] - 'a' + 1;
  std::string_view number = key;
  if (number.starts_with('p')) number.remove_prefix(1);
  for (const std::string_view ending : {"st", "nd", "rd", "th", "p"}) {
    if (number.ends_with(ending)) number.remove_suffix(ending.size());
  }
  const std::optional<int> player = history::plain_digits(number);
  return player ? std::optional(*player + 1) : std::nullopt;
}

struct Found {
  int player = 0;
  std::size_t column = 0;

  friend auto operator<=>(const Found&, const Found&) = default;
};

/// The columns of the first word that has any, in the order of their players.
std::vector<Found> find_columns(const std::vector<std::string>& keys, Words words) {
  std::vector<Found> found;
  for (const std::string_view word : words) {
    for (std::size_t column = 0; column < keys.size(); ++column) {
      if (const auto player = player_in(keys[column], word)) found.push_back({*player, column});
    }
    if (!found.empty()) break;
  }
  std::ranges::sort(found);
  // Beside numbered columns, a plain one is their total or their title.
  if (!found.empty() && found.back().player > 0) {
    std::erase_if(found, [](const Found& each) { return each.player == 0; });
  }
  return found;
}

std::size_t find_column(const std::vector<std::string>& keys, Words words) {
  const std::vector<Found> found = find_columns(keys, words);
  return found.empty() || found.front().player > 0 ? no_column : found.front().column;
}

std::vector<std::string> keys_of(const history::Row& row) {
  constexpr std::size_t widest_spreadsheet = 16'384;
  std::vector<std::string> keys(std::min(row.cells.size(), widest_spreadsheet));
  for (std::size_t column = 0; column < keys.size(); ++column) keys[column] = key_of(row[column]);
  return keys;
}

/// Each player's score must have one payout beside it.
Result<void> check_paired(const history::Row& header, const std::vector<Found>& scores,
                          const std::vector<Found>& payouts) {
  const auto fault = [&](const Found& found, const char* message) {
    return invalid(history::line_name(header.line) + ", column " + in_quotes(header[found.column]),
                   message);
  };
  for (const auto& [own, others] : {std::tie(scores, payouts), std::tie(payouts, scores)}) {
    const auto twice = std::ranges::adjacent_find(own, {}, &Found::player);
    // The same two plain headings for each player in turn pair up by their order.
    if (twice != own.end() && (twice->player > 0 || own.size() != others.size())) {
      return fault(*twice, "there are two columns of this name");
    }
    if (own.size() == 1 || others.size() == 1) continue;
    for (const Found& found : own) {
      if (std::ranges::binary_search(others, found.player, {}, &Found::player)) continue;
      return fault(found, &own == &scores ? "has no column of payouts to go with it"
                                          : "has no column of scores to go with it");
    }
  }
  return {};
}

}  // namespace

Result<Headings> recognise_headings(const history::Row& header) {
  const std::vector<std::string> keys = keys_of(header);
  Headings headings{.names = {header.cells.begin(), header.cells.end()}};
  std::vector<Found> scores = find_columns(keys, score_words);
  headings.by_place = scores.empty();
  if (headings.by_place) scores = find_columns(keys, place_words);
  std::vector<Found> payouts = find_columns(keys, share_words);
  if (!payouts.empty()) headings.unit = Unit::share;
  if (payouts.empty()) payouts = find_columns(keys, amount_words);
  if (payouts.empty()) payouts = find_columns(keys, percent_words);
  if (scores.empty() || payouts.empty()) {
    return invalid(history::line_name(header.line),
                   std::string("the header needs a column of ") +
                       (scores.empty() ? "scores" : "payouts") +
                       ". Samples have the columns scores and payouts; or score1, score2… and "
                       "payout1, payout2…; or case, score and payout");
  }
  BANZUKE_TRY(check_paired(header, scores, payouts));
  for (const Found& found : scores) headings.scores.push_back(found.column);
  for (const Found& found : payouts) headings.payouts.push_back(found.column);
  const std::string& payout_key = keys[headings.payouts.front()];
  if (contains(payout_key, "percent") || contains(payout_key, "pct")) headings.unit = Unit::percent;
  headings.pot = find_column(keys, pot_words);
  headings.case_id = find_column(keys, case_words);
  return headings;
}

std::size_t count_known_headings(const history::Row& row) {
  const std::vector<std::string> keys = keys_of(row);
  std::size_t known = 0;
  for (const Words words :
       std::initializer_list<Words>{score_words, place_words, share_words, amount_words,
                                    percent_words, pot_words, case_words}) {
    known += find_columns(keys, words).size();
  }
  return known;
}

}  // namespace banzuke::formats::samples
