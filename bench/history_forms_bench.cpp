// Times `banzuke rate` on one seeded history, saved in each way that people save CSV.
// Usage: history_forms_bench BANZUKE FOLDER
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <random>
#include <vector>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <unicode/unistr.h>

#include "history_cost.hpp"

namespace banzuke {
namespace {

constexpr int players = 10'000;
constexpr int matches_a_day = 1000;
constexpr int turns = 5;

enum class Order : std::uint8_t { by_date, newest_first, by_player };

struct Form {
  const char* name;
  const char* start = "";
  const char* separator = ",";
  const char* quote = "";
  const char* line_end = "\n";
  const char* encoding = "UTF-8";
  const char* player = "player";
  /// For fmt; empty for a spreadsheet's day number.
  std::string_view date = "{:%Y-%m-%d}";
  const char* decimals = "";
  Order order = Order::by_date;
  bool one_row = false;
};

constexpr auto forms = std::to_array<Form>({
    {"clean"},
    {.name = "title, BOM, CRLF, empty rows",
     .start = "\ufeffLeague\r\n",
     .line_end = "\r\n,,,,\r\n"},
    {.name = "semicolons, decimal commas", .start = "sep=;\n", .separator = ";", .decimals = ",0"},
    {.name = "every cell quoted", .quote = "\""},
    {.name = "spaces around cells", .separator = " , "},
    {.name = "UTF-16, tabs", .start = "\ufeff", .separator = "\t", .encoding = "UTF-16LE"},
    {.name = "Windows-1252", .encoding = "windows-1252", .player = "José"},
    {.name = "Shift_JIS", .encoding = "Shift_JIS", .player = "さくら"},
    {.name = "decomposed accents", .player = "Jose\u0301"},
    {.name = "dates as 14/03/2026", .date = "{:%d/%m/%Y}"},
    {.name = "dates as day numbers", .date = ""},
    {.name = "times, as 03/14/2026 06:30 PM", .date = "{:%m/%d/%Y %I:%M %p}"},
    {.name = "one row a match", .one_row = true},
    {.name = "newest first", .order = Order::newest_first},
    {.name = "sorted by player", .order = Order::by_player},
});

struct Seat {
  int match, player, place, score;
};

/// Duels in long form. Players are drawn at random, and the better tend to win.
std::vector<Seat> draw_seats(int rows, Order order) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run is to be the same.
  std::mt19937_64 random(1);
  const auto below = [&](int end) { return static_cast<int>(random() % end); };
  std::vector<Seat> seats;
  for (int match = 0; match < rows / 2; ++match) {
    const int a = below(players);
    const int b = (a + 1 + below(players - 1)) % players;
    const int score_a = a * 40 / players + below(60);
    const int score_b = b * 40 / players + below(60);
    seats.push_back({match, a, score_a < score_b ? 2 : 1, score_a});
    seats.push_back({match, b, score_b < score_a ? 2 : 1, score_b});
  }
  if (order == Order::newest_first) {
    for (std::size_t at = 0; at < seats.size(); at += 2) std::swap(seats[at], seats[at + 1]);
    std::ranges::reverse(seats);
  } else if (order == Order::by_player) {
    std::ranges::sort(seats, {},
                      [](const Seat& seat) { return std::pair(seat.player, seat.match); });
  }
  return seats;
}

/// A day's matches are a minute apart.
std::string date_of(int match, const Form& form) {
  constexpr int day_number_of_1970 = 25'569;
  const std::time_t day = 11'000 + match / matches_a_day;
  if (form.date.empty()) return std::to_string(day + day_number_of_1970);
  return fmt::format(fmt::runtime(form.date),
                     fmt::gmtime((day * 1440 + match % matches_a_day) * 60));
}

int write_history(const std::string& path, const Form& form, int rows) {
  std::string text = form.start;
  const std::string between = fmt::format("{0}{1}{0}", form.quote, form.separator);
  const auto add_row = [&](std::initializer_list<std::string> cells) {
    text += fmt::format("{0}{1}{0}{2}", form.quote, fmt::join(cells, between), form.line_end);
  };
  const std::vector<Seat> seats = draw_seats(rows, form.order);
  const auto name = [&](const Seat& seat) { return form.player + std::to_string(seat.player); };
  const auto score = [&](const Seat& seat) { return std::to_string(seat.score) + form.decimals; };
  if (form.one_row) {
    add_row({"date", "player1", "player2", "score1", "score2"});
    for (auto seat = seats.begin(); seat != seats.end(); seat += 2) {
      add_row({date_of(seat->match, form), name(seat[0]), name(seat[1]), score(seat[0]),
               score(seat[1])});
    }
  } else {
    add_row({"match", "played_at", "player", "place", "score"});
    for (const Seat& seat : seats) {
      add_row({std::to_string(seat.match + 1), date_of(seat.match, form), name(seat),
               std::to_string(seat.place), score(seat)});
    }
  }
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  std::string bytes(2 * text.size(), '\0');
  bytes.resize(wide.extract(0, wide.length(), bytes.data(),
                            static_cast<std::uint32_t>(bytes.size()), form.encoding));
  return (std::ofstream(path, std::ios::binary) << bytes).flush() ? 0 : 1;
}

/// The digits of a board, which are the same however its names are spelt.
std::string figures_in(const std::string& path) {
  std::ifstream file(path);
  std::string figures;
  for (char byte = 0; file.get(byte);) {
    if (byte >= '0' && byte <= '9') figures += byte;
  }
  return figures;
}

/// Each form's least CPU time. They take turns, so that a busy spell falls on all alike.
std::vector<Cost> measure(const std::string& banzuke, const std::string& folder, int rows) {
  const auto path = [&](std::size_t form) { return fmt::format("{}/{}.csv", folder, form); };
  const std::string board = folder + "/board.txt";
  // In a child, or this process's size would count toward the peak of those that follow.
  for (std::size_t form = 0; form < forms.size(); ++form) {
    in_child([&] { return write_history(path(form), forms[form], rows); });
  }
  std::vector<Cost> best(forms.size());
  std::string clean_board;
  for (int turn = 0; turn < turns; ++turn) {
    for (std::size_t form = 0; form < forms.size(); ++form) {
      const Cost cost = in_child([&] { return rate(banzuke, path(form), board.c_str()); });
      if (turn == 0 || cost.cpu_s < best[form].cpu_s) best[form] = cost;
      if (form == 0) clean_board = figures_in(board);
      require(figures_in(board) == clean_board, "every form gives the clean file's board");
    }
  }
  for (std::size_t form = 0; form < forms.size(); ++form) std::filesystem::remove(path(form));
  return best;
}

void run(const std::string& banzuke, const std::string& folder) {
  const std::vector<Cost> tenth = measure(banzuke, folder, 100'000);
  const std::vector<Cost> whole = measure(banzuke, folder, 1'000'000);
  fmt::print(
      "banzuke rate: 500,000 duels, which are 1,000,000 rows in long form, among {} players\n",
      players);
  fmt::print("Targets: 1.5 times the clean form's CPU time; 12 times the cost of 100,000 rows\n");
  constexpr std::string_view line = "{:<30}{:>7}{:>7}{:>9}{:>9}{:>8}{:>9}{:>11}{:>8}\n";
  fmt::print(line, "form", "wall s", "CPU s", "peak MB", "x clean", "", "time x", "memory x", "");
  const auto figure = [](double number) { return fmt::format("{:.2f}", number); };
  for (std::size_t form = 0; form < forms.size(); ++form) {
    const Cost& cost = whole[form];
    const double ratio = cost.cpu_s / whole[0].cpu_s;
    const double time = cost.cpu_s / tenth[form].cpu_s;
    const double memory = cost.peak_mb / tenth[form].peak_mb;
    fmt::print(line, forms[form].name, figure(cost.wall_s), figure(cost.cpu_s),
               figure(cost.peak_mb), figure(ratio), ratio <= 1.5 ? "met" : "missed", figure(time),
               figure(memory), std::max(time, memory) <= 12 ? "met" : "missed");
  }
}

}  // namespace
}  // namespace banzuke

// NOLINTNEXTLINE(bugprone-exception-escape): a failed benchmark may end in any way.
int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("Usage: history_forms_bench BANZUKE FOLDER\n", stderr);
    return 2;
  }
  banzuke::run(argv[1], argv[2]);
}
