#pragma once

#include <chrono>
#include <cstdio>
#include <functional>
#include <string>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "banzuke/base/result.hpp"

namespace banzuke {

/// Becomes `banzuke rate`, which prints to the file `board`.
inline int rate(const std::string& banzuke, const std::string& path,
                const char* board = "/dev/null") {
  if (std::freopen(board, "w", stdout) == nullptr) return 1;
  if (std::freopen("/dev/null", "w", stderr) == nullptr) return 1;
  execl(banzuke.c_str(), "banzuke", "rate", path.c_str(), nullptr);
  return 1;
}

struct Cost {
  double wall_s = 0;
  double cpu_s = 0;
  double peak_mb = 0;
};

inline Cost in_child(const std::function<int()>& work) {
  std::fflush(stdout);
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) _exit(work());
  int status = 0;
  rusage usage{};
  require(wait4(child, &status, 0, &usage) == child && status == 0, "the measured work succeeds");
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          seconds(usage.ru_utime) + seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace banzuke
