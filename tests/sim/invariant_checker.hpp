#pragma once

#include <string>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Checks a battle for states that must never occur. It measures rivers and rocks from the map itself, not from the
/// rules' barriers.
class InvariantChecker {
public:
    explicit InvariantChecker(const Battle& battle);

    /// Call this after every tick.
    void inspect();
    /// The first violation by each regiment, one per line.
    [[nodiscard]] const std::string& violations() const { return violations_; }

private:
    struct Record {
        Point position;
        /// Where and when the regiment last had no goal, or a good reason for not reaching it.
        Point excused_at;
        Ticks excused_time;
        bool reported_blocked = false;
        bool has_violation = false;
    };

    void check_ground(const Regiment& regiment);
    void check_enemies(const Regiment& regiment);
    void check_headway(const Regiment& regiment);
    void add_violation(const Regiment& regiment, const std::string& what);
    [[nodiscard]] Record& record_of(RegimentId id) { return records_[battle_->index_of(id)]; }

    const Battle* battle_;
    std::vector<Record> records_;
    std::size_t events_read_ = 0;
    std::string violations_;
};

}  // namespace sandtable::battle
