#include "banzuke/service/corrections/rulebook.hpp"

#include <algorithm>
#include <limits>

namespace banzuke::service {

Result<const Ladder*> Rulebook::version(int number) {
  LadderPointer& ladder = parsed_[number];
  if (!ladder) {
    BANZUKE_ASSIGN(const std::string text, reader_.rules(ladder_, number));
    BANZUKE_ASSIGN(Rules rules, parse_stored_rules("version " + std::to_string(number), text));
    ladder = make_ladder({.key = ladder_, .version = number}, std::move(rules));
  }
  return ladder.get();
}

Result<void> Rulebook::list_to(std::int64_t seq) {
  if (seq <= listed_to_) return {};
  BANZUKE_ASSIGN(const Head head, reader_.head());
  BANZUKE_ASSIGN(versions_, reader_.versions(ladder_, {.rows = std::numeric_limits<int>::max()}));
  BANZUKE_ASSIGN(seasons_, reader_.seasons(ladder_));
  resets_ = resets_of(seasons_);
  listed_to_ = head.journal_seq;
  return {};
}

Result<Resets> Rulebook::resets_at(std::int64_t seq) {
  BANZUKE_TRY(list_to(seq));
  return Resets(resets_).first(std::ranges::upper_bound(seasons_, seq, {}, &SeasonRow::seq) -
                               seasons_.begin());
}

Result<const Ladder*> Rulebook::current_at(std::int64_t seq) {
  BANZUKE_TRY(list_to(seq));
  const auto found = std::ranges::lower_bound(versions_, seq, std::greater{}, &VersionRow::seq);
  return version(found != versions_.end() ? found->version : 1);
}

}  // namespace banzuke::service
