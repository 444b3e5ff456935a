#include "cluster/crowd.hpp"

#include <stdexcept>

#include <fmt/core.h>

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;

constexpr std::array crowd_ids{"ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"};

std::string at(const std::string& ladder, const std::string& path) {
  return fmt::format("/v1/ladders/{}/{}", ladder, path);
}

/// About that long, so that clients do not fall into step.
void pause(Caller& caller, Duration usual) {
  std::this_thread::sleep_for(usual / 2 + Duration(caller.random.below(usual.count())));
}

Told::Event event_of(const std::string& ladder, const Json& json) {
  const Json& data = json.at("data");
  Told::Event event{ladder, json.at("type")};
  if (!event.type.starts_with("ticket.") && !event.type.starts_with("match.")) return event;
  event.id = data.at("id");
  for (const Json& each : data.at("players"))
    event.players.push_back(each.is_string() ? each : each.at("player"));
  return event;
}

}  // namespace

Crowd::Crowd(Nodes& nodes, const Ports& ports, std::uint64_t seed) : ports_(ports), seed_(seed) {
  const std::string payout =
      fmt::format("payout = {{stake = {}, shares = {{11 = ['100%', '0%'], 20 = ['50%', '50%']}}}}",
                  Told::stake);
  for (const std::string ladder : ladders)
    nodes.add_ladder(ladder, duel_rules + (ladder == Told::staked_ladder ? payout : ""));
  Caller founder(ports, admin_key, Random(seed));
  std::map<std::string, std::string> tokens;
  for (const std::string player : crowd_ids) {
    credit(founder, player, 10'000 * Told::stake);
    tokens[player] = founder.post("/v1/tokens", Json{{"player", player}}.dump())["token"];
  }
  for (const std::string ladder : {Told::staked_ladder, "plain"}) {
    cast(hosts_, host_key, std::bind_front(&Crowd::host, this, ladder));
    for (const auto& [player, token] : tokens)
      cast(others_, token, std::bind_front(&Crowd::play, this, player, ladder));
  }
  cast(others_, host_key, std::bind_front(&Crowd::report, this));
  cast(others_, admin_key, std::bind_front(&Crowd::pay, this));
  cast(others_, admin_key, std::bind_front(&Crowd::correct, this));
}

Crowd::~Crowd() { stop(); }

void Crowd::cast(std::vector<std::thread>& threads, const std::string& credential, Role role) {
  threads.emplace_back([this, credential, role = std::move(role), stream = ++streams_] {
    Caller caller(ports_, credential, Random::stream(seed_, stream));
    try {
      role(caller);
    } catch (const std::exception& error) {
      note([&] { told_.complaints.emplace_back(error.what()); });
    }
    note([&] { told_.retries += caller.retries; });
  });
}

void Crowd::stop() {
  stopping_ = true;
  for (std::thread& thread : std::exchange(others_, {})) thread.join();
  only_hosts_are_left_ = true;
  for (std::thread& thread : std::exchange(hosts_, {})) thread.join();
}

Told Crowd::finish() {
  stop();
  return told_;
}

void Crowd::count(const Reply& created) {
  note([&] {
    ++told_.writes;
    told_.found_made += created.status == 200 ? 1 : 0;
  });
}

void Crowd::credit(Caller& caller, const std::string& player, std::int64_t amount) {
  const std::string id = new_id();
  count(caller.post("/v1/players/" + player + "/wallet/transfers",
                    Json{{"id", id}, {"currency", "coins"}, {"amount", amount}}.dump()));
  note([&] { told_.credits[id] = {player, amount}; });
}

void Crowd::settle(Caller& caller, const std::string& id, const Told::Match& match) {
  count(caller.post(at(match.ladder, "results"), result_of(id, {match.winner, match.loser})));
  note([&] { told_.matches[id] = match; });
}

void Crowd::play(const std::string& player, const std::string& ladder, Caller& caller) {
  while (!stopping_) {
    const std::string id = new_id();
    Reply ticket;
    // It is refused while the player is on the other ladder. The id is kept, as a frozen node's
    // copy of the call may yet be taken.
    const auto joins = [&] {
      pause(caller, 250ms);
      ticket = caller.post(at(ladder, "tickets"), Json{{"id", id}}.dump(), {200, 201, 409});
      return ticket.status != 409;
    };
    while (!eventually(joins)) {
      if (stopping_) throw std::runtime_error(player + " is never free");
    }
    count(ticket);
    const std::string own = at(ladder, "tickets/" + id);
    for (int looks = caller.random.index_below(6); ticket["state"] == "waiting"; --looks) {
      if (looks > 0) {
        pause(caller, 100ms);
      } else if (caller.call({"DELETE", own}, {200, 409}).status == 200) {
        note([&] { ++told_.writes; });
      }
      ticket = caller.get(own);
      if (looks == 0 && ticket["state"] == "waiting")
        throw std::runtime_error(player + " cancelled a ticket that still waits");
    }
    note([&] { told_.tickets[id] = ticket["state"] == "matched" ? ticket["match"] : ""; });
  }
}

void Crowd::host(const std::string& ladder, Caller& caller) {
  for (std::int64_t after = 0;; pause(caller, 50ms)) {
    const bool may_be_last = only_hosts_are_left_;
    const Reply page = caller.call(
        {.target = at(ladder, fmt::format("events?after={}&wait_s=1", after)), .held_for = 1s},
        {200});
    if (may_be_last && page["events"].empty()) return;
    after = page["next"];
    for (const Json& json : page.json.at("events")) {
      Told::Event event = event_of(ladder, json);
      note([&] { told_.events.emplace(json.at("seq"), event); });
      if (event.type != "match.opened") continue;
      caller.post(at(ladder, "matches/" + event.id + "/start"), R"({"connection": 1})", {200});
      note([&] { ++told_.writes; });
      caller.random.shuffle(std::span(event.players));
      settle(caller, event.id, {ladder, event.players.at(0), event.players.at(1), true});
    }
  }
}

void Crowd::report(Caller& caller) {
  for (int played = 1; !stopping_; ++played) {
    settle(caller, new_id(), {"reported", "ivy", "jon"});
    const Json shown = caller.get(at("reported", "players/ivy"))["matches"];
    if (shown != played)
      throw std::runtime_error(fmt::format("a node shows {} of {} results", shown.dump(), played));
    pause(caller, 100ms);
  }
}

void Crowd::pay(Caller& caller) {
  for (; !stopping_; pause(caller, 200ms))
    credit(caller, crowd_ids.at(caller.random.below(crowd_ids.size())),
           1 + caller.random.index_below(99));
}

void Crowd::correct(Caller& caller) {
  for (; !stopping_; pause(caller, 2s)) {
    std::vector<std::pair<std::string, std::string>> standing;
    note([&] {
      for (const auto& [id, match] : told_.matches) {
        if (match.started && !match.voided) standing.emplace_back(id, match.ladder);
      }
    });
    if (standing.empty()) continue;
    const auto& chosen = standing[caller.random.below(standing.size())];
    caller.post(at(chosen.second, "matches/" + chosen.first + "/void"), R"({"reason": "a cheat"})",
                {200, 202});
    note([&] {
      ++told_.writes;
      told_.matches[chosen.first].voided = true;
    });
  }
  for (const std::string ladder : ladders) {
    if (!eventually([&] { return caller.get(at(ladder, "jobs"))["jobs"].empty(); }))
      throw std::runtime_error("a job never ends");
  }
}

void Crowd::probe(const Ports& ports) {
  Caller caller(ports, host_key, Random::stream(seed_, ++streams_));
  const std::map<std::string, std::string> tickets{{new_id(), "kim"}, {new_id(), "lee"}};
  for (const auto& [id, player] : tickets)
    count(caller.post(at("probe", "tickets"), Json{{"id", id}, {"player", player}}.dump()));
  Json match;
  const auto is_matched = [&] {
    match = caller.get(at("probe", "tickets/" + tickets.begin()->first))["match"];
    return match.is_string();
  };
  if (!eventually(is_matched)) throw std::runtime_error("no node runs the queues");
  settle(caller, match, {"probe", "kim", "lee"});
  note([&] {
    for (const auto& ticket : tickets) told_.tickets[ticket.first] = match;
    told_.retries += caller.retries;
  });
}

}  // namespace banzuke::testing
