#pragma once

#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle::marshal {

/// What the marshal has noticed of one enemy regiment. A `Sighting` holds less.
struct EnemyRecord {
    /// As it was last seen.
    VisibleRegiment regiment;
    Ticks seen_at;
    /// When it was last seen to march.
    Ticks moved_at;
    Ticks spell_ready_at = {};
};

/// Remembers the enemy regiments that the army has seen.
class EnemyMemory {
public:
    void update(const View& view);

    /// Null if the marshal has never seen the regiment.
    [[nodiscard]] const EnemyRecord* find(RegimentId id) const;
    /// Whether most of that army's infantry has been seen to stand still for a while, as if it waits to be attacked.
    [[nodiscard]] bool is_waiting(const View& view, Seat enemy) const;

private:
    std::vector<EnemyRecord> records_;
};

}  // namespace sandtable::battle::marshal
