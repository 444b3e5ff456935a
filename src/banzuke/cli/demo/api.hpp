#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "banzuke/cli/demo/games.hpp"
#include "banzuke/client/client.hpp"
#include "banzuke/formats/json_writer.hpp"
#include "banzuke/http/auth.hpp"

namespace banzuke::cli::demo {

struct ListedLadder {
  std::string id;
  int rules_version = 0;
  std::size_t grades = 0;
};

/// A live match as the host's list has it.
struct ListedMatch {
  Table table;
  int rules_version = 0;
  std::string state;
  std::optional<Instant> started_at;
  std::optional<std::string> host_player;
  Duration heartbeat{0};
  /// Those who have neither left nor been eliminated.
  std::vector<std::string> present;
  bool in_tournament = false;
};

/// A waiting ticket.
struct ListedTicket {
  std::string id;
  std::vector<std::string> players;
  /// Those who have yet to answer its ready check.
  std::vector<std::string> asked;
};

/// Writes the member `players`, with their places.
void write_places(formats::JsonWriter& json, const std::vector<SeatReport>& result);

/// The calls that the simulation makes, each with the credential that a real caller would have.
class Api {
 public:
  Api(std::string url, http::Secrets secrets);

  Result<std::vector<ListedLadder>> ladders();
  /// Valid for as long as this is.
  Result<const Rules*> rules(const std::string& ladder, int version);
  Result<std::vector<ListedMatch>> matches(const std::string& ladder);
  Result<std::vector<ListedTicket>> tickets(const std::string& ladder);
  /// About `count` players, by how near they are listed to this one. None if it is not listed.
  Result<std::vector<std::string>> rivals_of(const std::string& ladder, const std::string& player,
                                             int count);

  /// The open queue if `tier_room` is empty.
  Result<void> join_queue(const std::string& ladder, const std::string& player,
                          std::string_view tier_room);
  Result<void> accept(const std::string& ladder, const std::string& ticket,
                      const std::string& player);
  Result<void> play(const Table& table, const Cue& cue);
  Result<void> credit(const std::string& player, const std::string& currency, std::int64_t amount,
                      const std::string& id);
  /// Unless somebody has set it up already.
  Result<void> set_up_site(const std::string& name, const std::string& first_ladder);

  /// As the host if `player` is unset.
  Result<void> post(const std::optional<std::string>& player, std::string target, std::string body);
  /// The answer is valid until the next call.
  Result<formats::Json> ask_as_admin(const client::Request& request);

 private:
  client::Client& as(const std::string& credential);
  Result<std::string> token_of(const std::string& player);

  client::Client client_;
  http::Secrets secrets_;
  std::map<std::pair<std::string, int>, Rules> rules_;
  std::map<std::string, std::string> tokens_;
};

}  // namespace banzuke::cli::demo
