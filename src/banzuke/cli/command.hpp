#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "banzuke/base/result.hpp"

namespace banzuke::cli {

enum class ExitStatus : std::uint8_t { ok = 0, refused = 1, wrong_call = 2 };

/// A flag such as `--format`, or a positional argument such as `FILE`.
struct Option {
  std::string name;
  std::string help;
  /// Where the value goes. What it holds beforehand is the default. An `int` must be positive.
  std::variant<bool*, int*, double*, std::optional<std::int64_t>*, std::string*,
               std::vector<std::string>*>
      target;
  /// If any, the only values allowed.
  std::vector<std::string> choices;
  bool required = false;
};

/// A command, described without CLI11 so that only one file has to compile it.
struct Command {
  std::string name;
  std::string summary;
  /// Whole command lines for `--help`.
  std::vector<std::string> examples;
  std::vector<Option> options;
  /// Called once the options are filled in. It owns what they point to.
  std::function<ExitStatus()> run;
};

inline void print(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stdout); }

/// Writes the error to standard error, and gives the status for refused input.
ExitStatus refuse(const Error& error);

/// The same for flags that do not go together, pointing to the command's help.
ExitStatus wrong_call(const std::string& message, const std::string& command);

Command demo_command();
Command rate_command();
Command evaluate_command();
Command tune_command();
Command simulate_command();
Command collusion_command();
Command calc_command();
Command check_command();
Command pair_command();
Command payout_command();
Command payout_table_command();
Command serve_command();
Command apply_command();
Command rules_command();
Command import_command();
Command verify_command();
Command backup_command();
Command export_command();
Command restore_command();

}  // namespace banzuke::cli
