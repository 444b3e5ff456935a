#pragma once

#include <string>
#include <vector>

#include "banzuke/cli/command.hpp"
#include "banzuke/formats/history/history.hpp"

namespace banzuke::cli {

/// `FILE` and the flags that say how to read it, for any command that takes a history.
class HistoryArgument {
 public:
  /// They point into this object.
  std::vector<Option> options();

  /// Finds what makes the call itself wrong, before anything is read.
  [[nodiscard]] Result<void> check() const;

  /// Says on standard error what the file was taken to be. An error names the file.
  Result<void> read(const formats::Calendar& calendar, formats::history::Sink& sink) const;

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::string encoding_;
  std::string date_order_;
  std::string decimal_;
};

}  // namespace banzuke::cli
