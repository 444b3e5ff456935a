#include "banzuke/formats/history/headings.hpp"

#include <algorithm>
#include <set>

#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {
namespace {

/// Heading keys with spaces between them. Where a file has several, the earliest is used. `#`
/// stands for a side's mark, and `*` for a member's number or letter.
using Patterns = std::string_view;

struct Naming {
  Field field;
  Patterns patterns;
};

constexpr auto match_namings = std::to_array<Naming>(
    {{Field::match,
      "match matchid matchno matchnumber gameid gameno gamenumber game raceid race 試合 対局"},
     {Field::played_at,
      "playedat datetime timestamp date playedon played dateplayed matchdate gamedate utcdate 日時 "
      "日付"},
     {Field::duration, "durations durationseconds"},
     {Field::neutral, "neutral isneutral neutralground neutralvenue neutralsite 中立"}});
constexpr auto player_namings = std::to_array<Naming>(
    {{Field::player, "player playerid playername name username user プレイヤー 名前"},
     {Field::members, "players members メンバー"},
     {Field::team, "team teamid teamname チーム"},
     {Field::place, "place placement position rank finish 順位 着順"},
     {Field::score, "score points 得点 点数 スコア"},
     {Field::game_scores, "gamescores"},
     {Field::exit, "exit"},
     {Field::keeps_place, "keepsplace"}});
constexpr Naming result_naming{Field::result, "result outcome score 結果"};
constexpr Naming winner_naming{Field::winner, "winner winningteam winnerteam 勝者"};
constexpr Naming draw_naming{Field::draw, "draw isdraw tie"};

constexpr Patterns side_patterns =
    "team#players #players #teamplayers player# #player p# # player#name #name name# player#id #id "
    "team# #team team#name side# #s プレイヤー# 名前# チーム#";
constexpr Patterns member_patterns =
    "team#player* #teamplayer* #player* side#player* team#member* team#p* t#p* #p*";
/// These may as well be the scores of periods or sets, so they yield to a column for the side.
constexpr Patterns short_member_patterns = "player#* team#* #team* p#* #*";
constexpr Patterns partner_patterns = "#partner partner# player#partner team#partner";
constexpr Patterns score_patterns =
    "score# #score player#score scoreplayer# p#score team#score scoreteam# #teamscore #goals "
    "goals# #points points# #得点 得点# #点数 点数#";
constexpr Patterns place_patterns =
    "place# #place player#place p#place team#place rank# player#rank p#rank position# 順位# 着順#";
constexpr Patterns placed_patterns = "# #place #player #name #team #placeplayer #placename";

using Marks = std::array<std::string_view, 2>;
constexpr auto side_marks = std::to_array<Marks>({{"one", "two"},
                                                  {"home", "away"},
                                                  {"home", "visitor"},
                                                  {"white", "black"},
                                                  {"red", "blue"},
                                                  {"first", "second"}});
constexpr auto winner_marks =
    std::to_array<Marks>({{"winner", "loser"}, {"winning", "losing"}, {"勝者", "敗者"}});

std::vector<std::string> keys_of(Patterns patterns, std::string_view mark = {},
                                 std::string_view member = {}) {
  std::vector<std::string> keys(1);
  for (const char letter : patterns) {
    if (letter == ' ') {
      keys.emplace_back();
    } else {
      keys.back() += letter == '#' ? mark : letter == '*' ? member : std::string_view(&letter, 1);
    }
  }
  return keys;
}

/// `1`, `2`… or `a`, `b`…, from 1.
std::string counted(int number, bool by_letter) {
  return by_letter && number <= 26 ? std::string(1, static_cast<char>('a' + number - 1))
                                   : std::to_string(number);
}

std::vector<std::string> marks_of_place(int place) {
  constexpr auto words =
      std::to_array<Patterns>({"first winner gold", "second runnerup silver", "third bronze",
                               "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"});
  constexpr auto endings = std::to_array<std::string_view>({"th", "st", "nd", "rd"});
  const std::string number = std::to_string(place);
  std::vector<std::string> marks = keys_of("#位 #着 place# rank# position# pos# #", number);
  marks.insert(
      marks.begin(),
      number + std::string(endings[place / 10 % 10 == 1 || place % 10 > 3 ? 0 : place % 10]));
  if (place <= std::ssize(words))
    std::ranges::move(keys_of(words[place - 1]), back_inserter(marks));
  return marks;
}

class Fitter {
 public:
  explicit Fitter(const Header& header) : header_(header) {}

  /// Where a row is a player, `id` is more likely the row's than the match's.
  [[nodiscard]] Columns begin(Form form, bool id_is_match = true) const {
    Columns columns(form);
    for (const Naming& naming : match_namings) assign(columns, naming);
    if (id_is_match && !columns.has(Field::match)) assign(columns, {Field::match, "id"});
    return columns;
  }

  [[nodiscard]] Columns long_form(bool is_grouped) const {
    Columns columns = begin(Form::long_form, is_grouped);
    for (const Naming& naming : player_namings) assign(columns, naming);
    if (columns.has(Field::player)) columns.assign(Field::members, no_column);
    return columns;
  }

  /// The same with a win, a loss or a draw for each player, where the file has nothing better.
  [[nodiscard]] Columns long_form_by_result(bool is_grouped) const {
    Columns columns = long_form(is_grouped);
    if (!columns.has(Field::place) && !columns.has(Field::score)) assign(columns, result_naming);
    return columns;
  }

  [[nodiscard]] Columns pair(Form form, const Marks& marks) const {
    Columns columns = begin(form);
    for (const std::string_view mark : marks) columns.sides.push_back(side(mark));
    if (form == Form::winner_and_loser) {
      assign(columns, draw_naming);
    } else {
      assign(columns, result_naming);
      assign(columns, winner_naming);
    }
    share_out_scores(columns);
    return columns;
  }

  /// Sides that are all headed alike, as in `Player, Score, Player, Score`.
  [[nodiscard]] Columns repeated() const {
    Columns columns = begin(Form::many_sides);
    for (const std::string& key : keys_of("player name team プレイヤー 名前 チーム")) {
      if (!columns.sides.empty() || header_.all(key).size() < 2) continue;
      for (const std::size_t column : header_.all(key)) {
        columns.sides.push_back({std::to_string(columns.sides.size() + 1), {column}});
      }
    }
    if (columns.sides.size() == 2) columns.form = Form::two_sides;
    share_out_scores(columns);
    return columns;
  }

  /// Sides that are counted, of which there may be more than two.
  [[nodiscard]] Columns numbered(bool by_letter) const {
    Columns columns = pair(Form::two_sides, {counted(1, by_letter), counted(2, by_letter)});
    for (int number = 3; !columns.sides.back().players.empty(); ++number) {
      Side next = side(counted(number, by_letter));
      if (next.players.empty() || !are_headed_alike(columns.sides[1], next)) break;
      columns.sides.push_back(std::move(next));
    }
    share_out_scores(columns);
    // Beside two players, `rank1` is more often where one of them stands than how they finished.
    const bool decided = columns.has(Field::result) || columns.has(Field::winner) ||
                         columns.sides[0].score != no_column;
    if (columns.sides.size() == 2 && decided) return columns;
    columns.form = Form::many_sides;
    columns.assign(Field::result, no_column);
    for (Side& each : columns.sides) each.place = header_.find(keys_of(place_patterns, each.mark));
    return columns;
  }

  [[nodiscard]] Columns places() const {
    Columns columns = begin(Form::by_place);
    for (int place = 1;; ++place) {
      Side next = placed(marks_of_place(place));
      const bool is_last = next.players.empty();
      if (is_last) next = placed(keys_of("last loser"));
      if (!next.players.empty()) columns.sides.push_back(std::move(next));
      if (is_last) return columns;
    }
  }

 private:
  void assign(Columns& columns, const Naming& naming) const {
    columns.assign(naming.field, header_.find(keys_of(naming.patterns)));
  }

  /// Gives the sides the columns that are all headed `Score`, from the left, if there is one each.
  void share_out_scores(Columns& columns) const {
    std::vector<Side*> sides;
    for (Side& side : columns.sides) {
      if (side.players.empty()) return;
      sides.push_back(&side);
    }
    std::ranges::sort(sides, {}, [](const Side* side) { return side->players[0]; });
    for (const std::string& key : keys_of("score points goals 得点 点数 スコア")) {
      const std::span<const std::size_t> scores = header_.all(key);
      if (sides.empty() || sides[0]->score != no_column || scores.size() != sides.size()) continue;
      for (std::size_t index = 0; index < sides.size(); ++index)
        sides[index]->score = scores[index];
      if (columns[Field::result] == scores[0]) columns.assign(Field::result, no_column);
    }
  }

  /// `--columns` can give one name to several columns, which makes a team of them.
  [[nodiscard]] std::vector<std::size_t> with_twins(std::size_t column) const {
    if (column == no_column) return {};
    if (!header_.is_mapped(column)) return {column};
    const auto twins = header_.all(heading_key(header_.names()[column]));
    return {twins.begin(), twins.end()};
  }

  [[nodiscard]] std::vector<std::size_t> members(Patterns patterns, std::string_view mark,
                                                 int first) const {
    std::vector<std::size_t> found;
    for (const bool by_letter : {false, true}) {
      for (int number = first; found.size() < limits::players_in_match; ++number) {
        const std::size_t column =
            header_.find(keys_of(patterns, mark, counted(number, by_letter)));
        if (column == no_column) break;
        found.push_back(column);
      }
      if (!found.empty()) break;
    }
    return found;
  }

  [[nodiscard]] Side side(std::string_view mark) const {
    Side side{std::string(mark), members(member_patterns, mark, 1)};
    side.score = header_.find(keys_of(score_patterns, mark));
    const std::size_t own = header_.find(keys_of(side_patterns, mark));
    const bool is_team = own != no_column && !header_.is_mapped(own) &&
                         heading_key(header_.names()[own]).find("team") != std::string::npos;
    if (side.players.empty() && is_team) side.players = members("player#*", mark, 1);
    if (own != no_column && !side.players.empty() && !header_.is_mapped(own)) {
      side.label = own;
    } else if (own == no_column) {
      if (side.players.empty()) side.players = members(short_member_patterns, mark, 1);
    } else {
      side.players = with_twins(own);
      // As in `winner`, `winner2`. After a number, another would only make a larger one.
      if (!is_digit(mark.back()) && members("#*", mark, 1).empty() && mark.size() > 1) {
        std::ranges::copy(members("#*", mark, 2), back_inserter(side.players));
      }
      const std::size_t partner = header_.find(keys_of(partner_patterns, mark));
      if (partner != no_column) side.players.push_back(partner);
    }
    return side;
  }

  [[nodiscard]] Side placed(const std::vector<std::string>& marks) const {
    std::vector<std::string> players;
    std::vector<std::string> scores;
    for (const std::string& mark : marks) {
      std::ranges::move(keys_of(placed_patterns, mark), back_inserter(players));
      std::ranges::move(keys_of(score_patterns, mark), back_inserter(scores));
      scores.push_back(mark + "placescore");
    }
    return {marks[0], with_twins(header_.find(players)), no_column, header_.find(scores)};
  }

  /// So that `cid` is no third player beside `player_a` and `player_b`.
  [[nodiscard]] bool are_headed_alike(const Side& a, const Side& b) const {
    const auto rest = [&](const Side& side) {
      return heading_key(header_.names()[side.players[0]]).size() - side.mark.size();
    };
    return header_.is_mapped(b.players[0]) || rest(a) == rest(b);
  }

  const Header& header_;
};

std::set<std::string> known_keys() {
  std::set<std::string> keys;
  const auto add = [&](Patterns patterns, std::string_view mark = {},
                       std::string_view member = {}) {
    for (std::string& key : keys_of(patterns, mark, member)) keys.insert(std::move(key));
  };
  for (const Naming& naming : match_namings) add(naming.patterns);
  for (const Naming& naming : player_namings) add(naming.patterns);
  for (const Naming& naming : {result_naming, winner_naming, draw_naming}) add(naming.patterns);
  std::vector<Marks> pairs{{"1", "2"}, {"a", "b"}};
  pairs.insert(pairs.end(), side_marks.begin(), side_marks.end());
  pairs.insert(pairs.end(), winner_marks.begin(), winner_marks.end());
  for (const Marks& marks : pairs) {
    for (const std::string_view mark : marks) {
      for (const Patterns patterns : {side_patterns, score_patterns}) add(patterns, mark);
      for (const char* member : {"1", "a"}) add(member_patterns, mark, member);
      for (const char* member : {"1", "a"}) add(short_member_patterns, mark, member);
    }
  }
  for (const int place : {1, 2}) {
    for (const std::string& mark : marks_of_place(place)) add(placed_patterns, mark);
  }
  // These are more often values than headings.
  for (const char* value : {"1", "2", "a", "b", "11", "21"}) keys.erase(value);
  return keys;
}

}  // namespace

std::vector<Columns> fit_layouts(const Header& header, bool is_grouped) {
  const Fitter fit(header);
  if (is_grouped) return {fit.long_form(true), fit.long_form_by_result(true)};
  std::vector<Columns> layouts{fit.long_form(false)};
  // The long form would take the first of each for its own.
  if (Columns repeated = fit.repeated(); !repeated.sides.empty()) {
    layouts.insert(layouts.begin(), std::move(repeated));
  }
  for (const bool by_letter : {false, true}) layouts.push_back(fit.numbered(by_letter));
  // Three places come before `winner` and `loser`, or `first` and `second`; two come after.
  const Columns places = fit.places();
  if (places.sides.size() > 2) layouts.push_back(places);
  for (const Marks& marks : side_marks) {
    if (marks[0] != "first" || places.sides.size() <= 2) {
      layouts.push_back(fit.pair(Form::two_sides, marks));
    }
  }
  for (const Marks& marks : winner_marks)
    layouts.push_back(fit.pair(Form::winner_and_loser, marks));
  if (places.sides.size() <= 2) layouts.push_back(places);
  layouts.push_back(fit.long_form_by_result(false));
  return layouts;
}

std::size_t count_known_headings(const Row& row) {
  static const std::set<std::string> known = known_keys();
  return std::ranges::count_if(
      row.cells, [](std::string_view cell) { return known.contains(heading_key(cell)); });
}

}  // namespace banzuke::formats::history
