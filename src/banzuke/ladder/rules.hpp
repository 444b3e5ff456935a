#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/base/fraction.hpp"
#include "banzuke/base/limits.hpp"
#include "banzuke/base/time.hpp"
#include "banzuke/rating/model.hpp"
#include "banzuke/rating/safeguards.hpp"

// A ladder file as checked values: one struct for each section, one member for each key, and each
// default as the member's initial value. docs/ladders.md says what the keys mean.
namespace banzuke {

struct Range {
  int min = 0;
  int max = 0;

  [[nodiscard]] bool contains(int value) const { return min <= value && value <= max; }
  friend bool operator==(Range, Range) = default;
};

/// A name in other languages, by language tag.
using Translations = std::map<std::string, std::string>;

enum class ReportedBy : std::uint8_t { host, players };

struct MatchRules {
  Range sides{2, limits::players_in_match};
  Range side_size{1, limits::players_in_match / 2};
  /// The games in a set. Unset, a result may carry any number of them.
  std::optional<int> games;
  bool draws = true;
  ReportedBy reported_by = ReportedBy::host;
  Duration min_duration{0};
  Duration host_timeout = std::chrono::minutes{2};
  /// A file that leaves it out gets its `host_timeout`.
  Duration start_timeout = host_timeout;
  Duration claim_timeout = std::chrono::seconds{60};
  Duration dispute_timeout = std::chrono::hours{24};
  Duration max_duration = std::chrono::hours{3};
  int dispute_limit = 3;
  Duration dispute_window = std::chrono::days{30};
};

/// A row of Elo's K table. It fits a player who meets every condition that it has.
struct KRow {
  std::optional<int> matches_below;
  std::optional<int> rating_below;
  double k = 0;
};

struct SkillRules {
  rating::Model model = rating::TrueSkill{};
  /// A new player's skill. Under Elo, its mu is `start`.
  rating::Skill initial{25, 25.0 / 3, 0};
  rating::Safeguards safeguards{0.5, 0.1};
  /// Elo alone. The first row that fits is used, and the last has no conditions. Empty, every
  /// player has the model's K.
  std::vector<KRow> k;
  /// A new player's visible rating, on a ladder without points.
  int start = 1000;
  std::optional<int> floor;
  /// Visible rating for each unit of mu: 1 under Elo and Glicko-2, else 1000 / (3 × initial sigma).
  double scale = 40;
};

struct GapRules {
  int per = 1;
  Fraction boost;
  /// At most 1, so that a gain never turns into a loss.
  Fraction cap;
};

struct StartTier {
  std::string id;
  int points = 0;
};

struct PointsRules {
  /// One entry for each place at the largest table. Never rising, and the first is not negative.
  std::vector<int> by_place;
  std::optional<int> floor;
  std::optional<GapRules> gap;
  Fraction in_placement{1, 1};
  Fraction against_placement{1, 1};
  /// By the number of bots at the table; the last entry serves for more. May be empty.
  std::vector<Fraction> with_bots;
  /// A new player's points. The file gives a number or names a start tier.
  int start = 1000;
  /// In the file's order.
  std::vector<StartTier> start_tiers;
};

struct PlacementRules {
  int matches = 0;
  bool hide_grade = false;
};

/// Earns a star with at least `matches` matches and a sigma of at most `sigma`.
struct StarRow {
  int matches = 0;
  std::optional<double> sigma;
};

struct ConfidenceRules {
  /// At most four.
  std::vector<StarRow> stars{{10, {}}, {30, {}}, {100, {}}, {300, {}}};
};

struct Grade {
  /// The file's `id`, or else the name in lower case with `-` for spaces. Never `unranked`.
  std::string id;
  int from = 0;
  std::string name;
  Translations names;
  /// `#RRGGBB`, or empty.
  std::string color;
};

struct Title {
  std::string id;
  std::string name;
  Translations names;
  bool permanent = false;
};

enum class OnDisconnect : std::uint8_t { last, unrated };
enum class OnConcede : std::uint8_t { seat, match };

struct LeaverRules {
  Duration grace = std::chrono::seconds{10};
  OnDisconnect disconnect = OnDisconnect::last;
  OnConcede concede = OnConcede::seat;
  int penalty = 0;
};

enum class Sort : std::uint8_t { rating, average_place };

struct LeaderboardRules {
  Sort sort = Sort::rating;
  int min_matches = 1;
  std::optional<int> max_bots;
  int min_opponents = 0;
};

struct WindowStep {
  Duration after{0};
  /// May be infinite.
  double gap = 0;
};

struct BotStep {
  Duration after{0};
  int up_to = 0;
};

struct RematchRules {
  Duration within{0};
  Duration until_waited{0};
};

enum class WindowOf : std::uint8_t { both, either };

struct LatencyStep {
  Duration after{0};
  /// May be infinite.
  double ms = 0;
};

/// Something that a table must agree on, such as a platform or a map.
struct Attribute {
  std::string id;
  std::vector<std::string> values;
  /// After this wait a ticket takes any value. Unset, it never does.
  std::optional<Duration> prefer_for;
};

struct RoleRow {
  std::string id;
  /// On each side.
  int seats = 1;
};

struct ReadyCheckRules {
  Duration within = std::chrono::seconds{15};
  Duration cooldown = std::chrono::minutes{1};
};

struct QueueRules {
  /// By rising wait, from 0. Empty, any gap is accepted.
  std::vector<WindowStep> window;
  WindowOf window_of = WindowOf::both;
  double placement_window = 1;
  std::optional<RematchRules> avoid_rematch;
  std::string bot_version = "v1";
  /// By rising wait.
  std::vector<BotStep> bots;
  Duration short_handed_after = std::chrono::seconds{30};
  Duration like_parties_for = std::chrono::seconds{20};
  /// Within `match.side_size`. Unset, the larger of its minimum and the party being seated.
  std::optional<int> side_size;
  Duration timeout = std::chrono::minutes{10};
  std::optional<ReadyCheckRules> ready_check;
  std::vector<std::string> regions;
  /// By rising wait, from 0. Empty, any latency is accepted.
  std::vector<LatencyStep> latency;
  std::vector<Attribute> attributes;
  /// Their seats add up to `side_size`, which is set where there are any, and the number of sides
  /// is then fixed.
  std::vector<RoleRow> roles;
  /// After this wait a player takes any role. Unset, they never do.
  std::optional<Duration> prefer_roles_for;
  bool blocks = false;
  bool refill = false;
  /// The plan that it takes to queue, or empty.
  std::string plan;
};

enum class Script : std::uint8_t { any, hiragana };

struct PassphraseRules {
  Script script = Script::any;
  int max_length = 64;
};

struct RoomRules {
  PassphraseRules passphrase;
  std::optional<int> rated_per_day;
  Duration timeout = std::chrono::minutes{30};
  /// The plan that it takes to open one, or empty.
  std::string plan;
};

enum class PairingShape : std::uint8_t { ring, free, offset, mutual };

struct PairingRow {
  int alive_from = 2;
  PairingShape shape = PairingShape::ring;
  int no_repeat = 0;
};

struct PairingRules {
  /// By falling `alive_from`, down to 2.
  std::vector<PairingRow> rules;
};

enum class Remainder : std::uint8_t { players, house };

/// For each place, best first, how many players hold it: scores 9, 9, 5, 1 give {2, 0, 1, 1}.
using TiePattern = std::vector<int>;

struct PayoutRules {
  std::string currency = "coins";
  std::int64_t stake = 0;
  Fraction rake;
  Remainder remainder = Remainder::players;
  /// Each row adds up to exactly 1, and gives tied players the same.
  std::map<TiePattern, std::vector<Fraction>> shares;
};

struct MemberPlan {
  std::string id;
  std::string name;
  Translations names;
};

/// A queue of its own, for some of the grades.
struct TierRoom {
  std::string id;
  std::string name;
  Translations names;
  /// Positions in `Rules::grades`, both included.
  Range grades;
  /// In place of `points.by_place`, unless it is empty.
  std::vector<int> by_place;
  std::string plan;
};

struct Season {
  std::string id;
  std::string name;
  Translations names;
  Instant starts_at;
  Instant ends_at;
};

/// What the end of a season does to a standing.
struct Reset {
  bool hard = false;
  /// Of the distance from `toward`.
  Fraction keep{1, 2};
  /// A file that leaves it out gets a newcomer's rating.
  int toward = 0;

  friend bool operator==(const Reset&, const Reset&) = default;
};

/// For the ranks after those of the row above, down to `to_rank`.
struct SeasonPrize {
  int to_rank = 1;
  std::int64_t amount = 0;
  std::string title;
};

struct SeasonRules {
  /// In order, and not overlapping.
  std::vector<Season> calendar;
  /// The length of those that follow the calendar's for ever. It divides 12.
  std::optional<int> months;
  Reset reset;
  std::string currency = "coins";
  std::vector<SeasonPrize> prizes;
};

struct Decay {
  int points = 0;
  Duration every = std::chrono::days{7};
  /// A file that leaves it out gets a newcomer's rating.
  int floor = 0;

  friend bool operator==(const Decay&, const Decay&) = default;
};

struct InactivityRules {
  Duration after = std::chrono::days{30};
  /// Shorter than `after`.
  Duration notice = std::chrono::days{7};
  bool unlist = true;
  std::optional<Decay> decay;
};

struct BanRules {
  Duration window = std::chrono::days{30};
  // The strikes that each gives.
  int disconnect = 1;
  int concede = 1;
  // Never falling.
  int warn_at = 2;
  int suspend_at = 3;
  int ban_at = 6;
  Duration suspend_for = std::chrono::hours{24};
};

struct CollusionRules {
  Duration window = std::chrono::days{90};
  Duration every = std::chrono::hours{24};
};

enum class Viewers : std::uint8_t { anyone, players, hosts };

struct ReplayRules {
  Duration keep = std::chrono::days{30};
  Viewers visible_to = Viewers::anyone;
  std::string plan;
};

struct Rules {
  /// For people. Empty if the file gives none.
  std::string name;
  Translations names;
  /// An IANA zone, which decides where months begin.
  std::string time_zone = "UTC";
  /// The key `private`: boards, standings and matches need a credential.
  bool is_private = false;
  /// Readable, and closed to play.
  bool archived = false;
  MatchRules match;
  SkillRules skill;
  std::optional<PointsRules> points;
  PlacementRules placement;
  ConfidenceRules confidence;
  /// By rising `from`.
  std::vector<Grade> grades;
  /// The key `grades.protected_matches`.
  int protected_matches = 0;
  /// In the file's order, which is their precedence.
  std::vector<Title> titles;
  LeaverRules leavers;
  LeaderboardRules leaderboard;
  QueueRules queue;
  RoomRules rooms;
  std::optional<PairingRules> pairing;
  std::optional<PayoutRules> payout;
  std::vector<MemberPlan> plans;
  /// In the file's order.
  std::vector<TierRoom> tier_rooms;
  std::optional<SeasonRules> seasons;
  std::optional<InactivityRules> inactivity;
  std::optional<BanRules> bans;
  std::optional<CollusionRules> collusion;
  std::optional<ReplayRules> replays;
};

/// The row with that id, or null.
template <class Row>
const Row* row_named(const std::vector<Row>& rows, std::string_view id) {
  for (const Row& row : rows) {
    if (row.id == id) return &row;
  }
  return nullptr;
}

}  // namespace banzuke
