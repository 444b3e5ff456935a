#pragma once

#include "banzuke/service/corrections/correct.hpp"

namespace banzuke::service {

/// Runs a job that has not ended, and ends it as done or as failed. An error means that it could
/// not be told which, and that it is to be run again.
Result<void> run_job(const std::string& ladder, const Record& job, Workshop& workshop);

/// Copies what a ladder's source has gained since the last copy.
Result<void> copy_history(const std::string& ladder, const Record& record, Workshop& workshop);

Result<void> award_prizes(const std::string& ladder, const Record& record, Workshop& workshop);
Result<void> scan_for_collusion(const std::string& ladder, const Record& record,
                                Workshop& workshop);
Result<void> draw_round(const std::string& ladder, const Record& record, Workshop& workshop);
Result<void> refund_fees(const std::string& ladder, const Record& record, Workshop& workshop);

}  // namespace banzuke::service
