#pragma once

#include <memory>
#include <string>

#include "banzuke/service/cluster.hpp"
#include "banzuke/service/store.hpp"

// How several nodes share one PostgreSQL. The row `head` orders all writes, each of which leaves a
// copy in `commit_log` for the others' views. The row `lease` says who runs queues and timers.
namespace banzuke::store::postgres {

/// Creates or migrates the schema. `node` is empty for a command that is no server.
Result<std::unique_ptr<service::Store>> open_store(const std::string& url, const std::string& node);

/// `secrets_digest` is left with the lease, for others to compare theirs with.
Result<std::unique_ptr<service::Cluster>> open_cluster(const std::string& url,
                                                       const std::string& node,
                                                       const std::string& secrets_digest);

}  // namespace banzuke::store::postgres
