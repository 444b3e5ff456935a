#include "banzuke/cli/progress.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <utility>

#include <unistd.h>

namespace banzuke::cli {
namespace {

constexpr std::chrono::milliseconds between_draws{100};
constexpr int cells = 30;

bool can_redraw_a_line() {
  const char* const terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      is_on_terminal_(can_redraw_a_line()),
      next_draw_(std::chrono::steady_clock::now() + between_draws) {}

ProgressBar::~ProgressBar() {
  if (is_drawn_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(double done) {
  if (!is_on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  if (done > done_) done_ = std::min(done, 1.0);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + between_draws;
  is_drawn_ = true;
  const std::string filled(static_cast<std::size_t>(done_ * cells), '#');
  std::fprintf(stderr, "\r%s [%-*s] %3d%%", label_.c_str(), cells, filled.c_str(),
               static_cast<int>(done_ * 100));
}

}  // namespace banzuke::cli
