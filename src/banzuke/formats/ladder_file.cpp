#include "banzuke/formats/ladder_file.hpp"

#include <iterator>

#include <boost/nowide/utf/utf.hpp>
#include <fmt/core.h>

#include "banzuke/base/text.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/ladder/sections.hpp"

namespace banzuke::formats {
namespace {

using ladder::Field;

std::string_view without_utf8_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  while (text.starts_with(mark)) text.remove_prefix(mark.size());
  return text;
}

void read_time_zone(const Field& field, std::string& zone) {
  if (field.read(zone) && !Calendar::in_zone(zone)) {
    field.fault(in_quotes(zone) + R"( is not an IANA time zone, such as "UTC" or "Asia/Tokyo")");
  }
}

Rules read_rules(const Field& file, Rules rules = {}) {
  file["name"].read(rules.name, limits::name_bytes);
  rules.names = read_translations(file["names"]);
  read_time_zone(file["time_zone"], rules.time_zone);
  file["private"].read(rules.is_private);
  file["archived"].read(rules.archived);
  read_points(file, rules);
  read_pairing(file, rules);
  read_payout(file, rules);
  read_match(file, rules);
  check_payout_fits_match(file, rules);
  read_skill(file, rules);
  read_placement(file, rules);
  read_confidence(file, rules);
  read_grades(file, rules);
  read_titles(file, rules);
  read_leavers(file, rules);
  read_leaderboard(file, rules);
  read_plans(file, rules);
  read_queue(file, rules);
  read_queue_wishes(file, rules);
  read_rooms(file, rules);
  read_tier_rooms(file, rules);
  read_replays(file, rules);
  read_seasons(file, rules);
  read_inactivity(file, rules);
  read_bans(file, rules);
  read_collusion(file, rules);
  return rules;
}

const ladder::Schema& schema() {
  static const ladder::Schema learnt = [] {
    ladder::Schema keys;
    for (const rating::Model& model : rating::default_models()) {
      ladder::Findings ignored;
      read_rules(Field(keys, ignored), {.skill = {.model = model}});
    }
    return keys;
  }();
  return learnt;
}

ParsedLadder refused(std::string message) { return {std::nullopt, {{1, {}, std::move(message)}}}; }

}  // namespace

std::string Fault::text(std::string_view file) const {
  return fmt::format("{}:{}: {}{}{}", file, line, key, key.empty() ? "" : ": ", message);
}

ParsedLadder parse_ladder(std::string_view text) {
  if (text.size() > limits::ladder_file_bytes) {
    return refused("the file is over the limit of 1 MiB");
  }
  const auto parsed = ladder::parse_toml(without_utf8_mark(text));
  if (const auto* fault = std::get_if<Fault>(&parsed)) return {std::nullopt, {*fault}};
  const auto& root = std::get<ladder::Node>(parsed);
  if (root.children.empty()) {
    return refused(R"(the file has no keys; start with [skill] and model = "trueskill")");
  }

  ladder::Findings findings;
  find_unknown_keys(root, schema(), findings);
  Rules rules = read_rules(Field(root, findings));
  std::vector<Fault> faults = findings.listed();
  if (!faults.empty()) return {std::nullopt, std::move(faults)};
  return {std::move(rules), {}};
}

std::string decode_ladder(std::string_view bytes) {
  namespace utf = boost::nowide::utf;
  constexpr char never_in_utf8 = '\xff';
  const bool is_big_endian = bytes.starts_with("\xfe\xff");
  if (!is_big_endian && !bytes.starts_with("\xff\xfe")) {
    return std::string(without_utf8_mark(bytes));
  }

  std::u16string units;
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    const auto high = static_cast<unsigned char>(bytes[is_big_endian ? at : at + 1]);
    const auto low = static_cast<unsigned char>(bytes[is_big_endian ? at + 1 : at]);
    units += static_cast<char16_t>(high << 8 | low);
  }
  std::string text;
  for (auto at = units.cbegin(); at != units.cend();) {
    const utf::code_point point = utf::utf_traits<char16_t>::decode(at, units.cend());
    if (point == utf::illegal || point == utf::incomplete) return text + never_in_utf8;
    utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  if (bytes.size() % 2 != 0) text += never_in_utf8;
  return text;
}

std::vector<std::string> ladder_keys() { return schema().keys(); }

}  // namespace banzuke::formats
