// Compares what a result says with what its evidence has shown.
#pragma once

#include "api/verdict.hpp"

namespace freki::api {

/// What the claim says that can't hold, given that its strategy wins in so many rounds. Empty where
/// there is no such thing.
std::string find_contradiction(const Claim& claim, std::size_t rounds);

/// The same against all that the verdict has established.
std::string find_contradiction(const Claim& claim, const Verdict& verdict);

/// The fields that the verdict doesn't establish.
std::vector<std::string> find_unchecked(const Claim& claim, const Verdict& verdict);

/// Whether the rules are ones under which an obstacle defeats one pursuer.
bool obstacle_applies(const Claim& claim);

/// The most pursuers that the claim says it takes.
std::size_t claimed_upper(const Claim& claim);

}  // namespace freki::api
