#pragma once

#include <optional>
#include <span>
#include <vector>

#include "app/story/headline.hpp"

namespace sandtable::app {

/// Sorts by time. Of those at one time the gravest comes last, as the others lead up to it.
void sort_headlines(std::vector<Headline>& headlines);

/// The headline that is on the screen.
struct ShownHeadline {
    const Headline* headline = nullptr;
    /// How much of its time has passed, from 0 to 1.
    float progress = 0;
};

/// Which of the sorted `headlines` to show at `now`. Each stays for `duration`, or a little less if others wait. Of
/// those that wait the gravest goes first, and one that has waited too long is dropped. The result shows at once, and
/// stays.
[[nodiscard]] std::optional<ShownHeadline> headline_at(std::span<const Headline> headlines, Ticks now, Ticks duration);

}  // namespace sandtable::app
