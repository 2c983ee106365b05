#pragma once

#include <cstdint>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle::tactics {

enum class UnitRole : std::uint8_t { foot, horse, bows, caster };

/// A steady regiment of either side, as the tactician sizes it up.
struct RegimentInfo {
    const VisibleRegiment* regiment = nullptr;
    /// Null for an enemy.
    const OwnRegiment* own = nullptr;
    const UnitType* type = nullptr;
    Point place;
    UnitRole role = UnitRole::foot;
    Morale morale_left;
    /// The steady enemy that it strikes, if that is in sight.
    const RegimentInfo* opponent = nullptr;
    /// What it loses each second to those who strike it.
    Morale morale_loss_rate;
    /// For an enemy: how many of the army's regiments fight it or are going for it.
    int attackers = 0;
    /// For one of the army's own: it has been given its task for this second.
    bool has_task = false;

    [[nodiscard]] bool fights_by_hand() const { return role == UnitRole::foot || role == UnitRole::horse; }
    /// The standing order of one of the army's own, if it is of that kind.
    template <class Kind>
    [[nodiscard]] const Kind* order() const {
        return order_as<Kind>(own->order);
    }
    [[nodiscard]] bool is_attacking(const RegimentInfo& foe) const {
        const auto* attack = order<AttackOrder>();
        return attack != nullptr && attack->target == foe.regiment->id;
    }
    /// It could set upon whomever it liked.
    [[nodiscard]] bool is_free() const { return fights_by_hand() && opponent == nullptr; }
};

/// What the army sees in this second.
class WorldModel {
public:
    /// `view` must outlive the use of the pieces.
    void update(const View& view);

    [[nodiscard]] const View& view() const { return *view_; }
    [[nodiscard]] const Rulebook& rules() const { return *view_->rules; }
    [[nodiscard]] const Battlefield& field() const { return *view_->field; }

    /// The morale that `target` loses in each second of a fight with `striker`, front to front.
    [[nodiscard]] Morale pressure(const RegimentInfo& striker, const RegimentInfo& target) const;
    /// From -100% for a sure loss to 100% for a sure win, head to head.
    [[nodiscard]] Ratio odds(const RegimentInfo& unit, const RegimentInfo& enemy) const;

    std::vector<RegimentInfo> friends;
    std::vector<RegimentInfo> foes;
    /// Enemies in flight.
    std::vector<const VisibleRegiment*> fleeing_foes;

private:
    void compute_pressures();

    const View* view_ = nullptr;
    /// Of one model in the front, by the striker's type and then the target's.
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

/// How long a regiment of that type takes over so much open ground.
[[nodiscard]] inline Ticks time_over(Length way, const UnitType& type) {
    return {way.count * ticks_per_second / type.speed.count};
}

/// Whether it is on the move, and making for `place`.
[[nodiscard]] bool heads_for(const RegimentInfo& unit, Point place);

}  // namespace sandtable::battle::tactics
