#include "cluster/findings.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

namespace banzuke::testing {
namespace {

using Lines = std::vector<std::string>;

/// A row that is there twice is one too many.
void compare(Lines& found, const std::string& what, Lines told, Lines stored) {
  std::ranges::sort(told);
  std::ranges::sort(stored);
  const auto add = [&](const char* fault, const Lines& some, const Lines& others) {
    Lines rest;
    std::ranges::set_difference(some, others, std::back_inserter(rest));
    for (const std::string& row : rest) found.push_back(fmt::format("{} {}: {}", fault, what, row));
  };
  add("missing", told, stored);
  add("extra", stored, told);
}

Lines ids_of_events(Database& sql, const std::string& type) {
  return sql.run("SELECT record::json ->> 'id' FROM events WHERE type = '" + type + "'");
}

void check_matches(Lines& found, Database& sql, const Told& told) {
  Lines matches;
  Lines ids;
  Lines started;
  for (const auto& [id, match] : told.matches) {
    matches.push_back(fmt::format("{}|{}|{}|{} {}", match.ladder, id,
                                  match.voided ? "voided|2" : "settled|1", match.winner,
                                  match.loser));
    ids.push_back(id);
    if (match.started) started.push_back(id);
  }
  compare(found, "match", matches, sql.run(R"(
    SELECT l.id, m.id, state, revision, (SELECT string_agg(p.id, ' ' ORDER BY place, seat)
      FROM seats JOIN players p ON p.key = player WHERE match_seq = m.seq)
    FROM matches m JOIN ladders l ON l.key = m.ladder)"));
  compare(found, "journal entry", ids, sql.run(R"(
    SELECT coalesce(body::json -> 'result', body::json) ->> 'id' FROM journal
    WHERE kind IN ('result', 'ending'))"));
  compare(found, "start", started, ids_of_events(sql, "match.started"));
}

void check_tickets(Lines& found, Database& sql, const Told& told) {
  Lines tickets;
  Lines ids;
  for (const auto& [id, match] : told.tickets) {
    tickets.push_back(fmt::format("{}|{}", id, match));
    ids.push_back(id);
  }
  compare(found, "ticket", tickets,
          sql.run("SELECT id, body::json ->> 'match' FROM records WHERE kind = 'ticket'"));
  compare(found, "opening of a ticket", ids, ids_of_events(sql, "ticket.opened"));
}

void check_money(Lines& found, Database& sql, const Told& told) {
  Lines credits;
  std::map<std::string, std::int64_t> owed;
  for (const auto& [id, credit] : told.credits) {
    credits.push_back(fmt::format("{}|{}|{}", id, credit.player, credit.amount));
    owed[credit.player] += credit.amount;
  }
  for (const auto& [id, match] : told.matches) {
    if (match.ladder != Told::staked_ladder || match.voided) continue;
    owed[match.winner] += Told::stake;
    owed[match.loser] -= Told::stake;
  }
  Lines balances;
  for (const auto& [player, amount] : owed)
    balances.push_back(fmt::format("{}|{}", player, amount));
  const std::string entries = " FROM ledger JOIN players ON key = account ";
  compare(found, "credit", credits,
          sql.run("SELECT reference, id, amount" + entries + "WHERE kind = 0"));
  compare(found, "balance", balances, sql.run("SELECT id, sum(amount)" + entries + "GROUP BY id"));
  compare(found, "fault in the ledger", {}, sql.ledger_faults());
}

void check_feeds(Lines& found, Database& sql, const Told& told) {
  Lines events;
  std::map<std::string, std::string> busy;
  for (const auto& [seq, event] : told.events) {
    events.push_back(fmt::format("{}|{}|{}", seq, event.ladder, event.type));
    for (const std::string& player : event.players) {
      if (event.type == "ticket.opened" || event.type == "match.opened") {
        const auto [other, is_free] = busy.emplace(player, event.id);
        if (!is_free)
          found.push_back(fmt::format("{} was in both {} and {}", player, other->second, event.id));
      } else if (event.type.ends_with(".ended") || event.type == "ticket.matched") {
        busy.erase(player);
      }
    }
  }
  compare(found, "event", events, sql.run(R"(
    SELECT seq, id, type FROM events JOIN ladders ON key = ladder WHERE id IN ('staked', 'plain'))"));
}

void check_boards(Lines& found, Nodes& nodes, const Told& told) {
  std::map<std::string, int> played;
  for (const auto& [id, match] : told.matches) {
    if (match.voided) continue;
    for (const std::string& player : {match.winner, match.loser})
      ++played[fmt::format("{}|{}", match.ladder, player)];
  }
  Lines counts;
  for (const auto& [who, matches] : played) counts.push_back(fmt::format("{}|{}", who, matches));

  // This one has followed nothing, and shows what is stored.
  const Node fresh(nodes.postgres);
  Lines shown;
  for (const char* ladder : Crowd::ladders) {
    const std::string path = fmt::format("/v1/ladders/{}/leaderboard", ladder);
    const Reply board = fresh.server.admin().get(path);
    for (const Json& entry : board.json.at("entries")) {
      shown.push_back(fmt::format("{}|{}|{}", ladder, entry.at("player").get<std::string>(),
                                  entry.at("matches").dump()));
    }
    for (const auto& node : nodes.all) {
      if (node->server.admin().get(path).body != board.body)
        found.push_back(fmt::format("a node shows another board of {}", ladder));
    }
  }
  compare(found, "standing", counts, shown);
}

}  // namespace

Lines findings(Nodes& nodes, const Told& told) {
  Lines found = told.complaints;
  Database sql = nodes.sql();
  check_matches(found, sql, told);
  check_tickets(found, sql, told);
  check_money(found, sql, told);
  check_feeds(found, sql, told);
  check_boards(found, nodes, told);
  const Finished verified = run_banzuke({"verify", "--db", nodes.postgres.url()});
  if (verified.status != 0) found.push_back("verify: " + verified.out + verified.err);
  return found;
}

}  // namespace banzuke::testing
