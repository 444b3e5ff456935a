#include "cluster/proxy.hpp"

#include <array>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace banzuke::testing {
namespace {

using namespace std::string_view_literals;

int new_socket() { return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0); }

/// `join` is `bind` or `connect`.
template <class Join>
bool join_to(const std::string& path, int descriptor, const Join& join) {
  sockaddr_un address{.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  return join(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

/// Empty once it is closed.
std::string receive(int descriptor) {
  std::array<char, 16384> bytes{};
  const ssize_t count = recv(descriptor, bytes.data(), bytes.size(), 0);
  return count > 0 ? std::string(bytes.data(), count) : "";
}

void send_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0) return;
    bytes.remove_prefix(sent);
  }
}

/// Of the first message, or 0 if it has not all come. A connection's first has no type.
std::size_t message_size(std::string_view bytes, bool has_type) {
  const std::size_t start = has_type ? 1 : 0;
  if (bytes.size() < start + 4) return 0;
  std::size_t size = 0;
  for (const unsigned char byte : bytes.substr(start, 4)) size = size << 8 | byte;
  return start + size <= bytes.size() ? start + size : 0;
}

/// Takes one of the texts that a message ends with zero bytes.
std::string_view take_text(std::string_view& rest) {
  const std::string_view text = rest.substr(0, rest.find('\0'));
  rest.remove_prefix(std::min(text.size() + 1, rest.size()));
  return text;
}

}  // namespace

class Proxy::Link {
 public:
  Link(Proxy& proxy, int node, int server)
      : proxy_(proxy), node_(node), server_(server), thread_(&Link::run, this) {}
  ~Link() {
    cut();
    thread_.join();
    close(node_);
    close(server_);
  }

  void cut() const {
    shutdown(node_, SHUT_RDWR);
    shutdown(server_, SHUT_RDWR);
  }
  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  void run() {
    Then then = Then::go_on;
    while (then == Then::go_on) {
      std::array ends{pollfd{node_, POLLIN, 0}, pollfd{server_, POLLIN, 0}};
      if (poll(ends.data(), ends.size(), -1) <= 0) continue;
      while (is_watch_ && proxy_.holds_watch_) poll(nullptr, 0, 5);
      then = ends[1].revents != 0 ? pass_to_node() : pass_to_server();
    }
    shutdown(node_, SHUT_RDWR);
    while (then == Then::cut_unnoticed && !receive(server_).empty()) {
    }
    cut();
    has_ended_ = true;
  }

  Then pass_to_node() {
    const std::string bytes = receive(server_);
    if (bytes.empty()) return Then::cut;
    Then then = Then::go_on;
    // Z ends the replies, with T in a transaction. The writer's first statement takes the lock.
    if (is_writer_ && bytes.ends_with("Z\0\0\0\5T"sv)) then = proxy_.reach(Moment::locked);
    if (is_writer_ && bytes.find("C\0\0\0\13COMMIT\0"sv) != std::string::npos)
      then = proxy_.reach(Moment::committed);
    if (then == Then::go_on) send_all(node_, bytes);
    return then;
  }

  Then pass_to_server() {
    const std::string bytes = receive(node_);
    if (bytes.empty()) return Then::cut;
    unsent_ += bytes;
    std::string_view rest = unsent_;
    Then then = Then::go_on;
    while (const std::size_t size = message_size(rest, has_started_)) {
      const std::string_view message = rest.substr(0, size);
      if (!std::exchange(has_started_, true)) {
        read_name(message);
      } else if (is_writer_ && binds_commit(message)) {
        then = proxy_.reach(Moment::committing);
      }
      if (then != Then::go_on) break;
      rest.remove_prefix(size);
    }
    const std::size_t passed = unsent_.size() - rest.size();
    send_all(server_, std::string_view(unsent_).substr(0, passed));
    unsent_.erase(0, passed);
    return then;
  }

  void read_name(std::string_view start) {
    constexpr std::string_view writer = "banzuke writer ";
    is_watch_ = start.find("banzuke watch ") != start.npos;
    is_writer_ = start.find(writer) != start.npos;
    if (!is_writer_) return;
    start.remove_prefix(start.find(writer) + writer.size());
    const std::scoped_lock lock(proxy_.mutex_);
    proxy_.node_ = take_text(start);
  }

  /// P gives a statement its name, and B calls it by that.
  bool binds_commit(std::string_view message) {
    std::string_view rest = message.substr(5);
    const std::string_view first = take_text(rest);
    const std::string_view second = take_text(rest);
    if (message.front() == 'P' && second == "COMMIT") commit_name_ = first;
    return message.front() == 'B' && second == commit_name_;
  }

  Proxy& proxy_;
  int node_;
  int server_;
  std::string unsent_;
  bool has_started_ = false;
  bool is_watch_ = false;
  bool is_writer_ = false;
  std::optional<std::string> commit_name_;
  std::atomic<bool> has_ended_ = false;
  std::thread thread_;
};

Proxy::Proxy(std::string server_socket)
    : server_socket_(std::move(server_socket)), listener_(new_socket()) {
  if (!join_to(folder_.path(".s.PGSQL.5432"), listener_, bind) || listen(listener_, 64) != 0)
    throw std::runtime_error("the proxy cannot listen in " + folder_.path());
  thread_ = std::thread(&Proxy::accept_all, this);
}

Proxy::~Proxy() {
  holds_watch_ = false;
  shutdown(listener_, SHUT_RDWR);
  thread_.join();
  close(listener_);
}

std::string Proxy::url() const {
  return "postgres:///postgres?user=banzuke&host=" + folder_.path();
}

std::string Proxy::node() const {
  const std::scoped_lock lock(mutex_);
  return node_;
}

std::future<void> Proxy::trap(Moment moment, std::function<Then()> act) {
  const std::scoped_lock lock(mutex_);
  trap_ = Trap{moment, std::move(act)};
  return trap_->sprung.get_future();
}

void Proxy::cut_all() {
  const std::scoped_lock lock(mutex_);
  for (const Link& link : links_) link.cut();
}

void Proxy::accept_all() {
  for (int node = 0; (node = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    const int server = new_socket();
    const std::scoped_lock lock(mutex_);
    links_.remove_if(std::mem_fn(&Link::has_ended));
    if (admits_ && join_to(server_socket_, server, connect)) {
      links_.emplace_back(*this, node, server);
    } else {
      ++refusals_;
      close(node);
      close(server);
    }
  }
}

Proxy::Then Proxy::reach(Moment moment) {
  std::unique_lock lock(mutex_);
  if (!trap_ || trap_->moment != moment) return Then::go_on;
  Trap trap = *std::exchange(trap_, std::nullopt);
  lock.unlock();
  const Then then = trap.act();
  trap.sprung.set_value();
  return then;
}

}  // namespace banzuke::testing
