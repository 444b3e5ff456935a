#include <gmock/gmock.h>

#include "banzuke/base/limits.hpp"
#include "history_transcript.hpp"
#include "support/workbook.hpp"

namespace banzuke::formats::history {
namespace {

using ::testing::HasSubstr;
using testing::Parts;
using ::testing::StartsWith;
using testing::workbook_parts;
using testing::zipped;

TEST(HistoryJson, ReadsTheBodiesOfResults) {
  EXPECT_EQ(
      read(
          R"({"id":"m1","played_at":"2026-03-01T09:00:00Z","players":[)"
          R"({"player":"007","team":1,"game_scores":[1.234,-2]},{"player":"b}","exit":"concede"}]})"
          "\r\n\n"
          R"({"players":[{"player":"a","place":1},{"player":"b","place":2,"score":null}],)"
          R"("neutral":true,"duration_s":1.5,"played_at":"2026-03-02T00:00:00Z"})"),
      "m1@2026-03-01T09:00:00Z 007/1[1.234 -2] b}!concede\n2@2026-03-02 1500ms neutral a#1 b#2\n");
}

TEST(HistoryJson, AResultThatIsThereTwiceIsRefused) {
  const std::string body =
      R"({"id":"m","players":[{"player":"a","place":1},{"player":"b","place":2}]})";
  EXPECT_EQ(read(body + "\n" + replaced(replaced(body, "\"a\"", "\"c\""), "\"b\"", "\"d\"")),
            "line 2, column \"id\": match \"m\" is on line 1 too");
}

TEST(HistoryJson, ReadsFlatRowsInEveryLayout) {
  EXPECT_EQ(read("\ufeff{\"match\":1,\"player\":76561197960287930,\"place\":1}\n"
                 "{\"score\":\"2\",\"place\":2.0,\"player\":\"b\",\"match\":1}\n"),
            "1 76561197960287930#1 b#2=2\n");
  EXPECT_EQ(read("[\n {\"winners\": [\"a & b\", 7],\n  \"losers\": [\"c\"]}\n]"),
            "1 a & b/1#1 7/1#1 c#2\n");
  EXPECT_EQ(read(R"({"home":{"name":"a","score":0},"away":{"name":"b","score":2}})"),
            "1 a#2=0 b#1=2\n");
  EXPECT_EQ(read(R"({"w":"a","l":"b"})", with_columns("winner=w,loser=l")), "1 a#1 b#2\n");
}

TEST(HistoryJson, AFaultNamesItsLine) {
  const std::string good = "{\"winner\":\"a\",\"loser\":\"b\"}\n";
  for (const char* bad : {"{\"winner\":\"a\"\n", "{\"winner\":\"a}\n", "{winner:1}\n", "null\n",
                          "{\"winner\":\"a\"}\n", "{\"winner\":NaN}\n"}) {
    EXPECT_THAT(read(std::string(good).append(bad).append(good)), StartsWith("line 2")) << bad;
  }
  EXPECT_THAT(read("// results\n" + good), StartsWith("line 1: expected a JSON object"));
  EXPECT_THAT(read("[" + good), HasSubstr("the array is not closed"));
  EXPECT_THAT(read(good + "{\"x\":\"" + std::string(limits::history_line_bytes, 'x') + "\"}"),
              StartsWith("line 2: is longer than the limit"));
}

TEST(HistoryPgn, ReadsTheTagsAndPassesOverTheMoves) {
  const Transcript games = transcript(
      "% exported\n[Event \"Club\"]\n[Date \"2026.??.??\"]\n[White \"Doe, J\"]\n"
      "[Black \"O\\\"Neil, K\"]\n[Result \"1/2-1/2\"]\n\n"
      "1. e4 { a thought\n[%clk 0:03:00] [White \"x\"] } e5 ; [Black\n1/2-1/2\n\n"
      "[White \"a\"][Black \"?\"][Result \"*\"]\r\n"
      "[White \"Zo\xeb \"Z\" Lee\"]\r\n[Black \"b\"]\r\n[Result \"0-1\"]\r\n[Date "
      "\"2026.03.02\"]\r\n"
      "[UTCDate \"2026.03.01\"]\r\n[UTCTime \"23:30:00\"]\r\n\r\n0-1",
      {}, "Asia/Tokyo");
  EXPECT_EQ(games.text,
            "1@2025-12-31T15:00:00Z Doe, J#1 O\"Neil, K#1\n"
            "2@2026-03-01T23:30:00Z Zoë \"Z\" Lee#2 b#1\n");
  EXPECT_THAT(games.description, StartsWith("2 matches; PGN in Windows-1252"));
  EXPECT_THAT(games.description, HasSubstr("1 with no result skipped"));
}

TEST(HistoryPgn, AFaultNamesItsLine) {
  const std::string game = "[Event \"e\"]\n[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n";
  EXPECT_THAT(read(game + "1. e4 { open\n" + game + "{ shut }"), StartsWith("line 5: a comment"));
  EXPECT_THAT(read(game + "[Round 1]\n"), StartsWith("line 5: is not a tag"));
  EXPECT_THAT(read(game + replaced(game, "\"b\"", "\"?\"")),
              StartsWith("line 5, column \"Black\""));
}

/// A row of inline strings. A cell that begins with `<` is taken as its XML.
std::string row(std::initializer_list<std::string> cells) {
  std::string xml = "<row>";
  for (const std::string& cell : cells) {
    xml += cell.starts_with('<') ? cell : "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>";
  }
  return xml + "</row>";
}

std::string number(std::string_view stored, int style = 0) {
  return fmt::format("<c s=\"{}\"><v>{}</v></c>", style, stored);
}

Parts edited(Parts parts, const std::string& name, std::string_view from, std::string_view to) {
  parts[name] = replaced(parts[name], from, to);
  return parts;
}

Parts one_duel() { return workbook_parts(row({"winner", "loser"}) + row({"a", "b"})); }

TEST(HistoryXlsx, ReadsEveryKindOfCell) {
  const Transcript book = transcript(zipped(workbook_parts(
      row({"League"}) + "<row r=\"3\"/>" + row({"p1", "p2", "score1", "score2", "neutral"}) +
          row({R"(<c t="s"><v>0</v></c>)", number("7", 3), number("1.2339999999999999"), "0,5",
               R"(<c t="b"><v>1</v></c>)", "a note"}) +
          row({R"(<c r="H6"><v>1</v></c>)"}) +
          row({R"(<x:c xmlns:x="x" t="str"><x:f>A1</x:f><x:v>a_x005F_b</x:v></x:c>)", " b ",
               R"(<c r="C7"><f>1+1</f><v>2</v></c>)", number("1E3")}) +
          row({"a", "b"}),
      "<si><r><t>田</t></r><r><t>中</t></r><rPh><t>タナカ</t></rPh></si>")));
  EXPECT_EQ(book.text, "1 neutral 田中#1=1.234 007#2=0.5\n2 a_b#2=2 b#1=1000\n");
  EXPECT_THAT(book.description, StartsWith("2 matches; xlsx, sheet \"Results\""));
  EXPECT_THAT(book.description, HasSubstr("1 with no result skipped"));
}

TEST(HistoryXlsx, CountsDaysFrom1900Or1904) {
  for (const int style : {0, 1, 2}) {
    const Parts parts = workbook_parts(row({"date", "winner", "loser"}) +
                                       row({number("46095.75", style), "a", "b"}));
    EXPECT_EQ(transcript(zipped(parts), {}, "Asia/Tokyo").text, "1@2026-03-14T09:00:00Z a#1 b#2\n");
    EXPECT_EQ(read(zipped(edited(parts, "xl/workbook.xml", "Pr/", "Pr date1904=\"1\"/"))),
              "1@2030-03-15T18:00:00Z a#1 b#2\n");
  }
}

TEST(HistoryXlsx, WhatOnlyLooksLikeAValueIsRefusedByItsRow) {
  for (const std::string& result : {number("46082", 1), number("0.125694", 4),
                                    std::string("<c><f>A1</f></c>"), std::string("#DIV/0!")}) {
    EXPECT_THAT(read(zipped(workbook_parts(row({"home", "away", "result"}) + "<row r=\"8\"/>" +
                                           row({"a", "b", result})))),
                StartsWith("line 9, column \"result\""));
  }
}

TEST(HistoryXlsx, ACellMergedDownwardIsInEachOfItsRows) {
  const Parts parts =
      workbook_parts(row({"match", "team", "player", "place"}) + row({"m", "red", "a", "1"}) +
                     row({"", "", "b", "1"}) + row({"", "", "c", "2"}));
  EXPECT_EQ(read(zipped(edited(parts, "xl/one.xml", "</sheetData>",
                               R"(</sheetData><mergeCell ref="B2:B3"/><mergeCell ref="A2:A4"/>)"))),
            "m a/red#1 b/red#1 c#2\n");
}

TEST(HistoryXlsx, TwoSheetsOfResultsNeedTheFlag) {
  Parts parts = one_duel();
  parts["xl/two.xml"] = replaced(parts["xl/one.xml"], ">b<", ">c<");
  EXPECT_THAT(read(zipped(parts)), HasSubstr("\"Results\", \"Notes\"; pass --sheet"));
  EXPECT_EQ(read(zipped(parts), {.sheet = "notes"}), "1 a#1 c#2\n");
  EXPECT_EQ(read(zipped(parts), {.sheet = "1"}), "1 a#1 b#2\n");
  EXPECT_THAT(read(zipped(parts), {.sheet = "3"}),
              HasSubstr("has no sheet \"3\"; it has \"Results\""));
  EXPECT_EQ(
      read(zipped(edited(parts, "xl/workbook.xml", "r:id=\"a\"", "r:id=\"a\" state=\"hidden\""))),
      "1 a#1 c#2\n");
}

TEST(HistoryXlsx, KeepsItsLimitOnWhatReallyUnpacks) {
  const Options limit{.unpacked_bytes = 400'000};
  const auto padded = [](const std::string& part, std::size_t spaces) {
    Parts parts = one_duel();
    parts[part].insert(parts[part].find('>') + 1, spaces, ' ');
    return zipped(parts);
  };
  EXPECT_EQ(read(padded("xl/one.xml", 390'000), limit), "1 a#1 b#2\n");
  EXPECT_THAT(read(padded("xl/strings.xml", 110'000), limit), HasSubstr("limit of 400000 bytes"));

  // The part's size, where the zip declares it, is forged to be 1.
  const auto size = static_cast<std::uint32_t>(one_duel()["xl/one.xml"].size() + 410'000);
  const std::string declared{static_cast<char>(size), static_cast<char>(size >> 8),
                             static_cast<char>(size >> 16), 0};
  const std::string honest = padded("xl/one.xml", 410'000);
  const std::string forged = replaced(honest, declared, {"\1\0\0\0", 4});
  ASSERT_NE(forged, honest);
  EXPECT_THAT(read(forged, limit), HasSubstr("limit of 400000 bytes"));

  std::string rows = row({"winner", "loser", "note"});
  for (int copy = 0; copy < 10; ++copy) rows += row({"a", "b", R"(<c t="s"><v>0</v></c>)"});
  EXPECT_THAT(
      read(zipped(workbook_parts(rows, "<si><t>" + std::string(50'000, 'x') + "</t></si>")), limit),
      HasSubstr("limit of 400000 bytes"));
}

TEST(HistoryXlsx, ADamagedWorkbookIsRefused) {
  const std::string whole = zipped(one_duel());
  for (const std::string& damaged :
       {whole.substr(0, whole.size() / 2), replaced(whole, ">b<", ">c<"),
        zipped(edited(one_duel(), "xl/one.xml", "</worksheet>", "")),
        zipped(edited(one_duel(), "xl/one.xml", "<worksheet>", "<!DOCTYPE a><worksheet>")),
        zipped(workbook_parts(row({R"(<c t="s"><v>5</v></c>)"}))),
        zipped(workbook_parts(row({R"(<c r="ZZZZ1"><v>5</v></c>)"})))}) {
    EXPECT_THAT(read(damaged), StartsWith("is a damaged workbook"));
  }
  EXPECT_THAT(read(zipped({{"results.csv", "winner,loser"}})), HasSubstr("no xlsx workbook"));
}

}  // namespace
}  // namespace banzuke::formats::history
