// The sections for seasons, access, fair play and the queue of action games.
#include <gmock/gmock.h>

#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/gzip.hpp"
#include "banzuke/formats/ladder_file.hpp"
#include "support/ladders.hpp"

namespace banzuke::testing {
namespace {

std::string only_fault_in(const std::string& text) {
  const formats::ParsedLadder parsed = formats::parse_ladder(text);
  if (parsed.faults.size() != 1) return std::to_string(parsed.faults.size()) + " faults";
  return parsed.faults.front().key + ": " + parsed.faults.front().message;
}

std::string calendar_of(const std::string& rows) { return "[seasons]\ncalendar = [" + rows + "]"; }

TEST(LastingSections, DatesAreLocalHoweverTheyAreWritten) {
  for (const std::string ends : {R"("2027-04-01")", "2027-04-01", R"("2027-04-01 00:00")",
                                 "'2027-04-01T00:00:00'", "'2027-03-31T15:00:00Z'"}) {
    const Rules rules =
        rules_from("time_zone = 'Asia/Tokyo'\n" +
                   calendar_of("{ id = 'a', starts = 2027-01-01, ends = " + ends + " }"));
    EXPECT_EQ(formats::format_instant(rules.seasons->calendar.front().ends_at),
              "2027-03-31T15:00:00Z")
        << ends;
  }
}

TEST(LastingSections, EachFaultIsNamed) {
  const std::string plus = preset_text("daifugo-plus");
  const std::string spring = "{ id = 'spring', starts = '2027-03-01', ends = '2027-06-01' },";
  const std::vector<std::pair<std::string, std::string>> cases{
      {calendar_of(spring + "{ id = 'summer', starts = '2027-05-31', ends = '2027-09-01' }"),
       R"(seasons.calendar[1].starts: the season "summer" overlaps "spring")"},
      {calendar_of(spring + "{ id = 'winter', starts = '2027-01-01', ends = '2027-02-01' }"),
       R"("winter" is earlier than)"},
      {calendar_of(spring + "{ id = 'spring', starts = '2028-03-01', ends = '2028-06-01' }"),
       "already another season's id"},
      {calendar_of("{ id = 'a', starts = '2027-03-01', ends = '2027-03-01' }"),
       "must end after it starts"},
      {calendar_of("{ id = 'a', starts = '2027-02-30', ends = '2027-04-01' }"), "a date such as"},
      {"[seasons]\nreset = 'hard'", "needs a calendar, or months"},
      {"[seasons]\nmonths = 5", "1, 2, 3, 4, 6 or 12"},
      {"[seasons]\nmonths = 1\nreset = 'hard'\nkeep = '10%'", "seasons.keep: is for"},
      {edited(plus, "title = \"meijin\"", "title = \"meijn\""), R"(did you mean "meijin"?)"},
      {edited(plus, "to_rank = 10,", "to_rank = 1,"), "must be above the 1"},
      {edited(plus, "from_grade = \"4-dan\"", "from_grade = \"4-dan\"\nto_grade = \"3-dan\""),
       R"(tier_rooms.throne.to_grade: "3-dan" is under from_grade, "4-dan", so no grade can enter)"},
      {edited(plus, "\"7-dan\"", "\"11-dan\""),
       R"(tier_rooms.phoenix.from_grade: "11-dan" is not in grades.table)"},
      {"[tier_rooms.top]\nname = 'Top'\nfrom_grade = 'gold'", "grades.table, which is empty"},
      {edited(plus, "[40, 15, -10, -40]", "[40, -40]"), "has 2 entries, and points.by_place has 4"},
      {edited(plus, "plan = \"premium\"", "plan = \"gold\""), R"("gold" is not in plans)"},
      {"[inactivity]\nafter = '7d'\nnotice = '7d'", "must be shorter than after"},
      {"[bans]\nban_at = 2", "must not fall, and are 2, 3 and 2"},
      {"[queue]\nregions = ['eu', 'eu']", "is listed twice"},
      {"[queue]\nlatency = [{ after = '0s', ms = 50 }]", "needs regions"},
      {"[queue]\nroles = { tank = 1 }", "needs a fixed number of sides"},
      {"match = { sides = 2, side_size = 3 }\n[queue]\nroles = { tank = 1, damage = 3 }",
       "add up to 4 seats"},
      {"match.reported_by = 'players'\nqueue.refill = true", "queue.refill: needs reported_by"}};
  for (const auto& [text, fault] : cases)
    EXPECT_THAT(only_fault_in(text), ::testing::HasSubstr(fault)) << text;
}

TEST(Gzip, GivesBackTheBytesAndKeepsToItsLimit) {
  std::string bytes(100'000, '\0');
  bytes[77] = '\xff';
  const std::string packed = formats::gzip(bytes);
  EXPECT_LT(packed.size(), 1000);
  EXPECT_TRUE(packed.starts_with("\x1f\x8b"));
  EXPECT_EQ(*formats::gunzip(packed, bytes.size()), bytes);
  EXPECT_FALSE(formats::gunzip(packed, bytes.size() - 1));
  EXPECT_FALSE(formats::gunzip(packed.substr(0, packed.size() - 1), bytes.size()));
  EXPECT_FALSE(formats::gunzip("", 10));
}

}  // namespace
}  // namespace banzuke::testing
