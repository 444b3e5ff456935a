// Times `banzuke rate` on seeded histories, beside libcsv alone on the same files.
// Usage: history_bench BANZUKE FOLDER [MATCHES]
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>

#include <csv.h>
#include <fmt/format.h>
#include <fmt/os.h>

#include "banzuke/base/result.hpp"
#include "banzuke/formats/calendar.hpp"
#include "banzuke/formats/numbers.hpp"
#include "history_cost.hpp"

namespace banzuke {
namespace {

constexpr int players = 10'000;
constexpr int matches_a_day = 1000;
constexpr double target_ratio = 4;

struct Shape {
  const char* name;
  int seats;
  bool one_row;
};

/// Players are drawn at random, and the better tend to finish ahead.
void write_history(const std::string& path, const Shape& shape, int matches) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run is to be the same.
  std::mt19937_64 random(1);
  auto file = fmt::output_file(path);
  file.print("{}\n", shape.one_row ? "date,player1,player2,score1,score2"
                                   : "match,played_at,player,team,place,score");
  std::string date;
  for (int match = 0; match < matches; ++match) {
    if (match % matches_a_day == 0) {
      const Instant day = std::chrono::sys_days{std::chrono::days{11'000 + match / matches_a_day}};
      date = formats::format_instant(day).substr(0, 10);
    }
    std::array<int, 4> seated{-1, -1, -1, -1};
    std::array<int, 4> scores{-1, -1, -1, -1};
    for (int seat = 0; seat < shape.seats;) {
      const int player = static_cast<int>(random() % players);
      if (std::ranges::count(seated, player) > 0) continue;
      seated[seat] = player;
      scores[seat++] = player * 40 / players + static_cast<int>(random() % 60);
    }
    if (shape.one_row) {
      file.print("{},player{},player{},{},{}\n", date, seated[0], seated[1], scores[0], scores[1]);
      continue;
    }
    for (int seat = 0; seat < shape.seats; ++seat) {
      const auto ahead =
          std::ranges::count_if(scores, [&](int other) { return other > scores[seat]; });
      file.print("{},{},player{},,{},{}\n", match + 1, date, seated[seat], ahead + 1, scores[seat]);
    }
  }
}

/// The baseline: every cell is parsed and counted, and no more.
int parse_alone(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return 1;
  csv_parser parser{};
  csv_init(&parser, 0);
  std::size_t cells = 0;
  const auto count = [](void*, std::size_t, void* total) { ++*static_cast<std::size_t*>(total); };
  std::array<char, 1 << 16> piece{};
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file);
    csv_parse(&parser, piece.data(), size, count, nullptr, &cells);
  }
  csv_fini(&parser, count, nullptr, &cells);
  csv_free(&parser);
  std::fclose(file);
  return cells > 0 ? 0 : 1;
}

/// Prints the best of a few turns each, and gives the cost of `rate`.
Cost compare(const std::string& banzuke, const std::string& folder, const Shape& shape, int matches,
             int turns) {
  const std::string path = folder + "/history.csv";
  write_history(path, shape, matches);
  Cost parsing;
  Cost rating;
  const auto keep_best = [](Cost& best, const Cost& cost) {
    if (best.wall_s == 0 || cost.wall_s < best.wall_s) best = cost;
  };
  for (int turn = 0; turn < turns; ++turn) {
    keep_best(parsing, in_child([&] { return parse_alone(path); }));
    keep_best(rating, in_child([&] { return rate(banzuke, path); }));
  }
  const double ratio = rating.wall_s / parsing.wall_s;
  fmt::print("{:<24}{:>9}{:>9.0f}{:>10.2f}{:>8.2f}{:>7.2f}{:>9.1f}{:>7.1f}  {}\n", shape.name,
             matches, static_cast<double>(std::filesystem::file_size(path)) / 1e6, parsing.wall_s,
             rating.wall_s, rating.cpu_s, rating.peak_mb, ratio,
             ratio <= target_ratio ? "met" : "missed");
  std::filesystem::remove(path);
  return rating;
}

void run(const std::string& banzuke, const std::string& folder, int matches) {
  fmt::print("banzuke rate: {} players, the standard ladder, reading on a second thread\n",
             players);
  fmt::print("Target: within {} times libcsv alone\n", target_ratio);
  fmt::print("{:<24}{:>9}{:>9}{:>10}{:>8}{:>7}{:>9}{:>7}\n", "form", "matches", "file MB",
             "libcsv s", "rate s", "CPU s", "peak MB", "ratio");
  const Shape duels{"long form, duels", 2, false};
  compare(banzuke, folder, {"one row a match", 2, true}, matches, 3);
  compare(banzuke, folder, {"long form, four players", 4, false}, matches, 3);
  const Cost usual = compare(banzuke, folder, duels, matches, 3);
  if (std::getenv("BENCH_USUAL_ONLY") != nullptr) return;
  const Cost large = compare(banzuke, folder, duels, 10 * matches, 1);
  const double growth = large.peak_mb / usual.peak_mb;
  fmt::print(
      "Target: memory grows with players, not matches. Ten times the matches took {:.2f} "
      "times the memory: {}\n",
      growth, growth < 1.1 ? "met" : "missed");
}

}  // namespace
}  // namespace banzuke

// NOLINTNEXTLINE(bugprone-exception-escape): a failed benchmark may end in any way.
int main(int argc, char** argv) {
  const int matches =
      argc == 4 ? banzuke::formats::parse_exactly<int>(argv[3]).value_or(0) : 1'000'000;
  if (argc < 3 || argc > 4 || matches < 1 || matches > 100'000'000) {
    std::fputs("Usage: history_bench BANZUKE FOLDER [MATCHES]\n", stderr);
    return 2;
  }
  banzuke::run(argv[1], argv[2], matches);
}
