#pragma once

#include <string>
#include <vector>

#include "banzuke/cli/command.hpp"
#include "banzuke/formats/history/history.hpp"

namespace banzuke::cli {

/// The flags that say how to read any file of rows. They point into `texts`.
std::vector<Option> sheet_options(formats::history::OptionTexts& texts);

/// `FILE` and the flags that say how to read it, for any command that takes a history.
class HistoryArgument {
 public:
  /// They point into this object.
  std::vector<Option> options();

  /// Finds what makes the call itself wrong, before anything is read.
  [[nodiscard]] Result<void> check() const;

  /// Says on standard error what the file was taken to be. An error names the file.
  Result<void> read(const formats::Calendar& calendar, formats::history::Sink& sink,
                    formats::history::Summary* summary = nullptr) const;

  /// For a caller that reads the file itself, or sends it on. `-` is standard input.
  [[nodiscard]] std::string path() const { return path_.empty() ? "-" : path_; }
  [[nodiscard]] const formats::history::OptionTexts& texts() const { return texts_; }

 private:
  std::string path_;
  formats::history::OptionTexts texts_;
};

}  // namespace banzuke::cli
