#include "banzuke/cli/history_argument.hpp"

#include <unistd.h>

#include "banzuke/cli/input.hpp"

namespace banzuke::cli {

namespace history = formats::history;

std::vector<Option> sheet_options(history::OptionTexts& texts) {
  return {
      {"--columns",
       "What the file's columns are, as NAME=HEADING,...; or NAME,... if it has no header",
       &texts.columns},
      {"--sheet", "A workbook's sheet, by its name or number", &texts.sheet},
      {"--encoding", "The file's encoding, such as shift_jis, if the guess is wrong",
       &texts.encoding},
      {"--decimal",
       "The decimal mark, to read a number such as 1,234",
       &texts.decimal,
       {"point", "comma"}},
      {"--quotes",
       "Whether a quote wraps a cell, as in CSV, or is text like any other",
       &texts.quotes,
       {"csv", "text"}},
  };
}

std::vector<Option> HistoryArgument::options() {
  std::vector<Option> options = sheet_options(texts_);
  options.insert(
      options.begin(),
      {"FILE", "Matches as CSV, xlsx, JSON lines or PGN; - or nothing for standard input", &path_});
  options.push_back({"--date-order",
                     "How to read a date such as 01/02/2026",
                     &texts_.date_order,
                     {"dmy", "mdy", "ymd"}});
  options.push_back({"--team-separator",
                     "What joins team-mates in one cell, such as &; or none to keep names whole",
                     &texts_.team_separator});
  return options;
}

Result<void> HistoryArgument::check() const {
  if (path_.empty() && isatty(STDIN_FILENO) != 0) {
    return invalid("", "name a FILE, or send a history to standard input");
  }
  BANZUKE_TRY(parse_options(texts_));
  return {};
}

Result<void> HistoryArgument::read(const formats::Calendar& calendar, history::Sink& sink,
                                   history::Summary* summary) const {
  BANZUKE_ASSIGN(const history::Options options, parse_options(texts_));
  BANZUKE_ASSIGN(const InputFile file, open_input(path()));
  const std::string name = input_name(path());
  const Result<history::Summary> found = read_history(file.get(), calendar, options, sink);
  if (!found) return Error{found.error().code, name, found.error().text()};
  std::fprintf(stderr, "%s: %s\n", name.c_str(), found->description.c_str());
  if (summary != nullptr) *summary = *found;
  return {};
}

}  // namespace banzuke::cli
