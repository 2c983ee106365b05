#pragma once

#include <string>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Watches a battle for what must never happen. It measures rivers from the map itself, not from the rules' barriers.
class InvariantChecker {
public:
    explicit InvariantChecker(const Battle& battle);

    /// To be called after every tick.
    void inspect();
    /// The first foul of each regiment, one to a line.
    [[nodiscard]] const std::string& violations() const { return violations_; }

private:
    struct Record {
        Point position;
        /// Where it was when last it had nowhere to go, or a good reason not to get there, and when that was.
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
