#pragma once

#include <span>

#include "banzuke/client/participant.hpp"

namespace banzuke::client {

/// Each one has an id of its own from the start, so sending the same one again counts it once.
struct MatchResult {
  /// A live match's id ends that match.
  std::string id = new_id();
  std::vector<SeatReport> players;
  std::optional<Instant> played_at;
  std::optional<Duration> duration;
  /// The side that is listed first has no advantage, as on neutral ground.
  bool neutral = false;
  /// Rates it by that room's points. A live match keeps its own.
  std::string tier_room;
};

/// A table that the game's own matchmaking formed.
struct NewMatch {
  std::string id = new_id();
  /// Each with its player, and any team.
  std::vector<SeatReport> players;
  std::string tier_room;
};

/// A game server or a backend, with a host key as its credential.
class HostClient : public Participant {
 public:
  using Participant::Participant;

  Result<std::string> issue_token(std::string_view player,
                                  std::chrono::seconds lifetime = std::chrono::hours{1});
  /// An empty name takes the name away.
  Result<void> set_name(std::string_view player, std::string_view name);
  /// Gives the player a plan, or moves its expiry.
  Result<Membership> set_plan(std::string_view player, std::string_view plan, Instant expires_at);
  Result<Membership> remove_plan(std::string_view player, std::string_view plan);

  Result<Match> report_result(std::string_view ladder, const MatchResult& result);
  /// Many at once, over up to that many connections, with an outcome for each. Results that share a
  /// player are rated in the order given. Once the patience has run out on one, or the credential
  /// is refused, the rest have its error; send those again.
  std::vector<Result<Match>> report_results(std::string_view ladder,
                                            std::span<const MatchResult> results,
                                            std::size_t connections = 64);
  /// The match is `playing` at once.
  Result<Match> open_match(std::string_view ladder, const NewMatch& table);
  Result<Page<Match>> live_matches(std::string_view ladder, const Paging& paging = {});
  Result<Page<Ticket>> tickets(std::string_view ladder, const Paging& paging = {});

  /// Takes an open match for the server named `host`; another gets `wrong_state`. `connection` is
  /// JSON, which the players are shown.
  Result<Match> start(const Ref& match, std::string_view host, std::string_view connection);
  Result<Match> heartbeat(const Ref& match);
  /// One game of a set, from 1. The last settles the match.
  Result<Match> report_game(const Ref& match, int game,
                            const std::map<std::string, double>& scores);
  Result<Match> report_presence(const Ref& match, std::string_view player, bool connected);
  /// Those missing from `alive`, if it is given, go out together.
  Result<Round> draw_round(const Ref& match, int round,
                           const std::optional<std::vector<std::string>>& alive = {});
  Result<Match> eliminate(const Ref& match, const std::vector<std::string>& players);
  Result<Match> concede_for(const Ref& match, std::string_view player);
  /// Asks the queue for a substitute in a leaver's seat, or takes that back.
  Result<Match> ask_for_refill(const Ref& match, std::string_view leaver, bool wanted = true);
  /// Any bytes, for a match that has ended. They replace any that it had.
  Result<Match> attach_replay(const Ref& match, std::string bytes);

  /// Games go in order from 1, and a captain stands for their team. It ends any live match.
  Result<Fixture> report_fixture_game(const Ref& tournament, std::string_view fixture, int game,
                                      const std::vector<SeatReport>& players);
};

}  // namespace banzuke::client
