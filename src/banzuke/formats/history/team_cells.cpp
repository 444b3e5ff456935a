#include "banzuke/formats/history/team_cells.hpp"

#include <algorithm>
#include <deque>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// The last two are common within one name: `Carlsen, Magnus`, or a clan's tag and a `|`.
constexpr auto usual_signs = std::to_array<std::string_view>(
    {"&", "+", "/", ";", " and ", "、", "＆", "＋", "／", ",", "|"});

constexpr std::size_t most_cells_weighed = 20'000;
constexpr std::size_t most_bytes_weighed = std::size_t{4} << 20;

/// Leaves a part whole if the sign has nothing on one side, as in `C++`.
void split_each(std::vector<std::string_view>& parts, std::string_view sign) {
  const std::size_t wholes = parts.size();
  for (std::size_t index = 0; index < wholes; ++index) {
    const std::string_view whole = parts[index];
    const std::size_t first = parts.size();
    std::string_view rest = whole;
    for (std::size_t at = 0; (at = rest.find(sign)) != std::string_view::npos;) {
      parts.push_back(trimmed(rest.substr(0, at)));
      rest.remove_prefix(at + sign.size());
    }
    parts.push_back(trimmed(rest));
    if (std::ranges::any_of(std::span(parts).subspan(first), &std::string_view::empty)) {
      parts.resize(first);
      parts.push_back(whole);
    }
  }
  parts.erase(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(wholes));
}

/// Text that is kept from a spreadsheet by a `'`, or would have to be, is one name.
bool is_guarded(std::string_view cell) { return cell.starts_with('\'') || cell.starts_with('='); }

struct Evidence {
  /// Of the different cells, those that the sign would split.
  std::size_t split = 0;
  /// Of those, the ones whose every part also plays alone or with someone else.
  std::size_t regrouped = 0;
  std::size_t members = 0;
  /// Members who stand first in one cell, and later in another.
  std::size_t swapped = 0;
};

Evidence weigh(const std::deque<std::string>& cells, std::string_view sign) {
  struct Member {
    int cells = 0;
    bool first = false;
    bool later = false;
  };
  boost::unordered_flat_map<std::string_view, Member> members;
  std::vector<std::vector<std::string_view>> teams;
  for (const std::string& cell : cells) {
    std::vector<std::string_view> parts{cell};
    if (!is_guarded(cell)) split_each(parts, sign);
    for (std::size_t index = 0; index < parts.size(); ++index) {
      Member& member = members[parts[index]];
      ++member.cells;
      if (parts.size() > 1) (index == 0 ? member.first : member.later) = true;
    }
    if (parts.size() > 1) teams.push_back(std::move(parts));
  }
  Evidence evidence{.split = teams.size()};
  const auto plays_elsewhere = [&](std::string_view part) { return members[part].cells > 1; };
  for (const auto& team : teams) evidence.regrouped += std::ranges::all_of(team, plays_elsewhere);
  for (const auto& [name, member] : members) {
    evidence.members += member.first || member.later;
    evidence.swapped += member.first && member.later;
  }
  return evidence;
}

bool is_headed_as_a_team(std::string_view heading) {
  const std::string key = heading_key(heading);
  const auto has = [&](const char* word) { return key.find(word) != std::string::npos; };
  return has("players") || has("members") || has("winners") || has("side") ||
         ((has("team") || has("チーム")) && !has("player"));
}

}  // namespace

TeamCells::TeamCells(const Table& table, const std::string& stated)
    : table_(table), settled_(!stated.empty()) {
  if (settled_ && stated != "none") separators_.push_back(stated);
  watch_for(settled_ ? separators_
                     : std::vector<std::string>(usual_signs.begin(), usual_signs.end()));
}

void TeamCells::watch_for(const std::vector<std::string>& signs) {
  ends_a_sign_.fill(false);
  ends_a_sign_[list_separator] = true;
  for (const std::string& sign : signs)
    ends_a_sign_[static_cast<unsigned char>(sign.back())] = true;
}

Result<void> TeamCells::split(std::string_view cell, std::vector<std::string_view>& parts) {
  parts.assign(1, cell);
  if (cell.ends_with(list_separator)) {
    parts[0].remove_suffix(1);
    split_each(parts, {&list_separator, 1});
    return {};
  }
  if (is_guarded(cell)) return {};
  const auto is_in_cell = [&](std::string_view sign) {
    return cell.find(sign) != std::string::npos;
  };
  if (!settled_ && std::ranges::any_of(usual_signs, is_in_cell)) BANZUKE_TRY(settle(cell));
  for (const std::string& separator : separators_) split_each(parts, separator);
  return {};
}

Result<void> TeamCells::settle(std::string_view open_cell) {
  std::vector<std::size_t> columns;
  for (const Side& side : table_.columns.sides) {
    columns.insert(columns.end(), side.players.begin(), side.players.end());
  }
  if (columns.empty()) columns.push_back(table_.columns.first_player());

  std::deque<std::string> cells;
  boost::unordered_flat_set<std::string_view> seen;
  std::size_t bytes = 0;
  const auto note = [&](std::string_view cell) {
    if (!seen.contains(cell)) {
      seen.insert(cells.emplace_back(cell));
      bytes += cell.size();
    }
    return cells.size() < most_cells_weighed && bytes < most_bytes_weighed;
  };
  note(open_cell);
  BANZUKE_TRY(table_.scan(columns, note));

  const bool headed_as_team = is_headed_as_a_team(table_.header.names()[columns[0]]);
  for (const std::string_view sign : usual_signs) {
    const auto has_sign = [&](const std::string& cell) {
      return cell.find(sign) != std::string::npos;
    };
    if (std::ranges::none_of(cells, has_sign)) continue;
    const Evidence evidence = weigh(cells, sign);
    bool joins = 2 * evidence.split > cells.size() || 2 * evidence.regrouped > evidence.split;
    if (sign == "," || sign == "|") {
      joins &= separators_.empty() && (headed_as_team || 4 * evidence.swapped >= evidence.members);
    }
    if (joins) separators_.emplace_back(sign);
    if (!joins && evidence.split > 0 && kept_whole_.empty()) kept_whole_ = sign;
  }
  settled_ = true;
  watch_for(separators_);
  return {};
}

std::string TeamCells::describe() const {
  std::string text;
  for (const std::string& sign : separators_) {
    text += (text.empty() ? "; team-mates are joined by " : " or ") + in_quotes(sign);
  }
  if (!kept_whole_.empty()) {
    text +=
        "; a name with " + in_quotes(kept_whole_) + " is one player (--team-separator splits it)";
  }
  return text;
}

}  // namespace banzuke::formats::history
