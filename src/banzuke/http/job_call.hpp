#pragma once

#include "banzuke/http/route.hpp"

namespace banzuke::http {

/// Starts the job, and answers when it has ended, or with 202 if that takes more than a few
/// seconds.
Result<void> run_job(const Call& call, const service::LadderView& ladder, service::Job job);

}  // namespace banzuke::http
