#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/formats/json_reader.hpp"
#include "game/table.hpp"
#include "host/issuer.hpp"
#include "host/server.hpp"

namespace daifugo {

/// A match of the ladder's, as it stands.
struct Seating {
  std::string match;
  BySeat<std::string> players;
  BySeat<std::string> names;
  BySeat<bool> left{};
  std::vector<BySeat<int>> scores;
};

/// The tables in play, by match, and the sockets of those who sit at them. For the server's thread.
class Tables {
 public:
  using Reporter = std::function<void(const std::string& match, const BySeat<std::string>& players,
                                      const Report&)>;

  Tables(Server& server, const Issuer& issuer, Pace pace)
      : server_(server), issuer_(issuer), pace_(pace) {}

  /// Needed before a table is opened.
  void report_to(Reporter reporter) { reporter_ = std::move(reporter); }

  /// For a table that is open already, takes note of its names and leavers.
  void open(const Seating& seating);
  void take_over(const std::string& match, const std::string& player);
  /// For a match that has ended. Its replay is reported.
  void close(const std::string& match);
  /// Clears the table away. Until `close`, those who come to it are told why.
  void give_up(const std::string& match);

  void received(const std::shared_ptr<Socket>& socket, std::string_view text);
  void closed(const Socket& socket);
  void advance();

 private:
  struct Guest {
    std::shared_ptr<Socket> socket;
    std::string match;
    int seat = 0;
  };

  banzuke::Result<void> admit(const std::shared_ptr<Socket>& socket,
                              const banzuke::formats::Json& message);
  banzuke::Result<void> move(const Guest& guest, const banzuke::formats::Json& message);
  void clear_away(const std::string& match);
  /// Tells the ladder and the players, and sets the alarm.
  void changed(const std::string& match);
  void set_alarm();

  Server& server_;
  const Issuer& issuer_;
  Pace pace_;
  Reporter reporter_;
  banzuke::formats::JsonParser parser_;
  std::map<std::string, Table, std::less<>> tables_;
  std::set<std::string, std::less<>> given_up_;
  std::map<const Socket*, Guest> guests_;
};

}  // namespace daifugo
