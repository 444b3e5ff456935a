#include <limits>

#include <gtest/gtest.h>

#include "banzuke/formats/adjustment_json.hpp"
#include "banzuke/formats/report_json.hpp"
#include "banzuke/formats/standing_json.hpp"
#include "support/ladders.hpp"

namespace banzuke::formats {
namespace {

template <class T>
std::string refusal(const Result<T>& result) {
  return result ? "accepted" : result.error().text();
}

class JsonText : public ::testing::Test {
 protected:
  Json parsed(std::string_view text) {
    const auto json = parser.parse(text);
    if (!json) throw std::invalid_argument(json.error().text());
    return *json;
  }
  /// The report as it is written back, or the field that is refused.
  std::string report(std::string_view text) {
    const auto read = read_report(parsed(text));
    if (!read) return read.error().field;
    write_report(writer, *read);
    return writer_output();
  }
  std::string adjustment(std::string_view text, const rating::Model& model = rating::TrueSkill{}) {
    const auto read = read_adjustment(parsed(text), model);
    if (!read) return read.error().field;
    write_adjustment_members(writer.begin_object(), model, *read);
    writer.end_object();
    return writer_output();
  }
  std::string writer_output() { return std::exchange(writer, {}).take(); }

  JsonParser parser;
  JsonWriter writer;
};

TEST_F(JsonText, ThatIsMalformedIsRefused) {
  for (const char* text : {"", " ", "\xEF\xBB\xBF", "{", "{} {}", "[1,]", "[NaN]", "[1e999]",
                           "[01]", "\"\xff\"", R"("\ud800")", "\"\n\""}) {
    const auto json = parser.parse(text);
    ASSERT_FALSE(json) << text;
    EXPECT_EQ(json.error().code, ErrorCode::malformed) << text;
  }
  EXPECT_EQ(parsed("\xEF\xBB\xBF [ 1, {} ]").dump(), "[1,{}]");
}

TEST_F(JsonText, NestsUpTo32Deep) {
  const auto nested = [&](std::size_t arrays, const std::string& core) {
    return refusal(parser.parse(std::string(arrays, '[') + core + std::string(arrays, ']')));
  };
  const std::string too_deep = "the JSON is nested deeper than the limit of 32";
  EXPECT_EQ(nested(32, "1"), "accepted");
  EXPECT_EQ(nested(33, ""), too_deep);
  EXPECT_EQ(nested(31, R"({"a":{}})"), too_deep);
  EXPECT_EQ(nested(100000, ""), too_deep);
}

TEST_F(JsonText, ErrorsNameThePath) {
  const Json json = parsed(R"({"list": [{"n": 2.5}, true], "none": null})");
  const auto items = json["list"].items(2);
  EXPECT_EQ(refusal(items->at(0)["n"].whole()), "list[0].n: must be a whole number");
  EXPECT_EQ(refusal(items->at(1).number()), "list[1]: must be a number");
  EXPECT_EQ(refusal(json["list"].items(1)), "list: has 2 entries, more than the limit of 1");
  EXPECT_EQ(refusal(json["a"]["b"].text()), "a.b: is missing; it must be a string");
  EXPECT_EQ(refusal(json.boolean()), "the JSON must be true or false");
  EXPECT_TRUE(json["none"].is_null());
  EXPECT_FALSE(json["none"].given());
  EXPECT_FALSE(json["absent"].is_null());
}

TEST_F(JsonText, WholeNumbersAreReadByValueAndHeldInRange) {
  EXPECT_EQ(*parsed("2.0").whole(), 2);
  EXPECT_EQ(*parsed("1e3").whole(), 1000);
  EXPECT_EQ(*parsed("-2147483648").whole(), std::numeric_limits<int>::min());
  for (const char* text : {"2147483648", "18446744073709551615", "1e300", R"("1")"}) {
    EXPECT_FALSE(parsed(text).whole()) << text;
  }
  EXPECT_EQ(refusal(parsed("6").whole(1, 5)), "must be from 1 to 5");
}

TEST_F(JsonText, UnknownAndRepeatedMembersAreRefused) {
  EXPECT_EQ(refusal(parsed(R"({"palce": 1})").expect_object({"place", "score"})),
            R"(unknown field "palce"; did you mean "place"?)");
  EXPECT_EQ(refusal(parsed(R"({"a": 1, "\u0061": 2})").expect_object({"a"})), "a: is given twice");
}

TEST_F(JsonText, IsWrittenWithCommasAcrossTakes) {
  writer.begin_object().field("a", 1).key("b").begin_array().value(true);
  EXPECT_EQ(writer.take(), R"({"a":1,"b":[true)");
  writer.value(std::optional<int>{}).begin_object().end_object().text_or_null("").end_array();
  writer.any_key("\"").value("x").end_object();
  EXPECT_EQ(writer.take(), R"(,null,{},null],"\"":"x"})");
}

TEST_F(JsonText, StringsAndNumbersReadBackTheSame) {
  std::string text = "ねこ👍";
  for (int letter = 0; letter < 128; ++letter) text += static_cast<char>(letter);
  writer.value(text);
  EXPECT_EQ(*parsed(writer_output()).text(), text);

  using Limits = std::numeric_limits<double>;
  for (const double number : {1.0 / 3, -1e-7, 1e15, 9007199254740992.0, 1e19, -1e300, Limits::max(),
                              -Limits::min(), Limits::denorm_min()}) {
    writer.value(number);
    EXPECT_EQ(*parsed(writer_output()).number(), number);
  }
  writer.array(std::array{3.0, -0.0, 0.1, Limits::infinity(), Limits::quiet_NaN()});
  EXPECT_EQ(writer_output(), "[3,0,0.1,null,null]");
}

TEST_F(JsonText, AReportReadsBackTheSame) {
  const std::string full =
      R"({"id":"m","played_at":"2026-03-01T09:30:00.250Z","duration_s":1.001,"players":[)"
      R"({"player":"a","team":"red","place":1,"score":-0.5},)"
      R"({"player":"b","game_scores":[3,0],"exit":"concede"},{"player":"c","game_scores":[]}]})";
  EXPECT_EQ(report(full), full);
  EXPECT_EQ(report(R"({"id":"m","played_at":null,"duration_s":29.9999,)"
                   R"("players":[{"player":"a","team":2,"exit":null}]})"),
            R"({"id":"m","duration_s":29.999,"players":[{"player":"a","team":"2"}]})");
}

TEST_F(JsonText, ABadReportIsRefusedByField) {
  EXPECT_EQ(report(R"({"players":[]})"), "id");
  EXPECT_EQ(report(R"({"id":"m"})"), "players");
  EXPECT_EQ(report(R"({"id":"m","played_at":"2026-03-01"})"), "played_at");
  EXPECT_EQ(report(R"({"id":"m","duration_s":-1})"), "duration_s");
  EXPECT_EQ(report(R"({"id":"m","duration_s":1e300})"), "duration_s");
  const auto seat = [&](const std::string& member) {
    return report(R"({"id":"m","players":[{"player":"a",)" + member + "}]}");
  };
  EXPECT_EQ(seat(R"("place":0)"), "players[0].place");
  EXPECT_EQ(seat(R"("score":"3")"), "players[0].score");
  EXPECT_EQ(seat(R"("team":true)"), "players[0].team");
  EXPECT_EQ(seat(R"("game_scores":[1,null])"), "players[0].game_scores[1]");
  EXPECT_EQ(seat(R"("exit":"quit")"), "players[0].exit");
  EXPECT_EQ(seat(R"("rating":2000)"), "players[0]");
}

TEST_F(JsonText, AReceiptShowsWhatEachStepUsed) {
  Receipt receipt;
  receipt.add({StepKind::elo, -3, 32, 1.0 / 11});
  receipt.add({StepKind::gap, -1, 14.0 / 15});
  receipt.add({StepKind::penalty, -15});
  write_receipt(writer, receipt);
  EXPECT_EQ(writer_output(), R"([{"step":"elo","amount":-3,"k":32,"expected":0.0909},)"
                             R"({"step":"gap","amount":-1,"factor":0.9333},)"
                             R"({"step":"penalty","amount":-15}])");
}

TEST_F(JsonText, AnAdjustmentReadsBackTheSame) {
  for (const char* text :
       {"{}", R"({"start_tier":null,"titles":[]})",
        R"({"rating":-5,"matches":9,"wins":2,"average_place":2.25,"skill":{"mu":30,"sigma":2},)"
        R"("start_tier":"club","titles":["hasha"],"reason":"moved in"})"}) {
    EXPECT_EQ(adjustment(text), text);
  }
  EXPECT_EQ(adjustment(R"({"skill":{"rating":1600,"deviation":80}})", rating::Glicko2{}),
            R"({"skill":{"rating":1600,"deviation":80,"volatility":0.06}})");
  const std::string elo = R"({"skill":{"mu":1600,"sigma":0}})";
  EXPECT_EQ(adjustment(elo, rating::Elo{}), elo);
}

TEST_F(JsonText, ABadAdjustmentIsRefusedByField) {
  EXPECT_EQ(adjustment(R"({"rating":1.5})"), "rating");
  EXPECT_EQ(adjustment(R"({"matches":-1})"), "matches");
  EXPECT_EQ(adjustment(R"({"titles":[1]})"), "titles[0]");
  EXPECT_EQ(adjustment(R"({"reason":"a\nb"})"), "reason");
  EXPECT_EQ(adjustment(R"({"skill":{"mu":25}})"), "skill.sigma");
  EXPECT_EQ(adjustment(R"({"skill":{"mu":25,"sigma":0}})"), "skill.sigma");
  EXPECT_EQ(adjustment(R"({"skill":{"mu":null,"sigma":1}})"), "skill.mu");
  EXPECT_EQ(adjustment(R"({"skill":{"mu":25,"sigma":1}})", rating::Glicko2{}), "skill");
}

TEST_F(JsonText, AStandingHidesItsSkillAndGrantsFromThePublic) {
  const Rules rules = testing::preset("daifugo");
  const Player player{"p1", "ねこ"};
  const Grants grants{"club", {"hasha"}};
  const Standing overall{.rating = 1200, .tally = {.matches = 30}, .skill = {28, 1.25}};
  const Standing month{.rating = 1000,
                       .last_change = -10,
                       .tally = {.matches = 4, .wins = 1, .placed = 4, .place_micros = 9'000'000},
                       .skill = {27, 2}};
  const Profile profile = profile_of(rules, {&player, month, std::nullopt}, overall, &grants);
  const std::string shown =
      R"({"player":"p1","name":"ねこ","rating":1000,"grade":"1 dan","grade_id":"1-dan",)"
      R"("grade_color":null,"title":"Hasha","title_id":"hasha","rank":null,"matches":4,"wins":1,)"
      R"("win_rate":0.25,"average_place":2.25,"provisional":false,"confidence":3,)"
      R"("last_change":-10,"bot":false,"opponents_needed":0,"protected_matches":0,)"
      R"("inactive":false,"banned":false)";
  write_standing(writer, rules, profile, Audience::anyone);
  EXPECT_EQ(writer_output(), shown + "}");
  write_standing(writer, rules, profile, Audience::trusted);
  EXPECT_EQ(writer_output(),
            shown + R"(,"skill":{"mu":27,"sigma":2},"start_tier":"club","titles":["hasha"]})");
}

}  // namespace
}  // namespace banzuke::formats
