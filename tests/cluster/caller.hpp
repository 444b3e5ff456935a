#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "banzuke/base/random.hpp"
#include "banzuke/client/connection.hpp"
#include "support/reply.hpp"

namespace banzuke::testing {

/// Where each node listens, or 0 while it is not to be called.
using Ports = std::array<std::atomic<int>, 3>;

/// A client that sends each call to one node after another, picked at random, until one answers
/// with other than 503. It waits a second for each, so a frozen node applies its copy much later.
class Caller {
 public:
  Caller(const Ports& ports, std::string credential, Random choices)
      : random(choices), ports_(ports), credential_(std::move(credential)) {}

  /// Each throws on a status that is not `expected`, and after a minute without an answer.
  Reply get(const std::string& target) { return call({.target = target}, {200}); }
  Reply post(const std::string& target, const std::string& body,
             std::initializer_list<int> expected = {200, 201}) {
    return call({"POST", target, body}, expected);
  }
  Reply call(client::Request request, std::initializer_list<int> expected);

  Random random;
  /// Attempts that got no answer, or a 503.
  std::int64_t retries = 0;

 private:
  std::optional<client::Response> attempt(const client::Request& request);

  const Ports& ports_;
  std::string credential_;
  std::array<std::optional<client::Connection>, 3> connections_;
};

}  // namespace banzuke::testing
