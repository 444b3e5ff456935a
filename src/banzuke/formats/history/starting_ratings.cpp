#include "banzuke/formats/history/starting_ratings.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/cell_reader.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

struct BoardColumns {
  std::size_t player, name, rating, matches, wins, average_place, mu, sigma, volatility;

  [[nodiscard]] std::vector<std::size_t> numbers() const {
    return {rating, matches, wins, average_place, mu, sigma, volatility};
  }
  [[nodiscard]] std::vector<std::size_t> used() const {
    std::vector<std::size_t> all = numbers();
    all.insert(all.end(), {player, name});
    std::erase(all, no_column);
    return all;
  }
};

BoardColumns find_columns(const Header& header, const rating::SkillNames& skill) {
  const auto part = [&](std::string_view name) {
    if (name.empty()) return no_column;
    const std::string key(name);
    if (key == "rating") return header.find({"skillrating"});
    return header.find({"skill" + key, key, key == "deviation" ? "rd" : key});
  };
  BoardColumns columns{
      header.find({"player", "playerid", "id", "userid", "username", "user", "プレイヤー"}),
      header.find({"name", "playername", "displayname", "nickname", "名前"}),
      header.find({"rating", "startingrating", "elo", "mmr", "points", "レーティング", "レート"}),
      header.find(
          {"matches", "matchesplayed", "games", "gamesplayed", "played", "試合数", "対局数"}),
      header.find({"wins", "won", "勝利数", "勝数"}),
      header.find({"averageplace", "avgplace", "averagerank", "平均順位"}),
      part(skill.mu),
      part(skill.sigma),
      part(skill.volatility)};
  if (columns.player == no_column) columns.player = std::exchange(columns.name, no_column);
  // Other systems' Glicko boards have one rating, with its deviation beside it.
  if (skill.mu == "rating" && columns.mu == no_column && columns.sigma != no_column) {
    columns.mu = columns.rating;
  }
  return columns;
}

Result<void> check_header(const Header& header, const rating::SkillNames& skill) {
  const BoardColumns columns = find_columns(header, skill);
  const std::vector<std::size_t> used = columns.used();
  if (columns.player == no_column || used.size() < 2) {
    return invalid(line_name(header.line()),
                   "the header needs a column \"player\", and any of rating, matches, wins, "
                   "average_place and name. Name others with --columns, as in --columns "
                   "player=Spieler,rating=Wertung");
  }
  const bool has_sigma = header.find({"skillsigma", "sigma"}) != no_column;
  if (columns.mu != no_column && skill.sigma.empty() && has_sigma) {
    return invalid(header.cell_name(header.line(), columns.mu),
                   fmt::format("is a skill of another model than the ladder's; --columns ignore={} "
                               "leaves it out",
                               columns.mu + 1));
  }
  BANZUKE_TRY(header.check_map_is_used(used));
  return header.check_no_twins(used);
}

class BoardReader {
 public:
  BoardReader(CellReader& cells, const BoardColumns& columns, const rating::Model& model)
      : cells_(cells), columns_(columns), model_(model), names_(rating::skill_names(model)) {}

  Result<StartingRating> read_row() {
    StartingRating row{.line = cells_.line()};
    BANZUKE_TRY(cells_.read_text(columns_.player, cells_.text(columns_.player), row.player));
    if (const auto [first, is_new] = lines_.emplace(row.player, row.line); !is_new) {
      return cells_.fault(columns_.player, fmt::format("{} is on line {} too",
                                                       in_quotes(row.player), first->second));
    }
    if (const std::string_view name = cells_.text(columns_.name); !is_no_name(name)) {
      BANZUKE_TRY(cells_.read_text(columns_.name, name, row.name, limits::name_bytes));
      if (row.name == row.player) row.name.clear();
    }
    Adjustment& adjustment = row.body.adjustment;
    BANZUKE_ASSIGN(adjustment.rating, read_whole(columns_.rating, -limits::rating, limits::rating));
    BANZUKE_ASSIGN(adjustment.matches, read_whole(columns_.matches, 0, limits::matches));
    BANZUKE_ASSIGN(adjustment.wins, read_whole(columns_.wins, 0, limits::matches));
    BANZUKE_TRY(cells_.read_number(columns_.average_place, adjustment.average_place));
    BANZUKE_ASSIGN(adjustment.skill, read_skill());
    return row;
  }

  [[nodiscard]] Error located(const Error& refusal) const {
    std::string_view field = refusal.field;
    const bool in_skill = field.starts_with("skill.");
    if (in_skill) field.remove_prefix(field.find('.') + 1);
    const std::size_t column = in_skill                   ? column_of_part(field)
                               : field == "rating"        ? columns_.rating
                               : field == "matches"       ? columns_.matches
                               : field == "wins"          ? columns_.wins
                               : field == "average_place" ? columns_.average_place
                               : field == "name"          ? columns_.name
                               : field == "player"        ? columns_.player
                                                          : no_column;
    Error error = cells_.fault(column, column == no_column ? refusal.text() : refusal.message);
    error.code = refusal.code;
    return error;
  }

 private:
  [[nodiscard]] std::size_t column_of_part(std::string_view part) const {
    return part == names_.mu      ? columns_.mu
           : part == names_.sigma ? columns_.sigma
                                  : columns_.volatility;
  }

  /// Other systems' ratings have decimals, which are rounded. A count has none.
  Result<std::optional<int>> read_whole(std::size_t column, int min, int max) {
    std::optional<double> number;
    BANZUKE_TRY(cells_.read_number(column, number));
    if (!number) return std::optional<int>();
    if (column == columns_.rating) number = std::round(*number);
    if (*number < min || *number > max || *number != std::floor(*number)) {
      return cells_.fault(column, fmt::format("{} is not a whole number from {} to {}",
                                              in_quotes(cells_.text(column)), min, max));
    }
    return std::optional(static_cast<int>(*number));
  }

  Result<std::optional<rating::Skill>> read_skill() {
    std::optional<double> mu;
    std::optional<double> sigma;
    std::optional<double> volatility;
    BANZUKE_TRY(cells_.read_number(columns_.mu, mu));
    BANZUKE_TRY(cells_.read_number(columns_.sigma, sigma));
    BANZUKE_TRY(cells_.read_number(columns_.volatility, volatility));
    if (!sigma && (!mu || columns_.mu == columns_.rating)) return std::optional<rating::Skill>();
    if (!mu || (!sigma && !names_.sigma.empty())) {
      return cells_.fault(
          mu ? columns_.mu : columns_.sigma,
          fmt::format("a skill needs both {} and {}; --columns ignore=NAME leaves a column out",
                      names_.mu, names_.sigma));
    }
    rating::Skill skill = rating::default_skill(model_);
    skill.mu = *mu;
    skill.sigma = sigma.value_or(skill.sigma);
    skill.volatility = volatility.value_or(skill.volatility);
    if (const Result<void> usable = rating::check_skill(model_, skill); !usable) {
      return cells_.fault(column_of_part(usable.error().field), usable.error().message);
    }
    return std::optional(skill);
  }

  CellReader& cells_;
  const BoardColumns& columns_;
  const rating::Model& model_;
  rating::SkillNames names_;
  boost::unordered_flat_map<std::string, std::size_t> lines_;
};

}  // namespace

Result<std::string> read_starting_ratings(std::FILE* file, const rating::Model& model,
                                          const Options& options, const TakeRating& take) {
  const rating::SkillNames skill = rating::skill_names(model);
  const auto count_known = [&](const Row& row) {
    const Result<Header> header = Header::from(row, {});
    return header ? find_columns(*header, skill).used().size() : 0;
  };
  const auto check = [&](const Sheet& sheet) { return check_header(sheet.header, skill); };
  BANZUKE_ASSIGN(const Sheet sheet, open_sheet(file, options, {count_known, check}));
  const BoardColumns columns = find_columns(sheet.header, skill);

  BANZUKE_ASSIGN(std::unique_ptr<RowSource> body, sheet.open_body());
  const auto scan = [&](const auto& visit) { return sheet.scan(columns.numbers(), visit); };
  CellReader cells(sheet, std::move(body),
                   {sheet, scan, options.decimal_mark, NumberReader::Need::size}, columns.player);
  BoardReader board(cells, columns, model);
  std::size_t players = 0;
  for (;; ++players) {
    BANZUKE_TRY(cells.advance());
    if (cells.at_end()) break;
    BANZUKE_ASSIGN(const StartingRating row, board.read_row());
    if (const Result<void> taken = take(row); !taken) return board.located(taken.error());
  }
  return fmt::format("{} {}; {}{}", players, players == 1 ? "player" : "players", sheet.format,
                     sheet.header.describe_unused(columns.used()));
}

}  // namespace banzuke::formats::history
