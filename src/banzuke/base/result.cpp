#include "banzuke/base/result.hpp"

#include <cstdio>
#include <cstdlib>

namespace banzuke {

std::string_view name_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::malformed:
      return "malformed";
    case ErrorCode::invalid:
      return "invalid";
    case ErrorCode::invalid_rules:
      return "invalid_rules";
    case ErrorCode::too_large:
      return "too_large";
    case ErrorCode::unauthorized:
      return "unauthorized";
    case ErrorCode::forbidden:
      return "forbidden";
    case ErrorCode::route_not_found:
      return "route_not_found";
    case ErrorCode::method_not_allowed:
      return "method_not_allowed";
    case ErrorCode::ladder_not_found:
      return "ladder_not_found";
    case ErrorCode::player_not_found:
      return "player_not_found";
    case ErrorCode::player_not_listed:
      return "player_not_listed";
    case ErrorCode::match_not_found:
      return "match_not_found";
    case ErrorCode::ticket_not_found:
      return "ticket_not_found";
    case ErrorCode::party_not_found:
      return "party_not_found";
    case ErrorCode::room_not_found:
      return "room_not_found";
    case ErrorCode::version_not_found:
      return "version_not_found";
    case ErrorCode::key_not_found:
      return "key_not_found";
    case ErrorCode::webhook_not_found:
      return "webhook_not_found";
    case ErrorCode::job_not_found:
      return "job_not_found";
    case ErrorCode::season_not_found:
      return "season_not_found";
    case ErrorCode::case_not_found:
      return "case_not_found";
    case ErrorCode::replay_not_found:
      return "replay_not_found";
    case ErrorCode::tournament_not_found:
      return "tournament_not_found";
    case ErrorCode::player_banned:
      return "player_banned";
    case ErrorCode::cooling_down:
      return "cooling_down";
    case ErrorCode::grade_required:
      return "grade_required";
    case ErrorCode::plan_required:
      return "plan_required";
    case ErrorCode::wrong_state:
      return "wrong_state";
    case ErrorCode::match_ended:
      return "match_ended";
    case ErrorCode::player_busy:
      return "player_busy";
    case ErrorCode::insufficient_funds:
      return "insufficient_funds";
    case ErrorCode::ladder_archived:
      return "ladder_archived";
    case ErrorCode::wrong_passphrase:
      return "wrong_passphrase";
    case ErrorCode::rate_limited:
      return "rate_limited";
    case ErrorCode::events_gone:
      return "events_gone";
    case ErrorCode::id_conflict:
      return "id_conflict";
    case ErrorCode::version_conflict:
      return "version_conflict";
    case ErrorCode::incompatible_rules:
      return "incompatible_rules";
    case ErrorCode::bad_stored_skill:
      return "bad_stored_skill";
    case ErrorCode::overloaded:
      return "overloaded";
    case ErrorCode::storage_unavailable:
      return "storage_unavailable";
    case ErrorCode::unreachable:
      return "unreachable";
    case ErrorCode::aborted:
      return "aborted";
    case ErrorCode::unknown:
      return "unknown";
  }
  crash("an error code without a name");
}

std::string Error::text() const { return field.empty() ? message : field + ": " + message; }

void crash(std::string_view reason, std::source_location where) {
  std::fprintf(stderr, "banzuke: broken invariant at %s:%u: %.*s\n", where.file_name(),
               where.line(), static_cast<int>(reason.size()), reason.data());
  std::abort();
}

}  // namespace banzuke
