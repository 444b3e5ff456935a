#pragma once

#include <span>
#include <vector>

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/service/corrections/rulebook.hpp"
#include "banzuke/service/corrections/tracks.hpp"

namespace banzuke::service {

/// Works out what a ladder's history would have given with some matches revised. It only reads.
///
/// Each stored seat says how its player entered the match. So it walks on from the first revised
/// match, tracking the players whose standing has changed, and rates a match again only where one
/// of them enters it otherwise than stored. Only the revised matches' own players have other
/// tallies, and they are followed from the start; so is any other who meets an adjustment or an
/// idle step, which reads them.
class Recomputation {
 public:
  /// There is at least one revision, and they are in order.
  Recomputation(StoreReader& reader, LadderKey ladder, std::vector<Revision> revisions);

  /// Call it first.
  Result<void> begin();
  /// The last journal entry that it has passed.
  [[nodiscard]] std::int64_t position() const { return position_; }
  Result<void> advance_to(std::int64_t last);
  /// Those found so far, which the caller may take away.
  std::vector<RestatedSeat>& seats() { return found_.seats; }
  /// Goes to the end of the journal, which must not move meanwhile.
  Result<Restatement> finish();

 private:
  enum class Reading : std::uint8_t { as_stored, corrected };

  /// Whole tracks, as the stored history has them after that entry.
  Result<Tracks> relive(std::span<const PlayerKey> players, std::int64_t last);
  /// Takes the matches and the entries in their order.
  Result<void> walk(std::span<const std::int64_t> matches, std::span<const JournalEntry> entries,
                    Reading reading, Tracks& tracks);
  [[nodiscard]] std::vector<std::int64_t> within_reach(const Outline& outline) const;

  Result<void> take(const JournalEntry& entry, Tracks& tracks);
  Result<void> make_whole(PlayerKey player, Track& track, std::int64_t last);
  Result<void> take_as_stored(const Recorded& recorded, Tracks& tracks);
  Result<void> take_later(Recorded& recorded);
  Result<void> take_revised(Revision& revision);
  Result<std::vector<Standing>> entering(const Rules& rules, const MatchRow& match);
  Result<Period> month_of(const MatchRow& match);

  StoreReader& reader_;
  LadderKey ladder_;
  Rulebook rulebook_;
  formats::JsonParser parser_;
  Restatement found_;
  std::size_t next_revision_ = 0;
  std::int64_t position_;
  Tracks tracks_;
};

}  // namespace banzuke::service
