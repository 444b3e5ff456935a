#include "banzuke/formats/csv_writer.hpp"

#include <gtest/gtest.h>

namespace banzuke::formats {
namespace {

std::string written(std::string_view text) {
  std::string out;
  CsvWriter(out).text(text);
  return out;
}

TEST(CsvWriter, KeepsNumbersAsNumbers) {
  std::string out;
  CsvWriter csv(out);
  csv.text_row({"change", "mu", "rank", "bot"});
  csv.number(-30).number(-0.1).number(std::optional<int>{}).boolean(false).end_row();
  EXPECT_EQ(out, "change,mu,rank,bot\n-30,-0.1,,false\n");
}

TEST(CsvWriter, KeepsFormulasAsText) {
  EXPECT_EQ(written("=1+1"), "'=1+1");
  EXPECT_EQ(written("+1"), "'+1");
  EXPECT_EQ(written("-30"), "'-30");
  EXPECT_EQ(written("@SUM(A1)"), "'@SUM(A1)");
  EXPECT_EQ(written(" =1"), "' =1");
  EXPECT_EQ(written("a=b"), "a=b");
}

TEST(CsvWriter, GuardsTheNamesThatASpreadsheetWouldChange) {
  const auto named = [](std::string_view name) {
    std::string out;
    CsvWriter(out).name(name);
    return out;
  };
  for (const std::string name : {"=1+1", "007", "76561197960287930", "1e5", "1-2", "3/4", "1.50",
                                 "10%", "$5", "12:30", "SEPT2", "１２", "TRUE", "#REF!", "'007"}) {
    EXPECT_EQ(named(name), "'" + name);
    EXPECT_EQ(without_guard(named(name)), name);
  }
  for (const std::string name : {"", "0", "42", "p1", "R2-D2", "May", "さくら2", "'t Hooft"}) {
    EXPECT_EQ(named(name), name);
    EXPECT_EQ(without_guard(name), name);
  }
}

TEST(CsvWriter, QuotesWhatWouldSplitACell) {
  EXPECT_EQ(written("Doe, \"J\""), "\"Doe, \"\"J\"\"\"");
  EXPECT_EQ(written("a;=1"), "\"a;=1\"");
  EXPECT_EQ(written("two\nlines"), "\"two\nlines\"");
}

TEST(CsvWriter, TheGuardCanBeUndone) {
  for (const std::string_view text : {"=1+1", "'=1+1", "'t Hooft", "-", "'", "plain"}) {
    EXPECT_EQ(without_guard(written(text)), text);
  }
}

}  // namespace
}  // namespace banzuke::formats
