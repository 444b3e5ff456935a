#pragma once

#include <filesystem>
#include <string>

#include "banzuke/base/result.hpp"
#include "banzuke/cli/input.hpp"

namespace banzuke::cli {

inline constexpr const char* usual_data_folder = "./banzuke-data";

/// The folder of `--data`, held against every other process for as long as this lives.
class DataFolder {
 public:
  /// Creates the folder if need be, for its owner alone.
  static Result<DataFolder> hold(const std::string& path);

  /// Holds it only against others who call this, and waits for them: for nodes that have nothing
  /// there but their secrets.
  static Result<DataFolder> take_turn(const std::string& path);

  /// For a command that only reads, and so need not hold the folder.
  static std::string database_in(const std::filesystem::path& path) { return path / "banzuke.db"; }
  static std::string secrets_in(const std::filesystem::path& path) { return path / "secrets.env"; }

  [[nodiscard]] std::string database_path() const { return database_in(path_); }
  [[nodiscard]] std::string secrets_path() const { return secrets_in(path_); }

 private:
  static Result<DataFolder> lock(const std::string& path, const char* name, int operation);

  DataFolder(std::filesystem::path path, InputFile lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}

  std::filesystem::path path_;
  InputFile lock_;
};

}  // namespace banzuke::cli
