#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "banzuke/analysis/simulation/scenario.hpp"

namespace banzuke::analysis::simulation {

enum class Habit : std::uint8_t {
  honest,
  /// These two leave a match that they are going to lose.
  disconnects,
  concedes,
  /// Comes in the quiet hours, and joins an empty queue, so as to meet bots.
  farms,
};

struct Person {
  double skill = 0;
  Habit habit = Habit::honest;
  /// In days from the start.
  double joins = 0;
  double retires = 0;
  /// Of their luck.
  std::uint64_t seed = 0;
};

struct Visit {
  /// From the start, in whole seconds.
  Duration at{0};
  std::size_t person = 0;
  int matches = 0;
};

/// It owes nothing to a ladder, so that any two are tried on the same people.
struct Population {
  /// Members at any time, and those who came before and after them.
  std::vector<Person> people;
  /// By time.
  std::vector<Visit> visits;
};

/// Which bad habits a tenth of the members each take up. Nothing else about anyone changes.
struct Cheats {
  bool quit = false;
  bool farm = false;
};

Population invent_population(const Scenario& scenario, int run, Cheats cheats);

}  // namespace banzuke::analysis::simulation
