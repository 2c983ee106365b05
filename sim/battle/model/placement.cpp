#include "sim/battle/model/placement.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "sim/battle/model/order_validation.hpp"

namespace sandtable::battle {
namespace {

/// Replies round positions, and a position copied from a reply must still be accepted.
constexpr Length rounding_allowance = 10_cm;
constexpr Length deployment_gap = 30_cm;

bool lies_inside(const Box& formation, const Zone& zone, Length tolerance) {
    return std::ranges::all_of(formation.corners(),
                               [&](Point corner) { return zone.area.contains(corner, tolerance); });
}

bool overlap(const Box& a, const Box& b, Length room) {
    return separation(a, b).gap < room;
}

bool is_free(const DeploymentArea& ground, const Box& formation) {
    return lies_inside(formation, ground.zone, 0_m) &&
           !ground.barriers.is_impassable(formation.centre, deployment_gap) &&
           std::ranges::none_of(ground.taken,
                                [&](const Box& other) { return overlap(formation, other, deployment_gap); });
}

std::string zone_text(const Zone& zone) {
    std::vector<std::string> corners;
    for (const Point corner : zone.area.corners()) corners.push_back(place_text(corner));
    return join_words(corners, "and");
}

/// Why `formation` cannot stand there, if it cannot.
std::optional<std::string> obstacle_to(const View& view, RegimentId id, const Box& formation) {
    const Zone& zone = view.armies[id.seat.index].zone;
    if (!lies_inside(formation, zone, rounding_allowance)) {
        return fmt::format("its {:g} x {:g} m formation would not lie wholly inside your zone, whose corners are {}",
                           (formation.half_width * 2).amount(), (formation.half_depth * 2).amount(), zone_text(zone));
    }
    if (view.field->rivers().is_impassable(formation.centre)) return "it would stand in the river";
    if (view.field->rocks().is_impassable(formation.centre)) return "it would stand in the rocks";
    for (const OwnRegiment& other : view.own) {
        if (other.deployed && other.on_field() && other.id != id &&
            overlap(formation, view.formation_of(other), -rounding_allowance)) {
            return fmt::format("it would overlap {} at {}", other.id.text(), place_text(other.pose.position));
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Pose> nearest_free_pose(const DeploymentArea& ground, const UnitType& type, Pose wanted) {
    if (is_free(ground, type.formation(wanted, type.models))) return wanted;

    constexpr Length stride = 50_cm;
    const Box& area = ground.zone.area;
    std::optional<Pose> nearest;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (Length ahead = -area.half_depth; ahead <= area.half_depth; ahead += stride) {
        for (Length aside = -area.half_width; aside <= area.half_width; aside += stride) {
            const Pose pose{area.centre + area.forward * ahead + area.forward.left() * aside, wanted.facing};
            const std::int64_t squared_distance = distance_squared(pose.position, wanted.position);
            if (squared_distance >= least || !is_free(ground, type.formation(pose, type.models))) continue;
            least = squared_distance;
            nearest = pose;
        }
    }
    return nearest;
}

Result<Placement> check_placement(const View& view, const PlacementRequest& request) {
    const auto found = own_regiment(view, request.regiment);
    if (!found) return pass_on(found);
    const OwnRegiment& regiment = **found;
    if (regiment.fixed_start) {
        if (!request.position && !request.facing) return Placement{regiment.id, regiment.pose};
        if (!regiment.on_field())
            return refuse(error::bad_argument, regiment.id.text() + " has been removed. Deploy the other regiments.");
        return refuse(error::bad_argument, fmt::format("The scenario starts {} at {}. Deploy the other regiments.",
                                                       regiment.id.text(), place_text(regiment.pose.position)));
    }
    const UnitType& type = view.type_of(regiment);
    const Pose wanted{request.position.value_or(regiment.suggested_pose.position),
                      request.facing.value_or(regiment.suggested_pose.facing)};
    const auto obstacle = obstacle_to(view, regiment.id, type.formation(wanted, type.models));
    if (!obstacle) return Placement{regiment.id, wanted};

    std::vector<Box> taken;
    for (const OwnRegiment& other : view.own) {
        if (other.deployed && other.on_field() && other.id != regiment.id) taken.push_back(view.formation_of(other));
    }
    const Zone& zone = view.armies[regiment.id.seat.index].zone;
    const auto instead = nearest_free_pose({zone, view.field->barriers(), taken}, type, wanted);
    if (instead && !request.position) return Placement{regiment.id, *instead};
    const std::string advice = instead ? fmt::format("The nearest free spot is x {:.1f}, y {:.1f}.",
                                                     instead->position.x.amount(), instead->position.y.amount())
                                       : "The zone has no room for it at that facing: move another regiment first.";
    return refuse(error::bad_argument, fmt::format("{} cannot deploy at {}: {}. {}", regiment.id.text(),
                                                   place_text(wanted.position), *obstacle, advice));
}

Result<std::vector<Placement>> check_placements(View view, std::span<const PlacementRequest> requests) {
    for (OwnRegiment& regiment : view.own) {
        const auto names_it = [&](const PlacementRequest& request) {
            return RegimentId::parse(request.regiment) == regiment.id;
        };
        if (!regiment.fixed_start && std::ranges::any_of(requests, names_it)) regiment.deployed = false;
    }
    // Requests with a position go first. The others are placed in the space that is left.
    std::vector<PlacementRequest> ordered;
    for (const bool has_place : {true, false}) {
        for (const PlacementRequest& request : requests) {
            if (request.position.has_value() == has_place) ordered.push_back(request);
        }
    }

    std::vector<Placement> placements;
    std::optional<Refusal> faults;
    for (const PlacementRequest& request : ordered) {
        const auto placement = check_placement(view, request);
        if (placement) {
            OwnRegiment& regiment = *std::ranges::find(view.own, placement->regiment, &OwnRegiment::id);
            regiment.pose = placement->pose;
            regiment.deployed = true;
            placements.push_back(*placement);
        } else if (faults) {
            faults->message += " " + placement.error().message;
        } else {
            faults = placement.error();
        }
    }
    if (!faults) return placements;
    if (requests.size() > 1) faults->message += " Nothing was deployed: send all the placements again.";
    return std::unexpected(*faults);
}

std::vector<Pose> battle_line(const Zone& zone, const Rulebook& rules, std::span<const UnitIndex> types) {
    constexpr Length interval = 2_m;
    std::vector<Pose> poses(types.size());
    const auto form_rank = [&](Length ahead, const std::vector<std::size_t>& members) {
        const auto frontage = [&](std::size_t i) {
            const UnitType& type = rules.units[types[i]];
            return type.formation({}, type.models).half_width * 2 + interval;
        };
        Length edge;
        for (const std::size_t i : members) edge += frontage(i) / 2;
        for (const std::size_t i : members) {
            const Point offset = zone.area.forward * ahead + zone.area.forward.left() * (edge - frontage(i) / 2);
            poses[i] = {zone.area.centre + offset, zone.facing};
            edge -= frontage(i);
        }
    };
    std::vector<std::size_t> front;
    std::vector<std::size_t> rear;
    std::vector<std::size_t> horse;
    for (std::size_t i = 0; i < types.size(); ++i) {
        const UnitType& type = rules.units[types[i]];
        std::vector<std::size_t>& fighters = type.mounted ? horse : front;
        (type.bows || !type.spells.empty() ? rear : fighters).push_back(i);
    }
    for (std::size_t n = 0; n < horse.size(); ++n) front.insert(n % 2 == 0 ? front.begin() : front.end(), horse[n]);
    form_rank(zone.area.half_depth - 4_m, front);
    form_rank(zone.area.half_depth - 12_m, rear);
    return poses;
}

}  // namespace sandtable::battle
