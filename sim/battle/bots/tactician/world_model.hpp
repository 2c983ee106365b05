#pragma once

#include <cstdint>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle::tactics {

/// How the tactician uses a unit type.
enum class UnitRole : std::uint8_t { foot, horse, bows, caster };

/// The tactician's summary of one steady regiment.
struct RegimentInfo {
    const VisibleRegiment* regiment = nullptr;
    /// Null for an enemy.
    const OwnRegiment* own = nullptr;
    const UnitType* type = nullptr;
    Point place;
    UnitRole role = UnitRole::foot;
    Morale morale_left;
    /// The steady enemy that this regiment strikes, if that enemy is visible.
    const RegimentInfo* opponent = nullptr;
    /// The morale lost each second to the enemies that strike this regiment.
    Morale morale_loss_rate;
    /// For an enemy: how many of the team's regiments are fighting it or heading for it.
    int attackers = 0;
    /// For an own regiment: whether it has been given its task for this second.
    bool has_task = false;

    [[nodiscard]] bool fights_by_hand() const { return role == UnitRole::foot || role == UnitRole::horse; }
    /// The current order of an own regiment. Null if it has no order of that kind.
    template <class Kind>
    [[nodiscard]] const Kind* order() const {
        return order_as<Kind>(own->order);
    }
    [[nodiscard]] bool is_attacking(const RegimentInfo& foe) const {
        const auto* attack = order<AttackOrder>();
        return attack != nullptr && attack->target == foe.regiment->id;
    }
    /// Whether this is a melee regiment that is not in melee.
    [[nodiscard]] bool is_free() const { return fights_by_hand() && opponent == nullptr; }
};

/// The tactician's picture of the battle, rebuilt from its view every second.
class WorldModel {
public:
    /// `view` must outlive any use of the `RegimentInfo`s.
    void update(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] Seat seat() const { return view_->viewer.value_or(Seat{}); }
    [[nodiscard]] const Rulebook& rules() const { return *view_->rules; }
    [[nodiscard]] const Battlefield& field() const { return *view_->field; }
    /// The middle of the army's infantry, or of the whole army if it has none.
    [[nodiscard]] Point centre() const;

    /// The morale that `target` loses in each second of a fight with `striker`, front to front.
    [[nodiscard]] Morale pressure(const RegimentInfo& striker, const RegimentInfo& target) const;
    /// From -100% for a sure loss to 100% for a sure win, head to head.
    [[nodiscard]] Ratio odds(const RegimentInfo& unit, const RegimentInfo& enemy) const;

    std::vector<RegimentInfo> friends;
    /// Regiments of the team that this bot does not command.
    std::vector<RegimentInfo> allies;
    std::vector<RegimentInfo> foes;
    std::vector<const VisibleRegiment*> fleeing_foes;

private:
    void compute_pressures();
    [[nodiscard]] RegimentInfo* find(RegimentId id);

    const View* view_ = nullptr;
    /// The pressure from one front-rank model, indexed by the striker's type and then the target's.
    std::vector<Morale> pressures_;
};

[[nodiscard]] RegimentInfo* find_regiment(std::vector<RegimentInfo>& units, RegimentId id);

/// The nearest of `units` that `qualifies`.
template <class Test>
[[nodiscard]] const RegimentInfo* nearest_of(const std::vector<RegimentInfo>& units, Point from, Test qualifies) {
    const RegimentInfo* nearest = nullptr;
    for (const RegimentInfo& unit : units) {
        const bool nearer =
            nearest == nullptr || distance_squared(from, unit.place) < distance_squared(from, nearest->place);
        if (nearer && qualifies(unit)) nearest = &unit;
    }
    return nearest;
}

/// The mean place of those of `units` that count. Empty if none does.
template <class Test>
[[nodiscard]] std::optional<Point> middle_of(const std::vector<RegimentInfo>& units, Test counts) {
    Point sum;
    int count = 0;
    for (const RegimentInfo& unit : units) {
        if (!counts(unit)) continue;
        sum += unit.place;
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(Point{sum.x / count, sum.y / count});
}

/// How long a regiment of that type takes to march `way` over open ground.
[[nodiscard]] inline Ticks time_over(Length way, const UnitType& type) {
    return {way.count * ticks_per_second / type.speed.count};
}

/// The direction in which a regiment at `from` would cross the ford.
[[nodiscard]] inline Direction way_over(const FordGeometry& ford, Point from) {
    return along(ford.centre - from, ford.across) > 0_m ? ford.across : -ford.across;
}

/// A place `back` from the water's edge at a ford, on the bank of `from`, facing the water.
[[nodiscard]] inline Pose on_the_bank(const FordGeometry& ford, Point from, Length back) {
    const Direction over = way_over(ford, from);
    return {ford.centre - over * (ford.river_width / 2 + back), angle_of(over.x, over.y)};
}

/// How far a runaway at `place` has to go to the edge behind its zone.
[[nodiscard]] inline Length room_to_flee(const Zone& zone, Point place) {
    return field_half_size + along(place, direction_of(zone.facing));
}

/// Whether the regiment is moving and faces roughly towards `place`.
[[nodiscard]] bool heads_for(const RegimentInfo& unit, Point place);

}  // namespace sandtable::battle::tactics
