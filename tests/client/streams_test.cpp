#include <future>
#include <thread>

#include "banzuke/client/heartbeats.hpp"
#include "banzuke/client/ladder_feed.hpp"
#include "banzuke/client/player_events.hpp"
#include "client/served.hpp"
#include "support/database.hpp"

namespace banzuke::testing {
namespace {

using namespace std::chrono_literals;
using client::LadderFeed;
using client::Match;
using client::PlayerClient;
using client::PlayerEvents;

using Streams = Served;

/// What a followed state must have in common with a fresh one.
std::string summary(const client::PlayerState& state) {
  const auto of_match = [](const Match& match) {
    std::string text = match.id + '/' + std::to_string(static_cast<int>(match.state)) + '/' +
                       match.host_player + match.connection;
    for (const client::Seat& seat : match.players) text += name_of(seat.exit);
    return text;
  };
  std::string text = "ticket " + (state.ticket ? state.ticket->id : "");
  text += ", room " + (state.room ? state.room->id : "");
  text += ", party " + (state.party ? state.party->id : "");
  text += ", match " + (state.match ? of_match(*state.match) : "");
  text += ", last " + (state.last_match ? of_match(*state.last_match) : "");
  for (const client::Party& party : state.invitations) text += ", invited " + party.id;
  for (const Match& match : state.unsettled) text += ", unsettled " + of_match(match);
  for (const auto& [ladder, standing] : state.standings) {
    text += ", " + ladder + std::to_string(standing.rating);
  }
  return text;
}

TEST_F(Streams, APlayersStateIsWhatANewConnectionWouldBeSent) {
  set_rules(R"(match = {sides = 4, side_size = 1, reported_by = "players"})");
  PlayerClient ann(as("ann"));
  PlayerClient bob(as("bob"));
  PlayerEvents events(as("ann"));
  const auto follows = [&](std::string_view type) {
    await(events, type);
    PlayerEvents fresh(as_host(), "ann");
    await(fresh, "state");
    EXPECT_EQ(summary(events.state()), summary(fresh.state())) << type;
  };
  follows("state");
  ASSERT_TRUE(bob.found_party("p") && bob.invite("p", "ann"));
  follows("party.changed");
  ASSERT_TRUE(ann.accept_invitation("p"));
  follows("party.changed");
  ASSERT_TRUE(ann.leave_party("p"));
  follows("party.changed");
  const client::Ticket ticket = *ann.join_queue("duel");
  follows("ticket.opened");
  ASSERT_TRUE(ann.cancel_ticket(ticket));
  follows("ticket.ended");
  const client::Room room = *bob.open_room("live");
  ASSERT_TRUE(ann.join_room(room));
  follows("room.changed");
  PlayerClient cat(as("cat"));
  ASSERT_TRUE(cat.join_room(room));
  const client::Ref match{"live", PlayerClient(as("dan")).join_room(room)->match};
  ASSERT_TRUE(bob.start(match, R"("relay")"));
  follows("match.started");
  ASSERT_TRUE(bob.concede(match));
  follows("seat.takeover");
  EXPECT_EQ(events.state().match->host_player, "ann");
  ASSERT_TRUE(ann.concede(match));
  await(events, "seat.takeover");
  EXPECT_FALSE(events.state().match);
  EXPECT_EQ(events.state().unsettled.size(), 1);
  ASSERT_TRUE(cat.concede(match));
  follows("standing.changed");
  EXPECT_EQ(events.state().last_match->id, match.id);
}

TEST_F(Streams, APlayerHearsOfCorrectionsAndKeepsTheirLastMatch) {
  ASSERT_TRUE(host.report_result("duel", {"first", in_order({"ann", "bob"})}));
  ASSERT_TRUE(host.report_result("duel", {"last", in_order({"ann", "cat"})}));
  PlayerEvents events(as("ann"));
  await(events, "state");
  const auto voids = [&](const std::string& id) {
    server.admin().post("/v1/ladders/duel/matches/" + id + "/void", R"({"reason": "lag"})");
    EXPECT_EQ(await(events, "match.corrected").as<Match>()->state, client::MatchState::voided);
    const client::Event corrected = await(events, "standing.corrected");
    PlayerEvents fresh(as_host(), "ann");
    await(fresh, "state");
    EXPECT_EQ(summary(events.state()), summary(fresh.state())) << id;
    return *corrected.as<client::Correction>();
  };
  EXPECT_EQ(voids("first").after, 1020);
  EXPECT_EQ(voids("last").after, std::nullopt);
}

TEST_F(Streams, APlayerLearnsWhatHappenedWhileTheyWereCutOff) {
  const Match match = *host.open_match("live", {.players = {{"ann"}, {"bob"}}});
  client::Options options = as("ann");
  options.credential = "has.ex.pired";
  options.pause = [&](Duration) {
    server.resume();
    ASSERT_TRUE(host.report_result("live", {match.id, in_order({"ann", "bob"})}));
  };
  PlayerEvents events(options);
  EXPECT_EQ(events.next()->as<client::PlayerState>()->match->id, match.id);
  server.stop(SIGKILL);
  EXPECT_EQ(events.next()->type, "state");
  EXPECT_FALSE(events.state().match);
  EXPECT_EQ(events.state().last_match->seat_of("ann")->place, 1);
}

TEST_F(Streams, ASignInThatIsRefusedSaysWhy) {
  EXPECT_EQ(ending(PlayerEvents({.url = server.url(), .credential = "wrong"}).next()),
            "unauthorized");
  EXPECT_EQ(ending(PlayerEvents({.url = server.url()}).next()), "unauthorized");
  EXPECT_EQ(ending(PlayerEvents(as("ann"), "bob").next()), "forbidden");
  EXPECT_EQ(ending(LadderFeed(as("ann"), "live").next()), "forbidden");
}

TEST_F(Streams, AHostMissesNoEventAcrossACrash) {
  const Match live = *host.open_match("live", {.players = {{"ann"}, {"bob"}}});
  client::Options options = as_host();
  options.pause = [&](Duration) { server.resume(); };
  LadderFeed feed(options, "live");
  EXPECT_EQ(feed.next()->as<client::Snapshot>()->matches.at(0).id, live.id);
  ASSERT_TRUE(host.report_result("live", {"m1", in_order({"cat", "dan"})}));
  const client::Event first = await(feed, "match.ended");
  ASSERT_TRUE(host.report_result("live", {"m2", in_order({"cat", "dan"})}));
  server.stop(SIGKILL);
  EXPECT_EQ(first.as<Match>()->id, "m1");
  EXPECT_EQ(await(feed, "match.ended").as<Match>()->id, "m2");
  EXPECT_EQ(LadderFeed(as_host(), "live", first.seq).next()->as<client::StandingChange>()->match,
            "m1");
}

TEST_F(Streams, AFeedThatCannotGoOnBeginsAgainWithASnapshot) {
  server.stop();
  Database(server.database_path()).run("DELETE FROM events");
  server.resume();
  EXPECT_EQ(LadderFeed(as_host(), "live", 0).next()->type, "snapshot");
  EXPECT_EQ(LadderFeed(as_host(), "live", 1'000'000).next()->type, "snapshot");
}

TEST_F(Streams, AStopFromAnotherThreadEndsTheirWaits) {
  std::stop_source stop;
  client::Options options = as_host();
  options.stop = stop.get_token();
  LadderFeed feed(options, "live");
  PlayerEvents events(options, "ann");
  ASSERT_TRUE(feed.next() && events.next());
  const std::jthread hosting([&] { EXPECT_EQ(ending(feed.next()), "aborted"); });
  const std::jthread playing([&] { EXPECT_EQ(ending(events.next()), "aborted"); });
  EXPECT_TRUE(host.ladders());
  stop.request_stop();
}

TEST_F(Streams, HeartbeatsKeepTheirPaceThroughFailuresAndEndWithTheMatch) {
  const Match match = *host.open_match("live", {.players = {{"ann"}, {"bob"}}});
  std::vector<Duration> waits;
  std::promise<void> ended;
  auto alive = std::shared_ptr<void>(nullptr, [&](void*) { ended.set_value(); });
  client::Options options = as_host();
  options.pause = [&, alive = std::move(alive)](Duration wait) {
    waits.push_back(wait);
    if (waits.size() == 2) server.stop(SIGKILL);
    if (waits.size() == 4) {
      server.resume();
      ASSERT_TRUE(host.concede_for(match, "bob"));
    }
  };
  const client::Heartbeats heartbeats(std::move(options), match);
  ended.get_future().wait();
  EXPECT_EQ(waits, std::vector(4, match.heartbeat));
}

}  // namespace
}  // namespace banzuke::testing
