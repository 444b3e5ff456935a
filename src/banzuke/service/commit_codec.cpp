#include "banzuke/service/commit_codec.hpp"

#include <any>
#include <bit>
#include <type_traits>
#include <unordered_map>

#include <boost/pfr/core.hpp>

#include "banzuke/base/random.hpp"

// Every member of every struct goes, in order, so that none can be forgotten. Numbers take seven
// bits to a byte. What is pointed to goes once.
namespace banzuke::service {
namespace {

/// Takes apart what is the same for reading and writing, and leaves the rest to `io.leaf`.
template <class Io, class T>
void walk(Io& io, T& value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Match>) {
    walk(io,
         static_cast<std::conditional_t<std::is_const_v<T>, const LiveMatch&, LiveMatch&>>(value));
  } else if constexpr (std::is_aggregate_v<Plain>) {
    boost::pfr::for_each_field(value, [&](auto& member) { walk(io, member); });
  } else {
    io.leaf(value);
  }
}

template <class Io, class Followed>
void walk_commit(Io& io, Followed& changes) {
  const auto all = [&](auto&... parts) { (walk(io, parts), ...); };
  all(changes.head, changes.players, changes.ladders, changes.standings, changes.removed_standings,
      changes.records, changes.removed_records, changes.events, changes.erasures);
}

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Digests the type and the place of every member, which tells a build with other structs.
class Layout {
 public:
  static std::uint64_t of_this_build() {
    static const std::uint64_t digest = [] {
      Layout layout;
      const Changes blank;
      walk_commit(layout, blank);
      return layout.digest_;
    }();
    return digest;
  }

  template <Number T>
  void leaf(T /*value*/) {
    add(sizeof(T));
  }
  void leaf(double /*value*/) { add('r'); }
  void leaf(Duration /*value*/) { add('d'); }
  void leaf(Instant /*value*/) { add('i'); }
  void leaf(const std::string& /*text*/) { add('t'); }
  template <class T>
  void leaf(const std::vector<T>& /*items*/) {
    add_holder<T>('[');
  }
  template <class T>
  void leaf(const std::optional<T>& /*maybe*/) {
    add_holder<T>('?');
  }
  template <class... Each>
  void leaf(const std::variant<Each...>& /*value*/) {
    (add_holder<Each>('|'), ...);
  }
  template <class T>
  void leaf(const std::shared_ptr<const T>& /*pointer*/) {
    add_holder<T>('*');
  }

 private:
  template <class T>
  void add_holder(char mark) {
    add(mark);
    const T held{};
    walk(*this, held);
    add(']');
  }
  void add(std::uint64_t mark) { digest_ = Random(digest_ + mark).next(); }

  std::uint64_t digest_ = 0;
};

class CommitEncoder {
 public:
  template <Number T>
  void leaf(T value) {
    auto bits = static_cast<std::uint64_t>(value);
    for (; bits >= 0x80; bits >>= 7) bytes += static_cast<char>(bits | 0x80);
    bytes += static_cast<char>(bits);
  }
  void leaf(double value) { leaf(std::bit_cast<std::uint64_t>(value)); }
  void leaf(Duration value) { leaf(value.count()); }
  void leaf(Instant value) { leaf(value.time_since_epoch()); }
  void leaf(const std::string& text) {
    leaf(text.size());
    bytes += text;
  }
  template <class T>
  void leaf(const std::vector<T>& items) {
    leaf(items.size());
    for (const T& item : items) walk(*this, item);
  }
  template <class T>
  void leaf(const std::optional<T>& maybe) {
    leaf(maybe.has_value());
    if (maybe) walk(*this, *maybe);
  }
  void leaf(const Record::Value& value) {
    leaf(value.index());
    std::visit([&](const auto& each) { walk(*this, each); }, value);
  }
  template <class T>
  void leaf(const std::shared_ptr<const T>& pointer) {
    const auto [known, is_new] = numbers_.try_emplace(pointer.get(), numbers_.size());
    leaf(known->second);
    if (is_new) walk(*this, *pointer);
  }

  std::string bytes;

 private:
  std::unordered_map<const void*, std::size_t> numbers_{{nullptr, 0}};
};

/// Past a fault, it reads zeros.
class CommitDecoder {
 public:
  explicit CommitDecoder(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool read_all() const { return !failed_ && rest_.empty(); }

  std::uint64_t number() {
    std::uint64_t bits = 0;
    for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      bits |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return bits;
    }
    return fail();
  }

  template <Number T>
  void leaf(T& value) {
    value = static_cast<T>(number());
  }
  void leaf(double& value) { value = std::bit_cast<double>(number()); }
  void leaf(Duration& value) { value = Duration{static_cast<std::int64_t>(number())}; }
  void leaf(Instant& value) { value = Instant{Duration{static_cast<std::int64_t>(number())}}; }
  void leaf(std::string& text) {
    const std::size_t size = count();
    text = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }
  template <class T>
  void leaf(std::vector<T>& items) {
    items.resize(count());
    for (T& item : items) walk(*this, item);
  }
  template <class T>
  void leaf(std::optional<T>& maybe) {
    if (number() != 0) walk(*this, maybe.emplace());
  }
  template <class... Each>
  void leaf(std::variant<Each...>& value) {
    std::uint64_t before = number();
    if (before >= sizeof...(Each)) fail();
    ((before-- == 0 ? walk(*this, value.template emplace<Each>()) : void()), ...);
  }
  template <class T>
  void leaf(std::shared_ptr<const T>& pointer) {
    const std::uint64_t index = number();
    if (index == 0) return;
    if (index == pointers_.size()) {
      const auto made = std::make_shared<T>();
      pointers_.emplace_back(pointer = made);
      return walk(*this, *made);
    }
    const auto* known = index < pointers_.size()
                            ? std::any_cast<std::shared_ptr<const T>>(&pointers_[index])
                            : nullptr;
    if (known == nullptr) {
      fail();
    } else {
      pointer = *known;
    }
  }

 private:
  std::size_t count() {
    const std::uint64_t size = number();
    return size <= rest_.size() ? size : fail();
  }
  std::uint64_t fail() {
    failed_ = true;
    rest_ = {};
    return 0;
  }

  std::string_view rest_;
  bool failed_ = false;
  std::vector<std::any> pointers_ = std::vector<std::any>(1);
};

}  // namespace

std::string encode_commit(const Changes& changes) {
  CommitEncoder encoder;
  encoder.leaf(Layout::of_this_build());
  walk_commit(encoder, changes);
  return std::move(encoder.bytes);
}

std::optional<Changes> decode_commit(std::string_view bytes) {
  CommitDecoder decoder(bytes);
  if (decoder.number() != Layout::of_this_build()) return std::nullopt;
  Changes changes;
  walk_commit(decoder, changes);
  return decoder.read_all() ? std::optional(std::move(changes)) : std::nullopt;
}

}  // namespace banzuke::service
