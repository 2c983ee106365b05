#pragma once

#include <any>
#include <memory>

namespace sandtable::app {

/// What one viewer's views add up to over a match, such as losses and strength curves. Each game defines its own.
class MatchStats {
public:
    virtual ~MatchStats() = default;

    /// A copy that also counts `view`, given as a `PlayerSnapshot` holds it. Views come in order of time, with gaps.
    [[nodiscard]] virtual std::shared_ptr<const MatchStats> with(const std::any& view) const = 0;
};

}  // namespace sandtable::app
