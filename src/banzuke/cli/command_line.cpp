#include "banzuke/cli/command_line.hpp"

#include <cstdio>
#include <limits>
#include <type_traits>

#include <CLI/CLI.hpp>

#include "banzuke/base/text.hpp"
#include "banzuke/cli/command.hpp"

namespace banzuke::cli {
namespace {

std::vector<Command> all_commands() {
  return {demo_command(),     rate_command(),    calc_command(),         check_command(),
          pair_command(),     payout_command(),  payout_table_command(), serve_command(),
          apply_command(),    rules_command(),   verify_command(),       backup_command(),
          export_command(),   restore_command(), evaluate_command(),     tune_command(),
          simulate_command(), import_command(),  collusion_command()};
}

std::string examples_text(const std::vector<std::string>& examples) {
  std::string text = "Examples:";
  for (const std::string& example : examples) text += "\n  " + example;
  return text;
}

void add_option(CLI::App& app, const Option& option) {
  CLI::Option* added = std::visit(
      [&]<class T>(T* target) {
        if constexpr (std::is_same_v<T, bool>) {
          return app.add_flag(option.name, *target, option.help);
        } else if constexpr (std::is_same_v<T, std::vector<std::string>> ||
                             std::is_same_v<T, std::optional<std::int64_t>>) {
          return app.add_option(option.name, *target, option.help);
        } else {
          return app.add_option(option.name, *target, option.help)->capture_default_str();
        }
      },
      option.target);
  added->required(option.required);
  // A flag that may be repeated takes one value each time, and leaves FILE alone.
  if (option.name.starts_with('-')) added->allow_extra_args(false);
  if (std::holds_alternative<int*>(option.target)) {
    added->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
  }
  if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
}

ExitStatus run(int argc, char** argv) {
  CLI::App app("Banzuke: ratings, grades and leaderboards for a game's ranked mode.", "banzuke");
  app.set_version_flag("--version", "banzuke " BANZUKE_VERSION);
  app.require_subcommand(0, 1);

  const std::vector<Command> commands = all_commands();
  std::vector<std::string> examples;
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    CLI::App* added = app.add_subcommand(command.name, command.summary);
    added->footer(examples_text(command.examples));
    for (const Option& option : command.options) add_option(*added, option);
    examples.push_back(command.examples.front());
    names.push_back(command.name);
  }
  app.footer(examples_text(examples));

  if (argc > 1 && argv[1][0] != '-' && std::ranges::count(names, argv[1]) == 0) {
    return wrong_call("unknown command " + in_quotes(argv[1]) + suggestion(argv[1], names), "");
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
    return ExitStatus::ok;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    return wrong_call(error.what(), chosen.empty() ? "" : chosen.front()->get_name());
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  std::fputs(app.help().c_str(), stderr);
  return ExitStatus::wrong_call;
}

}  // namespace

ExitStatus wrong_call(const std::string& message, const std::string& command) {
  std::fprintf(stderr, "banzuke: %s\nSee: banzuke %s%s--help\n", message.c_str(), command.c_str(),
               command.empty() ? "" : " ");
  return ExitStatus::wrong_call;
}

ExitStatus refuse(const Error& error) {
  std::fprintf(stderr, "banzuke: %s\n", error.text().c_str());
  return ExitStatus::refused;
}

int run_command_line(int argc, char** argv) {
  ExitStatus status = run(argc, argv);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    status = refuse(invalid("standard output", "could not be written"));
  }
  return static_cast<int>(status);
}

}  // namespace banzuke::cli
