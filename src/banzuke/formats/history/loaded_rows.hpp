#pragma once

#include <deque>
#include <span>

#include <boost/unordered/unordered_flat_map.hpp>

#include "banzuke/formats/history/match_source.hpp"

namespace banzuke::formats::history {

/// Neighbouring rows of one match.
struct Run {
  static constexpr Instant no_date = Instant::min();

  Instant date;
  /// The same for the same id, where a match can span rows.
  std::uint64_t id;
  std::uint32_t first_seat;
  std::uint16_t seats;
  bool id_is_made_up;
  bool neutral;
};

/// A whole history in little memory, which is most of what loading one costs.
class LoadedRows {
 public:
  /// Unless `joins_by_id`, every run is given an id of its own.
  Result<Run> add(const FileMatch& match, bool joins_by_id);
  /// Gives runs with one id as a match.
  Result<void> fill(std::span<const Run> runs, FileMatch& match) const;
  /// For a run that is soon to be filled in.
  void prefetch(const Run& run) const { __builtin_prefetch(&seats_[run.first_seat]); }

  [[nodiscard]] std::string id_of(const Run& run) const;
  /// Whether `Run::id` orders the runs as `counts_before` orders their ids.
  [[nodiscard]] bool ids_are_in_order() const { return long_ids_.empty(); }
  [[nodiscard]] std::size_t line_of(const Run& run) const { return seats_[run.first_seat].line; }
  [[nodiscard]] bool has_outcome(const Run& run) const;
  /// The same for the same player.
  [[nodiscard]] std::uint32_t player_in(std::size_t seat) const { return seats_[seat].player; }

 private:
  /// Texts by number.
  class Texts {
   public:
    /// The same number for the same text.
    std::uint32_t share(const std::string& text);
    std::uint32_t add(const std::string& text);
    const std::string& operator[](std::size_t number) const { return texts_[number]; }
    [[nodiscard]] bool empty() const { return texts_.empty(); }

   private:
    std::deque<std::string> texts_;
    boost::unordered_flat_map<std::string_view, std::uint32_t> numbers_;
    std::uint32_t last_shared_ = 0;
  };

  struct Seat {
    double score;
    std::uint32_t line;
    std::uint32_t player;
    /// From 1, and like `place`, 0 for none.
    std::uint32_t team;
    int place;
    std::uint16_t column;
    Exit exit;
    bool has_score;
    bool keeps_place;
  };

  std::uint64_t id_for(const std::string& id, bool shared);

  Texts long_ids_;
  Texts players_;
  Texts teams_;
  std::deque<Seat> seats_;
  /// By seat; a duration is by its run's first.
  boost::unordered_flat_map<std::uint32_t, std::vector<double>> game_scores_;
  boost::unordered_flat_map<std::uint32_t, Duration> durations_;
};

}  // namespace banzuke::formats::history
