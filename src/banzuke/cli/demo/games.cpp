#include "banzuke/cli/demo/games.hpp"

#include <algorithm>

#include "banzuke/cli/demo/cast.hpp"

namespace banzuke::cli::demo {
namespace {

using analysis::is_player_hosted;
using std::chrono::seconds;

/// Each seat's place in one game.
std::vector<int> play_game(const Table& table, double luck, double margin, Chance& chance) {
  std::vector<double> performances;
  performances.reserve(table.seats.size());
  for (const LiveSeat& seat : table.seats) {
    performances.push_back(strength_of(seat.player, table.ladder) + luck * chance.normal());
  }
  return analysis::places_by(analysis::sides_of(table.seats), performances, margin);
}

void give_places(std::vector<SeatReport>& result, const Table& table, const Rules& rules,
                 Chance& chance) {
  const double margin = !rules.match.draws || rules.pairing ? 0 : rules.payout ? 0.12 : 0.05;
  const std::vector<int> places =
      play_game(table, rules.grades.empty() ? 1.6 : 0.55, margin, chance);
  const bool by_score = rules.payout && !rules.pairing && !is_player_hosted(rules);
  std::vector<int> scores(places.size());
  int score = 0;
  for (int& each : scores) each = score += chance.between(3, 30);
  for (std::size_t seat = 0; seat < result.size(); ++seat) {
    const int place = places[seat];
    if (by_score) {
      result[seat].score = scores[scores.size() - place];
    } else {
      result[seat].place = place;
    }
  }
}

std::vector<Cue> lobby_moves(std::vector<SeatReport> result, Chance& chance) {
  std::ranges::sort(result, std::greater{}, &SeatReport::place);
  std::vector<Cue> cues;
  const auto seed = static_cast<std::uint64_t>(chance.share() * 0x1p64);
  int round = 0;
  for (std::size_t out = 0; out + 1 < result.size(); ++out) {
    for (int left = out == 0 ? chance.between(4, 6) : chance.between(1, 2); left > 0; --left) {
      cues.push_back({.move = move::DrawRound{.number = ++round, .seed = seed}});
    }
    cues.push_back({.move = move::Eliminate{{result[out].player}}});
  }
  return cues;
}

std::vector<Cue> hosted_moves(const std::vector<SeatReport>& result, int games) {
  std::vector<Cue> cues;
  for (int number = 1; number <= games; ++number) {
    cues.push_back({.move = analysis::game_of(result, number)});
  }
  if (games == 0) cues.push_back({.move = move::Finish{result}});
  const auto midway = cues.begin() + std::ssize(cues) / 2;
  const auto leaver =
      std::ranges::find_if(result, [](const SeatReport& seat) { return seat.exit != Exit::none; });
  if (leaver == result.end()) return cues;
  cues.insert(midway, leaver->exit == Exit::concede
                          ? Cue{.player = leaver->player, .move = move::Concede{}}
                          : Cue{.move = move::Presence{leaver->player, false}});
  return cues;
}

Duration length_of(const Rules& rules, Chance& chance) {
  return std::max<Duration>(rules.match.min_duration, seconds{rules.pairing ? 70 : 25}) +
         seconds{chance.between(5, 30)};
}

std::vector<Cue> claims(const Table& table, const Rules& rules, bool disputed) {
  Chance chance{table.id, "claims"};
  const Duration length = length_of(rules, chance);
  const std::vector<SeatReport> result = result_of(table, rules);
  const SeatReport& loser = *std::ranges::max_element(result, {}, &SeatReport::place);
  std::vector<SeatReport> lie = result;
  for (SeatReport& seat : lie) {
    const bool with_loser =
        seat.team.empty() ? seat.player == loser.player : seat.team == loser.team;
    seat.place = with_loser ? 1 : *seat.place + 1;
  }
  std::vector<Cue> cues;
  for (const SeatReport& seat : result) {
    const bool lies = disputed && seat.player == loser.player;
    if (is_invented(seat.player)) {
      cues.push_back({length, seat.player, move::Finish{lies ? lie : result}});
    }
  }
  return cues;
}

}  // namespace

std::vector<SeatReport> result_of(const Table& table, const Rules& rules) {
  Chance chance{table.id, "result"};
  std::vector<SeatReport> result = analysis::blank_result(table.seats);
  const bool is_plain = !rules.pairing && !is_player_hosted(rules);
  if (is_plain && rules.match.games) {
    for (int game = 0; game < *rules.match.games; ++game) {
      analysis::add_game(result, play_game(table, 2.2, 0, chance));
    }
  } else {
    give_places(result, table, rules, chance);
  }
  SeatReport& restless = result[chance.between(0, static_cast<int>(result.size()) - 1)];
  if (is_plain && is_invented(restless.player) && chance.happens(0.04)) {
    restless.exit = chance.happens(0.6) ? Exit::disconnect : Exit::concede;
  }
  return result;
}

std::vector<SeatReport> typed_result_of(const Table& table) {
  Chance chance{table.ladder, table.id, "typed"};
  std::vector<SeatReport> result = analysis::blank_result(table.seats);
  const std::vector<int> places = play_game(table, 1, 0, chance);
  for (std::size_t seat = 0; seat < result.size(); ++seat) result[seat].place = places[seat];
  return result;
}

std::vector<Cue> script_of(const Table& table, const Rules& rules) {
  Chance chance{table.id, "script"};
  if (is_player_hosted(rules)) return claims(table, rules, chance.happens(0.04));
  const std::vector<SeatReport> result = result_of(table, rules);
  std::vector<Cue> cues = rules.pairing ? lobby_moves(result, chance)
                                        : hosted_moves(result, rules.match.games.value_or(0));
  const Duration length = length_of(rules, chance);
  int done = 0;
  for (Cue& cue : cues) cue.at = length * ++done / std::ssize(cues);
  return cues;
}

std::vector<Cue> disputed_script_of(const Table& table, const Rules& rules) {
  return claims(table, rules, true);
}

}  // namespace banzuke::cli::demo
