#pragma once

#include <map>
#include <memory>
#include <string>

#include "banzuke/http/webhooks/courier.hpp"

namespace banzuke::http {

/// The shell around the couriers: one for each webhook in the view, with a thread to post from, so
/// that a slow receiver holds up no other. Use it from the server's thread.
class Webhooks {
 public:
  /// It posts nothing until it is told that this node leads.
  Webhooks(Courier::Services services, service::Post post);
  ~Webhooks();

  /// Call it as soon as the view has followed the commit.
  void follow(const service::Commit& commit);
  /// Call it several times a second.
  void tick();
  /// Call it before changing the webhook, so that it does not repeat what it has just posted.
  void save(const std::string& name);
  /// A node that ceases to lead, or stops, stores how far each has got and posts no more.
  void set_leading(bool leads);

  [[nodiscard]] DeliveryState state_of(const service::Webhook& webhook) const;

 private:
  class Line;

  void match_settings();

  Courier::Services services_;
  service::Post post_;
  std::map<std::string, std::unique_ptr<Line>> lines_;
  /// Those that have been told to stop, and whose threads may yet be looking up a name.
  std::vector<std::unique_ptr<Line>> ending_;
  bool leads_ = false;
};

}  // namespace banzuke::http
