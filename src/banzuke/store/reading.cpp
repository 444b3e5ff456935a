#include <limits>

#include "banzuke/store/database.hpp"
#include "banzuke/store/opening.hpp"
#include "banzuke/store/tables/audit.hpp"
#include "banzuke/store/tables/corrections.hpp"
#include "banzuke/store/tables/events.hpp"
#include "banzuke/store/tables/head.hpp"
#include "banzuke/store/tables/journal.hpp"
#include "banzuke/store/tables/ladders.hpp"
#include "banzuke/store/tables/ledger.hpp"
#include "banzuke/store/tables/matches.hpp"
#include "banzuke/store/tables/players.hpp"
#include "banzuke/store/tables/records.hpp"
#include "banzuke/store/tables/replays.hpp"
#include "banzuke/store/tables/seasons.hpp"
#include "banzuke/store/tables/standings.hpp"
#include "banzuke/store/writing.hpp"

namespace banzuke::store {
namespace {

using namespace service;

class TableReader final : public StoreReader {
 public:
  explicit TableReader(ConnectionPointer connection)
      : owned_(std::move(connection)), connection_(*owned_) {}

  Result<void> at_one_moment(const std::function<Result<void>()>& read) override {
    return connection_.at_one_moment(read);
  }

  Result<Head> head() override { return read_head(connection_); }

  Result<std::vector<LadderRow>> ladders() override { return read_ladders(connection_); }

  Result<Loaded> load(const Needs& needs) override {
    return connection_.at_one_moment([&] { return load_needs(connection_, parser_, needs); });
  }

  Result<void> each_player(const Visit<PlayerRow>& visit) override {
    return read_players(connection_, visit);
  }

  Result<std::vector<PlayerRow>> players(std::span<const PlayerKey> keys) override {
    return read_players(connection_, keys);
  }

  Result<void> each_standing(LadderKey ladder, Period first, Period last,
                             const Visit<StandingRow>& visit) override {
    return read_standings(connection_, ladder, first, last, visit);
  }

  Result<std::optional<MatchRow>> match(LadderKey ladder, std::string_view id) override {
    BANZUKE_ASSIGN(Loaded loaded, load({.matches = {{ladder, std::string(id)}}}));
    return std::move(loaded.matches.front());
  }

  Result<void> each_match_of(LadderKey ladder, std::string_view player, std::int64_t before_seq,
                             const std::function<bool(MatchRow)>& visit) override {
    constexpr std::size_t page = 32;
    return at_one_moment([&]() -> Result<void> {
      while (true) {
        BANZUKE_ASSIGN(
            std::vector<MatchRow> matches,
            matches_found_by(
                "SELECT match_seq FROM seats WHERE player = (SELECT key FROM players WHERE id = ?) "
                "AND ladder = ? AND match_seq < ? ORDER BY match_seq DESC LIMIT ?",
                player, ladder, before_seq, page));
        for (MatchRow& match : matches) {
          before_seq = match.seq;
          if (!visit(std::move(match))) return {};
        }
        if (matches.size() < page) return {};
      }
    });
  }

  Result<std::optional<MatchRow>> last_match_of(std::string_view player) override {
    BANZUKE_ASSIGN(
        std::vector<MatchRow> matches,
        matches_found_by("SELECT max((SELECT max(match_seq) FROM seats WHERE ladder = l.key AND "
                         "player = (SELECT p.key FROM players p WHERE p.id = ?))) FROM ladders l",
                         player));
    return matches.empty() ? std::nullopt : std::optional(std::move(matches.front()));
  }

  Result<Outline> outline(LadderKey ladder, std::int64_t after, std::int64_t last) override {
    return read_outline(connection_, ladder, after, last);
  }

  Result<Outline> outline_of(LadderKey ladder, std::span<const PlayerKey> players,
                             std::int64_t last) override {
    return connection_.at_one_moment(
        [&] { return read_outline_of(connection_, ladder, players, last); });
  }

  Result<std::vector<std::int64_t>> imported(LadderKey ladder, std::int64_t after,
                                             std::int64_t last) override {
    return read_imported(connection_, ladder, after, last);
  }

  Result<std::vector<MatchRow>> matches(LadderKey ladder, std::int64_t after,
                                        std::int64_t last) override {
    return matches_found_by(
        "SELECT seq FROM matches WHERE seq > ? AND seq <= ? AND ladder + 0 = ? ORDER BY seq", after,
        last, ladder);
  }

  Result<std::int64_t> last_entry_before(Instant time) override {
    return read_last_entry_before(connection_, time);
  }

  Result<std::vector<Recorded>> recorded(std::span<const std::int64_t> seqs) override {
    return connection_.at_one_moment([&] { return read_recorded(connection_, seqs); });
  }

  Result<std::vector<Moved>> moves(LadderKey ladder, std::string_view player, Page page) override {
    return read_moves(connection_, ladder, player, page);
  }

  Result<void> each_live_record(const Visit<RecordPointer>& visit) override {
    BANZUKE_ASSIGN(const auto records, read_live_records(connection_, parser_));
    for (const RecordPointer& record : records) visit(record);
    return {};
  }

  Result<std::vector<RecordPointer>> records(RecordKind kind, LadderKey ladder) override {
    return read_live_records(connection_, parser_, kind, ladder);
  }

  Result<std::vector<RecordPointer>> parts_of(LadderKey ladder,
                                              const std::string& tournament) override {
    return read_tournament_parts(connection_, parser_, ladder, tournament);
  }

  Result<std::string> replay(std::int64_t match) override {
    return read_replay(connection_, match);
  }

  Result<std::vector<SeasonRow>> seasons(LadderKey ladder) override {
    return read_seasons(connection_, ladder);
  }

  Result<RecordPointer> record(const RecordName& name) override {
    BANZUKE_ASSIGN(const auto records, read_records(connection_, parser_, {&name, 1}));
    return records.front();
  }

  Result<EventPage> events(const EventQuery& query) override {
    return connection_.at_one_moment([&] { return read_events(connection_, parser_, query); });
  }

  Result<std::vector<VersionRow>> versions(LadderKey ladder, Page page) override {
    return read_versions(connection_, ladder, page);
  }

  Result<std::string> rules(LadderKey ladder, int version) override {
    return read_rules(connection_, {ladder, version});
  }

  Result<std::vector<Period>> months(LadderKey ladder) override {
    return read_months(connection_, ladder);
  }

  Result<std::vector<std::string>> search_players(LadderKey ladder, std::string_view text,
                                                  int limit) override {
    return store::search_players(connection_, ladder, text, limit);
  }

  Result<std::vector<Balance>> wallet(std::string_view player) override {
    BANZUKE_ASSIGN(const Account account, account_for(player));
    return connection_.at_one_moment([&] { return read_balances(connection_, account); });
  }

  Result<std::vector<Balance>> own_balances() override {
    return connection_.at_one_moment([&]() -> Result<std::vector<Balance>> {
      std::vector<Balance> all;
      for (const Account account : own_accounts) {
        BANZUKE_ASSIGN(const std::vector<Balance> balances, read_balances(connection_, account));
        all.insert(all.end(), balances.begin(), balances.end());
      }
      return all;
    });
  }

  Result<std::vector<LedgerRow>> statement(std::string_view player,
                                           std::optional<std::string_view> currency,
                                           Page page) override {
    BANZUKE_ASSIGN(const Account account, account_for(player));
    return connection_.at_one_moment(
        [&] { return read_statement(connection_, account, currency, page); });
  }

  Result<std::vector<AuditRow>> audit(std::optional<std::string_view> player, Page page) override {
    return read_audit(connection_, player, page);
  }

  Result<std::vector<StandingRow>> standings_of(std::string_view player) override {
    BANZUKE_ASSIGN(const std::optional<PlayerRow> row, read_player(connection_, player));
    if (!row) return no_such_player(player);
    return read_standings_of(connection_, row->key);
  }

 private:
  /// The query gives their numbers, or null.
  template <class... Each>
  Result<std::vector<MatchRow>> matches_found_by(const char* sql, const Each&... given) {
    return connection_.at_one_moment([&]() -> Result<std::vector<MatchRow>> {
      std::vector<std::int64_t> seqs;
      BANZUKE_TRY(connection_.each(
          sql,
          [&](Row& row) {
            if (const auto seq = row.next<std::int64_t>(); seq != 0) seqs.push_back(seq);
          },
          given...));
      return read_matches(connection_, seqs);
    });
  }

  /// For a player who is not known, one that has no entries.
  Result<Account> account_for(std::string_view player) {
    BANZUKE_ASSIGN(const std::optional<PlayerRow> row, read_player(connection_, player));
    return account_of(row.value_or(PlayerRow{}).key);
  }

  ConnectionPointer owned_;
  Connection& connection_;
  formats::JsonParser parser_;
};

}  // namespace

Result<std::unique_ptr<StoreReader>> open_reader(const std::string& location) {
  BANZUKE_ASSIGN(ConnectionPointer connection, connect_to_read(location));
  return std::unique_ptr<StoreReader>(std::make_unique<TableReader>(std::move(connection)));
}

}  // namespace banzuke::store
