#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/analysis/chance.hpp"

// The demo's invented players.
namespace banzuke::cli::demo {

using analysis::Chance;

struct Person {
  std::string id;
  std::string name;
  /// How often they play, beside the others.
  double keenness = 1;
  /// How far through the history they first play, from 0 to 1.
  double joined = 0;
};

/// The same on every start.
const std::vector<Person>& cast();

bool is_invented(std::string_view player);

/// How good anyone is at a ladder's game, in standard deviations from the mean.
double strength_of(std::string_view player, std::string_view ladder);

/// Those who play one ladder.
class Regulars {
 public:
  struct Member {
    const Person* person = nullptr;
    double strength = 0;
  };
  using Filter = std::function<bool(const Person&)>;

  explicit Regulars(std::string_view ladder);

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }

  /// `count` different people who pass the filter, the keen more often, and roughly of a strength.
  /// Empty if that many are not found.
  std::vector<std::string> gather(int count, const Filter& is_free, Chance& chance) const;

 private:
  std::vector<Member> members_;
  /// The running total of their keenness.
  std::vector<double> keenness_;
};

}  // namespace banzuke::cli::demo
