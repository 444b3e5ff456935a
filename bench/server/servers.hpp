#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/result.hpp"
#include "support/process.hpp"

namespace banzuke::bench {

inline constexpr std::size_t connections = 64;
inline constexpr std::string_view host_key = "the-benchmark-host-key-for-loopback";
inline constexpr std::string_view admin_key = "the-benchmark-admin-key-for-loopback";

/// A child process that listens on loopback until this is destroyed.
struct RunningServer {
  std::unique_ptr<testing::Process> process;
  std::uint16_t port = 0;
  double start_up_s = 0;

  [[nodiscard]] Result<std::int64_t> resident_bytes() const { return bytes_of("VmRSS:"); }
  [[nodiscard]] Result<std::int64_t> peak_bytes() const { return bytes_of("VmHWM:"); }
  [[nodiscard]] Result<std::int64_t> bytes_of(std::string_view figure) const;
};

Result<RunningServer> start_banzuke(const std::string& program, const std::string& data_folder,
                                    std::vector<std::string> options = {});
/// An empty Redis that saves nothing.
Result<RunningServer> start_redis(const std::string& folder);

}  // namespace banzuke::bench
