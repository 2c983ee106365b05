#pragma once

#include <cstddef>

namespace sandtable::arena {

/// One of the equal parts into which a run's games are divided among processes.
struct Shard {
    /// Counts from 0.
    std::size_t index = 0;
    std::size_t count = 1;

    /// Each deal starts at another shard. Otherwise a shard could always have the same entrant in the same seat.
    [[nodiscard]] bool has_game(std::size_t game) const { return (game + game / count) % count == index; }
};

}  // namespace sandtable::arena
