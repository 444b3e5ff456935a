#pragma once

#include "banzuke/client/client.hpp"
#include "banzuke/client/models.hpp"

namespace banzuke::client {

struct Paging {
  int limit = 50;
  /// The last page's `next`.
  std::string cursor;
};

/// What is empty is left to the ladder.
struct BoardQuery {
  /// `all`, or `YYYY-MM`.
  std::string period;
  /// `rating` or `average_place`.
  std::string sort;
  /// A player to put in the middle of the page.
  std::string around;
  int limit = 50;
  std::string cursor;
  /// A season's id. One that has ended gives its final board.
  std::string season;
};

/// What anyone may read. A private ladder, and a live match, need a credential.
class PublicClient : public Client {
 public:
  using Client::Client;

  Result<std::vector<Ladder>> ladders();
  Result<Ladder> ladder(std::string_view id);
  Result<Page<Standing>> leaderboard(std::string_view ladder, const BoardQuery& query = {});
  /// The board of all time, with each player's standing on the `other` ladder.
  Result<Page<ComparedStanding>> leaderboard_beside(std::string_view ladder, std::string other,
                                                    const BoardQuery& query = {});
  Result<SeasonList> seasons(std::string_view ladder);
  /// With its prizes.
  Result<Season> season(std::string_view ladder, std::string_view id);
  Result<Standing> standing(std::string_view ladder, std::string_view player);
  /// In the order asked, and unset for a player who has none. At most 1,000.
  Result<std::vector<std::optional<Standing>>> standings(std::string_view ladder,
                                                         const std::vector<std::string>& players);
  /// By the start of an id, a name or a word of one.
  Result<std::vector<Standing>> search(std::string_view ladder, std::string text, int limit = 50);
  Result<Match> match(const Ref& match);
  /// The bytes that its host attached, for those whom the ladder allows.
  Result<std::string> replay(const Ref& match);
  /// The last rated first.
  Result<Page<Match>> matches_of(std::string_view ladder, std::string_view player,
                                 const Paging& paging = {});
  /// Those that moved the player, newest first.
  Result<Page<Correction>> corrections_of(std::string_view ladder, std::string_view player,
                                          const Paging& paging = {});
};

}  // namespace banzuke::client
