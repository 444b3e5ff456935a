#pragma once

#include "banzuke/ladder/standing.hpp"

// What is shown beside a rating. Pointers are into the rules, or to a constant.
namespace banzuke {

/// Null on a ladder without grades. A hidden grade is `Unranked`, with the id `unranked`. A
/// rating under the lowest grade has that grade.
const Grade* grade_of(const Rules& rules, int rating, bool provisional);

/// The titles that are held once so many seasons have ended. Only permanent ones outlive one.
std::vector<std::string> titles_held(const Rules& rules, const Grants& grants, int season);

/// The first of the ladder's titles that the player holds, or null.
const Title* title_of(const Rules& rules, const Grants& grants, int season = 0);

/// One to five stars.
int confidence_of(const Rules& rules, const Standing& overall);

}  // namespace banzuke
