#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "banzuke/formats/history/history.hpp"

namespace banzuke::formats::history {

/// Finds how far a file's own ids tell its matches apart. So that memory does not grow with the
/// file, each is compared with the first 50,000 and with the one before.
class IdWatch {
 public:
  /// Matches must come in date order.
  void see(const Report& report);
  [[nodiscard]] Ids ids() const { return ids_; }

 private:
  boost::unordered_flat_map<std::string, std::optional<Instant>> last_date_of_id_;
  std::string highest_remembered_;
  std::string last_id_;
  std::optional<Instant> last_date_;
  Ids ids_ = Ids::none;
};

}  // namespace banzuke::formats::history
