#include "banzuke/http/route.hpp"

#include <algorithm>

#include "banzuke/base/text.hpp"

namespace banzuke::http {

Result<std::string> Call::id(std::string_view name) const {
  const std::size_t at = route.path.find('{' + std::string(name) + '}');
  require(at != std::string_view::npos, "a route reads only the ids in its path");
  const std::string& id = target.segments()[std::ranges::count(route.path.substr(1, at), '/')];
  BANZUKE_TRY(check_text(name, id));
  return id;
}

Result<const service::LadderView*> Call::ladder() const {
  BANZUKE_ASSIGN(const std::string name, id("ladder"));
  const service::LadderView* ladder = backend.view.ladder(name);
  if (ladder == nullptr) return service::no_such_ladder(name);
  if (ladder->rules().is_private) BANZUKE_TRY(check_role(caller, Role::player));
  return ladder;
}

Routes all_routes() {
  Routes routes;
  add_leaderboard_routes(routes);
  add_match_routes(routes);
  add_live_match_routes(routes);
  add_ticket_routes(routes);
  add_standing_routes(routes);
  add_party_routes(routes);
  add_room_routes(routes);
  add_event_routes(routes);
  add_ladder_routes(routes);
  add_player_routes(routes);
  add_personal_data_routes(routes);
  add_wallet_routes(routes);
  add_season_routes(routes);
  add_access_routes(routes);
  add_ban_routes(routes);
  add_member_routes(routes);
  add_case_routes(routes);
  add_replay_routes(routes);
  add_tournament_routes(routes);
  add_tournament_entry_routes(routes);
  add_tournament_fixture_routes(routes);
  add_tournament_standing_routes(routes);
  add_statistics_routes(routes);
  add_correction_routes(routes);
  add_import_routes(routes);
  add_spreadsheet_routes(routes);
  add_rules_routes(routes);
  add_payout_preview_routes(routes);
  add_key_routes(routes);
  add_webhook_routes(routes);
  add_site_routes(routes);
  add_operations_routes(routes);
  return routes;
}

}  // namespace banzuke::http
