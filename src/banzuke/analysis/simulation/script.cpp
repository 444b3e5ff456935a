#include "banzuke/analysis/simulation/script.hpp"

#include <algorithm>
#include <numeric>

#include "banzuke/base/text.hpp"

namespace banzuke::analysis::simulation {
namespace {

using std::chrono::seconds;

/// How far through their match a quitter goes.
constexpr double quitting_time = 0.8;
/// How far through a paired lobby the eliminations begin.
constexpr double first_blood = 0.5;

Duration part_of(Duration time, double share) { return ceil<seconds>(time * share); }

struct Departure {
  Duration at{0};
  Exit exit = Exit::none;
};

class Script {
 public:
  Script(const LiveMatch& match, std::vector<Entrant> entrants, const Rules& rules,
         const Scenario& scenario)
      : match_(match),
        entrants_(std::move(entrants)),
        rules_(rules),
        scenario_(scenario),
        sides_(sides_of(match.seats)),
        side_count_(static_cast<int>(std::ranges::max(sides_)) + 1),
        grace_(ceil<seconds>(rules.leavers.grace)),
        result_(blank_result(match.seats)) {}

  std::vector<Cue> write() && {
    const double variation = length_variation * (2 * entrants_.front().luck.share() - 1);
    length_ = part_of(scenario_.length, 1 + variation);
    decide_result();
    for (std::size_t seat = 0; seat < result_.size(); ++seat) {
      departures_.push_back(departure_of(seat));
    }

    std::optional<std::string> starter;
    if (match_.host_seat) starter = match_.seats[*match_.host_seat].player;
    cues_.push_back({Duration{0}, starter, move::Start{"simulation"}});
    for (std::size_t seat = 0; seat < result_.size(); ++seat) leave(seat);
    if (is_player_hosted(rules_)) {
      claim();
    } else if (rules_.pairing) {
      eliminate();
    } else if (is_set()) {
      report_games();
    } else {
      cues_.push_back({length_, {}, move::Finish{result_}});
    }
    return std::move(cues_);
  }

 private:
  [[nodiscard]] bool is_set() const { return rules_.match.games && !rules_.pairing; }

  std::vector<int> play_game() {
    std::vector<double> performances;
    performances.reserve(entrants_.size());
    for (Entrant& entrant : entrants_) {
      performances.push_back(entrant.skill + scenario_.luck * entrant.luck.normal());
    }
    return places_by(sides_, performances);
  }

  void decide_result() {
    if (!is_set()) {
      places_ = play_game();
      for (std::size_t seat = 0; seat < result_.size(); ++seat) result_[seat].place = places_[seat];
      return;
    }
    const std::vector<int> first_game = play_game();
    add_game(result_, first_game);
    for (int game = 1; game < *rules_.match.games; ++game) add_game(result_, play_game());
    std::vector<double> totals;
    for (std::size_t seat = 0; seat < result_.size(); ++seat) {
      std::vector<double>& scores = *result_[seat].game_scores;
      // Less than a point between any two, so that the first game decides a level set.
      if (!rules_.match.draws) scores.front() += (side_count_ - first_game[seat]) / 1024.0;
      totals.push_back(std::accumulate(scores.begin(), scores.end(), 0.0));
    }
    places_ = places_by(sides_, totals, 1e-6);
  }

  /// When the seat's own part ends.
  [[nodiscard]] Duration end_of(std::size_t seat) const {
    if (!rules_.pairing) return length_;
    const double outlasted = std::min(side_count_ - places_[seat] + 1.0, side_count_ - 1.0);
    return part_of(length_, first_blood + (1 - first_blood) * outlasted / (side_count_ - 1));
  }

  std::optional<Departure> departure_of(std::size_t seat) {
    if (is_bot(match_.seats[seat].player)) return std::nullopt;
    Entrant& entrant = entrants_[seat];
    const bool quits = entrant.habit == Habit::disconnects || entrant.habit == Habit::concedes;
    Departure departure{.exit = Exit::disconnect};
    if (entrant.luck.happens(scenario_.leavers)) {
      departure.at = part_of(end_of(seat), entrant.luck.share());
    } else if (quits && 2 * places_[seat] > side_count_ + 1) {
      departure.at = part_of(end_of(seat), quitting_time);
      if (entrant.habit == Habit::concedes) departure.exit = Exit::concede;
    } else {
      return std::nullopt;
    }
    // One whose grace outlasts the match is no leaver.
    const Duration noticed_after = departure.exit == Exit::disconnect ? grace_ : Duration{0};
    departure.at = std::min(departure.at, end_of(seat) - noticed_after - seconds{1});
    return departure.at >= Duration{0} ? std::optional(departure) : std::nullopt;
  }

  void heartbeats(Duration at) {
    if (!is_player_hosted(rules_)) return cues_.push_back({at, {}, move::Heartbeat{}});
    for (std::size_t seat = 0; seat < result_.size(); ++seat) {
      const std::optional<Departure>& gone = departures_[seat];
      const bool is_there =
          !gone || gone->at > at || (gone->at == at && gone->exit != Exit::concede);
      if (is_there && !is_bot(result_[seat].player)) {
        cues_.push_back({at, result_[seat].player, move::Heartbeat{}});
      }
    }
  }

  void leave(std::size_t seat) {
    if (!departures_[seat]) return;
    const auto [at, exit] = *departures_[seat];
    const std::string& player = result_[seat].player;
    heartbeats(at);
    if (exit == Exit::concede) return cues_.push_back({at, player, move::Concede{}});
    if (!is_player_hosted(rules_)) cues_.push_back({at, {}, move::Presence{player, false}});
    heartbeats(at + grace_);
    cues_.push_back({at + grace_, {}, move::Advance{}});
  }

  void claim() {
    for (std::size_t seat = 0; seat < result_.size(); ++seat) {
      if (departures_[seat] || is_bot(result_[seat].player)) continue;
      cues_.push_back({length_, result_[seat].player, move::Finish{result_}});
    }
  }

  void eliminate() {
    for (int place = side_count_; place > 1; --place) {
      const std::size_t seat = std::ranges::find(places_, place) - places_.begin();
      cues_.push_back({end_of(seat), {}, move::Eliminate{{result_[seat].player}}});
    }
  }

  void report_games() {
    // Only a leaver can tell when the games were reported, and one write for them all is quicker.
    const bool is_timed =
        std::ranges::any_of(departures_, [](const auto& gone) { return gone.has_value(); });
    const int games = *rules_.match.games;
    for (int number = 1; number <= games; ++number) {
      const double through = is_timed ? static_cast<double>(number) / games : 1;
      cues_.push_back({part_of(length_, through), {}, game_of(result_, number)});
    }
  }

  const LiveMatch& match_;
  std::vector<Entrant> entrants_;
  const Rules& rules_;
  const Scenario& scenario_;
  const std::vector<std::size_t> sides_;
  const int side_count_;
  const Duration grace_;
  Duration length_{0};
  // As they would be if nobody left.
  std::vector<SeatReport> result_;
  std::vector<int> places_;
  std::vector<std::optional<Departure>> departures_;
  std::vector<Cue> cues_;
};

}  // namespace

std::vector<Cue> script_of(const LiveMatch& match, std::vector<Entrant> entrants,
                           const Rules& rules, const Scenario& scenario) {
  return Script(match, std::move(entrants), rules, scenario).write();
}

}  // namespace banzuke::analysis::simulation
