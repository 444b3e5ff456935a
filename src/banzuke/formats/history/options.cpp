#include "banzuke/formats/history/options.hpp"

#include "banzuke/base/text.hpp"
#include "banzuke/formats/history/encoding.hpp"
#include "banzuke/formats/history/rows.hpp"
#include "banzuke/formats/history/unicode.hpp"

namespace banzuke::formats::history {

Result<ColumnMap> parse_columns(std::string_view text) {
  ColumnMap map{.replaces_header = !text.empty() && text.find('=') == std::string_view::npos};
  while (!text.empty()) {
    const std::string_view item = text.substr(0, text.find(','));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    if (map.names.size() == most_columns) return invalid("--columns", "names too many columns");
    const std::size_t sign = item.find('=');
    ColumnName& column = map.names.emplace_back();
    column.name = trimmed(item.substr(0, sign));
    if (map.replaces_header) {
      if (column.name.empty()) column.name = "ignore";
      continue;
    }
    if (sign != std::string_view::npos) column.heading = trimmed(item.substr(sign + 1));
    if (column.name.empty() || column.heading.empty()) {
      return invalid("--columns", in_quotes(item) +
                                      " is not NAME=HEADING, such as player=Spieler; leave out "
                                      "any comma that a heading has");
    }
  }
  return map;
}

Result<Options> parse_options(const OptionTexts& texts) {
  Options options{
      .encoding = texts.encoding, .sheet = texts.sheet, .team_separator = texts.team_separator};
  if (!texts.encoding.empty() && !is_known_encoding(texts.encoding)) {
    return invalid(
        "--encoding",
        in_quotes(texts.encoding) + " is not an encoding such as utf-8, windows-1252 or shift_jis");
  }
  for (const DateOrder order : date_orders) {
    if (texts.date_order == name_of(order)) options.date_order = order;
  }
  if (!texts.date_order.empty() && !options.date_order) {
    return invalid("--date-order", in_quotes(texts.date_order) + " is not dmy, mdy or ymd");
  }
  if (texts.decimal == "point") options.decimal_mark = DecimalMark::point;
  if (texts.decimal == "comma") options.decimal_mark = DecimalMark::comma;
  if (!texts.decimal.empty() && !options.decimal_mark) {
    return invalid("--decimal", in_quotes(texts.decimal) + " is not point or comma");
  }
  if (!texts.quotes.empty() && texts.quotes != "csv" && texts.quotes != "text") {
    return invalid("--quotes", in_quotes(texts.quotes) + " is not csv or text");
  }
  options.quotes_wrap_cells = texts.quotes != "text";
  BANZUKE_ASSIGN(options.columns, parse_columns(texts.columns));
  return options;
}

}  // namespace banzuke::formats::history
