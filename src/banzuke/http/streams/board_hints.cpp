#include "banzuke/http/streams/board_hints.hpp"

#include "banzuke/http/streams/event_json.hpp"
#include "banzuke/service/event_types.hpp"

namespace banzuke::http {

class BoardHints::Watcher final : public Listener {
 public:
  Watcher(Audience& audience, Channel& channel, bool anonymous)
      : audience_(audience), channel_(channel), anonymous_(anonymous) {
    audience_.watchers.insert(this);
  }
  ~Watcher() override { audience_.watchers.erase(this); }
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  void tell(const Text& hint, bool is_private) {
    constexpr std::size_t most_backlog = 4096;
    is_private&& anonymous_ ? channel_.close(CloseCode::refused)
                            : channel_.send(hint, most_backlog);
  }

 private:
  Audience& audience_;
  Channel& channel_;
  bool anonymous_;
};

std::shared_ptr<Listener> BoardHints::open(Channel& channel, service::LadderKey ladder,
                                           bool anonymous) {
  return std::make_shared<Watcher>(ladders_[ladder], channel, anonymous);
}

void BoardHints::follow(const service::Commit& commit) {
  using namespace service::event_type;
  constexpr std::array<std::string_view, 9> changing{
      standing_changed, rules_changed,   season_ended,    conduct_changed, tournament_changed,
      entry_changed,    fixture_changed, match_corrected, history_added};
  if (ladders_.empty()) return;
  for (const service::Event& event : commit.changes.events) {
    const bool renamed = event.type == player_renamed;
    if (!renamed && std::ranges::count(changing, event.type) == 0) continue;
    for (auto& [key, audience] : ladders_) audience.changed |= renamed || event.ladder == key;
  }
  tick();
}

void BoardHints::tick() {
  const Instant now = clock_.now();
  for (auto& [key, audience] : ladders_) {
    if (!audience.changed || abs(now - audience.told_at) < std::chrono::seconds{1}) continue;
    audience.changed = false;
    audience.told_at = now;
    const service::Event changed{
        .seq = view_.event_seq(), .at = now, .type = "boards.changed", .ladder = key};
    const Text hint = event_text(view_, changed, Reader::player);
    for (Watcher* watcher : audience.watchers)
      watcher->tell(hint, view_.ladder(key).rules().is_private);
  }
}

}  // namespace banzuke::http
