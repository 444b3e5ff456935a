#include <gmock/gmock.h>

#include "banzuke/formats/payout_text.hpp"
#include "banzuke/formats/samples/samples.hpp"
#include "support/ladders.hpp"
#include "support/temp_folder.hpp"
#include "support/workbook.hpp"

namespace banzuke::testing {
namespace {

using formats::samples::Derived;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Result<Derived> derive(std::string_view bytes, const formats::history::Options& options = {}) {
  const TempFolder folder;
  std::FILE* file = std::fopen(folder.write("samples.csv", bytes).c_str(), "rb");
  Result<Derived> derived = formats::samples::derive_table(file, options);
  std::fclose(file);
  return derived;
}

/// The table's rows without their quotes, or else every fault.
std::string outcome(std::string_view bytes, const formats::history::Options& options = {}) {
  const Result<Derived> derived = derive(bytes, options);
  if (!derived) return derived.error().text();
  std::string text;
  for (const Error& fault : derived->faults) text += fault.text() + "\n";
  if (text.empty()) {
    text = formats::shares_section(derived->table);
    text.erase(0, text.find('\n') + 1);
    std::erase(text, '"');
  }
  text.pop_back();
  return text;
}

/// Of one sample: `scores;payouts;pot`.
std::string sample_row(const std::string& sample) {
  return outcome("scores;payouts;pot\n" + sample);
}

TEST(PayoutSamples, AreReadFromWhateverAHistoryIs) {
  const std::string table = outcome("scores,payouts\n9 4,70% 30%\n");
  ASSERT_THAT(table, HasSubstr("70%"));
  EXPECT_EQ(outcome(zipped(workbook_parts(
                R"(<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c>)"
                R"(<c t="s"><v>3</v></c></row><row><c><v>9</v></c><c><v>4</v></c>)"
                R"(<c><v>0.69999999999999996</v></c><c><v>0.30000000000000004</v></c></row>)",
                "<si><t>Score 1</t></si><si><t>Score 2</t></si><si><t>Share 1</t></si>"
                "<si><t>Share 2</t></si>"))),
            table);
  EXPECT_EQ(outcome(R"({"scores": [9, 4], "payouts": ["70%", "30%"]})"), table);
  EXPECT_EQ(outcome("Punkte,Gewinn\n9 4,70% 30%\n",
                    {.columns = *formats::history::parse_columns("scores=Punkte,payouts=Gewinn")}),
            table);
}

TEST(PayoutSamples, EveryLayoutGivesTheSameTable) {
  for (const char* file : {
           "scores,payouts\n9 4,100% 0%\n5 9 5,15% 70% 15%\n",
           "Case,Scores,Shares\nA,\"9,4\",\"1,0\"\nB,\"5,9,5\",\"3/20,7/10,3/20\"\n",
           "scores,payouts,pot\n9-4,200/0,200\n\"[-2, 1.5, -2]\",\"$300, $1,400, "
           "$300\",\"$2,000\"\n",
           "score1,score2,score3,payout1,payout2,payout3\n9,4,,1,0,\n5,9,5,0.15,0.7,0.15\n",
           "P1 Score,P1 Prize (%),P2 Score,P2 Prize (%),P3 Score,P3 Prize "
           "(%)\n9,100,4,,-,-\n5,15,9,70,5,15\n",
           "Score A,Score B,Score C,Player A gets,Player B gets,Player C "
           "gets\n9,4,n/a,50,-,n/a\n5,9,5,30,140,30\n",
           "player,score,payout,player,score,payout,player,score,payout\na,9,2,b,4,0\na,5,3,b,9,14,"
           "c,5,3\n",
           "1st score,2nd score,3rd score,payouts\n9,4,,100% 0%\n9,5,5,70 % / 15 % / 15 %\n",
           "得点１,得点２,得点３,配当１,配当２,配当３,ポット\n９,▲４,,200円,0円,,200円\n5,9,5,"
           "１５％,７０％,１５％,\n",
           "case_id,player,score,payout\n1,a,9,100%\n2,a,5,15%\n1,b,4,0%\n2,b,9,70%\n2,c,5,15%"
           "\nTotal,,32,200%\n",
           "Example,Place,Amount,Pot\nx,1st,20,20\n,2nd,0,\nTotal,,20,\ny,T2,3,20\n,1,14,\n,T2,3,"
           "\n",
           "Payout "
           "plan\r\n\r\nCase;Score;Share\r\n1;9,5;1\r\n1;4;0\r\n;;\r\n2;5;0,15\r\n2;9;0,70\r\n2;5;"
           "0,15\r\n",
       }) {
    EXPECT_EQ(outcome(file), "11 = [100%, 0%]\n120 = [70%, 15%, 15%]") << file;
  }
}

TEST(PayoutSamples, ReadsRoundedSharesAsWhatTheyStandFor) {
  for (const char* thirds :
       {"33.3333% 33.3333% 33.3333%", "33,33% 33,34% 33,33%", "33% 33% 33%", "0.333 0.333 0.333",
        "33.333 33.333 33.333", "0.333333333333333315 0.333333333333333315 0.33333333333333337",
        "34 33 33", "33 33 34;100", "33 33 33;100", "3.33 3.33 3.34;10"}) {
    EXPECT_EQ(sample_row(std::string("7 7 7;") + thirds), "300 = [1/3, 1/3, 1/3]") << thirds;
  }
  EXPECT_EQ(sample_row("2 1;66.67% 33.33%"), "11 = [2/3, 1/3]");
  EXPECT_EQ(sample_row("2 1;54.5% 45.5%"), "11 = [54.5%, 45.5%]");
  EXPECT_EQ(sample_row("2 1 1 1;50% 16.7% 16.7% 16.7%"), "1300 = [50%, 1/6, 1/6, 1/6]");
  EXPECT_EQ(sample_row("2 1 1 1;47% 17.67% 17.67% 17.67%"), "1300 = [47%, 53/300, 53/300, 53/300]");
  EXPECT_EQ(sample_row("2 1 1 1;500 167 167 166;1000"), "1300 = [50%, 1/6, 1/6, 1/6]");
}

TEST(PayoutSamples, SaysWhatItDidNotTakeAsWritten) {
  EXPECT_THAT(
      derive("scores,payouts\n7 7 7,33.3333% 33.3333% 33.3333%\n1 2,100% 0%\n3 2 1,7 3 0")->notes,
      ElementsAre("amounts without a pot are taken as parts of their own sum: line 4",
                  "line 2: read 33.3333%, 33.3333%, 33.3333% as 1/3, 1/3, 1/3",
                  "line 3: warning: a worse place gets more than a better one"));
  EXPECT_THAT(derive("scores,payouts\n7 7 7,1/3 1/3 ⅓\n2 1,70 30")->notes, IsEmpty());
}

TEST(PayoutSamples, NamesBothLinesOfAContradiction) {
  EXPECT_EQ(sample_row("9 5 1;70% 30% 0%\n2 1;1 0\n0 8 3;0% 60% 40%"),
            "line 4: contradicts line 2: both have the pattern 111, and this pays 60%, 40%, 0% "
            "where that pays 70%, 30%, 0%");
  EXPECT_THAT(sample_row("2 1;70% 30%\n2 1;71 29;100"), HasSubstr("line 3: contradicts line 2"));
}

TEST(PayoutSamples, ASmallPotsRoundingIsNoContradiction) {
  EXPECT_EQ(sample_row("4 3 2 1;5 2 0 0;7\n4 3 2 1;260 120 20 0;400"), "1111 = [65%, 30%, 5%, 0%]");
}

TEST(PayoutSamples, RefusesEachWrongSampleByItsLine) {
  for (const auto& [sample, fault] : std::initializer_list<std::pair<std::string, const char*>>{
           {"3 2 1;60% 30% 9%", "the shares add up to 99%, not 100%"},
           {"3 2 1;0.7 0.2 0", "the shares add up to 90%"},
           {"1 1 1;1/3 1/3 1/4", "tied players must get the same"},
           {"1 1;49% 49%", "add up to 98%"},
           {"3 2 1;70 29 0;100", "the amounts add up to 99% of the pot of 100"},
           {"2 1;700 0;100", "the amounts add up to 700, not the pot of 100"},
           {"5 5 1;36% 35% 29%", R"(tied players must get the same, not "36%" and "35%")"},
           {"5 5;51 49;100", "tied players must get the same"},
           {"3 2 1;70% 30%", "has 3 scores, and payouts for 2"},
           {"3;100%", "needs two scores"},
           {"3 x;1 0", R"("x" is not a number)"},
           {"2 1;7k 3k", R"("7k" is not a percentage)"},
           {"2 1;100 -100", "is negative"},
           {"2 1;0 0", "nobody is paid"},
           {"2 1;1e300 1", "over 10^15"},
           {"2 1;1/0 1", "is not a percentage"},
           {"2 1;1/999999999989 1/999999999961", "too fine"},
       }) {
    EXPECT_THAT(sample_row("9 8 7 6 5;1 0 0 0 0\n" + sample),
                ::testing::AllOf(::testing::StartsWith("line 3: "), HasSubstr(fault)));
  }
  EXPECT_THAT(outcome("scores,shares\n3 2 1,60 30 20"), HasSubstr("add up to 110%"));
  EXPECT_THAT(outcome("score1,score2,payout1,payout2\n2,1,70,"), HasSubstr("payout is blank"));
  EXPECT_THAT(outcome("score1,score2,score3,pay1,pay2,pay3\n2,1,,1,0,0"), HasSubstr("no score"));
  EXPECT_THAT(outcome("case,score,payout,pot\n1,2,7,10\n1,1,3,20"), HasSubstr("two pots"));
}

TEST(PayoutSamples, RefusesWhatIsNotAFileOfSamples) {
  EXPECT_EQ(outcome(""), "is empty");
  EXPECT_THAT(outcome("scores,payouts\n"), HasSubstr("no samples"));
  EXPECT_THAT(outcome("scores,notes\n1 2,x"), HasSubstr("needs a column of payouts"));
  EXPECT_THAT(outcome("scores,payouts\n2,1,70%,30%"), HasSubstr("line 2: has more cells"));
  EXPECT_THAT(outcome("score1,score2,score3,payout1,payout2\n"),
              HasSubstr(R"("score3": has no column of payouts)"));
  std::string endless = "scores,payouts\n";
  for (int line = 0; line <= 100'000; ++line) endless += "1,1\n";
  EXPECT_THAT(outcome(endless), HasSubstr("line 100002: is past the limit"));
}

TEST(PayoutSamples, AsksWhereAScoreCouldBeInThousands) {
  constexpr std::string_view file = "score1;score2;payout1;payout2\n1,500;900;70%;30%";
  EXPECT_THAT(outcome(file), HasSubstr("--decimal"));
  EXPECT_EQ(outcome(file, {.decimal_mark = formats::history::DecimalMark::point}),
            "11 = [70%, 30%]");
  EXPECT_EQ(outcome(file, {.decimal_mark = formats::history::DecimalMark::comma}),
            "11 = [30%, 70%]");
}

TEST(PayoutSamples, ALadderReadsTheSectionBackExactly) {
  const ShareTable table = derive(
                               "scores,payouts\n1 1 1 1 1 1 1 1 1 1,1 1 1 1 1 1 1 1 1 1\n"
                               "9 8 7 6 5 4 3 2 1 0,87.654321% 12.345679% 0 0 0 0 0 0 0 0")
                               ->table;
  ASSERT_EQ(table.size(), 2U);
  EXPECT_EQ(rules_from("[match]\nsides = 10\n" + formats::shares_section(table)).payout->shares,
            table);
}

}  // namespace
}  // namespace banzuke::testing
