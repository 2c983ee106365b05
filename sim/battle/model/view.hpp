#pragma once

#include <any>
#include <optional>
#include <vector>

#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {

/// The battle as one army knows it. Agents, bots and the window get this and nothing else.
struct View : PublicFacts {
    Viewer viewer;
    /// The viewer's regiments, including destroyed ones. For a spectator, all regiments.
    std::vector<OwnRegiment> own;
    /// The regiments of the viewer's allies, who keep nothing from each other. Includes those that are off the field.
    std::vector<OwnRegiment> allies;
    /// The enemies in sight.
    std::vector<VisibleRegiment> seen;
    /// Enemies that were seen before and are not visible now.
    std::vector<Sighting> remembered;
    std::vector<ProjectileEffect> effects;
    /// The blows that the army dealt or took, where it could see the other regiment.
    std::vector<Blow> blows;
    std::optional<Ticks> auto_advance_in;

    [[nodiscard]] const OwnRegiment* find_own(RegimentId id) const;
    /// The viewer's own regiment, or an ally's.
    [[nodiscard]] const OwnRegiment* find_friend(RegimentId id) const;
    [[nodiscard]] const VisibleRegiment* find_seen(RegimentId id) const;
    [[nodiscard]] const Sighting* find_remembered(RegimentId id) const;
    /// Where a regiment is, or was last seen. Empty if it is unknown or known to be gone.
    [[nodiscard]] std::optional<Point> known_position(RegimentId id) const;
    [[nodiscard]] const VisibleRegiment* nearest_enemy(Point from) const;
    /// How many of an enemy's regiments the viewer has never seen.
    [[nodiscard]] int never_seen(Seat enemy) const;

    [[nodiscard]] const UnitType& type_of(const VisibleRegiment& regiment) const { return rules->units[regiment.type]; }
    [[nodiscard]] Box formation_of(const VisibleRegiment& regiment) const;

    friend bool operator==(const View&, const View&) = default;
};

/// The one place where fog is applied.
[[nodiscard]] View view_of(const Frame& frame, Viewer viewer);
/// The same, reusing a view's memory.
void write_view(const Frame& frame, Viewer viewer, View& view);
/// What a room publishes: a `shared_ptr<const View>` for each seat, followed by the spectator's.
[[nodiscard]] std::vector<std::any> all_views(const Frame& frame);

}  // namespace sandtable::battle
