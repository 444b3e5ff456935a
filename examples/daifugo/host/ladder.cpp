#include "host/ladder.hpp"

#include <cstdio>
#include <utility>

#include "banzuke/client/ladder_feed.hpp"
#include "banzuke/client/retries.hpp"

namespace daifugo {
namespace {

namespace client = banzuke::client;
using banzuke::ErrorCode;
using banzuke::Result;

constexpr std::string_view host_name = "daifugo";
/// Banzuke shows this to the match's players, and the page opens that socket.
constexpr std::string_view connection = R"({"socket": "/table"})";

void complain(const std::string& what, const banzuke::Error& error) {
  if (error.code == ErrorCode::aborted) return;
  std::fprintf(stderr, "daifugo: %s: %s\n", what.c_str(), error.text().c_str());
}

/// The client waits out an outage. This also waits for an operator to mend the key or a proxy, as
/// those errors say nothing of the call itself.
template <class Call>
auto until_answered(const client::HostClient& host, const std::string& what, const Call& call) {
  std::optional<ErrorCode> last;
  while (true) {
    auto answer = call();
    if (answer) return answer;
    const ErrorCode code = answer.error().code;
    if (code != ErrorCode::unauthorized && code != ErrorCode::forbidden &&
        code != ErrorCode::malformed) {
      return answer;
    }
    if (std::exchange(last, code) != code) complain(what + " will be sent again", answer.error());
    if (!client::pause_for(std::chrono::seconds(1), host.options())) {
      return decltype(answer)(banzuke::Error{ErrorCode::aborted, {}, "the host is stopping"});
    }
  }
}

Result<void> check_playable(const client::Ladder& ladder, const client::Match& match) {
  const banzuke::Error unfit =
      banzuke::invalid({}, "the ladder must have 4 sides of 1 and 4 games, reported by the host");
  if (match.players.size() != seats || match.games_played >= games_in_set ||
      !match.host_player.empty()) {
    return unfit;
  }
  // A match keeps the rules that it opened with, and only the latest can be read.
  if (match.rules_version != ladder.rules_version) return {};
  banzuke::formats::JsonParser parser;
  BANZUKE_ASSIGN(const banzuke::formats::Json rules, parser.parse(ladder.rules));
  const banzuke::formats::Json shape = rules["match"];
  if (!shape["sides"]["min"].whole(seats, seats) || !shape["sides"]["max"].whole(seats, seats) ||
      !shape["games"].whole(games_in_set, games_in_set)) {
    return unfit;
  }
  return {};
}

/// A host may repeat this, which is how it takes its matches up again after a restart.
Result<client::Match> start(client::HostClient& host, const client::Match& match) {
  BANZUKE_ASSIGN(const client::Ladder ladder, host.ladder(match.ladder));
  BANZUKE_TRY(check_playable(ladder, match));
  return host.start(match, host_name, connection);
}

Seating seating_of(const client::Match& match) {
  Seating seating{.match = match.id};
  seating.scores.resize(match.games_played);
  for (int seat = 0; seat < seats; ++seat) {
    const client::Seat& own = match.players[seat];
    seating.players[seat] = own.player;
    seating.names[seat] = own.name;
    seating.left[seat] = own.exit != banzuke::Exit::none;
    for (int game = 0; game < match.games_played; ++game) {
      seating.scores[game][seat] = static_cast<int>(own.game_scores.at(game));
    }
  }
  return seating;
}

Result<client::Match> send(client::HostClient& host, const client::Ref& match,
                           const BySeat<std::string>& players, const Report& report) {
  if (const auto* presence = std::get_if<PresenceChanged>(&report)) {
    return host.report_presence(match, players[presence->seat], presence->connected);
  }
  if (const auto* recorded = std::get_if<Recorded>(&report)) {
    return host.attach_replay(match, recorded->replay);
  }
  // A game's number makes a repeat harmless, and the last one settles the match.
  const auto& ended = std::get<GameEnded>(report);
  std::map<std::string, double> scores;
  for (int seat = 0; seat < seats; ++seat) scores[players[seat]] = ended.scores[seat];
  Result<client::Match> sent = host.report_game(match, ended.game, scores);
  if (sent && ended.game == games_in_set && !sent->has_ended()) {
    return banzuke::invalid({}, "its rules ask for more than 4 games");
  }
  return sent;
}

}  // namespace

Ladder::Ladder(client::Options options, std::string id, Server& server, Tables& tables)
    : options_(std::move(options)),
      id_(std::move(id)),
      server_(server),
      tables_(tables),
      follower_([this](const std::stop_token& stop) { follow(stop); }),
      sender_([this](const std::stop_token& stop) { send_reports(stop); }) {}

Ladder::~Ladder() {
  const std::lock_guard lock(mutex_);
  for (const Letter& letter : outbox_) {
    const auto* ended = std::get_if<GameEnded>(&letter.report);
    if (ended == nullptr) continue;
    std::fprintf(stderr, "daifugo: game %d of match %s may be unrecorded, and dealt again\n",
                 ended->game, letter.match.id.c_str());
  }
}

void Ladder::report(const std::string& match, const BySeat<std::string>& players,
                    const Report& report) {
  const std::lock_guard lock(mutex_);
  if (is_given_up(match)) return;
  outbox_.push_back({{id_, match}, players, report});
  posted_.notify_one();
}

void Ladder::follow(const std::stop_token& stop) {
  client::HostClient host(options_for(stop));
  client::LadderFeed feed(options_for(stop), id_);
  while (!stop.stop_requested()) {
    const Result<client::Event> event = feed.next();
    if (!event) {  // such as a wrong key, which an operator may yet put right
      complain("cannot follow the ladder", event.error());
      client::pause_for(std::chrono::seconds(5), host.options());
    } else if (const auto* snapshot = event->as<client::Snapshot>()) {
      std::set<std::string> ended = hosted_ids();
      for (const client::Match& match : snapshot->matches) {
        ended.erase(match.id);
        take_up(host, match);
      }
      for (const std::string& id : ended) put_down(id);
    } else if (const auto* leaver = event->as<client::Takeover>()) {
      server_.post([this, gone = *leaver] { tables_.take_over(gone.match, gone.player); });
    } else if (event->type == "match.opened") {
      take_up(host, *event->as<client::Match>());
    } else if (event->type == "match.ended") {
      put_down(event->as<client::Match>()->id);
    }
  }
}

void Ladder::take_up(client::HostClient& host, const client::Match& match) {
  if (const std::lock_guard lock(mutex_); is_given_up(match.id)) return;
  const Result<client::Match> started =
      until_answered(host, "the start of match " + match.id, [&] { return start(host, match); });
  if (!started) return complain("cannot start match " + match.id, started.error());
  const Seating seating = seating_of(*started);

  const std::lock_guard lock(mutex_);
  if (is_given_up(match.id)) return;
  if (hosted_.try_emplace(match.id, std::in_place, options_, *started).second) {
    // A new table knows nothing of an absence that was reported before the restart.
    for (int seat = 0; seat < seats; ++seat) {
      if (started->players[seat].connected == false && !seating.left[seat]) {
        outbox_.push_back({{id_, match.id}, seating.players, PresenceChanged{seat, true}});
        posted_.notify_one();
      }
    }
  }
  server_.post([this, seating] { tables_.open(seating); });
}

void Ladder::put_down(const std::string& match) {
  const std::lock_guard lock(mutex_);
  hosted_.erase(match);
  server_.post([this, match] { tables_.close(match); });
}

void Ladder::give_up(const Letter& refused) {
  const std::string& match = refused.match.id;
  const std::lock_guard lock(mutex_);
  std::erase_if(outbox_, [&](const Letter& letter) { return letter.match == refused.match; });
  const auto hosted = hosted_.find(match);
  if (hosted == hosted_.end()) return;
  hosted->second.reset();
  // An absence that stood would make a leaver of one who has no table to come back to.
  for (int seat = 0; seat < seats; ++seat) {
    if (bot_for(refused.players[seat]) != nullptr) continue;
    outbox_.push_back({refused.match, refused.players, PresenceChanged{seat, true}});
  }
  server_.post([this, match] { tables_.give_up(match); });
}

bool Ladder::is_given_up(const std::string& match) const {
  const auto hosted = hosted_.find(match);
  return hosted != hosted_.end() && !hosted->second;
}

std::set<std::string> Ladder::hosted_ids() {
  const std::lock_guard lock(mutex_);
  std::set<std::string> ids;
  for (const auto& [id, heartbeats] : hosted_) ids.insert(id);
  return ids;
}

void Ladder::send_reports(const std::stop_token& stop) {
  client::HostClient host(options_for(stop));
  std::unique_lock lock(mutex_);
  while (posted_.wait(lock, stop, [&] { return !outbox_.empty(); }) && !stop.stop_requested()) {
    const Letter letter = outbox_.front();
    lock.unlock();
    const Result<client::Match> sent =
        until_answered(host, "a report on match " + letter.match.id,
                       [&] { return send(host, letter.match, letter.players, letter.report); });
    if (!sent && sent.error().code == ErrorCode::aborted) return;
    lock.lock();
    outbox_.pop_front();
    if (sent) continue;
    lock.unlock();
    take_refusal(letter, sent.error());
    lock.lock();
  }
}

void Ladder::take_refusal(const Letter& letter, const banzuke::Error& error) {
  const std::string& match = letter.match.id;
  if (error.code == ErrorCode::match_ended) {  // a concede may overtake a report
    put_down(match);
  } else if (std::holds_alternative<GameEnded>(letter.report)) {
    complain("match " + match + " cannot be recorded, and is left to time out at no cost", error);
    give_up(letter);
  } else if (std::holds_alternative<Recorded>(letter.report)) {
    const bool keeps_none = error.code == ErrorCode::wrong_state && error.field == "ladder";
    if (!keeps_none) complain("the replay of match " + match + " was refused", error);
  } else {
    complain("a report on match " + match + " was refused", error);
  }
}

client::Options Ladder::options_for(const std::stop_token& stop) const {
  client::Options options = options_;
  options.stop = stop;
  options.retry_for = client::for_ever;
  options.on_retry = [](const banzuke::Error& error, banzuke::Duration wait) {
    // The first short waits are usual, as when both programs start together.
    if (wait > std::chrono::seconds(1)) complain("waiting for Banzuke", error);
  };
  return options;
}

}  // namespace daifugo
