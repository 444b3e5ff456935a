#include "banzuke/service/follower.hpp"

#include <spdlog/spdlog.h>

namespace banzuke::service {
namespace {

using Steady = std::chrono::steady_clock;

Result<Commit> commit_of(Changes changes) {
  Commit commit{std::move(changes)};
  for (const LadderRow& row : commit.changes.ladders) {
    BANZUKE_ASSIGN(Rules rules, parse_stored_rules(row.id, row.text));
    commit.ladders.push_back(make_ladder(row, std::move(rules)));
  }
  return commit;
}

}  // namespace

Follower::Follower(Cluster& cluster, const View& view, Writes& writes, Post post, Hooks hooks)
    : cluster_(cluster),
      writes_(writes),
      post_(std::move(post)),
      hooks_(std::move(hooks)),
      followed_(view.head().commits),
      thread_(std::bind_front(&Follower::run, this)) {}

Follower::~Follower() {
  thread_.request_stop();
  cluster_.interrupt();
}

void Follower::catch_up(Done<bool> done) {
  waiting_.push_back(std::move(done));
  ++asked_;
  if (!woken_.exchange(true)) cluster_.interrupt();
}

void Follower::follow(const Commit& commit) {
  std::int64_t before = commit.changes.head.commits - 1;
  followed_.compare_exchange_strong(before, before + 1);
}

void Follower::run(const std::stop_token& stop) {
  Steady::time_point contend_at;
  while (!stop.stop_requested()) {
    woken_ = false;
    // One query answers all who asked before it began.
    const std::int64_t asked = asked_;
    const Result<void> fetched = fetch();
    post_([this, asked, fetched] { answer(asked, fetched); });
    if (Steady::now() >= contend_at) {
      contend_at = Steady::now() + Cluster::watch_interval;
      post_([this, leads = fetched && contend()] {
        if (std::exchange(leads_, leads) != leads) hooks_.leads(leads);
      });
    }
    cluster_.wait(std::chrono::ceil<Duration>(contend_at - Steady::now()));
  }
  cluster_.resign();
}

bool Follower::contend() {
  cluster_.evict_frozen();
  if (resigned_) {
    cluster_.resign();
    return false;
  }
  const Result<bool> held = cluster_.contend();
  return held && *held;
}

Result<void> Follower::fetch() {
  const auto leave = [&](const char* why) {
    post_(hooks_.left_behind);
    return Error{ErrorCode::storage_unavailable, "database", why};
  };
  std::int64_t number = followed_;
  std::optional<std::int64_t> goal;
  while (!goal || number < *goal) {
    BANZUKE_ASSIGN(Cluster::News news, cluster_.commits_after(number));
    goal = goal.value_or(news.latest);
    if (news.is_replaced || news.latest < number) return leave("has been replaced by a copy");
    if (news.latest == number) break;
    if (news.commits.empty() || news.commits.front().head.commits != number + 1)
      return leave("has commits that this node can no longer follow");
    auto commits = std::make_shared<std::vector<Commit>>();
    for (Changes& changes : news.commits) {
      if (changes.head.commits != number + 1) break;
      BANZUKE_ASSIGN(commits->emplace_back(), commit_of(std::move(changes)));
      ++number;
    }
    post_([this, commits] {
      for (const Commit& commit : *commits) writes_.follow(commit);
    });
    followed_ = std::max(number, followed_.load());
  }
  return {};
}

void Follower::answer(std::int64_t asked, const Result<void>& fetched) {
  if (std::exchange(cut_off_, !fetched) != !fetched) {
    fetched ? spdlog::info("the database answers again")
            : spdlog::error("cut off: {}", fetched.error().text());
  }
  while (std::ssize(waiting_) > asked_ - asked) {
    const Done<bool> done = std::move(waiting_.front());
    waiting_.pop_front();
    done(fetched ? Result<bool>(true) : fetched.error());
  }
}

}  // namespace banzuke::service
