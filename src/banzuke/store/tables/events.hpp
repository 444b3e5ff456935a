#pragma once

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/service/store.hpp"
#include "banzuke/store/connection.hpp"

// What has happened lately.
namespace banzuke::store {

Result<void> write(Connection& connection, const service::Event& event);
Result<void> prune_events(Connection& connection, service::PruneBounds bounds);

/// Call it within a transaction.
Result<service::EventPage> read_events(Connection& connection, formats::JsonParser& parser,
                                       const service::EventQuery& query);

}  // namespace banzuke::store
