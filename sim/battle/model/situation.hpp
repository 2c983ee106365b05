#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/view.hpp"

// What a commander needs to know of a regiment and of the armies. It is all derived from a view, so it reveals nothing
// that the fog hides.

namespace sandtable::battle {

/// An enemy that charges a regiment, or marches straight at it.
struct Threat {
    RegimentId enemy;
    /// The side of the regiment that the enemy would strike.
    Arc arc = Arc::front;
    /// If both keep going as they are.
    Ticks contact_in;
    bool is_charging = false;
};

/// An enemy that a regiment strikes in melee, or is struck by.
struct MeleeOpponent {
    RegimentId enemy;
    /// The side of the regiment that the enemy is on.
    Arc arc = Arc::front;
    /// The side of the enemy that the regiment is on.
    Arc its_arc = Arc::front;

    friend bool operator==(const MeleeOpponent&, const MeleeOpponent&) = default;
};

/// Which side of a melee would break first, if the blows went on as they are.
enum class MeleeBalance : std::uint8_t { even, winning, losing };
[[nodiscard]] std::string_view name_of(MeleeBalance balance);

/// What the enemies in sight are doing to one regiment.
struct Situation {
    /// The bows whose last volley was at the regiment.
    std::vector<RegimentId> shooters;
    /// The soonest first.
    std::vector<Threat> threats;
    /// The one that the regiment strikes comes first.
    std::vector<MeleeOpponent> opponents;
    /// Empty until a blow has been struck, and once every opponent flees.
    std::optional<MeleeBalance> balance;
};

/// Empty for a regiment that flees or is gone.
[[nodiscard]] Situation situation_of(const View& view, const OwnRegiment& regiment);

/// Morale that a regiment has lost to one cause.
struct MoraleLoss {
    /// "losses", "flank", "rear", "panic" or "spells".
    std::string_view cause;
    /// Of the regiment's full morale.
    Ratio share;
};

/// What the regiment's ledger has lost beyond `earlier`, the largest loss first.
[[nodiscard]] std::vector<MoraleLoss> morale_losses(const View& view, const OwnRegiment& regiment,
                                                    const MoraleLedger& earlier = {});

/// The army's strength, which decides at the time limit. An enemy out of sight counts as it was last seen, and one
/// never seen counts for nothing.
[[nodiscard]] Ratio known_strength(const View& view, Seat army);

}  // namespace sandtable::battle
