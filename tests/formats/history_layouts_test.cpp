#include <gmock/gmock.h>

#include "history_transcript.hpp"

namespace banzuke::formats::history {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view doubles = "1 a/1#1 b/1#1 c/2#2 d/2#2\n";

TEST(HistoryLayouts, AColumnForEachPlace) {
  for (const std::string header :
       {"1st,2nd,3rd,4th", "First,Second,Third,Fourth", "Place 1,Place 2,Place 3,Place 4",
        "1st place,2nd place,3rd place,4th place", "１位,２位,３位,４位",
        "Winner,Runner-up,Third,Last"}) {
    EXPECT_EQ(read("Spring cup\n" + header + "\na,b,c,d\nb,a,-,\nc = d,,a,b\n"),
              "1 a#1 b#2 c#3 d#4\n2 b#1 a#2\n3 c#1 d#1 a#3 b#4\n")
        << header;
  }
  EXPECT_EQ(read("race,1,2,3\nr,a,b,c\n"), "r a#1 b#2 c#3\n");
  EXPECT_EQ(read("1st,1st score,2nd,2nd score\na,9,b,4\n"), "1 a#1=9 b#2=4\n");
  EXPECT_EQ(read("1st,2nd\na & b,c & d\n"), doubles);
  EXPECT_THAT(read("1,2,3\n4,5,6\n"), HasSubstr("the header needs"));
  EXPECT_THAT(read("1st,1st score,2nd\n,9,b\n"), StartsWith("line 2, column \"1st\": is empty"));
}

TEST(HistoryLayouts, ManyPlayersInARow) {
  EXPECT_EQ(read("player1,score1,player2,score2,player3,score3\na,1,b,3,c,2\na,5,b,0,,\n"),
            "1 a=1 b=3 c=2\n2 a=5 b=0\n");
  EXPECT_EQ(read("Player A,Player B,Player C,Place A,Place B,Place C\na,b,c,3,1,2\n"),
            "1 a#3 b#1 c#2\n");
  EXPECT_EQ(read("p1,p2,p3,winner\na,b,c,b\n"), "1 a#2 b#1 c#2\n");
  EXPECT_EQ(read("player1,player2,rank1,rank2,result\na,b,40,7,1-0\n"), "1 a#1 b#2\n");
  EXPECT_EQ(read("home,away,p1,p2,p3,result\na,b,1-0,0-0,0-0,H\n"), "1 a#1 b#2\n");
}

TEST(HistoryLayouts, TeamsInSeveralColumns) {
  for (const char* file :
       {"team1_player1,team1_player2,team2_player1,team2_player2,winner\na,b,c,d,Team 1\n",
        ("Team A,Team A player 1,Team A player 2,Team B,Team B player 1,Team B player 2,Winner\n"
         "Owls,a,b,Bats,c,d,Owls\n"),
        "A1,A2,B1,B2,result\na,b,c,d,1-0\n",
        "player1a,player1b,player2a,player2b,winner\na,b,c,d,b\n",
        "winner1,winner2,winner3,loser1,loser2,loser3\na,b,,c,-,d\n",
        "winner,winner2,loser,loser2\na,b,c,d\n",
        "player1,partner1,player2,partner2,result\na,b,c,d,win\n"}) {
    EXPECT_EQ(read(file), doubles) << file;
  }
  EXPECT_EQ(read("home,away,home1,away1,home2,away2,result\na,b,0,0,1,0,H\n"), "1 a#1 b#2\n");
}

TEST(HistoryLayouts, TeamsInOneCell) {
  for (const char* sign : {" & ", "+", " / ", ";", " and ", ", ", "|", "、"}) {
    EXPECT_EQ(read(replaced("team1,team2,result\n\"a_b\",\"c_d\",1-0\n", "_", sign)), doubles)
        << sign;
  }
  EXPECT_EQ(read("match,players,place\nm,a & b,1\nm,c & d,2\n"), "m a/a#1 b/a#1 c/c#2 d/c#2\n");
  const Transcript mixed = transcript("winner,loser\na,b\nc,d\ne,a\na & b,c & d\n");
  EXPECT_THAT(mixed.text, HasSubstr("4 a/1#1 b/1#1 c/2#2 d/2#2\n"));
  EXPECT_THAT(mixed.description, HasSubstr("team-mates are joined by \"&\""));
}

TEST(HistoryLayouts, ASignWithinANameMakesNoTeam) {
  const std::string file = "winner,loser\nTrinidad & Tobago,Peru\nC++,Chile\n";
  EXPECT_EQ(read(file), "1 Trinidad & Tobago#1 Peru#2\n2 C++#1 Chile#2\n");
  EXPECT_THAT(transcript(file).description, HasSubstr("\"&\" is one player (--team-separator"));
  EXPECT_THAT(read(file, {.team_separator = "&"}), StartsWith("1 Trinidad/1#1 Tobago/1#1 Peru#2"));
  EXPECT_EQ(read("white;black;result\nDoe, J;Roe, J;1-0\n"), "1 Doe, J#1 Roe, J#2\n");
  EXPECT_EQ(read("winner,loser\na&b,c&d\n", {.team_separator = "none"}), "1 a&b#1 c&d#2\n");
  EXPECT_EQ(read("match,player,place\nm,a & b,1\nm,c & d,2\n"), "m a & b#1 c & d#2\n");
}

TEST(HistoryLayouts, NeutralGroundSurvivesASort) {
  EXPECT_EQ(read("date,home,away,result,neutral\n2026-03-02,a,b,H,TRUE\n2026-03-01,a,b,H,FALSE\n"),
            "2@2026-03-01 a#1 b#2\n1@2026-03-02 neutral a#1 b#2\n");
  EXPECT_EQ(read("match,player,place,neutral\n1,a,1,\n1,b,2,yes\n2,a,1,\n2,b,2,\n"),
            "1 neutral a#1 b#2\n2 a#1 b#2\n");
  EXPECT_THAT(read("winner,loser,neutral\na,b,maybe\n"), StartsWith("line 2, column \"neutral\""));
}

TEST(HistoryLayouts, AResultIsAScoreUnlessTheFileIsLikeChess) {
  EXPECT_EQ(read("home,away,score\na,b,1-0\na,b,'2-3\n"), "1 a#1=1 b#2=0\n2 a#2=2 b#1=3\n");
}

TEST(HistoryLayouts, FixturesAreSkippedAndCountedInEveryForm) {
  for (const char* file :
       {"match,player,place\n1,a,1\n1,b,2\n2,a,\n2,b,\n", "home,away,result\na,b,1-0\na,b,vs\n",
        "id,winner,loser\n1,a,b\n2,,\n", "id,1st,2nd,3rd\n1,a,b,\n2,,,\n"}) {
    EXPECT_EQ(read(file), "1 a#1 b#2\n") << file;
    EXPECT_THAT(transcript(file).description, HasSubstr("1 with no result skipped")) << file;
  }
}

TEST(HistoryLayouts, AFixtureInLongFormNeedsNoDate) {
  const std::string top = "match,date,player,score\n";
  for (const char* fixture : {"9,,a,\n9,,b,\n", "9,TBD,a,TBD\n9,TBD,b,TBD\n"}) {
    EXPECT_EQ(read(top + "1,2026-03-01,a,2\n1,,b,0\n" + fixture), "1@2026-03-01 a=2 b=0\n");
    EXPECT_THAT(read(top + fixture +
                     "3,2026-03-02,a,2\n3,,b,0\n2,2026-03-01,a,2\n2,,b,0\n"
                     "1,2026-03-01,a,2\n1,,b,0\n"),
                StartsWith("1@"))
        << "newest first";
  }
}

TEST(HistoryLayouts, ScoresThatAreHeadedAlikeGoToTheSidesFromTheLeft) {
  for (const char* file :
       {"Player 1,Score,Player 2,Score\na,1,b,3\n", "Home,Goals,Goals,Away\na,1,3,b\n",
        "Away,Score,Home,Score\nb,3,a,1\n", "Match,Team,Score,Team,Score\n1,a,1,b,3\n"}) {
    EXPECT_EQ(read(file), "1 a#2=1 b#1=3\n") << file;
  }
  for (const char* header : {"Name,Points,Name,Points,Name,Points", "P1,Score,P2,Score,P3,Score"}) {
    EXPECT_EQ(read(header + std::string("\na,1,b,3,c,2\n")), "1 a=1 b=3 c=2\n") << header;
  }
}

TEST(HistoryLayouts, EachPlayerMayHaveAWinOrALoss) {
  const std::string top = "game,player,result\n";
  EXPECT_EQ(read(top + "1,a,Loss\n1,b,Win\n2,a,draw\n2,b,draw\n3,a,1\n3,b,0\n4,a,\n4,b,\n"),
            "1 a#2 b#1\n2 a#1 b#1\n3 a#1 b#2\n");
  EXPECT_THAT(read(top + "1,a,1\n1,b,2\n"), StartsWith("line 3, column \"result\""));
  EXPECT_EQ(read("game,name,white,black,result\n1,Final,a,b,0-1\n"), "1 a#2 b#1\n");
}

TEST(HistoryLayouts, AnIdMayBeOnAMatchsFirstRowAlone) {
  const std::string file = "match,date,player,place\n1,2026-03-01,a,1\n,,b,2\n";
  EXPECT_EQ(read(file + "2,2026-03-01,a,3\n,,b,2\n,,c,1\n"),
            "1@2026-03-01 a#1 b#2\n2@2026-03-01 a#3 b#2 c#1\n");
  EXPECT_EQ(read(file + ",2026-03-02,c,1\n,,d,2\n"), "line 4, column \"match\": is empty");
}

TEST(HistoryLayouts, ANameThatASpreadsheetHasRuinedIsRefused) {
  EXPECT_THAT(read("winner,loser\n7.65612E+16,b\n"), HasSubstr("a spreadsheet has rounded"));
  EXPECT_THAT(read("winner,loser\na,#REF!\n"), StartsWith("line 2, column \"loser\""));
}

TEST(HistoryLayouts, ARowOfTotalsIsNoMatchButAPlayerMayBeCalledTotal) {
  EXPECT_EQ(read("id,p1,p2,score1,score2\n1.0E+01,Total,b,3,1\nTotal,,,3,1\n"),
            "1.0E+01 Total#1=3 b#2=1\n");
  EXPECT_EQ(read("match,player,score\n1,a,3\n1,b,1\n合計,,4\n"), "1 a=3 b=1\n");
}

TEST(HistoryColumns, MapAnyHeadingToAUsualOne) {
  const std::string file = "Liga\nPartie;Spieler;Name;Punkte (gesamt);date\nm;a;A;3;?\nm;b;B;1;?\n";
  EXPECT_EQ(read(file, with_columns("match=partie, player=2,score=Punkte gesamt,ignore=date")),
            "m a=3 b=1\n");
  EXPECT_EQ(read("w,x,y,z\na,b,c,d\n", with_columns("winner=w,winner=x,loser=y,loser=z")), doubles);
  EXPECT_EQ(read("winner,loser\nb,a\n", with_columns("loser=winner,winner=loser")), "1 a#1 b#2\n");
  EXPECT_EQ(read("match,player,nick,place\nm,1,a,1\nm,2,b,2\n", with_columns("name=nick")),
            "m a#1 b#2\n");
}

TEST(HistoryColumns, NameTheColumnsOfAFileWithNoHeader) {
  const Transcript bare = transcript("x;a;b;1,5\ny;b;a;2\n", with_columns(",winner,loser"));
  EXPECT_EQ(bare.text, "1 a#1 b#2\n2 b#1 a#2\n");
  EXPECT_THAT(bare.description, HasSubstr("with no header"));
}

TEST(HistoryColumns, AWrongMapIsRefused) {
  const std::string file = "winner,loser,x\na,b,c\n";
  EXPECT_THAT(read(file, with_columns("date=Datum")), HasSubstr("has no column \"Datum\""));
  EXPECT_THAT(read(file, with_columns("plaer=x")), StartsWith("--columns: \"plaer\""));
  EXPECT_THAT(read(file, with_columns("date=x,match=x")), HasSubstr("named twice"));
  EXPECT_THAT(parse_columns("date=x,match").error().text(), HasSubstr("is not NAME=HEADING"));
  EXPECT_EQ(parse_options({.date_order = "soon"}).error().field, "--date-order");
}

TEST(HistoryIds, TheSinkLearnsWhichWereMadeUp) {
  const Transcript sorted = transcript("id,date,winner,loser\nx,2026-03-02,a,b\n,2026-03-01,a,b\n");
  ASSERT_EQ(sorted.origins.size(), 2);
  EXPECT_EQ(sorted.origins[0].line, 3);
  EXPECT_TRUE(sorted.origins[0].id_is_made_up);
  EXPECT_FALSE(sorted.origins[1].id_is_made_up);
}

TEST(HistoryIds, TheSummarySaysHowFarTheyTellMatchesApart) {
  const auto ids = [](const std::string& rows) {
    return transcript("match,date,winner,loser\n" +
                      replaced(replaced(rows, " ", ",a,b\n"), "@", ",2026-03-0"))
        .ids;
  };
  EXPECT_EQ(ids("@1 @2 "), Ids::none);
  EXPECT_EQ(ids("2@1 1@1 3@2 "), Ids::unique);
  EXPECT_EQ(ids("1@1 2@1 1@2 2@2 "), Ids::per_date);
  EXPECT_EQ(ids("1@1 1@2 2@2 1@2 "), Ids::repeated);
}

}  // namespace
}  // namespace banzuke::formats::history
