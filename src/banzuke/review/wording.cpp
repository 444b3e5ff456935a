#include <cmath>

#include "banzuke/review/collusion.hpp"

namespace banzuke::review {
namespace {

std::string roughly(double expected) {
  return expected < 0.5 ? "almost none" : "about " + std::to_string(std::llround(expected));
}

std::string what_happened(const Evidence& evidence, const std::string& giver,
                          const std::string& taker) {
  const std::string share = std::to_string(evidence.count) + " of " + std::to_string(evidence.of);
  const std::string matches = share + (evidence.of == 1 ? " match" : " matches");
  const std::string usual = roughly(evidence.expected);
  switch (evidence.sign) {
    case Sign::meetings:
      return giver + " met " + taker + " in " + matches + " from the queue, where chance gives " +
             usual;
    case Sign::one_way:
      return giver + " finished behind " + taker + " in " + matches +
             ", where their results against others predict " + usual;
    case Sign::concedes:
      return giver + " conceded or disconnected in " + matches + " lost to " + taker +
             ", where habit explains " + usual;
    case Sign::short_matches:
      return giver + " took under half the usual time over " + matches + " lost to " + taker +
             ", where habit explains " + usual;
    case Sign::rooms:
      return giver + " finished behind " + taker + " in " + matches +
             " in rooms, where their results against others predict " + usual;
    case Sign::disputes:
      return giver + " and " + taker + " had a dispute in " + matches + ", where habit explains " +
             usual;
    case Sign::new_accounts:
      return giver + " is one of several new accounts that mostly lose to " + taker +
             ", and did so in " + matches + " played, where a usual newcomer loses " + usual +
             " to any one player";
  }
  crash("a sign without a sentence");
}

}  // namespace

std::string_view name_of(Sign sign) {
  switch (sign) {
    case Sign::meetings:
      return "meetings";
    case Sign::one_way:
      return "one-way";
    case Sign::concedes:
      return "concedes";
    case Sign::short_matches:
      return "short-matches";
    case Sign::rooms:
      return "rooms";
    case Sign::disputes:
      return "disputes";
    case Sign::new_accounts:
      return "new-accounts";
  }
  crash("a sign without a name");
}

std::string describe(const Evidence& evidence, std::string_view giver, std::string_view taker) {
  std::string sentence = what_happened(evidence, std::string(giver), std::string(taker));
  if (evidence.points > 0) {
    sentence.append("; ").append(taker).append(" gained ").append(std::to_string(evidence.points));
    sentence += evidence.points == 1 ? " point" : " points";
  }
  return sentence + '.';
}

}  // namespace banzuke::review
