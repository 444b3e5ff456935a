#pragma once

#include <map>
#include <vector>

#include "banzuke/ladder/seasons.hpp"
#include "banzuke/service/ladder.hpp"
#include "banzuke/service/store.hpp"

namespace banzuke::service {

/// Every version of one ladder's rules, each read when it is first wanted.
class Rulebook {
 public:
  Rulebook(StoreReader& reader, LadderKey ladder) : reader_(reader), ladder_(ladder) {}

  Result<const Ladder*> version(int number);
  /// The version that was current when that journal entry was made.
  Result<const Ladder*> current_at(std::int64_t seq);
  /// Those of the seasons that had ended by then. Valid until the next call.
  Result<Resets> resets_at(std::int64_t seq);

 private:
  Result<void> list_to(std::int64_t seq);

  StoreReader& reader_;
  LadderKey ladder_;
  /// Newest first, and whole up to the journal entry `listed_to_`.
  std::vector<VersionRow> versions_;
  std::vector<SeasonRow> seasons_;
  std::vector<Reset> resets_;
  std::int64_t listed_to_ = -1;
  std::map<int, LadderPointer> parsed_;
};

}  // namespace banzuke::service
