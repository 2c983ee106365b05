#pragma once

#include <cstdint>
#include <optional>

#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// What keeps a marching regiment from getting on.
enum class ObstructionKind : std::uint8_t {
    /// The view shows nothing in the way.
    unknown,
    river,
    rocks,
    enemy,
    fighting_friend,
    standing_friend,
    // A friend that is itself on the march, the same way or another.
    queue,
    crossing_friend,
};

/// What is in a regiment's way, as far as a view shows it.
struct Obstruction {
    ObstructionKind kind = ObstructionKind::unknown;
    /// Empty for the ground.
    std::optional<battle::RegimentId> blocker = std::nullopt;
    /// The regiment is in a ford, or about to enter one.
    bool at_ford = false;
    /// The regiments that are close round it, the blocker included.
    int neighbours = 0;
};

/// The regiment must be on the march.
[[nodiscard]] Obstruction obstruction_of(const battle::View& view, const battle::OwnRegiment& regiment);
/// The fight or the enemy behind a hold-up among friends: at the head of the queue, or else on the regiment's route.
[[nodiscard]] std::optional<Obstruction> obstruction_further_on(const battle::View& view,
                                                                const battle::OwnRegiment& regiment);

}  // namespace sandtable::app
