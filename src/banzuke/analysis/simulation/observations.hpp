#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "banzuke/analysis/simulation/population.hpp"
#include "banzuke/analysis/simulation/statistics.hpp"

// What is seen of one run.
namespace banzuke::analysis::simulation {

/// The queue in some stretch of time. A ticket counts when it joined, and a table when it opened.
struct Traffic {
  /// How many tickets were seated after each number of seconds.
  std::map<int, double> waits;
  double unseated = 0;
  double tables = 0;
  double seats = 0;
  double bot_seats = 0;
  /// Over the tables with two humans or more: from the lowest one's rating to the highest.
  double gaps = 0;
  double tables_with_gap = 0;

  Traffic& operator+=(const Traffic& other);
  [[nodiscard]] double seated() const;
  [[nodiscard]] double mean_wait() const;
  /// The wait that this share of the seated did not exceed.
  [[nodiscard]] double wait_within(double share) const;
  [[nodiscard]] double unseated_share() const { return ratio(unseated, unseated + seated()); }
  [[nodiscard]] double mean_gap() const { return ratio(gaps, tables_with_gap); }
  [[nodiscard]] double bot_share() const { return ratio(bot_seats, seats); }
};

/// The ratings of the members who have played, as a day ends.
struct Day {
  double mean = unknown;
  /// The ends of their middle 90%.
  double low = unknown;
  double high = unknown;
};

/// True skills, each with what the ladder made of it.
struct Tracking {
  Pairs rating;
  Pairs hidden;
};

/// One who has played, as the run ends.
struct Member {
  std::size_t person = 0;
  double skill = 0;
  Habit habit = Habit::honest;
  double rating = 0;
  double matches = 0;
  double average_place = unknown;
  /// Of the other seats at their tables.
  double bot_share = unknown;
  /// For each match. Unknown without stakes.
  double winnings = unknown;
  /// Its name, or empty.
  std::string grade;
};

struct Observations {
  static constexpr int most_matches_tracked = 1000;

  std::array<Traffic, hours_in_day> hours;
  std::vector<Day> days;
  /// After a player's first rated match, their second, and so on.
  std::vector<Tracking> tracking;
  std::vector<Member> members;
  /// Of humans, in the matches that ended.
  double seats = 0;
  double unrated_seats = 0;
  /// How often a wallet was found too low for the stake, after its first filling.
  double refills = 0;
  /// How often one who came to queue was suspended or banned.
  double turned_away = 0;
  /// Of the bot that plays most.
  double bot_rating = unknown;
};

}  // namespace banzuke::analysis::simulation
