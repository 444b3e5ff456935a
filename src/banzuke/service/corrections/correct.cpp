#include "banzuke/service/corrections/correct.hpp"

#include <algorithm>
#include <iterator>

#include "banzuke/service/corrections/recomputation.hpp"
#include "banzuke/service/journal.hpp"

namespace banzuke::service {
namespace {

constexpr const char* server = "server";

Result<void> stage(std::vector<RestatedSeat>& seats, std::int64_t run, Workshop& workshop) {
  const auto part =
      static_cast<std::ptrdiff_t>(std::max<std::size_t>(workshop.most_unstaged_seats / 8, 1));
  for (auto first = seats.begin(); first != seats.end();) {
    const auto end = first + std::min(part, seats.end() - first);
    BANZUKE_TRY(workshop.submit(
        {StageSeats{run, {std::move_iterator(first), std::move_iterator(end)}}, server}));
    first = end;
  }
  seats.clear();
  return {};
}

/// Goes on until the end of the journal, which play keeps moving, is within a stretch. With no run,
/// the seats are thrown away.
Result<void> chase(Recomputation& work, std::optional<std::int64_t> run, Workshop& workshop) {
  BANZUKE_TRY(work.begin());
  for (std::int64_t end = 0;;) {
    if (workshop.stop.stop_requested()) return stopped();
    if (end - work.position() <= workshop.stretch) {
      BANZUKE_ASSIGN(const Head head, workshop.reader.head());
      end = head.journal_seq;
      if (end - work.position() <= workshop.stretch) return {};
    }
    BANZUKE_TRY(work.advance_to(work.position() + workshop.stretch));
    if (!run) work.seats().clear();
    if (work.seats().size() > workshop.most_unstaged_seats)
      BANZUKE_TRY(stage(work.seats(), *run, workshop));
  }
}

}  // namespace

Error stopped() { return {ErrorCode::overloaded, {}, "the server is stopping"}; }

Result<void> revise(const Recorded& stored, Ending ending, std::span<const PlayerKey> keys,
                    Rulebook& rulebook, std::vector<Revision>& revisions) {
  const MatchRow& was = stored.match;
  formats::JsonParser parser;
  BANZUKE_ASSIGN(const Played before, read_played(parser, stored));
  BANZUKE_ASSIGN(const Ladder* ladder, rulebook.version(was.rules_version));
  BANZUKE_ASSIGN(const Placing placing, place_ending(ladder->rules, ending));
  MatchRow is = lay_out(ladder->rules, ending.report, placing, keys, before.pot);
  put_ending(is, ending);
  is.seq = was.seq;
  is.ladder = was.ladder;
  is.revision = was.revision + 1;
  is.rules_version = was.rules_version;
  is.digest = was.digest;
  if (entry_for(ending, before.pot, is).body == entry_for(before.ending, before.pot, was).body)
    return {};
  revisions.push_back({was, {std::move(ending), was.rules_version, before.pot}, std::move(is)});
  return {};
}

Result<std::int64_t> tidy(Workshop& workshop) {
  BANZUKE_ASSIGN(Outcome outcome, workshop.submit({BeginRun{}, server}));
  const std::int64_t run = std::get<Head>(outcome).job_run;
  while (std::get<Head>(outcome).staged_seats > 0) {
    BANZUKE_ASSIGN(outcome, workshop.submit({Unstage{run}, server}));
  }
  return run;
}

Result<std::shared_ptr<const Restatement>> correct(const Correction& correction,
                                                   Workshop& workshop) {
  BANZUKE_ASSIGN(std::vector<Revision> revisions, correction.find());
  std::optional<std::int64_t> run;
  if (!revisions.empty() && !correction.dry_run) {
    BANZUKE_ASSIGN(run, tidy(workshop));
    // Only now can no other correction change them.
    BANZUKE_ASSIGN(revisions, correction.find());
  }
  const auto found = std::make_shared<Restatement>();
  const std::shared_ptr<const Restatement> result = found;
  if (revisions.empty()) return result;
  std::ranges::sort(revisions, {}, [](const Revision& revision) { return revision.was.seq; });

  // Shared with the command, which may outlive this call when the server stops.
  const auto work =
      std::make_shared<Recomputation>(workshop.reader, correction.key, std::move(revisions));
  BANZUKE_TRY(chase(*work, run, workshop));
  const auto finish = [work, found, &reader = workshop.reader] {
    return reader.at_one_moment([&]() -> Result<void> {
      BANZUKE_ASSIGN(*found, work->finish());
      return {};
    });
  };
  if (!run) {
    BANZUKE_TRY(finish());
    return result;
  }
  ApplyCorrection apply = correction.terms;
  apply.run = *run;
  apply.found = found;
  BANZUKE_TRY(
      workshop.submit({.write = std::move(apply), .actor = correction.actor, .prepare = finish}));
  return result;
}

}  // namespace banzuke::service
