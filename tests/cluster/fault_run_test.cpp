// See docs/faults.md.
#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cluster/faults.hpp"
#include "cluster/findings.hpp"

namespace banzuke::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

int setting(const char* variable, int usual) {
  const char* given = std::getenv(variable);
  return given != nullptr ? std::stoi(given) : usual;
}

struct FaultRun : ::testing::Test {
  FaultRun() {
    for (std::size_t node = 0; node < ports.size(); ++node)
      ports.at(node) = nodes[node].server.port();
  }

  void await_health() {
    for (const auto& node : nodes.all) ASSERT_TRUE(eventually([&] { return node->is_healthy(); }));
  }

  Nodes nodes{3, {"fsync=on"}};
  Ports ports;
};

void print(const Faults& faults, const Told& told) {
  fmt::print("{:<44}{:>7}{:>11}{:>11}{:>9}\n", "Fault", "Count", "On leader", "With lock",
             "Longest");
  for (const auto& [name, tally] : faults.tallies()) {
    fmt::print("{:<44}{:>7}{:>11}{:>11}{:>7.2f} s\n", name, tally.count, tally.on_leader,
               tally.with_lock, tally.longest.count());
  }
  fmt::print(
      "{} acknowledged writes, of which {} were found made by a retry; {} failed attempts.\n"
      "{} tickets, {} matches, {} voids, {} credits, {} events.\n",
      told.writes, told.found_made, told.retries, told.tickets.size(), told.matches.size(),
      std::ranges::count_if(told.matches, [](const auto& each) { return each.second.voided; }),
      told.credits.size(), told.events.size());
}

TEST_F(FaultRun, EveryAcknowledgedWriteIsThereOnce) {
  const int seed = setting("BANZUKE_FAULT_SEED", 1);
  Crowd crowd(nodes, ports, seed);
  Faults faults(nodes, ports, crowd, seed);
  for (int left = setting("BANZUKE_FAULTS", Faults::kinds()); left > 0; --left) faults.bring_next();
  await_health();
  const Told told = crowd.finish();
  print(faults, told);
  EXPECT_THAT(findings(nodes, told), ::testing::IsEmpty());
}

TEST_F(FaultRun, ItsChecksCanFail) {
  Crowd crowd(nodes, ports, 1);
  Database sql = nodes.sql();
  ASSERT_TRUE(eventually([&] { return !sql.run("SELECT FROM matches WHERE stake > 0").empty(); }));
  Told told = crowd.finish();

  told.matches["lost"] = {"reported", "ivy", "jon"};
  told.tickets["lost"] = "";
  told.events.insert({0, {"plain", "match.opened", "other", {"ann"}}});
  told.events.insert({0, {"plain", "match.opened", "another", {"ann"}}});
  sql.run(R"(
    INSERT INTO ledger SELECT account, currency, seq + 1000000, cause, kind, reference, amount, balance
      FROM ledger WHERE reference = 'id1';
    UPDATE standings SET rating = 77)");
  const std::vector<std::string> found = findings(nodes, told);
  for (const char* finding :
       {"missing match: reported|lost", "missing journal entry: lost", "missing standing",
        "missing ticket: lost", "extra credit: id1", "missing balance: ann", "missing event",
        "ann was in both other and another", "another board", "rating is 77"}) {
    EXPECT_THAT(found, Contains(HasSubstr(finding)));
  }
}

}  // namespace
}  // namespace banzuke::testing
