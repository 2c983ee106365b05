#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/arena/ratings.hpp"

namespace sandtable::arena {

/// A game's fixed scale: its bots' published ratings, and what those hold for.
struct RatingScale {
    AnchorRatings ratings = {};
    std::string rules_fingerprint = {};
    /// The oldest and the newest release whose bots are known to play as they did when they were rated, as "0.2.0".
    std::string first_release = {};
    std::string last_release = {};
};

/// The part of a scale that some results are pinned to. Empty for ratings that are relative to their mean.
struct Anchors {
    AnchorRatings ratings = {};
    /// Sentences on what makes the ratings less comparable with others.
    std::vector<std::string> notes = {};
};

/// Refuses results that the scale does not hold for, and results in which no anchor has played a rated game.
[[nodiscard]] Result<Anchors> anchors_for(std::span<const GameResult> results, const RatingScale& scale);
/// From the weakest: "bot:rush and bot:tactician".
[[nodiscard]] std::string anchor_names_text(const AnchorRatings& ratings);
/// The check of the rules alone, for a match that has yet to be played.
[[nodiscard]] Result<> check_rules_suit(const MatchConditions& conditions, const RatingScale& scale);

}  // namespace sandtable::arena
