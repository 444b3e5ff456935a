#pragma once

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

namespace banzuke::store {

Result<service::Loaded> load_needs(Connection& connection, formats::JsonParser& parser,
                                   const service::Needs& needs);

/// All of a store but how its transactions begin and commit, which is where databases differ.
class TableStore : public service::Store {
 public:
  Result<std::vector<service::LadderRow>> ladders() final;
  Result<service::Loaded> load(const service::Needs& needs) final;
  void roll_back() final { connection_.roll_back(); }

 protected:
  explicit TableStore(Connection& connection) : connection_(connection) {}

  /// `began` is the head as the transaction found it.
  Result<void> write_changes(const service::Head& began, const service::Changes& changes);

 private:
  Connection& connection_;
  formats::JsonParser parser_;
};

}  // namespace banzuke::store
