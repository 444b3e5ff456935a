#include "banzuke/analysis/simulation/observations.hpp"

namespace banzuke::analysis::simulation {

Traffic& Traffic::operator+=(const Traffic& other) {
  for (const auto& [wait, tickets] : other.waits) waits[wait] += tickets;
  unseated += other.unseated;
  tables += other.tables;
  seats += other.seats;
  bot_seats += other.bot_seats;
  gaps += other.gaps;
  tables_with_gap += other.tables_with_gap;
  return *this;
}

double Traffic::seated() const {
  double sum = 0;
  for (const auto& [wait, tickets] : waits) sum += tickets;
  return sum;
}

double Traffic::mean_wait() const {
  double sum = 0;
  for (const auto& [wait, tickets] : waits) sum += wait * tickets;
  return ratio(sum, seated());
}

double Traffic::wait_within(double share) const {
  double left = share * seated();
  for (const auto& [wait, tickets] : waits) {
    left -= tickets;
    if (left <= 0) return wait;
  }
  return unknown;
}

}  // namespace banzuke::analysis::simulation
