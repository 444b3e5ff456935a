#include <fmt/format.h>
#include <gmock/gmock.h>

#include "banzuke/base/limits.hpp"
#include "history_transcript.hpp"

namespace banzuke::formats::history {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// NOLINTBEGIN(bugprone-throwing-static-initialization): only memory can fail, and that should end a
// test.
const std::string header = "match,played_at,player,team,place,score\n";
const std::string first_rows = "1,2026-03-01,José,,1,2\n1,2026-03-01,007,,2,-1\n";
const std::string last_rows = "2,2026-03-14,007,,1,3\n2,2026-03-14,José,,2,0\n";
const std::string clean = header + first_rows + last_rows;
const std::string clean_matches = "1@2026-03-01 José#1=2 007#2=-1\n2@2026-03-14 007#1=3 José#2=0\n";
// NOLINTEND(bugprone-throwing-static-initialization)

TEST(History, ReadsEveryColumnOfTheLongForm) {
  EXPECT_EQ(read("match,player,team,place,score,game_scores,exit,duration_s\n"
                 "m,a,red,1,2.5,3 1;0,,90.5\n"
                 "m,b,-,,NA,\"[1, 2]\",Concede,30\n"
                 "n,a,NA,,1,,,\n"
                 "n,b,,,2,,,\n"),
            "m 90500ms a/red#1=2.5[3 1 0] b[1 2]!concede\nn a/NA=1 b=2\n");
}

TEST(History, AFileAsPeopleSaveItGivesTheCleanResult) {
  ASSERT_EQ(read(clean), clean_matches);
  const std::string semicolons = replaced(clean, ",", ";");
  for (const std::string& saved : {
           "\ufeff" + clean,
           replaced(clean, "\n", "\r\n"),
           replaced(clean, "\n", "\r"),
           clean.substr(0, clean.size() - 1),
           semicolons,
           replaced(clean, ",", "\t"),
           replaced(clean, ",", "|"),
           "\ufeffsep=~\r\n" + replaced(clean, ",", "~"),
           "Spring league, \"final\" table\n\nExported by;me\n" + semicolons,
           replaced(clean, "\n", "\n,,,,,\n  \n"),
           replaced(clean, "\n", ",,\n"),
           replaced(clean, "match,played_at,player", " MATCH ID,Played At,ＰＬＡＹＥＲ"),
           replaced(clean, ",", "\u00a0 , \u3000"),
           "\"" + replaced(replaced(semicolons, ";", "\";\""), "\n", "\"\n\"") + "\"",
           replaced(clean, "é,,1", "e\u0301,,1"),
           replaced(replaced(clean, ",,1,", ",,1st,"), ",,2,", ",,2.0,"),
           replaced(replaced(clean, ",,1,", ",,１位,"), "-1", "\u22121"),
           replaced(clean, "1,2026-03-01,007", "１,,007"),
           fmt::format("{}{}{}", header, last_rows, first_rows),
           fmt::format("{0}{1}{0}{2}", header, first_rows, last_rows),
       }) {
    EXPECT_EQ(read(saved), clean_matches) << saved;
  }
}

TEST(History, FindsTheEncoding) {
  std::string little;
  std::string big;
  const std::string western = replaced(clean, "é", "\xe9");
  for (const char byte : western) {
    little += {byte, '\0'};
    big += {'\0', byte};
  }
  for (const std::string& saved : {western, little, big, "\xff\xfe" + little, "\xfe\xff" + big}) {
    EXPECT_EQ(read(saved), clean_matches) << saved;
  }
  EXPECT_THAT(transcript(western).description, HasSubstr("Windows-1252 (a guess"));
  // These are also well-formed Shift_JIS.
  EXPECT_EQ(read("winner,loser\nRen\xe9"
                 "e,O\x92Neil\n"),
            "1 Renée#1 O’Neil#2\n");
  // The second byte of ポ is `|`.
  const Transcript japanese = transcript("winner|loser\n\x83\x7c\x83\x60|\x93\x63\x92\x86\n");
  EXPECT_EQ(japanese.text, "1 ポチ#1 田中#2\n");
  EXPECT_THAT(japanese.description, HasSubstr("Shift_JIS"));
  EXPECT_EQ(read("winner,loser\n\xdf\xed,a\n", {.encoding = "windows-1251"}), "1 Ян#1 a#2\n");
}

TEST(History, ALongFileKeepsItsEncodingAndItsLineNumbers) {
  std::string rows = "winner,loser\r\n";
  for (int row = 0; row < 70'000; ++row) rows += "a,b\r\n";
  EXPECT_THAT(read(rows + "Zo\xeb,b\r\n"), EndsWith("\n70001 Zoë#1 b#2\n"));
  EXPECT_EQ(read(rows + "a,\r\n"), "line 70002, column \"loser\": is empty");
}

TEST(History, ReadsOneRowAMatch) {
  for (const char* names : {"player1,player2,score1,score2", "Player A,Player B,Score A,Score B",
                            "home_team,away_team,home_score,away_score"}) {
    EXPECT_EQ(read(names + std::string("\nx,y,0,2\ny,x,1,1\n")), "1 x#2=0 y#1=2\n2 y#1=1 x#1=1\n");
  }
  EXPECT_EQ(read("White,Black,Result\nx,y,1-0\nx,y,0–1\nx,y,½-½\nx,y,1/2-1/2\nx,y,B\nx,y,0\n"),
            "1 x#1 y#2\n2 x#2 y#1\n3 x#1 y#1\n4 x#1 y#1\n5 x#2 y#1\n6 x#2 y#1\n");
  EXPECT_EQ(read("player1,player2,winner\nx,y,Y\nx,y,draw\nx,y,1\n"),
            "1 x#2 y#1\n2 x#1 y#1\n3 x#1 y#2\n");
  EXPECT_EQ(read("Ladder night\np1,p2,winner\nx,y,y\n"), "1 x#2 y#1\n");
  EXPECT_EQ(read("A,B,Result\nx,y,0:2\n"), "1 x#2=0 y#1=2\n");
  EXPECT_EQ(read("match,winner,loser,winner_score,loser_score,draw\nf,x,y,68,72,\ng,x,y,,,yes\n"),
            "f x#1=68 y#2=72\ng x#1 y#1\n");
}

TEST(History, SaysWhatItTookTheFileToBe) {
  EXPECT_EQ(
      transcript("Date;Home;Away;Result;City\n2026-03-01;x;y;H;\n2026-03-02;x;y;;\n").description,
      "1 match; CSV with \";\" in UTF-8; one row a match, \"Home\" against \"Away\"; in date "
      "order; 1 with no result skipped; columns not used: \"City\"");
}

TEST(History, ReadsTheUsualSpellingsOfADate) {
  const auto date = [](std::string_view cell) {
    const std::string file = fmt::format("date,winner,loser\n\"{}\",a,b\n", cell);
    return replaced(transcript(file, {}, "Asia/Tokyo").text, " a#1 b#2\n", "");
  };
  for (const char* day : {"2026-03-14", "2026/3/14", "14.03.2026", "3/14/2026", "3/14/26",
                          "20260314", "14 Mar 2026", "14-Mar-26", "Saturday, March 14th, 2026",
                          "46095", "2026. 3. 14.", "2026年3月14日(土)", "3/14/2026 12:00 AM"}) {
    EXPECT_EQ(date(day), "1@2026-03-13T15:00:00Z") << day;
  }
  for (const char* time : {"2026-03-14 18:00", "2026-03-14T18:00:00", "2026-03-14T09:00:00Z",
                           "2026-03-14 04:00:00 -0500", "3/14/2026 6:00:00 PM", "46095.75",
                           "Sat, 14 Mar 2026 09:00:00 GMT", "1773478800", "1773478800000"}) {
    EXPECT_EQ(date(time), "1@2026-03-14T09:00:00Z") << time;
  }
  for (const char* wrong : {"2026-02-30", "2026-14-03", "2026", "soon", "2026-03-14 25:00"}) {
    EXPECT_THAT(date(wrong), StartsWith("line 2, column \"date\": \"")) << wrong;
  }
}

TEST(History, DayAndMonthAreSettledByTheFileOrTheFlag) {
  const std::string open = "date,winner,loser\n01/02/2026,a,b\n";
  EXPECT_THAT(read(open),
              AllOf(StartsWith("line 2"), HasSubstr("--date-order dmy for 2026-02-01")));
  EXPECT_EQ(read(open, {.date_order = DateOrder::mdy}), "1@2026-01-02 a#1 b#2\n");
  EXPECT_THAT(read(open + "13/02/2026,a,b\n"), StartsWith("1@2026-02-01"));
  EXPECT_THAT(read(open + "02/13/2026,a,b\n"), StartsWith("1@2026-01-02"));
  EXPECT_THAT(read(open + "13/02/2026,a,b\n02/14/2026,a,b\n"), StartsWith("line 4"));
  EXPECT_THAT(read("date,winner,loser\n26/03/14,a,b\n"), HasSubstr("ymd for 2026-03-14"));
}

TEST(History, AYearOfTwoDigitsIsLastIfOnlyThatPutsTheFileInOrder) {
  const auto on = [](std::string_view dates) {
    return read("date,winner,loser\n" + replaced(std::string(dates), " ", ",a,b\n"));
  };
  EXPECT_THAT(on("14/03/26 28/03/26 04/04/26 "), StartsWith("1@2026-03-14"));
  EXPECT_THAT(on("04/04/26 28/03/26 14/03/26 "), StartsWith("3@2026-03-14")) << "newest first";
  EXPECT_THAT(on("14/03/26 28/03/26 "), HasSubstr("which part is the year"));
  EXPECT_THAT(on("04/04/26 14/03/26 21/04/26 "), HasSubstr("--date-order")) << "sorted as text";
  EXPECT_THAT(on("01/03/26 09/03/26 04/04/26 "), HasSubstr("day from month"));
}

TEST(History, DecimalsAndThousandsAreSettledByTheFileOrTheFlag) {
  const std::string open = "match;player;score\n1;a;1.200\n1;b;900\n";
  EXPECT_THAT(read(open), AllOf(StartsWith("line 2"), HasSubstr("--decimal comma for 1200")));
  EXPECT_EQ(read(open, {.decimal_mark = DecimalMark::point}), "1 a=1.2 b=900\n");
  EXPECT_EQ(read(open + "1;c;0,5\n1;d;12\u00a0345,5\n"), "1 a=1200 b=900 c=0.5 d=12345.5\n");
  EXPECT_EQ(read(open + "1;c;1,234.5\n"), "1 a=1.2 b=900 c=1234.5\n");
  EXPECT_EQ(read(replaced(open, ";", ",")), "1 a=1.2 b=900\n");
}

TEST(History, QuotesNeverSwallowRows) {
  const std::string top = "winner,loser,note\n";
  EXPECT_EQ(read(top + "\"Doe, J\",The \"Ace\",\"two\nlines\"\n'=1+1,b\n"),
            "1 Doe, J#1 The \"Ace\"#2\n2 =1+1#1 b#2\n");
  EXPECT_THAT(read(top + "a,b,\"two\nlines\"\na,,\n"), StartsWith("line 4"));
  for (const char* rest : {"", "c,d,\n", "c,d,\"closed\"\n"}) {
    EXPECT_THAT(read(top + "a,b,\na,b,\"open\n" + rest), StartsWith("line 3: a quote")) << rest;
  }
}

TEST(History, QuotesAreTextIfTheFlagSaysSo) {
  const std::string file = "winner\tloser\n\"Big\" Jim\tb\na\t\"Ace\"\n";
  EXPECT_THAT(read(file), AllOf(StartsWith("line 2: a quote"), HasSubstr("--quotes text")));
  EXPECT_EQ(read(file, *parse_options({.quotes = "text"})),
            "1 \"Big\" Jim#1 b#2\n2 a#1 \"Ace\"#2\n");
  EXPECT_EQ(parse_options({.quotes = "no"}).error().field, "--quotes");
}

TEST(History, OrdersByDateAndThenByTheFile) {
  const auto order = [](std::string_view rows) {
    std::string file = "match,date,winner,loser\n" + replaced(std::string(rows), " ", ",a,b\n");
    std::string ids;
    for (const char letter : read(replaced(file, "@", ",2026-03-0"))) {
      if (letter >= 'p' && letter <= 'z') ids += letter;
    }
    return ids;
  };
  EXPECT_EQ(order("z@1 y@1 x@2 "), "zyx");
  EXPECT_EQ(order("z@2 y@1 x@2 w@1 "), "ywzx");
  EXPECT_EQ(order("z@2 y@2 x@1 w@1 "), "wxyz") << "newest first";
  EXPECT_EQ(order("y@2 z@2 w@1 x@1 "), "wxyz") << "sorted by falling date";
  EXPECT_EQ(
      read("date,winner,loser\n2026-03-03,a,b\n2026-03-02,c,d\n2026-03-02,e,f\n2026-03-01,g,h\n"),
      "4@2026-03-01 g#1 h#2\n3@2026-03-02 e#1 f#2\n2@2026-03-02 c#1 d#2\n1@2026-03-03 a#1 b#2\n");
}

TEST(History, JoinsRowsThatAreApart) {
  EXPECT_EQ(read("match,player,place\n10,a,1\n9,b,1\n10,b,2\n11,c,1\n9,c,2\n11,d,2\n"),
            "9 b#1 c#2\n10 a#1 b#2\n11 c#1 d#2\n");
  // Each half would pass for a match.
  EXPECT_EQ(read("match,player,place\nx,a,1\nx,b,2\nw,a,1\nw,b,2\nx,c,3\nx,d,4\n"),
            "x a#1 b#2 c#3 d#4\nw a#1 b#2\n");
}

TEST(History, StreamsWhatIsInOrderAndStillFindsALateRow) {
  EXPECT_FALSE(transcript(clean).sorted);
  EXPECT_FALSE(transcript("match,player,place\nz,a,1\nz,b,2\ny,a,1\ny,b,2\n").sorted);
  std::string undated = "match,player,place\n";
  for (int match = 1; match <= 60'000; ++match) undated += fmt::format("{0},a,1\n{0},b,2\n", match);
  EXPECT_FALSE(transcript(undated).sorted);
  EXPECT_THAT(read(undated + "59000,c,3\n59000,d,4\n"), HasSubstr("\n59000 a#1 b#2 c#3 d#4\n"));
}

TEST(History, AnIdOnTwoDatesIsTwoMatchesOnlyWhereIdsAreReused) {
  EXPECT_EQ(read(replaced(clean, "\n2,", "\n1,")), replaced(clean_matches, "2@", "1@"));
  EXPECT_THAT(read(header + first_rows + "1,2026-03-02,c,,3,\n1,2026-03-02,d,,4,\n"),
              StartsWith("line 4, column \"played_at\": match \"1\" has another date on line 2"));
}

TEST(History, ABadRowIsRefusedByLineAndColumn) {
  for (const auto& [row, refusal] : std::initializer_list<std::pair<std::string, const char*>>{
           {",2026-03-14,c,,3,0", "line 6, column \"match\": is empty"},
           {"3,,c,,3,0", "line 6, column \"played_at\": is empty"},
           {"2,2026-03-14,,,3,0", "line 6, column \"player\": is empty"},
           {"2,2026-03-14,c\x1b[0m,,3,0",
            "line 6, column \"player\": \"c\\x1b[0m\" holds a control"},
           {"2,2026-03-14,c\xff,,3,0", "line 6, column \"player\": \"c\\xff\" is not UTF-8"},
           {"2,2026-03-14,c,,0,0", "line 6, column \"place\": \"0\" is not a place"},
           {"2,2026-03-14,c,,1.5,0", "line 6, column \"place\": \"1.5\" is not a place"},
           {"2,2026-03-14,c,,3,inf", "line 6, column \"score\": \"inf\" is not a number"},
           {"2,2026-03-14,c,,3,1.2.3", "line 6, column \"score\": \"1.2.3\" is not a number"},
           {"2,2026-03-14,c,,3,0,5", "line 6, column 7: \"5\" is past the header's 6 columns"},
           {"3,2026-03-14,c,,1,0", "line 6, column \"match\": match \"3\": has one side"},
       }) {
    EXPECT_THAT(read(clean + row), StartsWith(refusal));
  }
  EXPECT_THAT(read("p1,p2,score1,score2\na,b,1,\n"),
              StartsWith("line 2, column \"score2\": is empty"));
  EXPECT_THAT(read("white,black,result\na,b,2\n"), StartsWith("line 2, column \"result\""));
  EXPECT_THAT(read("white,black,result\na,b\n"), StartsWith("line 2, column \"result\""));
}

TEST(History, ABadHeaderIsRefusedWithWhatItLacks) {
  EXPECT_EQ(read(""), "is empty");
  EXPECT_THAT(read("Title\nmatch;who;place\n1;a;1\n"),
              StartsWith("line 2: the header needs a column \"player\""));
  EXPECT_THAT(read("match,player,place,Place\n"), HasSubstr("two columns of this name"));
  EXPECT_THAT(read("player1,player2,player3,player4,score1,score2\n"),
              HasSubstr("a score or a place for each of its players, or else their teams"));
  EXPECT_THAT(read("\xd0\xcf\x11\xe0"), HasSubstr("save it as xlsx"));
}

TEST(History, KeepsItsLimits) {
  const std::string top = "winner,loser,note\n";
  const std::string longest = "a,b," + std::string(limits::history_line_bytes - 4, 'x');
  EXPECT_EQ(read(top + longest + "\r\n"), "1 a#1 b#2\n");
  EXPECT_EQ(read(top + longest + "x\n"), "line 2: is longer than the limit of 1048576 bytes");
  EXPECT_THAT(read(top + std::string(128, 'a') + ",b\n"), StartsWith("1 aaa"));
  EXPECT_THAT(read(top + std::string(129, 'a') + ",b\n"), HasSubstr("limit of 128 bytes"));

  std::string crowd = "match,player,place\n";
  for (int player = 1; player <= 1000; ++player) crowd += fmt::format("1,p{0},{0}\n", player);
  EXPECT_THAT(read(crowd), EndsWith(" p1000#1000\n"));
  EXPECT_EQ(read(crowd + "1,q,1\n"),
            "line 1002: match \"1\" has more than the limit of 1000 players");
  EXPECT_THAT(read(crowd + "2,a,1\n2,b,2\n1,q,1\n"), StartsWith("line 1004: match \"1\" has more"));
}

}  // namespace
}  // namespace banzuke::formats::history
