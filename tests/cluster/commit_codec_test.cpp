#include "banzuke/service/commit_codec.hpp"

#include <bit>
#include <set>
#include <tuple>
#include <type_traits>

#include <boost/pfr/core.hpp>
#include <gtest/gtest.h>

#include "banzuke/base/random.hpp"

namespace banzuke::service {
namespace {

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <class... Each, template <class...> class Template>
constexpr bool is_a<Template<Each...>, Template> = true;

/// Gives every member a value of its own, and lists what a value holds.
class Members {
 public:
  explicit Members(std::uint64_t seed = 0) : random_(seed) {}

  template <class T>
  void fill(T& value) {
    if constexpr (std::is_same_v<T, Match>) {
      fill<LiveMatch>(value);
    } else if constexpr (std::is_aggregate_v<T>) {
      boost::pfr::for_each_field(value, [&](auto& member) { fill(member); });
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = std::string("杏\0\xFF", 5) + std::to_string(random_.next());
    } else if constexpr (is_a<T, std::vector>) {
      value.resize(1 + random_.below(2));
      for (auto& item : value) fill(item);
    } else if constexpr (is_a<T, std::optional>) {
      if (random_.below(4) > 0) fill(value.emplace());
    } else if constexpr (is_a<T, std::shared_ptr>) {
      const auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
      fill(*made);
      if (random_.below(4) > 0) value = made;
    } else if constexpr (is_a<T, std::variant>) {
      fill_next_kind(value);
    } else if constexpr (std::is_same_v<T, bool>) {
      value = random_.below(2) > 0;
    } else if constexpr (sizeof(T) == sizeof(std::uint64_t)) {
      value = std::bit_cast<T>(random_.next());
    } else {
      value = static_cast<T>(random_.next());
    }
  }

  template <class T>
  void list(const T& value) {
    if constexpr (std::is_same_v<T, Match>) {
      list<LiveMatch>(value);
    } else if constexpr (std::is_aggregate_v<T>) {
      boost::pfr::for_each_field(value, [&](const auto& member) { list(member); });
    } else if constexpr (std::is_same_v<T, std::string>) {
      listed.push_back(value);
    } else if constexpr (is_a<T, std::vector>) {
      list(value.size());
      for (const auto& item : value) list(item);
    } else if constexpr (is_a<T, std::optional> || is_a<T, std::shared_ptr>) {
      list(static_cast<bool>(value));
      if (value) list(*value);
    } else if constexpr (is_a<T, std::variant>) {
      list(value.index());
      kinds.insert(value.index());
      std::visit([&](const auto& each) { list(each); }, value);
    } else {
      listed.emplace_back(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }

  std::vector<std::string> listed;
  std::set<std::size_t> kinds;

 private:
  template <class... Each>
  void fill_next_kind(std::variant<Each...>& value) {
    std::uint64_t before = random_.below(sizeof...(Each));
    ((before-- == 0 ? fill(value.template emplace<Each>()) : void()), ...);
  }

  Random random_;
};

/// The parts that views and their listeners read.
auto followed(auto& changes) {
  return std::tie(changes.head, changes.players, changes.ladders, changes.standings,
                  changes.removed_standings, changes.records, changes.removed_records,
                  changes.events, changes.erasures);
}

Changes filled(std::uint64_t seed) {
  Changes changes;
  Members members(seed);
  std::apply([&](auto&... parts) { (members.fill(parts), ...); }, followed(changes));
  return changes;
}

Members listing(const Changes& changes) {
  Members members;
  std::apply([&](const auto&... parts) { (members.list(parts), ...); }, followed(changes));
  return members;
}

TEST(CommitCodec, EveryMemberOfEveryKindComesBack) {
  std::set<std::size_t> kinds;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Changes sent = filled(seed);
    const std::optional<Changes> received = decode_commit(encode_commit(sent));
    ASSERT_TRUE(received) << seed;
    ASSERT_EQ(listing(*received).listed, listing(sent).listed) << seed;
    kinds.merge(listing(sent).kinds);
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Record::Value>);
}

TEST(CommitCodec, WhatIsSharedGoesOnce) {
  const auto record = std::make_shared<const Record>(Record{.value = Party{"p"}});
  const std::optional<Changes> received =
      decode_commit(encode_commit({.records = {record}, .events = {{.record = record}}}));
  ASSERT_TRUE(received);
  EXPECT_EQ(received->records.at(0), received->events.at(0).record);
}

TEST(CommitCodec, WhatIsCutShortOrOfAnotherBuildIsRefused) {
  std::string bytes = encode_commit(filled(1));
  for (std::size_t size = 0; size < bytes.size(); size += 7)
    ASSERT_FALSE(decode_commit(bytes.substr(0, size))) << size;
  EXPECT_FALSE(decode_commit(bytes + '\0'));
  bytes.front() ^= 1;
  EXPECT_FALSE(decode_commit(bytes));
}

}  // namespace
}  // namespace banzuke::service
