#include <algorithm>
#include <utility>

#include "sim/battle/rules/phases.hpp"
#include "sim/battle/rules/traffic.hpp"
#include "sim/core/sweep.hpp"

// A route knows only the terrain. This finds the way past the regiments that stand on it.

namespace sandtable::battle {
namespace {

constexpr Ticks between_looks = 4_ticks;
constexpr Length look_ahead = 14_m;
constexpr Length look_around = 30_m;
/// Wider than the gap at which enemies come to blows.
constexpr Length berth_for_enemies = 1_m;
/// A regiment turns aside only for a friend that it would more than brush, and turns back only once well clear.
/// With one margin for both it would dither.
constexpr Length brushing_past = -60_cm;
constexpr Length well_clear = 30_cm;
constexpr Length waiting_gap = 150_cm;
/// A way round must lead this far beyond the first obstacle.
constexpr Length way_beyond = 6_m;
constexpr Turn fan_step = turn_of(12);
constexpr Turn widest_swerve = turn_of(120);
/// Rather than go further out of its way than this, a regiment files through friends who are not fighting.
constexpr Turn widest_swerve_for_friends = turn_of(60);
constexpr Length widest_detour_for_friends = 12_m;

struct Obstacle {
    const Regiment* regiment = nullptr;
    bool solid = false;
    Length margin;
    /// From the marcher towards it.
    Direction normal;
};

/// What one marching regiment has before it.
class Lookout {
public:
    Lookout(const Battle& battle, const Regiment& regiment);
    [[nodiscard]] Steering choose() const;

private:
    [[nodiscard]] bool is_in_the_way(const Regiment& other) const;
    [[nodiscard]] Box facing(Angle heading) const;
    /// The obstacle that it would meet first within `run`, unless it reaches its quarry before.
    [[nodiscard]] std::pair<const Obstacle*, Length> first_met(Angle heading, Length run, bool solid_only) const;
    [[nodiscard]] bool is_open(Turn swerve, Length to_obstacle, bool must_go_round) const;
    [[nodiscard]] std::optional<Turn> least_swerve(int side, Length to_obstacle, bool must_go_round) const;

    const Battle* battle_;
    const Regiment* regiment_;
    const Regiment* quarry_;
    Point waypoint_;
    Angle straight_;
    std::vector<Obstacle> obstacles_;
};

Lookout::Lookout(const Battle& battle, const Regiment& regiment)
    : battle_(&battle),
      regiment_(&regiment),
      quarry_(regiment.intent.quarry ? &battle.regiments[*regiment.intent.quarry] : nullptr),
      waypoint_(regiment.course.waypoints.front()),
      straight_(bearing(regiment.position(), waypoint_)) {
    const Steering& so_far = regiment.course.steering;
    const Length for_friends = so_far.swerve != 0 || so_far.held_up ? well_clear : brushing_past;
    for (const Regiment& other : battle.regiments) {
        if (!within(regiment.position(), other.position(), look_around) || !is_in_the_way(other)) continue;
        const Separation between = separation(regiment.formation, other.formation);
        const bool solid = is_solid_to(regiment, other);
        const bool already_mingled = between.gap < -1_m;
        if (!solid && already_mingled) continue;
        obstacles_.push_back(
            {&other, solid, regiment.is_enemy_of(other) ? berth_for_enemies : for_friends, between.normal});
    }
}

bool Lookout::is_in_the_way(const Regiment& other) const {
    const Regiment& regiment = *regiment_;
    if (&other == &regiment || &other == quarry_ || !other.on_field()) return false;
    if (!other.seen_by.has(regiment.id.seat)) return false;
    const bool solid = is_solid_to(regiment, other);
    if (!solid && (regiment.fleeing() || other.fleeing())) return false;
    if (!solid && is_marching(other)) {
        const bool oncoming = alignment(direction_of(straight_), line_of_march(other)) < -Direction::one / 2;
        if (!oncoming && other.type->speed > regiment.type->speed * 70_percent) return false;
    }
    // There is no going round whoever stands on the goal itself.
    if (quarry_ != nullptr || (solid && regiment.course.waypoints.size() > 1)) return true;
    Box at_the_goal = facing(straight_);
    at_the_goal.centre = waypoint_;
    return separation(at_the_goal, other.formation).gap >
           (regiment.is_enemy_of(other) ? berth_for_enemies : well_clear);
}

Box Lookout::facing(Angle heading) const {
    Box formation = regiment_->formation;
    formation.forward = direction_of(heading);
    return formation;
}

std::pair<const Obstacle*, Length> Lookout::first_met(Angle heading, Length run, bool solid_only) const {
    const Box mover = facing(heading);
    if (quarry_ != nullptr) run = std::min(run, run_before_touching(mover, quarry_->formation, 0_m).value_or(run));
    const Obstacle* first = nullptr;
    for (const Obstacle& obstacle : obstacles_) {
        if (solid_only && !obstacle.solid) continue;
        const auto touch = run_before_touching(mover, obstacle.regiment->formation, obstacle.margin);
        if (!touch || *touch >= run) continue;
        const bool drawing_away = *touch == 0_m && alignment(mover.forward, obstacle.normal) <= 0;
        if (drawing_away) continue;
        first = &obstacle;
        run = *touch;
    }
    return {first, run};
}

bool Lookout::is_open(Turn swerve, Length to_obstacle, bool must_go_round) const {
    Length run = to_obstacle + way_beyond;
    if (!must_go_round) {
        const Direction slant = direction_of(Angle{} + swerve);
        run = scaled(run, Direction::one, slant.x);
        if (abs((slant * run).y) > widest_detour_for_friends) return false;
    }
    const auto [obstacle, free_run] = first_met(straight_ + swerve, run, false);
    if (obstacle != nullptr) return false;
    const Point here = regiment_->position();
    const Point spot = here + direction_of(straight_ + swerve) * free_run;
    const Waters& waters = battle_->field->waters();
    return (regiment_->fleeing() || inside(spot, marching_limit)) && waters.can_march({here, spot}) &&
           waters.can_march({spot, waypoint_});
}

std::optional<Turn> Lookout::least_swerve(int side, Length to_obstacle, bool must_go_round) const {
    for (Turn open = fan_step; open <= (must_go_round ? widest_swerve : widest_swerve_for_friends); open += fan_step) {
        if (!is_open(side * open, to_obstacle, must_go_round)) continue;
        // Narrowed down, or the heading would jump by a whole step from one look to the next.
        for (Turn less = fan_step / 2; less > turn_of(1); less /= 2) {
            if (is_open(side * (open - less), to_obstacle, must_go_round)) open -= less;
        }
        return side * open;
    }
    return std::nullopt;
}

Steering Lookout::choose() const {
    const Length run = std::min(look_ahead, distance(regiment_->position(), waypoint_));
    const auto [first, to_first] = first_met(straight_, run, false);
    if (first == nullptr) return {};
    const auto [solid, to_solid] = first_met(straight_, run, true);
    const auto swerve_to = [&, gap = to_first, firm = solid != nullptr](int side) {
        return least_swerve(side, gap, firm);
    };

    // Once it has picked a side it keeps to it.
    const Turn so_far = regiment_->course.steering.swerve;
    const auto right = so_far > 0 ? std::nullopt : swerve_to(-1);
    const auto left = so_far < 0 ? std::nullopt : swerve_to(1);
    // A tie goes to the right, so that two who meet head on pass each other.
    if (right && (!left || -*right <= *left)) return {.swerve = *right};
    if (left) return {.swerve = *left};
    // With no way round it marches into an enemy, and waits its turn behind a friend who is fighting.
    return {.held_up = solid != nullptr && !regiment_->is_enemy_of(*solid->regiment) && to_first <= waiting_gap};
}

}  // namespace

void steer(Battle& battle) {
    if (battle.time.count % between_looks.count != 1) return;
    std::vector<Steering> chosen;
    chosen.reserve(battle.regiments.size());
    for (const Regiment& regiment : battle.regiments) {
        const bool at_its_quarry = regiment.opponent && regiment.opponent == regiment.intent.quarry;
        chosen.push_back(regiment.course.waypoints.empty() || at_its_quarry ? Steering{}
                                                                            : Lookout(battle, regiment).choose());
    }
    for (RegimentIndex i = 0; i < chosen.size(); ++i) battle.regiments[i].course.steering = chosen[i];
}

}  // namespace sandtable::battle
