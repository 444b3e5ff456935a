#include "banzuke/queue/kinds.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace banzuke::matching {
namespace {

/// Who accepts each value of an aspect, but for sets that are empty or within another.
std::vector<Positions> widest_takers(const Venues& venues, std::span<const Source> sources,
                                     std::size_t aspect) {
  std::vector<Positions> takers(venues.values_of(aspect), Positions(sources.size()));
  for (std::size_t position = 0; position < sources.size(); ++position) {
    for (Values left = venues.accepted(sources[position], aspect); left != 0; left &= left - 1) {
      takers[std::countr_zero(left)].set(position);
    }
  }
  std::vector<Positions> widest;
  for (Positions& some : takers) {
    const auto covers_them = [&some](const Positions& other) { return some.is_subset_of(other); };
    if (some.none() || std::ranges::any_of(widest, covers_them)) continue;
    std::erase_if(widest, [&some](const Positions& other) { return other.is_subset_of(some); });
    widest.push_back(std::move(some));
  }
  return widest;
}

}  // namespace

std::vector<Source> sources_at(const Positions& positions, std::span<const Source> sources) {
  std::vector<Source> chosen;
  chosen.reserve(positions.count());
  for (auto at = positions.find_first(); at != Positions::npos; at = positions.find_next(at)) {
    chosen.push_back(sources[at]);
  }
  return chosen;
}

Kinds::Kinds(const Venues& venues, std::span<const Source> sources, std::size_t aspects)
    : aspects_(aspects) {
  std::vector<std::size_t> counts(aspects);
  std::size_t kinds = 1;
  for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
    std::vector<Positions> widest = widest_takers(venues, sources, aspect);
    counts[aspect] = widest.size();
    kinds *= widest.size();
    std::ranges::move(widest, std::back_inserter(takers_));
  }
  values_.reserve(kinds * aspects);
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    std::size_t digits = kind;
    std::size_t first = 0;
    for (const std::size_t count : counts) {
      values_.push_back(first + digits % count);
      digits /= count;
      first += count;
    }
  }
}

bool Kinds::is_accepted(std::size_t kind, std::size_t position) const {
  return std::ranges::all_of(values_of(kind),
                             [&](std::size_t value) { return takers_[value].test(position); });
}

Positions Kinds::accepting(std::size_t kind, Positions among) const {
  for (const std::size_t value : values_of(kind)) among &= takers_[value];
  return among;
}

}  // namespace banzuke::matching
