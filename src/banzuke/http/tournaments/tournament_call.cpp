#include "banzuke/http/tournaments/tournament_call.hpp"

#include <algorithm>

namespace banzuke::http {

using namespace service;

Result<Addressed> tournament_at(const Call& call) {
  Addressed addressed;
  BANZUKE_ASSIGN(addressed.ladder, call.ladder());
  BANZUKE_ASSIGN(addressed.id, call.id("id"));
  addressed.header = call.backend.view.kept().find(
      tournament_name(addressed.ladder->ladder().row.key, addressed.id));
  if (!addressed.header) return no_such(RecordKind::tournament, addressed.id);
  return addressed;
}

Result<SnapshotPointer> running_snapshot(const Call& call, const Addressed& addressed) {
  const auto* running =
      call.backend.view.tournaments().find(addressed.header->ladder, addressed.id);
  if (running != nullptr) return running->snapshot();
  return Error{ErrorCode::wrong_state, "state",
               "the tournament is " + std::string(name_of(addressed.event().state))};
}

void with_snapshot(Backend& backend, LadderKey ladder, const std::string& id,
                   Done<SnapshotPointer> done) {
  if (const auto* running = backend.view.tournaments().find(ladder, id))
    return done(running->snapshot());
  backend.reads.ended_tournament(ladder, id, std::move(done));
}

Result<void> answer_from_snapshot(const Call& call,
                                  std::function<Result<Response>(const Snapshot&)> render) {
  BANZUKE_ASSIGN(const Addressed addressed, tournament_at(call));
  with_snapshot(call.backend, addressed.header->ladder, addressed.id,
                call.answer_with<SnapshotPointer>(
                    [render = std::move(render)](const SnapshotPointer& snapshot) {
                      Result<Response> response = render(*snapshot);
                      return response ? *std::move(response) : problem(response.error());
                    }));
  return {};
}

Result<Window> Window::of(const Target& target) {
  BANZUKE_ASSIGN(const int limit, target.limit());
  BANZUKE_ASSIGN(const auto cursor, target.whole("cursor"));
  return Window{static_cast<std::size_t>(cursor.value_or(0)), static_cast<std::size_t>(limit)};
}

void Window::write(formats::JsonWriter& json, std::string_view name, std::size_t total,
                   const std::function<void(std::size_t)>& write_item) const {
  const std::size_t end = std::min(first + limit, total);
  json.any_key(name).begin_array();
  for (std::size_t at = first; at < end; ++at) {
    json.begin_object();
    write_item(at);
    json.end_object();
  }
  json.end_array()
      .key("next")
      .text_or_null(end < total ? std::to_string(end) : "")
      .field("total", total);
}

}  // namespace banzuke::http
